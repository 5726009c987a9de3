"""What the bot says unasked: a greeting to admins, and private notices with their appeals."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord.utils import format_dt

from upstander.discord_layer.buttons import Button, Form, on_click, view_of
from upstander.discord_layer.cards import LONGEST_APPEAL
from upstander.discord_layer.quoting import block, literal
from upstander.discord_layer.replies import Interaction, acknowledge, tell
from upstander.rules.actions import SANCTIONS, Action, ActionKind
from upstander.rules.cases import Case
from upstander.rules.plans import LONGEST_REASON
from upstander.rules.sources import Source
from upstander_classifier.errors import UpstanderError

log = logging.getLogger(__name__)

_GREETING = (
    "Hello, I am Upstander. I find hate speech and show it to your moderators.\n"
    "**Admins:** run `/setup channel:` and choose a private channel for my review cards. "
    "I can post none until then."
)
_SUBJECTS = {Source.NAME: "your display name", Source.TITLE: "a thread's title"}


async def greet(guild: discord.Guild) -> None:
    # The channel for moderator notices comes first, since this is no news for members.
    for channel in (guild.public_updates_channel, guild.system_channel, *guild.text_channels):
        if channel and channel.permissions_for(guild.me).send_messages:
            with suppress(discord.HTTPException):
                await channel.send(_GREETING)
                return
    log.warning("Server %d has no channel open to the bot. Its admins must run /setup.", guild.id)


def notice(case: Case, action: Action, server_name: str) -> dict[str, Any]:
    """It never names the moderator or a reporter, and holds no text that would need erasing."""
    about = f"**{literal(server_name)}**, case {case.number}:"
    if action.kind is ActionKind.TELL_DENIED:
        return {
            "content": f"{about} the moderators have read your appeal, and the decision stands."
        }
    if action.kind is ActionKind.TELL_WITHDRAWN:
        return {"content": f"{about} the moderators have withdrawn this case's sanction."}
    sanction = [each for each in case.actions if each.kind in SANCTIONS][-1]
    what = "given you a warning" if sanction.kind is ActionKind.WARN else "banned you"
    if sanction.until:
        what = f"timed you out until {format_dt(sanction.until)}"
    subject = _SUBJECTS.get(case.finding.source, f"a message in <#{case.post.channel_id}>")
    lines = [f"{about} the moderators have {what}, for {subject} on {format_dt(case.created_at)}."]
    if sanction.reason:
        lines.append(block(sanction.reason, LONGEST_REASON))
    lines.append("If you think this is wrong, you can appeal once.")
    return {"content": "\n".join(lines), "view": view_of(Button("appeal", sanction.id, "Appeal"))}


@on_click("appeal")
async def appeal(interaction: Interaction, action_id: str) -> None:
    moderation = interaction.client.moderation
    await moderation.store.appeals.check(int(action_id), interaction.user.id)
    plea = discord.ui.TextInput[Any](
        custom_id="plea", style=discord.TextStyle.paragraph, max_length=LONGEST_APPEAL
    )

    async def submit(submitted: Interaction) -> None:
        await acknowledge(submitted)
        if not plea.value.strip():
            raise UpstanderError("Say in a few words why the decision is wrong.")
        await moderation.review.appeal(int(action_id), submitted.user.id, plea.value)
        await tell(
            submitted,
            "Your appeal is with the moderators. I will send you their answer, if Discord lets me: "
            "after a ban it may not, so try joining again in a few days.",
        )

    await interaction.response.send_modal(Form("Appeal", {"Why is it wrong?": plea}, submit))
