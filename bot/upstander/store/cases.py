"""Cases, with their verdicts and actions. Every change marks the case's card as out of date."""

from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Row

from upstander.rules.decisions import is_confirmed, refuse_repeat
from upstander.rules.records import (
    Action,
    ActionKind,
    ActionState,
    Case,
    Place,
    Post,
    Threshold,
    Verdict,
)
from upstander.store.cipher import Cipher
from upstander.store.database import Database, Transaction, to_optional_time, to_time
from upstander_classifier import Score
from upstander_classifier.cleaning import clean

NEW_TOKEN = "lower(hex(randomblob(12)))"  # short enough for a nonce


class CaseStore:
    def __init__(self, database: Database, cipher: Cipher) -> None:
        self._database = database
        self._cipher = cipher

    async def add(self, post: Post, score: Score, threshold: Threshold, now: datetime) -> bool:
        """Save a case and its pending card, unless this message has one for these words."""
        fingerprint = self._cipher.fingerprint(post.guild_id, clean(post.text).casefold())
        secret = {"text": post.text, "passage": score.passage, "author_name": post.author_name}
        async with self._database.transaction() as transaction:
            if await transaction.run(
                "SELECT 1 FROM cases WHERE message_id = ? AND source = 'content'"
                " AND fingerprint = ?",
                *(post.message_id, fingerprint),
            ):
                return False
            [[card_id]] = await transaction.run(
                f"INSERT INTO cards (token, guild_id) VALUES ({NEW_TOKEN}, ?) RETURNING id",
                post.guild_id,
            )
            [[number]] = await transaction.run(
                "SELECT coalesce(max(number), 0) + 1 FROM cases WHERE guild_id = ?", post.guild_id
            )
            row = {
                "guild_id": post.guild_id,
                "number": number,
                "card_id": card_id,
                "channel_id": post.channel_id,
                "place_id": post.place.channel_id,
                "in_private_thread": post.place.in_private_thread,
                "message_id": post.message_id,
                "author_id": post.author_id,
                "is_webhook": post.is_webhook,
                "is_edit": post.is_edit,
                "source": "content",
                "fingerprint": fingerprint,
                "sealed": self._cipher.seal(secret),
                "hate": score.hate,
                "offensive": score.offensive,
                "threshold": threshold.value,
                "model_id": threshold.model_id,
                "created_at": now.timestamp(),
            }
            await transaction.run(
                f"INSERT INTO cases ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})",
                *row.values(),
            )
        return True

    async def get(self, case_id: int) -> Case:
        async with self._database.transaction() as transaction:
            return await self._read(transaction, case_id)

    async def with_pending_actions(self) -> list[int]:
        rows = await self._database.run(
            "SELECT DISTINCT case_id FROM actions WHERE state = 'pending'"
        )
        return [row["case_id"] for row in rows]

    async def claim(
        self, case_id: int, verdict: Verdict, kinds: Sequence[ActionKind], until: datetime
    ) -> str | None:
        """Take a moderator's answer, or return why another came first.

        With actions to carry out, the verdict is saved only once they are done.
        """
        async with self._database.transaction() as transaction:
            if refusal := refuse_repeat(await self._read(transaction, case_id)):
                return refusal
            for kind in kinds:
                await transaction.run(
                    "INSERT INTO actions (case_id, kind, state, moderator_id, requested_at, until)"
                    " VALUES (?, ?, 'pending', ?, ?, ?)",
                    *(case_id, kind, verdict.moderator_id, verdict.decided_at.timestamp()),
                    until.timestamp() if kind is ActionKind.TIMEOUT else None,
                )
            if not kinds:
                await _add_verdict(transaction, case_id, verdict)
            await _outdate_card(transaction, case_id)
        return None

    async def finish(
        self, case_id: int, action: Action, state: ActionState, failure: str | None = None
    ) -> Case:
        """Record an action as over, and the verdict if it is now due. A failure drops the rest."""
        async with self._database.transaction() as transaction:
            await transaction.run(
                "UPDATE actions SET state = ?, failure = ? WHERE id = ?", state, failure, action.id
            )
            if state is ActionState.FAILED:
                await transaction.run(
                    "DELETE FROM actions WHERE case_id = ? AND state = 'pending'", case_id
                )
            if is_confirmed(await self._read(transaction, case_id)):
                verdict = Verdict(True, action.moderator_id, action.requested_at)
                await _add_verdict(transaction, case_id, verdict)
            await _outdate_card(transaction, case_id)
            return await self._read(transaction, case_id)

    async def _read(self, transaction: Transaction, case_id: int) -> Case:
        [row] = await transaction.run("SELECT * FROM cases WHERE id = ?", case_id)
        verdicts = await transaction.run("SELECT * FROM verdicts WHERE case_id = ?", case_id)
        actions = await transaction.run(
            "SELECT * FROM actions WHERE case_id = ? ORDER BY id", case_id
        )
        secret = self._cipher.unseal(row["sealed"])
        return Case(
            id=case_id,
            number=row["number"],
            post=Post(
                guild_id=row["guild_id"],
                channel_id=row["channel_id"],
                place=Place(row["place_id"], bool(row["in_private_thread"])),
                message_id=row["message_id"],
                author_id=row["author_id"],
                author_name=secret["author_name"],
                text=secret["text"],
                is_webhook=bool(row["is_webhook"]),
                is_edit=bool(row["is_edit"]),
            ),
            passage=secret["passage"],
            hate=row["hate"],
            threshold=row["threshold"],
            created_at=to_time(row["created_at"]),
            verdict=_verdict(verdicts[0]) if verdicts else None,
            actions=tuple(map(_action, actions)),
        )


async def _add_verdict(transaction: Transaction, case_id: int, verdict: Verdict) -> None:
    await transaction.run(
        "INSERT INTO verdicts (case_id, verdict, moderator_id, decided_at) VALUES (?, ?, ?, ?)",
        case_id,
        "hate" if verdict.is_hate else "not_hate",
        verdict.moderator_id,
        verdict.decided_at.timestamp(),
    )


async def _outdate_card(transaction: Transaction, case_id: int) -> None:
    await transaction.run(
        "UPDATE cards SET revision = revision + 1"
        " WHERE id = (SELECT card_id FROM cases WHERE id = ?)",
        case_id,
    )


def _verdict(row: Row) -> Verdict:
    return Verdict(row["verdict"] == "hate", row["moderator_id"], to_time(row["decided_at"]))


def _action(row: Row) -> Action:
    return Action(
        id=row["id"],
        kind=ActionKind(row["kind"]),
        state=ActionState(row["state"]),
        moderator_id=row["moderator_id"],
        requested_at=to_time(row["requested_at"]),
        until=to_optional_time(row["until"]),
        failure=row["failure"],
    )
