"""Earlier verdicts on a text, found by its fingerprint."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import bindparam, select

from upstander.rules.cases import Case, Status
from upstander.rules.dismissals import (
    VERDICTS_COMPARED,
    PastVerdict,
    Precedent,
    comparable_text,
    precedent,
)
from upstander.rules.findings import ScoredText
from upstander.rules.posts import Post
from upstander.store.cipher import Cipher
from upstander.store.database import Database
from upstander.store.portable import among
from upstander.store.rows import SealedStore
from upstander.store.tables import cases

_CASES_REMEMBERED = 20_000  # of each server's latest, when the bot starts

_PAST_VERDICTS = (
    select(*cases.c[PastVerdict._fields])
    .where(cases.c.fingerprint == bindparam("fingerprint"), cases.c.decided_at.is_not(None))
    .order_by(cases.c.decided_at.desc(), cases.c.id.desc())
    .limit(VERDICTS_COMPARED)
)
_BEHIND_A_SPREE = _PAST_VERDICTS.where(
    (cases.c.author_id != bindparam("author")) | (cases.c.status != Status.DISMISSED)
)
_LATEST = (
    select(cases.c.fingerprint, cases.c.status)
    .where(cases.c.guild_id == bindparam("guild"))
    .order_by(cases.c.number.desc())
    .limit(_CASES_REMEMBERED)
)
_FINGERPRINTS = select(cases.c.fingerprint).where(among(cases.c.id, "cases"))


class PastVerdicts(SealedStore):
    def __init__(self, database: Database, cipher: Cipher) -> None:
        super().__init__(database, cipher)
        # By server. It spares ordinary chat a query, and may hold some that were undone since.
        self._confirmed: dict[int, set[bytes]] = {}
        self._loaded: set[int] = set()
        self._loading: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def fingerprint(self, post: Post, scored: ScoredText) -> bytes:
        return self._cipher.fingerprint(post.guild_id, comparable_text(post, scored))

    async def of(
        self, post: Post, fingerprint: bytes, scored: ScoredText, now: datetime
    ) -> Precedent:
        run = self._database.run
        rows = await run(_PAST_VERDICTS, fingerprint=fingerprint)
        verdicts = {(row.author_id, row.status) for row in rows}
        if len(rows) == VERDICTS_COMPARED and verdicts == {(rows[0].author_id, Status.DISMISSED)}:
            behind = await run(_BEHIND_A_SPREE, fingerprint=fingerprint, author=rows[0].author_id)
            rows = [*rows, *behind]
        return precedent(scored, map(PastVerdict._make, rows), now, post.reply_to_id)

    async def is_confirmed(self, post: Post, scored: ScoredText, now: datetime) -> bool:
        """Cheap enough to ask of every message."""
        if post.guild_id not in self._loaded:
            await self._load(post.guild_id)
        if not (confirmed := self._confirmed.get(post.guild_id)):
            return False
        fingerprint = self.fingerprint(post, scored)
        if fingerprint not in confirmed:
            return False
        return (await self.of(post, fingerprint, scored, now)).is_confirmed

    async def remember(self, guild_id: int, confirmed: Iterable[Case]) -> None:
        found = await self._database.scalars(_FINGERPRINTS, cases=[case.id for case in confirmed])
        self._confirmed.setdefault(guild_id, set()).update(found)

    async def _load(self, guild_id: int) -> None:
        async with self._loading[guild_id]:
            if guild_id not in self._loaded:  # another message may have asked first
                rows = await self._database.reports.run(_LATEST, guild=guild_id)
                found = (row.fingerprint for row in rows if row.status is Status.CONFIRMED)
                self._confirmed.setdefault(guild_id, set()).update(found)
                self._loaded.add(guild_id)
