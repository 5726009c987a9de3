"""Private notices to sanctioned members, and the form for an appeal."""

import io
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
from upstander.rules.plans import LONGEST_REASON, standing_hold, was_deleted_automatically
from upstander.rules.sources import Source
from upstander_classifier.errors import UpstanderError

_SUBJECTS = {Source.NAME: "your display name", Source.TITLE: "a thread's title"}
_GIVEN = {
    ActionKind.WARN: "given you a warning",
    ActionKind.TIMEOUT: "timed you out",
    ActionKind.KICK: "kicked you",
    ActionKind.BAN: "banned you",
}
_LONGEST_QUOTE = 400


def notice(case: Case, action: Action, server_name: str) -> dict[str, Any]:
    """It quotes the author's text, and never names the moderator or a reporter."""
    about, text = f"**{literal(server_name)}**, case {case.number}:", case.finding.text
    subject = _SUBJECTS.get(case.finding.source, f"a message in <#{case.post.channel_id}>")
    subject += f" on {format_dt(case.created_at)}"
    passage = text if len(text) <= _LONGEST_QUOTE else case.finding.passage
    quoted = [block(passage, _LONGEST_QUOTE)] if passage.strip() else []
    extras: dict[str, Any] = {}
    match action.kind:
        case ActionKind.TELL_DENIED:
            lines = ["the moderators have read your appeal, and the decision stands.", *quoted]
        case ActionKind.TELL_WITHDRAWN:
            lines = [_withdrawal(case, action), *quoted]
        case ActionKind.TELL_AUTOMATIC:
            done = [
                f"I deleted {subject}"
                if was_deleted_automatically(case)
                else f"I flagged {subject}"
            ]
            done += ["timed you out until a moderator has looked"] if standing_hold(case) else []
            lines = [f"{', and '.join(done)}, as it may be hate speech.", *quoted]
            lines.append("That was automatic. If the moderators clear you, I will tell you.")
        case ActionKind.TELL_CLEARED:
            lines = [f"the moderators found no hate in {subject}. Sorry for my mistake.", *quoted]
            lines += ["My timeout is lifted."] if case.in_force(ActionKind.RELEASE) else []
            if text and was_deleted_automatically(case):
                lines.append("Your text is attached as you wrote it, and you may post it again.")
                content = io.BytesIO(text.encode(errors="replace"))
                extras["file"] = discord.File(content, "your-message.txt")
        case _:
            sanction = [each for each in case.actions if each.kind in SANCTIONS][-1]
            what = _GIVEN[sanction.kind]
            what += f" until {format_dt(sanction.until)}" if sanction.until else ""
            lines = [f"the moderators have {what}, for {subject}.", *quoted]
            if sanction.reason:
                lines.append(f"Reason: {literal(sanction.reason, LONGEST_REASON)}")
            lines.append("If you think this is wrong, you can appeal once.")
            argument = f"{sanction.id}:{case.post.guild_id}"
            extras["view"] = view_of(Button("appeal", argument, "Appeal"))
    return {"content": f"{about} " + "\n".join(lines), **extras}


def _withdrawal(case: Case, notice: Action) -> str:
    undos = case.in_force(ActionKind.REOPEN, ActionKind.PARDON)
    if stands := next((u.note for u in undos if u.requested_at == notice.requested_at), None):
        return f"the moderators have taken back this case's verdict and its strike. {stands}"
    return "the moderators have withdrawn this case's sanction."


@on_click("appeal")
async def appeal(interaction: Interaction, argument: str) -> None:
    appeals = interaction.client.moderation.appeals
    action_id, _, guild_id = argument.partition(":")
    await appeals.check(int(action_id), interaction.user.id, int(guild_id) if guild_id else None)
    plea = discord.ui.TextInput[Any](
        custom_id="plea", style=discord.TextStyle.paragraph, max_length=LONGEST_APPEAL
    )

    async def submit(submitted: Interaction) -> None:
        await acknowledge(submitted)
        if not plea.value.strip():
            raise UpstanderError("Say in a few words why the decision is wrong.")
        await appeals.add(int(action_id), submitted.user.id, plea.value)
        await tell(
            submitted,
            "Your appeal is with the moderators. I will send you their answer, if Discord lets me: "
            "after a ban it may not, so try joining again in a few days.",
        )

    await interaction.response.send_modal(Form("Appeal", {"Why is it wrong?": plea}, submit))
