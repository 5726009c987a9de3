"""What any member can do: report a message, and see or erase their own data.

A moderator who reports a message gets its case, to judge on the spot.
"""

import discord
from discord import ButtonStyle, app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, on_click, view_of
from upstander.discord_layer.cards.interactions import clicked_by
from upstander.discord_layer.commands.lookups import show_case
from upstander.discord_layer.commands.tree import may_refuse
from upstander.discord_layer.locales import language_of
from upstander.discord_layer.messages import post_of
from upstander.discord_layer.replies import BLURPLE, acknowledge, guild_of, tell, tell_with_file
from upstander.translations import ENGLISH, catalogue, in_days
from upstander.workflow.admin.privacy import ERASURE_DAYS
from upstander_classifier.errors import UpstanderError


@app_commands.context_menu(name="Report to moderators")
@app_commands.guild_only()
@may_refuse
async def report(interaction: Interaction, message: discord.Message) -> None:
    moderation, guild = interaction.client.moderation, guild_of(interaction)
    if moderation.servers.review_channel(guild.id) is None:
        raise UpstanderError("This server has not set me up yet. Tell a moderator directly.")
    if message.author.id == guild.me.id:
        raise UpstanderError("That message is mine. If it is wrong, tell this server's admins.")
    post = moderation.proxies.as_tied(post_of(message, interaction.channel))
    reporter_id = interaction.user.id
    if clicked_by(interaction).can_review and reporter_id not in (post.author_id, post.invoker_id):
        await moderation.reports.add(post, reporter_id, is_moderator=True)
        await show_case(interaction, await moderation.lookups.message(guild.id, message.id))
        return
    # The hourly limit is checked as the report is saved. This one limits the scoring before that.
    interaction.client.throttle.use(("report", reporter_id), times=20, minutes=1)
    await moderation.reports.add(post, reporter_id)
    # The same words whether or not it had a case, which the reporter may not learn.
    await tell(interaction, "Thank you. Your report is saved, and the author is not told of it.")


@app_commands.command(description="See what is stored about you, export it, or erase your text")
async def privacy(interaction: Interaction) -> None:
    client, language = interaction.client, language_of(interaction)
    _ = catalogue(language).gettext
    days = client.moderation.privacy.text_days(interaction.guild_id or 0)
    lines = [
        _(
            "I score the messages and names in this server for hate speech. Text that raises no "
            "case is never stored, and nothing is used to train a model."
        ),
        _(
            "If a message of yours is flagged or reported, I keep its text and your name, "
            "encrypted, for **{text_days}**, and moderators see it. Your id, the score, the "
            "verdict and any sanction stay until {removed_days} after the server removes me."
        ).format(
            text_days=in_days(days, language),
            removed_days=in_days(client.settings.removed_days, language),
        ),
        _("The buttons cover every server that this bot is in. For anything else, ask the admins."),
    ]
    if url := client.settings.privacy_url:
        label = _("The full privacy notice")
        lines.append(f"[{label}]({url})")
    embed = discord.Embed(title=_("Your data"), description="\n\n".join(lines), colour=BLURPLE)
    if language != ENGLISH:
        embed.set_footer(text=_("This translation was written by a language model."))
    view = view_of(
        Button("my_data", label=_("Export my data")), Button("ask_erase", label=_("Erase my text"))
    )
    await tell(interaction, embed=embed, view=view)


@on_click("my_data")
async def export_own(interaction: Interaction, _argument: str) -> None:
    _ = catalogue(language_of(interaction)).gettext
    await acknowledge(interaction)
    interaction.client.throttle.use(("my_data", interaction.user.id), times=5, minutes=10)
    content = await interaction.client.moderation.privacy.export_member(interaction.user.id)
    await tell_with_file(interaction, _("All that I store about you."), "my-data.json", content)


@on_click("ask_erase")
async def ask_erase(interaction: Interaction, _argument: str) -> None:
    language = language_of(interaction)
    _ = catalogue(language).gettext
    question = _(
        "Erase your text and name from all your cases and their cards? Verdicts, strikes and "
        "sanctions stay. An open case keeps its text until its verdict, or {days} at most."
    ).format(days=in_days(ERASURE_DAYS, language))
    confirm = Button("erase", "", _("Yes, erase"), ButtonStyle.danger)
    await tell(interaction, question, view=view_of(confirm))


@on_click("erase")
async def erase(interaction: Interaction, _argument: str) -> None:
    language = language_of(interaction)
    ngettext = catalogue(language).ngettext
    await acknowledge(interaction)
    erased, waiting, left = await interaction.client.moderation.privacy.erase(interaction.user.id)
    text = ngettext(
        "Your text is erased from {count} case.", "Your text is erased from {count} cases.", erased
    ).format(count=erased)
    if waiting:
        text += " " + ngettext(
            "The text of {count} open case goes within {days}.",
            "The text of {count} open cases goes within {days}.",
            waiting,
        ).format(count=waiting, days=in_days(ERASURE_DAYS, language))
    if left:
        text += " " + ngettext(
            "It may still be on {count} card in a channel that is closed to me. "
            "I will erase it there once I am let in, or that server's admins can delete it.",
            "It may still be on {count} cards in a channel that is closed to me. "
            "I will erase it there once I am let in, or that server's admins can delete it.",
            left,
        ).format(count=left)
    await interaction.edit_original_response(content=text, view=None)
