"""Recognise an erased message when it is read again, though its fingerprint is gone."""

from datetime import timedelta

from sqlalchemy import bindparam, exists, or_, select

from upstander.rules.cases import Status
from upstander.rules.posts import Post
from upstander.rules.snowflakes import time_of
from upstander.store.database import Database
from upstander.store.tables import cases

_READ_AGAIN_FOR = timedelta(minutes=3)  # a restart reads the last minutes before it again

_ERASED_SINCE = cases.c.erased_at >= bindparam("written")
_WAS_ERASED = select(
    or_(
        exists().where(cases.c.message_id == bindparam("message"), _ERASED_SINCE),
        # A repeat of dismissed text has no case of its own.
        exists()
        .where(cases.c.author_id == bindparam("author"), cases.c.guild_id == bindparam("guild"))
        .where(cases.c.status == Status.DISMISSED, cases.c.decided_at <= bindparam("written"))
        .where(_ERASED_SINCE, cases.c.erased_at <= bindparam("soon_after")),
    )
)


async def was_erased(database: Database, post: Post) -> bool:
    """Whether these words were dealt with, and then erased. A later edit is new again."""
    written = post.edited_at if post.is_edit else time_of(post.message_id)
    if written is None:
        return False
    parameters = {"message": post.message_id, "author": post.author_id, "guild": post.guild_id}
    soon_after = written + _READ_AGAIN_FOR
    return bool(
        await database.scalar(_WAS_ERASED, written=written, soon_after=soon_after, **parameters)
    )
