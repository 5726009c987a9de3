"""/policy: what is exempt, which terms count, who is pinged and what strikes bring."""

from collections.abc import Callable

import discord
from discord import app_commands

from upstander.discord_layer.commands.settings import show_settings
from upstander.discord_layer.commands.tree import ADMINS, Channel, may_refuse
from upstander.discord_layer.replies import Interaction, guild_of
from upstander.rules.policy import MOST_EXEMPTIONS, Policy, parse_ladder
from upstander.rules.terms import MOST_TERMS, parse_terms
from upstander_classifier.errors import UpstanderError

Exemptable = Channel | discord.CategoryChannel | discord.Thread
Terms = app_commands.Range[str, 1, 4000]
Changes = dict[str, object]

_TERMS_HELP = "Whole words or phrases, with commas between them"

group = app_commands.Group(
    name="policy",
    description="Exemptions, terms, pings, strikes and other options",
    guild_only=True,
    default_permissions=ADMINS,
)


@group.command(description="Stop checking a channel, a category or a role's members")
@app_commands.describe(
    channel="Its threads are exempt too", role="Its members can still be reported"
)
@may_refuse
async def exempt(
    interaction: Interaction, channel: Exemptable | None = None, role: discord.Role | None = None
) -> None:
    if role and role.is_default():
        raise UpstanderError("Exempting @everyone would switch me off. Choose another role.")
    channels, roles = _ids(channel, role)
    guild = guild_of(interaction)

    def changes(policy: Policy) -> Changes:
        # Deleted roles cannot be picked for /policy watch, so they drop out here.
        kept_roles = set(filter(guild.get_role, policy.exempt_roles)) | roles
        kept_channels = policy.exempt_channels | channels
        if len(kept_channels) > MOST_EXEMPTIONS:
            kept_channels = frozenset(filter(guild.get_channel_or_thread, kept_channels))
        if max(len(kept_channels), len(kept_roles)) > MOST_EXEMPTIONS:
            raise UpstanderError(
                f"At most {MOST_EXEMPTIONS} channels and as many roles are exempt."
            )
        return {"exempt_channels": kept_channels, "exempt_roles": kept_roles}

    await _change(interaction, changes)


@group.command(description="End an exemption")
@app_commands.describe(channel="An exempt channel or category", role="An exempt role")
@may_refuse
async def watch(
    interaction: Interaction, channel: Exemptable | None = None, role: discord.Role | None = None
) -> None:
    channels, roles = _ids(channel, role)

    def changes(policy: Policy) -> Changes:
        if not (channels <= policy.exempt_channels and roles <= policy.exempt_roles):
            raise UpstanderError("That is not exempt itself. `/settings` lists what is.")
        return {
            "exempt_channels": policy.exempt_channels - channels,
            "exempt_roles": policy.exempt_roles - roles,
        }

    await _change(interaction, changes)


@group.command(description="Ignore these terms. The rest of a message is still checked")
@app_commands.describe(terms=_TERMS_HELP)
@may_refuse
async def allow(interaction: Interaction, terms: Terms) -> None:
    await _list_terms(interaction, terms, "allowed_terms")


@group.command(description="Raise a card for these terms, whatever the score")
@app_commands.describe(terms=_TERMS_HELP)
@may_refuse
async def block(interaction: Interaction, terms: Terms) -> None:
    await _list_terms(interaction, terms, "blocked_terms")


@group.command(description="Take terms off the allowed and blocked lists")
@app_commands.describe(terms=_TERMS_HELP)
@may_refuse
async def unlist(interaction: Interaction, terms: Terms) -> None:
    await _list_terms(interaction, terms, None)


@group.command(description="Ping a role for each new card")
@app_commands.describe(role="Leave it out to ping nobody")
@may_refuse
async def ping(interaction: Interaction, role: discord.Role | None = None) -> None:
    if role and role.is_default():
        raise UpstanderError("Choose your moderators' role, not @everyone.")
    await _change(interaction, lambda _: {"ping_role": role and role.id})


@group.command(description="Show text from the channels that a role can read, on cards")
@app_commands.describe(role="A role that every reader of the review channel holds, such as Member")
async def readers(interaction: Interaction, role: discord.Role | None = None) -> None:
    await _change(interaction, lambda _: {"readers_role": role and role.id})
    interaction.client.moderation.outbox.privacy_checks.wake(guild_of(interaction).id)


@group.command(description="Choose what each confirmed strike brings")
@app_commands.describe(
    steps="Such as: warn, 1h, 1d, ban. Or: off", strike_days="Days until a strike expires"
)
@may_refuse
async def ladder(
    interaction: Interaction,
    steps: app_commands.Range[str, 1, 200] | None = None,
    strike_days: app_commands.Range[int, 1, 3650] | None = None,
) -> None:
    rungs = None if steps is None else parse_ladder(steps)
    await _set(interaction, ladder=rungs, strike_days=strike_days)


@group.command(description="Spoilers, notices, names, spot checks and how long text is kept")
@app_commands.describe(
    spoilers="Hide the text on new cards behind a spoiler",
    notices="Tell members of a timeout or ban in private, with an Appeal button",
    names="Check display names",
    spot_checks="Cards a day for messages just below the threshold, to learn what is missed",
    text_days="Days until a case's text is deleted. Shortening this deletes older text now",
)
@may_refuse
async def options(
    interaction: Interaction,
    spoilers: bool | None = None,
    notices: bool | None = None,
    names: bool | None = None,
    spot_checks: app_commands.Range[int, 0, 50] | None = None,
    text_days: app_commands.Range[int, 1, 3650] | None = None,
) -> None:
    longest, moderation = interaction.client.settings.text_days, interaction.client.moderation
    if text_days and text_days > longest:
        raise UpstanderError(f"This bot's host keeps text for at most {longest} days.")
    await _set(
        interaction,
        spoilers=spoilers,
        notices=notices,
        names=names,
        spot_checks=spot_checks,
        text_days=text_days,
    )
    if text_days:
        await moderation.expire(guild_of(interaction).id)
        await moderation.wake_cards()


def _ids(channel: Exemptable | None, role: discord.Role | None) -> tuple[set[int], set[int]]:
    if not channel and not role:
        raise UpstanderError("Give a channel or a role.")
    return {channel.id} if channel else set(), {role.id} if role else set()


async def _list_terms(interaction: Interaction, text: str, onto: str | None) -> None:
    """A term is on one list at most."""
    terms = dict.fromkeys(parse_terms(text))

    def changes(policy: Policy) -> Changes:
        before = {"allowed_terms": policy.allowed_terms, "blocked_terms": policy.blocked_terms}
        after = {name: tuple(t for t in each if t not in terms) for name, each in before.items()}
        if onto:
            after[onto] += tuple(terms)
            if len(after[onto]) > MOST_TERMS:
                raise UpstanderError(f"A list holds at most {MOST_TERMS} terms.")
        elif after == before:
            raise UpstanderError("None of those is on a list. `/settings` shows both.")
        return dict(after)

    await _change(interaction, changes)


async def _set(interaction: Interaction, **values: object) -> None:
    given = {name: value for name, value in values.items() if value is not None}
    if not given:
        raise UpstanderError("Give at least one option. `/settings` shows them all.")
    await _change(interaction, lambda _: given)


async def _change(interaction: Interaction, changes: Callable[[Policy], Changes]) -> None:
    guilds = interaction.client.moderation.store.guilds
    await guilds.change_policy(guild_of(interaction).id, changes)
    await show_settings(interaction, "Saved.")
