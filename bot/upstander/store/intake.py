"""Open cases: once for a message, and on one card for a flood."""

from datetime import datetime, timedelta
from enum import Enum, auto

from upstander.rules.actions import ActionKind
from upstander.rules.assessment import earns_strike
from upstander.rules.cases import Status
from upstander.rules.findings import Finding, Origin
from upstander.rules.posts import Post
from upstander.rules.similarity import are_alike, has_quotation
from upstander.rules.sources import Source
from upstander.store.database import Transaction, id_list, to_optional_time
from upstander.store.rows import SealedStore, add_card, last_number, outdate_cards
from upstander_classifier.text.cleaning import clean

REPORTS_AN_HOUR = 5
DISMISSAL_LASTS = timedelta(days=90)
FLOOD_PAUSE = timedelta(minutes=10)
LARGEST_INCIDENT = 500

FLOODS_COMPARED = 20


class Outcome(Enum):
    NEW_CARD = auto()
    JOINED = auto()  # an incident, or the case that a reported message already had
    DISMISSED_BEFORE = auto()
    KNOWN = auto()
    OVER_LIMIT = auto()


class Intake(SealedStore):
    async def add(self, post: Post, finding: Finding, now: datetime, delete: bool) -> Outcome:
        """Save a case with its pending card, and with its pending deletion if `delete`."""
        fingerprint = self._fingerprint(post, finding)
        async with self._database.transaction() as transaction:
            was_dismissed = await _was_dismissed(transaction, finding, fingerprint, now)
            is_known = await _known_case(transaction, post, finding, fingerprint)
            # An edit may have added hate beside the dismissed text, so the caller looks on.
            if was_dismissed and (post.is_edit or not is_known):
                return Outcome.DISMISSED_BEFORE
            if is_known:
                return Outcome.KNOWN
            incident = await self._incident_for(transaction, post, finding, now)
            case_id = await self._insert(transaction, post, finding, fingerprint, now, incident)
            if delete:
                await transaction.insert(
                    "actions",
                    case_id=case_id,
                    kind=ActionKind.DELETE,
                    state="pending",
                    requested_at=now.timestamp(),
                )
        return Outcome.JOINED if incident else Outcome.NEW_CARD

    async def report(self, post: Post, finding: Finding, by: int, now: datetime) -> Outcome:
        fingerprint = self._fingerprint(post, finding)
        async with self._database.transaction() as transaction:
            [[recent]] = await transaction.run(
                "SELECT count(*) FROM reports JOIN cases ON cases.id = case_id"
                " WHERE reporter_id = ? AND reports.created_at > ? AND +guild_id = ?",
                *(by, (now - timedelta(hours=1)).timestamp(), post.guild_id),
            )
            if recent >= REPORTS_AN_HOUR:
                return Outcome.OVER_LIMIT
            known = await _known_case(transaction, post, finding, fingerprint)
            case_id = known or await self._insert(transaction, post, finding, fingerprint, now)
            if await transaction.run(
                "INSERT OR IGNORE INTO reports VALUES (?, ?, ?) RETURNING 1",
                *(case_id, by, now.timestamp()),
            ):
                await outdate_cards(transaction, [case_id])
        return Outcome.JOINED if known else Outcome.NEW_CARD

    async def last_spot_check(self, guild_id: int, since: datetime) -> datetime | None:
        [[latest]] = await self._database.reports.run(
            "SELECT max(created_at) FROM cases"
            " WHERE guild_id = ? AND is_lead = 1 AND created_at > ? AND origin = 'spot_check'",
            *(guild_id, since.timestamp()),
        )
        return to_optional_time(latest)

    def _fingerprint(self, post: Post, finding: Finding) -> bytes:
        # Excusing a quotation does not excuse saying it. Cleaned text has no line break.
        mark = "\nquoted" if has_quotation(finding.text) else ""
        return self._cipher.fingerprint(post.guild_id, clean(finding.text).casefold() + mark)

    async def _incident_for(
        self, transaction: Transaction, post: Post, finding: Finding, now: datetime
    ) -> int | None:
        if finding.origin is not Origin.FLAG:
            return None
        leads = await transaction.run(
            """SELECT * FROM cases WHERE id IN (
                SELECT (
                    SELECT min(id) FROM cases WHERE card_id = cards.id AND status = 'open'
                ) FROM cards INDEXED BY cards_growing
                WHERE guild_id = ? AND priority IS NOT NULL AND grown_at > ? AND size < ?
                ORDER BY grown_at DESC, id DESC LIMIT ?
            ) AND sealed IS NOT NULL ORDER BY id DESC""",
            *(post.guild_id, (now - FLOOD_PAUSE).timestamp(), LARGEST_INCIDENT, FLOODS_COMPARED),
        )
        alike = (row for row in leads if are_alike(self._finding(row)[0], finding))
        return next((row["card_id"] for row in alike), None)

    async def _insert(
        self,
        transaction: Transaction,
        post: Post,
        finding: Finding,
        fingerprint: bytes,
        now: datetime,
        incident: int | None = None,
    ) -> int:
        card_id = incident or await add_card(transaction, post.guild_id, finding.hate)
        case_id = await transaction.insert(
            "cases",
            guild_id=post.guild_id,
            number=await last_number(transaction, post.guild_id) + 1,
            card_id=card_id,
            is_lead=incident is None,
            channel_id=post.channel_id,
            place_id=post.visibility.channel_id,
            in_private_thread=post.visibility.in_private_thread,
            message_id=post.message_id,
            earlier_ids=id_list(post.earlier_ids),
            author_id=post.author_id,
            invoker_id=post.invoker_id,
            reply_to_id=post.reply_to_id,
            reply_author_id=post.reply_author_id,
            is_webhook=post.is_webhook,
            is_edit=post.is_edit,
            earns_strike=earns_strike(post, finding),
            source=finding.source,
            concern=finding.concern,
            origin=finding.origin,
            fingerprint=fingerprint,
            sealed=self._seal_finding(finding, post.author_name),
            hate=finding.hate,
            offensive=finding.offensive,
            threshold=finding.threshold,
            model_id=finding.model_id,
            created_at=now.timestamp(),
            kept_since=now.timestamp(),
        )
        if finding.origin is Origin.FLAG:
            await transaction.run(
                "UPDATE cards SET grown_at = ?, size = size + ? WHERE id = ?",
                *(now.timestamp(), incident is not None, card_id),
            )
        if incident:
            await outdate_cards(transaction, [case_id])
        return case_id


