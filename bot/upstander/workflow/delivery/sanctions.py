"""Apply and lift sanctions. Each looks before it acts, so a repeat after a crash does no harm."""

from contextlib import suppress
from dataclasses import dataclass, field

from upstander.rules.actions import SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.authorization import (
    MemberPermissions,
    refuse_power,
    refuse_sanction,
    why_cannot_apply,
)
from upstander.rules.cases import Case, Status
from upstander.rules.plans import (
    audit_reason,
    banning_action_id,
    is_same_time,
    refuse_unban,
    timeout_after_undo,
    timeout_is_needed,
)
from upstander.store import Store
from upstander.translations import translatable
from upstander.workflow.platform import Platform, Refused


class Skipped(Exception):
    """A step has nothing to do. The message says why, for the card."""


class StillAway(Exception):
    """A step waits for its member to join again."""


@dataclass
class Sanctions:
    """For one run of steps, during which a moderator is looked up once."""

    _store: Store
    _platform: Platform
    _moderators: dict[int, MemberPermissions | None] = field(default_factory=dict)

    async def check(self, case: Case, action: Action) -> MemberPermissions | None:
        """Return the author as they are now, or raise if the sanction may not go ahead."""
        author = await self._author(case)
        await self._check(case, action, author)
        return author

    async def hold(self, case: Case, action: Action) -> None:
        removal = case.pending_removal
        if removal and removal.requested_at == action.requested_at:
            await self.check(case, removal)  # nobody is held for a removal that would be refused
        elif not action.was_attempted and (case.status is not Status.OPEN or case.answer_id):
            raise Skipped("")
        await self.time_out(case, action)

    async def time_out(self, case: Case, action: Action) -> None:
        assert action.until is not None
        author = await self._author(case)
        current = author.timed_out_until if author else None
        if action.was_attempted and is_same_time(current, action.until):
            return  # applied just before a crash
        await self._check(case, action, author)
        await self._store.answers.mark_attempt(action, replaced_until=current)
        if not timeout_is_needed(action.until, current, self._platform.now()):
            raise Skipped("Timeout not applied: a longer one stands, or its time had passed.")
        await self._platform.set_timeout(case.post, action.until, audit_reason(case, action))

    async def lift(self, case: Case, action: Action, kind: ActionKind) -> None:
        """Lift this case's timeout or hold, and bring back any that it replaced."""
        given = [each for each in case.actions_of(kind) if each.stands]
        if not given:
            raise Skipped("")
        author, now = await self._author(case), self._platform.now()
        if author:
            return await self._lift(case, action, given, author)
        hold = given[-1] if kind is ActionKind.HOLD and not case.pending_removal else None
        if hold and hold.until and hold.until > now:
            await self._store.answers.await_return(case, hold, now)
            raise Skipped("")
        raise Skipped("The author has left, so their timeout cannot be lifted.")

    async def release_on_return(self, case: Case, action: Action) -> None:
        """A timeout outlasts leaving, and the bot is not told who joins."""
        if action.until is None or action.until <= self._platform.now():
            raise Skipped("")
        if (author := await self._author(case)) is None:
            raise StillAway
        holds = [each for each in case.actions_of(ActionKind.HOLD) if each.until == action.until]
        await self._lift(case, action, holds, author)

    async def _lift(
        self, case: Case, action: Action, given: list[Action], author: MemberPermissions
    ) -> None:
        now = self._platform.now()
        if author.timed_out_until is None or author.timed_out_until <= now:
            return
        ours = next(
            (each for each in given if is_same_time(author.timed_out_until, each.until)), None
        )
        if ours is None:
            raise Skipped("Another timeout stands.")
        if action.moderator_id and (
            refusal := refuse_power(ours.kind, await self._moderator(case, action), author)
        ):
            raise Refused(refusal)
        timeouts = await self._store.cases.sanctions_of(case, ActionKind.TIMEOUT, ActionKind.HOLD)
        end = timeout_after_undo(ours, timeouts, now)
        await self._platform.set_timeout(case.post, end, audit_reason(case, action))

    async def kick(self, case: Case, action: Action) -> None:
        author = await self._author(case)
        has_rejoined = author and author.joined_at and author.joined_at > action.requested_at
        if action.was_attempted and (author is None or has_rejoined):
            return  # applied just before a crash
        await self._check(case, action, author)
        await self._store.answers.mark_attempt(action)
        await self._platform.kick(case.post, audit_reason(case, action))

    async def ban(self, case: Case, action: Action) -> None:
        await self.check(case, action)
        reason = await self._platform.ban_reason(case.post)
        if reason is None:
            await self._platform.set_ban(case.post, True, audit_reason(case, action))
        elif banning_action_id(reason, case) is None:
            raise Skipped("Someone else had already banned the author.")

    async def unban(self, case: Case, action: Action) -> None:
        ours = [each for each in case.actions_of(ActionKind.BAN) if each.stands][-1]
        reason = await self._platform.ban_reason(case.post)
        if reason is None:
            return
        bans = await self._store.cases.sanctions_of(case, ActionKind.BAN)
        if refusal := refuse_unban(ours, banning_action_id(reason, case), bans):
            raise Skipped(refusal)
        await self._platform.set_ban(case.post, False, audit_reason(case, action))

    async def what_stands(self, case: Case) -> str | None:
        """What the author is still under once this case's sanction is lifted, for both sides."""
        given = [a for a in case.actions_of(*SANCTIONS) if a.state is not ActionState.FAILED]
        if not given:
            return None
        now = self._platform.now()
        with suppress(Refused):
            if author := await self._author(case):
                if (end := author.timed_out_until) and end > now:
                    return translatable("A timeout for another reason stands until {time}.").format(
                        time=f"<t:{end.timestamp():.0f}>"
                    )
                return None
            can_see_bans = self._platform.own_permissions(case.post.guild_id).can_ban
            if can_see_bans and await self._platform.ban_reason(case.post) is not None:
                return translatable("A ban for another reason still stands.")
        if (end := given[-1].until) and end > now:
            return translatable(
                "The timeout stands until {time}, since Discord does not "
                "lift one for someone who has left."
            ).format(time=f"<t:{end.timestamp():.0f}>")
        return None

    async def _check(self, case: Case, action: Action, author: MemberPermissions | None) -> None:
        bot = self._platform.own_permissions(case.post.guild_id)
        if action.moderator_id:
            moderator = await self._moderator(case, action)
            refusal = refuse_sanction(action.kind, case, moderator, bot, author)
        else:
            refusal = why_cannot_apply(action.kind, case, bot, author)
        if refusal:
            raise Refused(refusal)

    async def _author(self, case: Case) -> MemberPermissions | None:
        return await self._platform.member(case.post.guild_id, case.post.author_id)

    async def _moderator(self, case: Case, action: Action) -> MemberPermissions:
        member_id = action.moderator_id or 0
        if member_id not in self._moderators:
            self._moderators[member_id] = await self._platform.member(case.post.guild_id, member_id)
        if moderator := self._moderators[member_id]:
            return moderator
        raise Refused("The moderator who answered has left the server.")
