"""The few pieces of SQL that SQLite and PostgreSQL spell differently. Queries name no dialect."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Index, Integer, LargeBinary, Text, bindparam, literal, text
from sqlalchemy.dialects import postgresql
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.expression import literal_column
from sqlalchemy.sql.functions import FunctionElement

from upstander.rules.shards import TIME_SHIFT, Shards
from upstander.store.columns import Id, IdList

# An INSERT with `on_conflict_do_nothing` and `on_conflict_do_update`. SQLite has the same syntax.
upsert = postgresql.insert


def _function(type_: Any, sqlite: str, postgresql: str) -> type[FunctionElement[Any]]:
    """An SQL function from two templates, in which `{}` stands for the arguments."""

    class Function(FunctionElement[Any]):
        type = type_
        inherit_cache = True

    @compiles(Function)
    def render(element: Function, compiler: SQLCompiler, **options: Any) -> str:
        template = postgresql if compiler.dialect.name == "postgresql" else sqlite
        return template.format(compiler.process(element.clauses, **options))

    return Function


random_fingerprint = _function(LargeBinary(), "randomblob(16)", "uuid_send(gen_random_uuid())")
# 24 characters, short enough for the nonce of a Discord message.
random_token = _function(
    Text(), "lower(hex(randomblob(12)))", "left(md5(gen_random_uuid()::text), 24)"
)
comma_joined = _function(Text(), "group_concat({})", "string_agg({}::text, ',')")
greatest = _function(Id, "max({})", "greatest({})")
least = _function(Id, "min({})", "least({})")
_each_id = _function(
    Integer(),
    "(SELECT value FROM json_each({}))",
    "(SELECT json_array_elements_text({}::json)::bigint)",
)


def among(column: ColumnElement[Any], ids: Iterable[int] | str) -> ColumnElement[bool]:
    """`column IN ids`, for any number of ids. A string names a parameter that will hold them."""
    listed = bindparam(ids, type_=IdList) if isinstance(ids, str) else literal(list(ids), IdList)
    return column.bool_op("IN")(_each_id(listed))


def in_shards(guild_id: ColumnElement[int], shards: Shards) -> ColumnElement[bool]:
    time = guild_id.op(">>", return_type=Id)(literal_column(str(TIME_SHIFT))).self_group()
    return (time % shards.count).in_(shards.ids)


def constant(word: str) -> ColumnElement[str]:
    """A word written into the SQL. A partial index matches that, and not a parameter."""
    assert word.isidentifier()
    return literal_column(f"'{word}'")


def partial_index(name: str, columns: Sequence[Any], where: str | ColumnElement[bool]) -> Index:
    condition = text(where) if isinstance(where, str) else where
    return Index(name, *columns, sqlite_where=condition, postgresql_where=condition)
