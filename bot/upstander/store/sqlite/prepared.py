"""Run a reused statement straight on aiosqlite, which skips SQLAlchemy's costs for each run."""

import sqlite3
from collections import namedtuple
from collections.abc import Mapping
from typing import Any

import aiosqlite
from sqlalchemy import Dialect
from sqlalchemy.exc import DBAPIError


class PreparedStatement:
    """A statement's SQL, with the conversions of its parameters and its result."""

    def __init__(self, statement: Any, names: tuple[str, ...], dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=list(names))
        binds = {name: compiled.binds[name] for name in compiled.positiontup}
        columns = list(getattr(statement, "exported_columns", {}).items())
        # SQLAlchemy writes some values, such as the list of an `in_`, anew for each run.
        self.is_usable = not (compiled.post_compile_params or compiled.literal_execute_params)
        self._sql = str(compiled)
        self._fixed = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._inputs = [
            (name, binds[name].type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup
        ]
        self._outputs = [
            (index, convert)
            for index, (_, column) in enumerate(columns)
            if (convert := column.type.dialect_impl(dialect).result_processor(dialect, None))
        ]
        self._row: Any = namedtuple("Row", [name for name, _ in columns], rename=True)  # type: ignore[misc]

    async def run(
        self, connection: aiosqlite.Connection, parameters: Mapping[str, Any]
    ) -> list[Any]:
        given = {**self._fixed, **parameters}
        values = [
            convert(given[name]) if convert else given[name] for name, convert in self._inputs
        ]
        try:
            rows = await connection.execute_fetchall(self._sql, values)
        except sqlite3.Error as error:
            raise DBAPIError.instance(self._sql, None, error, sqlite3.Error) from error
        return [self._convert(list(row)) for row in rows]

    def _convert(self, values: list[Any]) -> Any:
        for index, convert in self._outputs:
            if values[index] is not None:
                values[index] = convert(values[index])
        return self._row._make(values) if self._row._fields else values  # text() names none
