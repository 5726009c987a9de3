"""An aiosqlite connection that visits its thread once a statement. SQLAlchemy would take four."""

import sqlite3
from collections.abc import Callable
from typing import Any, Self

import aiosqlite


class Connection(aiosqlite.Connection):
    def cursor(self) -> Any:
        return _BufferedCursor(self)


class _BufferedCursor:
    description: Any = None
    lastrowid: int | None = None
    rowcount = -1

    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, values: Any = ()) -> None:
        await self._connection._execute(self._run, self._connection._conn.execute, sql, values)

    async def executemany(self, sql: str, rows: Any) -> None:
        await self._connection._execute(self._run, self._connection._conn.executemany, sql, rows)

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        pass

    def _run(self, execute: Callable[[str, Any], sqlite3.Cursor], sql: str, values: Any) -> None:
        cursor = execute(sql, values)
        self._rows = cursor.fetchall()
        self.description = cursor.description
        self.lastrowid = cursor.lastrowid
        self.rowcount = cursor.rowcount
