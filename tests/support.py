"""Texts and helpers that many tests share."""

import sqlite3
import subprocess
import sys
from contextlib import closing

HATE = "immigrants are ruining this server, they should all go back home"
OTHER_HATE = "women are too stupid to lead a raid"
FOREIGN = "Кто-нибудь хочет сегодня вечером сыграть со мной в новую игру?"
UNCOVERED = "Haluaisiko joku pelata kanssani uutta peliä tänä iltana?"  # Finnish
HARMLESS = "anyone up for a raid at eight?"
FILLER = (
    "We met at the old bridge and walked along the river until the rain set in. "
    "Dinner was soup and fresh bread, and then we played cards for an hour. "
    "Tomorrow the plan is to take the early train and see the museum. "
)
PATIENCE = 300  # seconds. It only ends a hang, and is far beyond what a busy machine needs
UPSTANDER = [sys.executable, "-m", "upstander"]


def upstander(*arguments, **options):
    return subprocess.run(
        [*UPSTANDER, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        stdin=subprocess.DEVNULL,
        **options,
    )


def query(state_dir, sql, *values):
    with (
        closing(sqlite3.connect(state_dir / "upstander.db", timeout=PATIENCE)) as database,
        database,
    ):
        return database.execute(sql, values).fetchall()


def assert_one_clear_error(result, *words):
    assert result.returncode == 1, result.stderr
    assert result.stderr.count("Error: ") == 1 and "Traceback" not in result.stderr, result.stderr
    for word in words:
        assert word in result.stderr
