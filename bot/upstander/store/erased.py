"""Recognise an erased message when it is read again, though its fingerprint is gone."""

from sqlalchemy import bindparam, exists, select

from upstander.rules.cases import Status
from upstander.rules.posts import Post
from upstander.store.database import Database
from upstander.store.tables import cases

_ERASED_SINCE = cases.c.erased_at >= bindparam("written")
_OWN_CASE_WAS_ERASED = select(
    exists().where(cases.c.message_id == bindparam("message"), _ERASED_SINCE)
)
_DISMISSAL_WAS_ERASED = select(
    exists()
    .where(cases.c.author_id == bindparam("author"), cases.c.guild_id == bindparam("guild"))
    .where(cases.c.status == Status.DISMISSED, cases.c.decided_at <= bindparam("written"))
    .where(_ERASED_SINCE)
)


async def was_erased(database: Database, post: Post, has_cases: bool) -> bool:
    """Whether these words were dealt with, and then erased. A later edit is new again."""
    if post.is_edit and post.edited_at is None:  # a renamed thread has no time
        return False
    written = post.written_at
    if has_cases and await database.scalar(
        _OWN_CASE_WAS_ERASED, message=post.message_id, written=written
    ):
        return True
    # A repeat of dismissed text has no case of its own.
    return post.is_read_again and await database.scalar(
        _DISMISSAL_WAS_ERASED, author=post.author_id, guild=post.guild_id, written=written
    )
