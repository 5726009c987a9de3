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
from upstander.discord_layer.messages import post_of
from upstander.discord_layer.quoting import counted
from upstander.discord_layer.replies import BLURPLE, acknowledge, guild_of, tell, tell_with_file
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
    client = interaction.client
    days = client.moderation.privacy.text_days(interaction.guild_id or 0)
    lines = [
        "I score the messages and names in this server for hate speech. Text that raises no case "
        "is never stored, and nothing is used to train a model.",
        "If a message of yours is flagged or reported, I keep its text and your name, encrypted, "
        f"for **{counted(days, 'day')}**, and moderators see it. Your id, the score, the verdict "
        f"and any sanction stay until {counted(client.settings.removed_days, 'day')} after the "
        "server removes me.",
        "A small copy of a flagged or reported picture is kept and erased like text. Only a hash "
        "that recognises the picture outlasts those days.",
        "The buttons cover every server that this bot is in. For anything else, ask the admins.",
    ]
    if url := client.settings.privacy_url:
        lines.append(f"[The full privacy notice]({url})")
    embed = discord.Embed(title="Your data", description="\n\n".join(lines), colour=BLURPLE)
    buttons = Button("my_data", label="Export my data"), Button("ask_erase", label="Erase my text")
    await tell(interaction, embed=embed, view=view_of(*buttons))


@on_click("my_data")
async def export_own(interaction: Interaction, _: str) -> None:
    await acknowledge(interaction)
    interaction.client.throttle.use(("my_data", interaction.user.id), times=5, minutes=10)
    content = await interaction.client.moderation.privacy.export_member(interaction.user.id)
    await tell_with_file(interaction, "All that I store about you.", "my-data.json", content)


@on_click("ask_erase")
async def ask_erase(interaction: Interaction, _: str) -> None:
    question = (
        "Erase your text and name from all your cases and their cards? Verdicts, strikes and "
        f"sanctions stay. An open case keeps its text until its verdict, or {ERASURE_DAYS} "
        "days at most."
    )
    await tell(
        interaction, question, view=view_of(Button("erase", "", "Yes, erase", ButtonStyle.danger))
    )


@on_click("erase")
async def erase(interaction: Interaction, _: str) -> None:
    await acknowledge(interaction)
    erased, waiting, left = await interaction.client.moderation.privacy.erase(interaction.user.id)
    text = f"Your text is erased from {counted(erased, 'case')}."
    if waiting:
        text += f" The text of {counted(waiting, 'open case')} goes within {ERASURE_DAYS} days."
    if left:
        text += (
            f" It may still be on {counted(left, 'card')} in a channel that is closed to me. "
            "I will erase it there once I am let in, or that server's admins can delete it."
        )
    await interaction.edit_original_response(content=text, view=None)
