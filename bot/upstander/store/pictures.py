"""The pictures of cases: a small copy that expires with the text, and a hash that outlives it."""

from datetime import datetime

from sqlalchemy import bindparam, select

from upstander.rules.dismissals import VERDICT_LASTS, PastVerdict, precedent
from upstander.rules.findings import ScoredText
from upstander.store.rows import SealedStore
from upstander.store.tables import cases, pictures
from upstander_classifier.images import Picture, PictureHash

_PICTURES_COMPARED = 2000  # a server's latest. Hashes match loosely, so no index can find one

_JUDGED = (
    select(pictures.c.sealed_hash, *cases.c[PastVerdict._fields])
    .join_from(pictures, cases)
    .where(pictures.c.guild_id == bindparam("guild"), cases.c.decided_at > bindparam("since"))
    .order_by(pictures.c.case_id.desc())
    .limit(_PICTURES_COMPARED)
)
_OF_CASE = select(pictures).where(pictures.c.case_id == bindparam("case"))


class PictureStore(SealedStore):
    async def add(self, guild_id: int, case_id: int, picture: Picture) -> None:
        await self._database.run(
            pictures.insert(),
            case_id=case_id,
            guild_id=guild_id,
            sealed_hash=self._cipher.encrypt(picture.hash.to_bytes()),
            sealed_preview=self._cipher.encrypt(picture.preview),
        )

    async def of_case(self, case_id: int) -> tuple[PictureHash | None, bytes | None]:
        """The hash and the JPEG, or None for each that has expired or been erased."""
        for row in await self._database.run(_OF_CASE, case=case_id):
            preview = self._cipher.decrypt(row.sealed_preview) if row.sealed_preview else None
            return self._hash(row.sealed_hash), preview
        return None, None

    async def is_confirmed(self, guild_id: int, scored: ScoredText, now: datetime) -> bool:
        """Whether the latest verdict on this picture, or on a resized copy, confirmed it."""
        if scored.picture is None:
            return False
        rows = await self._database.reports.run(_JUDGED, guild=guild_id, since=now - VERDICT_LASTS)
        verdicts = [
            PastVerdict._make(row[1:])
            for row in rows
            if scored.picture.hash.matches(self._hash(row.sealed_hash))
        ]
        verdicts.sort(key=lambda verdict: verdict.decided_at, reverse=True)
        return precedent(scored, verdicts, now).is_confirmed

    def _hash(self, sealed: bytes) -> PictureHash:
        return PictureHash.from_bytes(self._cipher.decrypt(sealed))
