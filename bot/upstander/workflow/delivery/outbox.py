"""Bring the review channel up to date with the database, posting no card twice."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from upstander.rules.cases import Card
from upstander.rules.findings import Finding, Origin
from upstander.rules.posts import VisibilityScope
from upstander.store import Store
from upstander.workflow.delivery.restored import reconcile_cards
from upstander.workflow.delivery.visibility import Visibility
from upstander.workflow.platform import CardView, Gone, Platform, Refused, Unavailable
from upstander.workflow.workers import Workers
from upstander_classifier import Language
from upstander_classifier.scoring.scorer import ScorerUnavailable

log = logging.getLogger(__name__)

# A run of requests with no answer means that Discord or the channel is at fault.
_FAILURES_A_ROUND = 5
_REFUSALS_WITH_TEXT = 2
_PAUSE = timedelta(seconds=25)  # a little under the upkeep's interval
_LONGEST_PAUSE = timedelta(minutes=30)


class _ChannelClosed(Refused):
    """No card can be shown in the channel."""


class _Failure(NamedTuple):
    refusals: int
    retry_at: datetime


def _after(earlier: _Failure | None, error: Exception, now: datetime) -> _Failure:
    """A card that keeps failing steps aside, so that it holds up no other."""
    if isinstance(error, Unavailable):
        return _Failure(earlier.refusals, now + 2 * _PAUSE) if earlier else _Failure(0, now)
    refusals = earlier.refusals if earlier else 0
    return _Failure(refusals + 1, now + min(_PAUSE * 2 ** min(refusals, 10), _LONGEST_PAUSE))


@dataclass
class Outbox:
    _store: Store
    _platform: Platform
    _explain: Callable[[int, Finding], Awaitable[Finding]]  # adds the deciding words
    _language_of: Callable[[str], Awaitable[Language]]

    def __post_init__(self) -> None:
        self._logged: dict[int, str] = {}
        self._failures: defaultdict[int, dict[int, _Failure]] = defaultdict(dict)  # by server, card
        self.workers = Workers("Cards", self._drain)
        self.wake = self.workers.wake
        self.visibility = Visibility(self._store, self._platform, self.wake)

    def why_no_cards(self, guild_id: int) -> str | None:
        channel_id = self._store.guilds.review_channel(guild_id)
        if channel_id is None:
            return "I am not reading messages yet: run `/setup` first."
        try:
            return self._platform.why_cannot_post(guild_id, channel_id)
        except Unavailable as error:
            return str(error)

    async def announce(self, guild_id: int, text: str) -> bool:
        """Tell the moderators something, and return whether that worked."""
        guilds = self._store.guilds
        if not self._store.database.shards.has(guild_id):  # only its process knows the permissions
            channel_id = await guilds.read_review_channel(guild_id)
        else:
            channel_id = None if self.why_no_cards(guild_id) else guilds.review_channel(guild_id)
        if channel_id:
            with suppress(Refused, Unavailable):
                await self._platform.announce(channel_id, text)
                return True
        return False

    async def note_deletions(self, guild_id: int, channel_id: int, ids: Collection[int]) -> None:
        """Say so on these messages' cards, and post again any that was an open card."""
        review_id = self._store.guilds.review_channel(guild_id)
        if channel_id == review_id:
            await self._store.cards.post_again(guild_id, ids)
            self.wake(guild_id)
        if review_id and await self._store.cases.note_change(ids, edited_at=None):
            self.wake(guild_id)

    async def note_edit(self, guild_id: int, message_id: int, edited_at: datetime) -> None:
        is_set_up = self._store.guilds.review_channel(guild_id)
        if is_set_up and await self._store.cases.note_change([message_id], edited_at):
            self.wake(guild_id)

    async def view(self, card: Card, readable: frozenset[VisibilityScope]) -> CardView:
        lead, policy = card.lead, self._store.guilds.policy(card.guild_id)
        since = policy.strikes_since(self._platform.now())
        history = await self._store.cases.record_of(
            card.guild_id, lead.post.author_id, since, lead.card_id
        )
        view = CardView(card, readable, policy, history)
        if (finding := view.lead.finding).origin is not Origin.REPORT:
            return view
        return replace(view, language=await self._language_of(finding.text))

    async def wake_pending(self) -> None:
        for guild_id in {
            *await self._store.cards.guilds_with_pending(),
            *self._store.restores.unsearched,
        }:
            self.wake(guild_id)

    async def _drain(self, guild_id: int) -> None:
        if guild_id in self._store.restores.unsearched and not await self._reconcile(guild_id):
            return
        now, failures = self._platform.now(), self._failures[guild_id]
        skipped = {card_id for card_id, failure in failures.items() if failure.retry_at > now}
        misses, prefer_new = 0, False
        while misses < _FAILURES_A_ROUND:
            await self._store.retention.erase_judged(self._platform.now())
            card = await self._store.cards.next_pending(guild_id, skipped, prefer_new)
            if card is None:
                break
            prefer_new = card.message_id is not None
            try:
                await self._show(card)
            except (Refused, Unavailable) as error:
                skipped.add(card.id)
                self._log_once(guild_id, str(error))
                is_closed = isinstance(error, _ChannelClosed)
                misses += is_closed or isinstance(error, Unavailable)
                if not is_closed:
                    failures[card.id] = _after(failures.get(card.id), error, self._platform.now())
            else:
                failures.pop(card.id, None)
        if not skipped:
            self._logged.pop(guild_id, None)

    async def _reconcile(self, guild_id: int) -> bool:
        """No card is posted until it is known which numbers the lost cards had."""
        channel_id = self._store.guilds.review_channel(guild_id)
        reason = self.why_no_cards(guild_id)
        if channel_id and not reason:
            try:
                await reconcile_cards(self._store, self._platform, guild_id, channel_id)
                return True
            except (Refused, Unavailable) as error:
                reason = str(error)
        self._log_once(guild_id, str(reason))
        return False

    async def _show(self, card: Card) -> None:
        if not card.cases:
            await self._remove(card)
        elif card.channel_id and card.message_id:
            await self._edit(card, card.channel_id, card.message_id)
        elif found := await self._find_earlier_attempt(card):
            # Which revision it shows is unknown, so it stays pending and is edited next.
            await self._store.cards.mark_shown(card, found, revision=0)
        else:
            await self._post(card)

    async def _remove(self, card: Card) -> None:
        """Its cases have moved to a raid's card."""
        message_id = card.message_id or await self._find_earlier_attempt(card)
        if card.channel_id and message_id:
            await self._platform.remove_card(card.channel_id, message_id)
        await self._store.cards.forget(card)

    async def _edit(self, card: Card, channel_id: int, message_id: int) -> None:
        try:
            if reason := self._platform.why_cannot_edit(card.guild_id, channel_id):
                raise _ChannelClosed(reason)
            view = await self._view_for(card, channel_id)
            await self._platform.edit_card(view, channel_id, message_id)
        except Refused as refusal:
            is_current = channel_id == self._store.guilds.review_channel(card.guild_id)
            if is_current and not isinstance(refusal, Gone):
                raise
            if not isinstance(refusal, Gone):
                await self._store.visibility.strand(card.id)
            # The card is out of reach. Only an open one needs another.
            if card.is_open:
                await self._store.cards.post_again(card.guild_id, [message_id])
                return
        if card.is_reopened:
            await self._announce_reopening(card)
        await self._store.cards.mark_shown(card, message_id, card.revision)

    async def _announce_reopening(self, card: Card) -> None:
        channel_id = self._store.guilds.review_channel(card.guild_id)
        if card.is_open and channel_id:
            self._check_channel(card, channel_id)
            await self._platform.announce_reopening(await self.view(card, frozenset()), channel_id)
        await self._store.cards.mark_announced(card)

    async def _find_earlier_attempt(self, card: Card) -> int | None:
        """Nonces last only minutes, so after a crash the channel must be searched."""
        if card.channel_id is None or card.attempted_at is None:
            return None
        return await self._platform.find_card(card, card.channel_id, card.attempted_at)

    async def _post(self, card: Card) -> None:
        channel_id = self._store.guilds.review_channel(card.guild_id)
        assert channel_id is not None, "cases are only opened after /setup"
        self._check_channel(card, channel_id)
        view = await self._view_for(await self._explained(card), channel_id)
        await self._store.cards.mark_attempt(card, channel_id, self._platform.now())
        message_id = await self._platform.post_card(view, channel_id)
        await self._store.cards.mark_shown(card, message_id, card.revision)

    async def _explained(self, card: Card) -> Card:
        """Find the deciding words. That is slow, so it is done for a card and not for a case."""
        lead = card.lead
        try:
            finding = await self._explain(card.guild_id, lead.finding)
        except ScorerUnavailable:
            return card
        if finding is lead.finding:
            return card
        await self._store.cases.save_explanation(lead, finding)
        explained = replace(lead, finding=finding)
        return replace(card, cases=tuple(explained if c is lead else c for c in card.cases))

    async def _view_for(self, card: Card, channel_id: int) -> CardView:
        view = await self.view(card, frozenset())
        failure = self._failures[card.guild_id].get(card.id)
        if failure and failure.refusals >= _REFUSALS_WITH_TEXT:
            return view  # a filter of Discord's may be refusing the text
        # Permissions are read last, since they may have changed while the database was read.
        scopes = {case.post.visibility for case in card.cases}
        readable = await self.visibility.expose(card.guild_id, channel_id, scopes)
        return replace(view, readable=readable)

    def _check_channel(self, card: Card, channel_id: int) -> None:
        # Many refused requests get the host banned, so none is sent that is bound to fail.
        if reason := self._platform.why_cannot_post(card.guild_id, channel_id):
            raise _ChannelClosed(reason)

    def _log_once(self, guild_id: int, reason: str) -> None:
        if self._logged.get(guild_id) != reason:
            self._logged[guild_id] = reason
            log.warning("Cards for server %d are saved and waiting. %s", guild_id, reason)
