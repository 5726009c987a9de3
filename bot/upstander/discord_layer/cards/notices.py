"""Private notices to sanctioned members, and the form for an appeal."""

import io
import re
from collections.abc import Callable
from typing import Any

import discord
from discord.utils import format_dt

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, Form, on_click, view_of
from upstander.discord_layer.cards.rendering import LONGEST_APPEAL
from upstander.discord_layer.locales import language_of
from upstander.discord_layer.quoting import block, literal
from upstander.discord_layer.replies import acknowledge, tell
from upstander.rules.actions import SANCTIONS, Action, ActionKind
from upstander.rules.cases import Case
from upstander.rules.plans import LONGEST_REASON, standing_hold, was_deleted_automatically
from upstander.rules.sources import Source
from upstander.translations import catalogue, translatable
from upstander_classifier.errors import UpstanderError

_SUBJECTS = {
    Source.NAME: translatable("your display name on {time}"),
    Source.TITLE: translatable("a thread's title on {time}"),
}
_A_MESSAGE = translatable("a message in {channel} on {time}")
_GIVEN = {
    ActionKind.WARN: translatable("the moderators have given you a warning, for {subject}."),
    ActionKind.TIMEOUT: translatable(
        "the moderators have timed you out until {time}, for {subject}."
    ),
    ActionKind.KICK: translatable("the moderators have kicked you, for {subject}."),
    ActionKind.BAN: translatable("the moderators have banned you, for {subject}."),
}
_LONGEST_QUOTE = 400
_TIMESTAMP = re.compile(r"<t:\d+>")


def notice(case: Case, action: Action, server_name: str, language: str) -> dict[str, Any]:
    """It quotes the author's text, and never names the moderator or a reporter."""
    _, text = catalogue(language).gettext, case.finding.text
    about = _("**{server}**, case {number}:").format(
        server=literal(server_name), number=case.number
    )
    subject = _(_SUBJECTS.get(case.finding.source, _A_MESSAGE)).format(
        channel=f"<#{case.post.channel_id}>", time=format_dt(case.created_at)
    )
    passage = text if len(text) <= _LONGEST_QUOTE else case.finding.passage
    quoted = [block(passage, _LONGEST_QUOTE)] if passage.strip() else []
    extras: dict[str, Any] = {}
    match action.kind:
        case ActionKind.TELL_DENIED:
            lines = [_("the moderators have read your appeal, and the decision stands."), *quoted]
        case ActionKind.TELL_WITHDRAWN:
            lines = [_withdrawal(case, action, _), *quoted]
        case ActionKind.TELL_AUTOMATIC:
            done = (
                _("I deleted {subject}, as it may be hate speech.")
                if was_deleted_automatically(case)
                else _("I flagged {subject}, as it may be hate speech.")
            ).format(subject=subject)
            if standing_hold(case):
                done += " " + _("I have timed you out until a moderator has looked.")
            lines = [done, *quoted]
            lines.append(_("That was automatic. If the moderators clear you, I will tell you."))
        case ActionKind.TELL_CLEARED:
            cleared = _("the moderators found no hate in {subject}. Sorry for my mistake.")
            lines = [cleared.format(subject=subject), *quoted]
            lines += [_("My timeout is lifted.")] if case.in_force(ActionKind.RELEASE) else []
            if text and was_deleted_automatically(case):
                lines.append(_("Your text is attached as you wrote it, and you may post it again."))
                content = io.BytesIO(text.encode(errors="replace"))
                extras["file"] = discord.File(content, "your-message.txt")
        case _:
            sanction = case.actions_of(*SANCTIONS)[-1]
            until = format_dt(sanction.until) if sanction.until else ""
            lines = [_(_GIVEN[sanction.kind]).format(subject=subject, time=until), *quoted]
            if sanction.reason:
                reason = literal(sanction.reason, LONGEST_REASON)
                lines.append(_("Reason: {reason}").format(reason=reason))
            lines.append(_("If you think this is wrong, you can appeal once."))
            argument = f"{sanction.id}:{case.post.guild_id}"
            extras["view"] = view_of(Button("appeal", argument, _("Appeal")))
    return {"content": f"{about} " + "\n".join(lines), **extras}


def _withdrawal(case: Case, notice: Action, _: Callable[[str], str]) -> str:
    undos = case.in_force(ActionKind.REOPEN, ActionKind.PARDON)
    if stands := next((u.note for u in undos if u.requested_at == notice.requested_at), None):
        # The note is saved in English with its time filled in, since the card shows it too.
        time = "".join(_TIMESTAMP.findall(stands))
        stands = _(_TIMESTAMP.sub("{time}", stands)).replace("{time}", time)
        taken_back = _("the moderators have taken back this case's verdict and its strike.")
        return f"{taken_back} {stands}"
    return _("the moderators have withdrawn this case's sanction.")


@on_click("appeal")
async def appeal(interaction: Interaction, argument: str) -> None:
    appeals = interaction.client.moderation.appeals
    action_id, *rest = map(int, argument.split(":"))
    guild_id = rest[0] if rest else None
    _ = catalogue(language_of(interaction, guild_id)).gettext
    await appeals.check(action_id, interaction.user.id, guild_id)
    plea = discord.ui.TextInput[Any](
        custom_id="plea", style=discord.TextStyle.paragraph, max_length=LONGEST_APPEAL
    )

    async def submit(submitted: Interaction) -> None:
        await acknowledge(submitted)
        if not plea.value.strip():
            raise UpstanderError(_("Say in a few words why the decision is wrong."))
        await appeals.add(action_id, submitted.user.id, plea.value)
        thanks = _(
            "Your appeal is with the moderators. I will send you their answer, if Discord lets me: "
            "after a ban it may not, so try joining again in a few days."
        )
        await tell(submitted, thanks)

    await interaction.response.send_modal(Form(_("Appeal"), {_("Why is it wrong?"): plea}, submit))
