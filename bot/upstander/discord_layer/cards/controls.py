"""The buttons on a card."""

from discord import ButtonStyle

from upstander.discord_layer.cards.buttons import Button
from upstander.discord_layer.cards.targets import Target
from upstander.rules.actions import SANCTIONS
from upstander.rules.assessment import strikes_on_request
from upstander.rules.authorization import refuse_repeat
from upstander.rules.automatic import may_remove_copies
from upstander.rules.cases import Card, CardKind, Status
from upstander.rules.plans import Answer, latest_answer
from upstander.workflow.platform import CardView


def buttons_of(view: CardView, may_pause_invites: bool) -> list[Button]:
    card, target = view.card, Target.of(view.card)
    if card.appeal:
        closed = not card.is_open or card.lead.answering_id is not None
        buttons = [
            Button("grant", target, "Grant", ButtonStyle.success, closed),
            Button("deny", target, "Deny", ButtonStyle.danger, closed),
        ]
    else:
        buttons = _answers(card, target) + _offers(card, target)
        if may_pause_invites and card.kind is CardKind.RAID and len(card.cases) > 1:
            buttons.append(Button("ask_pause_invites", target, "Pause invites…"))
    has_plea = card.appeal is not None and card.appeal.text is not None
    if any((c.has_text or has_plea) and c.post.visibility not in view.readable for c in card.cases):
        buttons.append(Button("show_text", target, "Show text"))
    if any(case.has_picture for case in card.cases):
        buttons.append(Button("show_picture", target, "Show picture"))
    return buttons


def _answers(card: Card, target: Target) -> list[Button]:
    """The first four keep their places once judged, so that a double click cannot land on Undo."""
    unjudged = [case for case in card.cases if case.status is Status.OPEN]
    ready = [case for case in unjudged if not refuse_repeat(case)]
    no_member = all(case.post.is_webhook for case in ready)
    deletes = any(map(Answer().deletes_in, ready or card.cases))
    confirm = "Confirm and delete" if deletes else "Confirm"
    buttons = [
        Button("confirm", target, confirm, ButtonStyle.primary, not ready),
        Button("not_hate", target, "Not hate", ButtonStyle.success, not ready),
        Button("timeout", target, "Timeout", disabled=no_member),
        Button("ask_ban", target, "Ban", ButtonStyle.danger, no_member),
    ]
    if unjudged:
        buttons.append(Button("more", target, "More…", disabled=not ready))
        if any(strikes_on_request(case.post, case.finding) for case in unjudged):
            buttons.append(Button("strike", target, "Confirm with strike", disabled=not ready))
        if len(card.cases) > 1:
            label = "Accounts" if len(card.author_ids) > 1 else "All messages"
            buttons.append(Button("roster", target, label))
    if latest := latest_answer(card.cases):
        answer_id = latest[0].answer_id
        own = [case for case in card.cases if case.answer_id == answer_id]
        is_busy = any(c.answering_id for c in own) and not any(c.may_be_called_off for c in own)
        buttons.append(Button("undo", target.with_detail(answer_id), "Undo", disabled=is_busy))
    return buttons


def _offers(card: Card, target: Target) -> list[Button]:
    """Each asks first, since it may appear under a finger."""
    buttons = []
    if any(case.verdict and case.in_force(*SANCTIONS) for case in card.cases):
        buttons.append(Button("ask_clear", target, "Clear their messages…"))
    if any(map(may_remove_copies, card.cases)):
        buttons.append(Button("ask_copies", target, "Remove copies…"))
    return buttons
