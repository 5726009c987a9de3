"""Moderators' answers: claimed at once, and recorded as their steps are carried out."""

from collections.abc import Sequence
from datetime import datetime

from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.authorization import refuse_repeat
from upstander.rules.cases import Case, Status, Verdict
from upstander.rules.plans import Plan, confirming_action
from upstander.store.appeals import DECIDED
from upstander.store.database import AMONG, Transaction, id_list
from upstander.store.rows import SealedStore, outdate_cards

_MOST_CARDS_REFRESHED = 10
_REVERSED_BY = {ActionKind.LIFT_TIMEOUT: ActionKind.TIMEOUT, ActionKind.UNBAN: ActionKind.BAN}


class AnswerStore(SealedStore):
    async def claim(
        self, plans: Sequence[Plan], moderator_id: int, now: datetime
    ) -> dict[int, str]:
        """Save the plans. Return, by case id, why another moderator's answer came first."""
        refusals = {}
        async with self._database.transaction() as transaction:
            ids = id_list(plan.case.id for plan in plans)
            latest = {case.id: case for case in await self._cases(transaction, f"id {AMONG}", ids)}
            for plan in plans:
                case = latest[plan.case.id]
                refusal = refuse_repeat(case, needs_verdict=plan.case.verdict is not None)
                if not refusal and (case.status, case.verdict) != (
                    plan.case.status,
                    plan.case.verdict,
                ):
                    refusal = "This case has just changed. Look at it again."
                if ActionKind.PARDON in plan.steps and not await transaction.run(
                    "SELECT 1 FROM appeals WHERE case_id = ? AND state = 'open'", case.id
                ):
                    refusal = DECIDED
                if refusal:
                    refusals[case.id] = refusal
                elif plan.steps:
                    await self._add_steps(transaction, plan, moderator_id, now)
                else:
                    await _add_verdict(transaction, case, Verdict(plan.is_hate, moderator_id, now))
            await outdate_cards(transaction, latest.keys() - refusals.keys())
        return refusals

    async def pending(self, guild_id: int) -> list[int]:
        """The cases that have steps left."""
        rows = await self._database.run(
            "SELECT DISTINCT case_id FROM actions INDEXED BY actions_pending"
            " CROSS JOIN cases ON cases.id = case_id WHERE state = 'pending' AND guild_id = ?",
            guild_id,
        )
        return [row["case_id"] for row in rows]

    async def guilds_with_pending(self) -> list[int]:
        rows = await self._database.run(
            "SELECT DISTINCT guild_id FROM actions INDEXED BY actions_pending"
            " CROSS JOIN cases ON cases.id = case_id WHERE state = 'pending'"
        )
        return [row["guild_id"] for row in rows]

    async def mark_attempt(self, action: Action, replaced_until: datetime | None = None) -> None:
        await self._database.run(
            "UPDATE actions SET was_attempted = 1, replaced_until = ? WHERE id = ?",
            *(replaced_until and replaced_until.timestamp(), action.id),
        )

    async def finish(
        self, case: Case, action: Action, state: ActionState, note: str | None = None
    ) -> Case:
        """Record a step as over, and the verdict if it is now due."""
        async with self._database.transaction() as transaction:
            await transaction.run(
                "UPDATE actions SET state = ?, note = ? WHERE id = ?", state, note, action.id
            )
            if state is not ActionState.FAILED:
                await _record_reversal(transaction, case, action)
            elif action.moderator_id:
                await self._drop_the_rest(transaction, case, action)
            [case] = await self._cases(transaction, "id = ?", case.id)
            if (step := confirming_action(case)) and step.moderator_id:
                verdict = Verdict(True, step.moderator_id, step.requested_at)
                await _add_verdict(transaction, case, verdict)
                [case] = await self._cases(transaction, "id = ?", case.id)
            await outdate_cards(transaction, [case.id])
        return case

    async def _add_steps(
        self, transaction: Transaction, plan: Plan, moderator_id: int, now: datetime
    ) -> None:
        for kind in plan.steps:
            sanction = plan.sanction if plan.sanction and plan.sanction.kind is kind else None
            has_end = sanction and kind is ActionKind.TIMEOUT
            has_reason = sanction and plan.reason
            can_wait = plan.notice_can_wait and kind is ActionKind.TELL_SANCTION
            await transaction.insert(
                "actions",
                case_id=plan.case.id,
                kind=kind,
                state=ActionState.PENDING,
                moderator_id=None if can_wait else moderator_id,
                requested_at=now.timestamp(),
                until=(now + sanction.length).timestamp() if sanction and has_end else None,
                sealed=self._cipher.seal({"text": plan.reason}) if has_reason else None,
            )
            if has_reason:  # it expires with the case's text, or alone if that has gone
                await transaction.run(
                    "UPDATE cases SET kept_since = coalesce(kept_since, ?) WHERE id = ?",
                    *(now.timestamp(), plan.case.id),
                )

    async def _drop_the_rest(self, transaction: Transaction, case: Case, failed: Action) -> None:
        await transaction.run(
            "DELETE FROM actions WHERE case_id = ? AND state = 'pending'"
            " AND moderator_id IS NOT NULL",
            case.id,
        )
        # The notice of a ban goes out before the ban, and has now turned out to be wrong.
        if failed.kind is ActionKind.BAN and case.in_force(ActionKind.TELL_SANCTION):
            await _mark_undone(transaction, case, ActionKind.TELL_SANCTION)
            correction = Plan(case, (ActionKind.TELL_WITHDRAWN,))
            assert failed.moderator_id
            await self._add_steps(transaction, correction, failed.moderator_id, failed.requested_at)


