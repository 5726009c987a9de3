"""Every account of an incident, or every message of a spree, page by page."""

import math
from collections import defaultdict
from typing import Any

import discord
from discord.utils import format_dt, snowflake_time

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards import words
from upstander.discord_layer.cards.buttons import Button, Menu, on_click, view_of
from upstander.discord_layer.cards.interactions import clicked_by, require_moderator, target_in
from upstander.discord_layer.cards.targets import Target
from upstander.discord_layer.permissions import can_read
from upstander.discord_layer.quoting import block, counted, fit, gist, literal
from upstander.discord_layer.replies import BLURPLE, acknowledge, guild_of, tell
from upstander.rules.cases import Card, Case, Status
from upstander_classifier.errors import UpstanderError

_PAGE = 12


@on_click("roster")
async def open_roster(interaction: Interaction, target: str) -> None:
    await acknowledge(interaction)
    await tell(interaction, **await _page(interaction, target_in(target)))


@on_click("roster_page")
async def turn_page(interaction: Interaction, target: str) -> None:
    await acknowledge(interaction)
    await interaction.edit_original_response(**await _page(interaction, target_in(target)))


@on_click("leave_out")
async def leave_out(interaction: Interaction, argument: str) -> None:
    await acknowledge(interaction)
    target, chosen = target_in(argument), Menu.chosen(interaction)
    card, review = await _whole_card(interaction, target), interaction.client.moderation.review
    moved = await review.leave_out(card, list(map(int, chosen)), clicked_by(interaction))
    content = f"{counted(moved, 'account')} left out. Each now has a card of its own."
    await interaction.edit_original_response(content=content, **await _page(interaction, target))


def excerpt(interaction: Interaction, case: Case, limit: int = 80) -> str:
    """A line break and the start of a case's text, if this moderator may read it."""
    if not case.finding.passage or not can_read(interaction, case.post.visibility):
        return ""
    policy = interaction.client.moderation.servers.policy(case.post.guild_id)
    return "\n" + block(gist(case.finding, limit), limit, policy.spoilers)


async def _whole_card(interaction: Interaction, target: Target) -> Card:
    require_moderator(interaction)
    card = await interaction.client.moderation.lookups.card(guild_of(interaction).id, target.token)
    if not card.cases:
        raise UpstanderError("Nobody is left on this card.")
    return card


async def _page(interaction: Interaction, target: Target) -> dict[str, Any]:
    card = await _whole_card(interaction, target)
    is_spree, groups = len(card.author_ids) == 1, defaultdict(list)
    for case in card.cases:
        groups[case.id if is_spree else case.post.author_id].append(case)
    pages = math.ceil(len(groups) / _PAGE)
    page = min(target.detail or 0, pages - 1)
    shown = list(groups.values())[page * _PAGE :][:_PAGE]
    entries = (
        (_message(cases[0]) if is_spree else _account(cases)) + excerpt(interaction, cases[0], 60)
        for cases in shown
    )
    title = counted(len(groups), "message" if is_spree else "account")
    embed = discord.Embed(title=title, description=fit(entries, 4096, "\n\n"), colour=BLURPLE)
    embed.set_footer(text=f"Page {page + 1} of {pages} · /case opens one")
    items: list[Button | Menu] = []
    if options := [] if is_spree else [_option(cases) for cases in shown if _is_open(cases)]:
        items.append(Menu("leave_out", target.with_detail(page), "Leave out…", options))
    if page > 0:
        items.append(Button("roster_page", target.with_detail(page - 1), "Previous"))
    if page + 1 < pages:
        items.append(Button("roster_page", target.with_detail(page + 1), "Next"))
    return {"embed": embed, "view": view_of(*items)}


def _message(case: Case) -> str:
    return f"**Case {case.number}** in <#{case.post.channel_id}> · {words.status_of(case)}"


def _account(cases: list[Case]) -> str:
    case, post = cases[0], cases[0].post
    facts = ["A webhook"]
    if not post.is_webhook:
        facts = [
            f"**{literal(post.author_name, 32) or 'Unknown'}** <@{post.author_id}>",
            f"created {format_dt(snowflake_time(post.author_id), 'R')}",
            f"joined {format_dt(post.joined_at, 'd')}" if post.joined_at else "join date unknown",
        ]
    facts.append(f"case {case.number}" + (f" +{len(cases) - 1}" if len(cases) > 1 else ""))
    return " · ".join(facts if _is_open(cases) else [*facts, "judged"])


def _option(cases: list[Case]) -> discord.SelectOption:
    post = cases[0].post
    name = "A webhook" if post.is_webhook else post.author_name[:60] or "Unknown"
    return discord.SelectOption(label=f"{name} (case {cases[0].number})", value=str(post.author_id))


def _is_open(cases: list[Case]) -> bool:
    return any(case.status is Status.OPEN and not case.answering_id for case in cases)
