"""Private notices to sanctioned members, and the form for an appeal."""

from typing import Any

import discord
from discord.utils import format_dt

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, Form, on_click, view_of
from upstander.discord_layer.cards.rendering import LONGEST_APPEAL
from upstander.discord_layer.quoting import block, literal
from upstander.discord_layer.replies import acknowledge, tell
from upstander.rules.actions import SANCTIONS, Action, ActionKind
from upstander.rules.cases import Case
from upstander.rules.plans import LONGEST_REASON
from upstander.rules.sources import Source
from upstander_classifier.errors import UpstanderError

_SUBJECTS = {Source.NAME: "your display name", Source.TITLE: "a thread's title"}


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
    await moderation.review.check_may_appeal(int(action_id), interaction.user.id)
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