async def _add_verdict(transaction: Transaction, case: Case, verdict: Verdict) -> None:
    decided_at = verdict.decided_at.timestamp()
    await transaction.insert(
        "verdicts",
        case_id=case.id,
        verdict="hate" if verdict.is_hate else "not_hate",
        moderator_id=verdict.moderator_id,
        decided_at=decided_at,
    )
    await transaction.run(
        "UPDATE cases SET status = ?, decided_at = ? WHERE id = ?",
        *(Status.CONFIRMED if verdict.is_hate else Status.DISMISSED, decided_at, case.id),
    )
    if verdict.is_hate:
        await _outdate_record(transaction, case)


async def _outdate_record(transaction: Transaction, case: Case) -> None:
    """The author's other open cards show their record, and what the next strike brings."""
    others = await transaction.run(
        "SELECT id FROM cases INDEXED BY cases_by_author WHERE author_id = ? AND guild_id = ?"
        " AND status = 'open' AND card_id != ? ORDER BY number DESC LIMIT ?",
        *(case.post.author_id, case.post.guild_id, case.card_id, _MOST_CARDS_REFRESHED),
    )
    await outdate_cards(transaction, [row["id"] for row in others])


async def _record_reversal(transaction: Transaction, case: Case, action: Action) -> None:
    if action.kind in _REVERSED_BY:
        await _mark_undone(transaction, case, _REVERSED_BY[action.kind])
    if action.kind not in (ActionKind.REOPEN, ActionKind.PARDON):
        return
    await transaction.run(
        "UPDATE actions SET is_undone = 1 WHERE case_id = ? AND id < ?", case.id, action.id
    )
    await transaction.run(
        "UPDATE appeals SET state = 'granted', moderator_id = ?"
        " WHERE case_id = ? AND state = 'open'",
        *(action.moderator_id, case.id),
    )
    await _outdate_record(transaction, case)
    if action.kind is ActionKind.PARDON:
        await transaction.run("UPDATE cases SET status = 'pardoned' WHERE id = ?", case.id)
    else:
        await transaction.run("DELETE FROM verdicts WHERE case_id = ?", case.id)
        await transaction.run(
            "UPDATE cases SET status = 'open', decided_at = NULL WHERE id = ?", case.id
        )


async def _mark_undone(transaction: Transaction, case: Case, kind: ActionKind) -> None:
    await transaction.run(
        "UPDATE actions SET is_undone = 1 WHERE case_id = ? AND kind = ?", case.id, kind
    )
