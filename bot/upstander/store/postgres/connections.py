"""Connect to PostgreSQL, and explain its faults. No message holds the URL or its password."""

from asyncio import CancelledError
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any

import asyncpg
from sqlalchemy import NullPool, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from upstander.store.faults import DatabaseHealth, StoreUnavailable
from upstander_classifier.errors import UpstanderError

Driver = Any  # an asyncpg connection

_OLDEST_VERSION = 14  # the first with idle_session_timeout
_CONNECT_SECONDS = 20
_SETTINGS = {
    "application_name": "upstander",
    "jit": "off",  # compiling takes longer than any of our queries
    "idle_in_transaction_session_timeout": "2min",
    # So that the server soon drops the locks of a machine that has vanished.
    "tcp_keepalives_idle": "5",
    "tcp_keepalives_interval": "3",
    "tcp_keepalives_count": "3",
}
_UNREACHABLE = "Check that PostgreSQL is running, and that database_url names its host and port"
_BUSY = "Something else holds locks in the database. See PostgreSQL's pg_stat_activity"
# By the start of the SQLSTATE code. Any other code is a bug of ours.
_ADVICE = {
    "08": _UNREACHABLE,
    "25006": "The server is read-only. Make database_url name the primary",
    "25P03": _UNREACHABLE,
    "28": "Check the user and password in database_url, and PostgreSQL's pg_hba.conf",
    "3D": "Create the database that database_url names",
    "3F": "Make the user in database_url the owner of the database",
    "40": _BUSY,
    "42501": "Make the user in database_url the owner of the database",
    "42704": "Check the options after the ? in database_url",
    "53": "Check PostgreSQL's disk, memory and max_connections",
    "55P03": _BUSY,
    "57": _UNREACHABLE,
    "58": "Check PostgreSQL's disk and its log",
}
_CONNECTION_ERRORS = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError)
DRIVER_ERRORS = (asyncpg.PostgresError, *_CONNECTION_ERRORS)


@cache  # an engine holds no connection, only compiled statements
def engine_for(url: str) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=lambda: connect(url),
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
    )
    event.listen(engine.sync_engine, "handle_error", _outlive_cancellation)
    return engine


def new_health() -> DatabaseHealth:
    return DatabaseHealth(_advice_for, DRIVER_ERRORS)


def driver_of(connection: AsyncConnection) -> Driver:
    assert connection.sync_connection
    return connection.sync_connection.connection.driver_connection


async def connect(url: str) -> Driver:
    try:
        driver = await asyncpg.connect(
            url,
            timeout=_CONNECT_SECONDS,
            server_settings=_SETTINGS,
            # Or each statement gets a five-minute timer, and SimCord waits for those.
            max_cached_statement_lifetime=0,
        )
    except (ValueError, OverflowError):  # their text may quote part of the password
        raise UpstanderError(
            "database_url cannot be read. Check its port and options, and percent-encode "
            "any symbol in its password. To verify the server, name a CA file as sslrootcert."
        ) from None
    if (version := driver.get_server_version().major) < _OLDEST_VERSION:
        await driver.close()
        raise UpstanderError(
            f"This is PostgreSQL {version}, and Upstander needs {_OLDEST_VERSION} or later."
        )
    return driver


@asynccontextmanager
async def visiting(url: str, name: str = "PostgreSQL") -> AsyncIterator[AsyncConnection]:
    """A connection for one of the host's commands. It takes no shards."""
    try:
        with new_health().noting_faults():
            connection = await engine_for(url).connect()
            try:
                yield connection
            finally:
                await close(connection)
    except StoreUnavailable as error:
        raise UpstanderError(f"Cannot use {name}. {error.advice}") from error


async def close(connection: AsyncConnection) -> None:
    with suppress(DBAPIError, *DRIVER_ERRORS):  # it may have ended already
        await connection.close()


def _outlive_cancellation(context: ExceptionContext) -> None:
    """SQLAlchemy would close the connection, and so give up its locks. asyncpg can go on."""
    if isinstance(context.original_exception, CancelledError):
        context.is_disconnect = False


def _advice_for(error: BaseException | None) -> str | None:
    if code := getattr(error, "sqlstate", None):
        return _ADVICE.get(code) or _ADVICE.get(code[:2])
    causes = (error, error and error.__cause__)  # SQLAlchemy wraps asyncpg's errors
    is_lost = any(isinstance(each, _CONNECTION_ERRORS) for each in causes)
    return _UNREACHABLE if is_lost else None
