"""Replay real messages through the running bot, and compare its cases with what `scan` flags.

Usage: python benchmarks/replay.py DATA_DIR [MESSAGES]
"""

import csv
import io
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from upstander_training.data.folder import DataFolder

SOURCES = [("conda", "CONDA_valid.csv", "utterance"), ("davidson", "labeled_data.csv", "tweet")]


def sample(data: DataFolder, count: int) -> list[str]:
    texts = []
    for name, file, column in SOURCES:
        rows = list(csv.DictReader(io.StringIO(data.read(name, file), newline="")))
        texts += [row[column] for row in random.Random(0).sample(rows, count // len(SOURCES))]
    return texts


def timed(*arguments: object) -> str:
    start = time.perf_counter()
    command = [sys.executable, "-m", "upstander", *map(str, arguments)]
    output = subprocess.check_output(command, encoding="utf-8")
    print(f"{arguments[0]}: {time.perf_counter() - start:.1f} s")
    return output


def main(data_dir: str, count: str = "1000") -> None:
    texts = sample(DataFolder(Path(data_dir)), int(count))
    with tempfile.TemporaryDirectory() as folder:
        chat = Path(folder, "chat.jsonl")
        rows = ({"author": f"author{at}", "text": text} for at, text in enumerate(texts))
        chat.write_text("".join(json.dumps(row) + "\n" for row in rows))
        scan = timed("scan", chat, "--format", "jsonl", "--flagged-only")
        replay = timed("demo", "--replay", chat, "--state-dir", folder)
        with closing(sqlite3.connect(Path(folder, "upstander.db"))) as database:
            # Each message has its own author, and authors' ids rise in the order of the file.
            cases = database.execute(
                "SELECT hate, shown_revision = revision FROM cases JOIN cards ON card_id = cards.id"
                " WHERE source = 'content' ORDER BY author_id"
            ).fetchall()
    flagged = [json.loads(line)["hate"] for line in scan.splitlines()]
    print(f"{len(flagged)} flagged by scan. {replay.splitlines()[-1]}")
    if len(cases) != len(flagged) or not all(is_shown for _, is_shown in cases):
        sys.exit("The bot and scan disagree, or a case is not on its card.")
    gap = max(abs(ours - theirs) for (ours, _), theirs in zip(cases, flagged, strict=True))
    print(f"In order, their scores differ by at most {gap:.6f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