async def _known_case(
    transaction: Transaction, post: Post, finding: Finding, fingerprint: bytes
) -> int | None:
    """The case that already covers this text. Only new words bring a second one."""
    if finding.source is Source.NAME:
        rows = await transaction.run(
            "SELECT id FROM cases WHERE source = 'name' AND author_id = ? AND fingerprint = ?",
            *(post.author_id, fingerprint),
        )
        if rows:
            return int(rows[0]["id"])
    rows = await transaction.run(
        "SELECT id, source, fingerprint FROM cases WHERE message_id = ? ORDER BY id DESC",
        post.message_id,
    )
    for row in rows:
        if finding.source in (Source.NAME, Source.TITLE) or row["source"] in ("name", "title"):
            is_known = (row["source"], row["fingerprint"]) == (finding.source, fingerprint)
        else:
            # An unedited message may come again after its author has erased the fingerprint.
            is_unchanged = not post.is_edit and row["source"] == finding.source
            adds_nothing = finding.source in (Source.PREVIEW, Source.SPREAD)
            is_known = is_unchanged or adds_nothing or row["fingerprint"] == fingerprint
        if is_known:
            return int(row["id"])
    return None


async def _was_dismissed(
    transaction: Transaction, finding: Finding, fingerprint: bytes, now: datetime
) -> bool:
    """The latest verdict on a text decides. Excusing a forward does not excuse saying it."""
    rows = await transaction.run(
        "SELECT status FROM cases WHERE fingerprint = ? AND decided_at > ?"
        " AND (? OR source NOT IN (?, ?)) ORDER BY decided_at DESC, id DESC LIMIT 1",
        *(fingerprint, (now - DISMISSAL_LASTS).timestamp(), not finding.source.rules.is_own_words),
        *(source for source in Source if not source.rules.is_own_words),
    )
    return bool(rows) and rows[0]["status"] == Status.DISMISSED
