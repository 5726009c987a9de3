"""Turn rows into records, and keep cards in step with them. The other stores share this."""

import json
from collections import defaultdict
from collections.abc import Iterable
from sqlite3 import Row

from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.cases import Appeal, AppealState, Case, Status, Verdict
from upstander.rules.findings import Concern, Finding, Origin
from upstander.rules.posts import Post, VisibilityScope
from upstander.rules.sources import Source
from upstander.store.cipher import Cipher
from upstander.store.database import (
    AMONG,
    Database,
    Transaction,
    id_list,
    to_optional_time,
    to_time,
)

NEW_TOKEN = "lower(hex(randomblob(12)))"  # short enough for a nonce
APPEAL_PRIORITY = 2  # above every score, since someone is serving a sanction


class SealedStore:
    """The base of the stores whose rows hold encrypted text."""

    def __init__(self, database: Database, cipher: Cipher) -> None:
        self._database = database
        self._cipher = cipher

    async def _cases(self, through: Transaction, condition: str, *values: object) -> list[Case]:
        rows = await through.run(
            f"""SELECT *,
                (SELECT moderator_id FROM verdicts WHERE case_id = cases.id) AS moderator_id,
                (SELECT json_group_array(reporter_id) FROM reports WHERE case_id = cases.id)
                    AS reporter_ids
            FROM cases WHERE {condition}""",
            *values,
        )
        actions = defaultdict(list)
        for row in await through.run(
            f"SELECT * FROM actions WHERE case_id {AMONG} ORDER BY id",
            id_list(row["id"] for row in rows),
        ):
            actions[row["case_id"]].append(self._action(row))
        return [self._case(row, tuple(actions[row["id"]])) for row in rows]

    def _case(self, row: Row, actions: tuple[Action, ...]) -> Case:
        status, verdict = Status(row["status"]), None
        if status is not Status.OPEN:
            is_hate = status is not Status.DISMISSED
            verdict = Verdict(is_hate, row["moderator_id"], to_time(row["decided_at"]))
        finding, author_name = self._finding(row)
        post = Post(
            guild_id=row["guild_id"],
            channel_id=row["channel_id"],
            visibility=VisibilityScope(row["place_id"], bool(row["in_private_thread"])),
            message_id=row["message_id"],
            author_id=row["author_id"],
            author_name=author_name,
            is_webhook=bool(row["is_webhook"]),
            is_edit=bool(row["is_edit"]),
            reply_to_id=row["reply_to_id"],
            reply_author_id=row["reply_author_id"],
            invoker_id=row["invoker_id"],
            earlier_ids=tuple(json.loads(row["earlier_ids"])),
        )
        return Case(
            id=row["id"],
            number=row["number"],
            card_id=row["card_id"],
            post=post,
            finding=finding,
            created_at=to_time(row["created_at"]),
            status=status,
            verdict=verdict,
            actions=actions,
            reporter_ids=tuple(json.loads(row["reporter_ids"])),
            has_text=row["sealed"] is not None,
        )

    def _finding(self, row: Row) -> tuple[Finding, str]:
        """A case's finding and its author's name, which are sealed together."""
        secret = self._cipher.unseal(row["sealed"]) if row["sealed"] else {}
        words = secret.get("words")
        finding = Finding(
            source=Source(row["source"]),
            text=secret.get("text", ""),
            passage=secret.get("passage", ""),
            hate=row["hate"],
            offensive=row["offensive"],
            threshold=row["threshold"],
            model_id=row["model_id"],
            concern=Concern(row["concern"]),
            origin=Origin(row["origin"]),
            words=None if words is None else tuple(words),
        )
        return finding, secret.get("author_name", "")

    def _seal_finding(self, finding: Finding, author_name: str) -> bytes:
        texts = {"text": finding.text, "passage": finding.passage, "words": finding.words}
        return self._cipher.seal(texts | {"author_name": author_name})

    def _action(self, row: Row) -> Action:
        return Action(
            id=row["id"],
            kind=ActionKind(row["kind"]),
            state=ActionState(row["state"]),
            moderator_id=row["moderator_id"],
            requested_at=to_time(row["requested_at"]),
            until=to_optional_time(row["until"]),
            note=row["note"],
            reason=self._text(row) or "",
            replaced_until=to_optional_time(row["replaced_until"]),
            was_attempted=bool(row["was_attempted"]),
            is_undone=bool(row["is_undone"]),
        )

    def _appeal(self, row: Row) -> Appeal:
        created_at, state = to_time(row["created_at"]), AppealState(row["state"])
        return Appeal(row["id"], self._text(row), created_at, state, row["moderator_id"])

    def _text(self, row: Row) -> str | None:
        return str(self._cipher.unseal(row["sealed"])["text"]) if row["sealed"] else None


async def last_number(through: Transaction, guild_id: int) -> int:
    [[number]] = await through.run("SELECT max(number) FROM cases WHERE guild_id = ?", guild_id)
    return int(number or 0)


async def add_card(transaction: Transaction, guild_id: int, priority: float) -> int:
    [[card_id]] = await transaction.run(
        f"INSERT INTO cards (token, guild_id, priority) VALUES ({NEW_TOKEN}, ?, ?) RETURNING id",
        *(guild_id, priority),
    )
    return int(card_id)


async def outdate_cards(
    transaction: Transaction, case_ids: Iterable[int], can_wait: bool = False
) -> None:
    """Mark the cards that show these cases as behind, and give them their place in the queue."""
    await transaction.run(
        f"""UPDATE cards SET revision = revision + 1,
            can_wait = ?1 AND (can_wait OR shown_revision = revision),
            priority = coalesce(
                (SELECT max(hate) FROM cases WHERE card_id = cards.id AND status = 'open'),
                (SELECT {APPEAL_PRIORITY} FROM appeals WHERE card_id = cards.id AND state = 'open')
            )
        WHERE id IN (
            SELECT card_id FROM cases WHERE id IN (SELECT value FROM json_each(?2))
            UNION SELECT card_id FROM appeals WHERE case_id IN (SELECT value FROM json_each(?2))
        )""",
        *(can_wait, id_list(case_ids)),
    )
