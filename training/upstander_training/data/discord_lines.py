"""Lines in Discord's style, which language models wrote and labelled without sight of training."""

import gzip
import json

from upstander_training.data.registry import data_file
from upstander_training.data.rows import Row, Split


def discord_lines(split: Split) -> list[tuple[str, Row]]:
    """Each row with its kind, such as coded or reply. They are for development and test only."""
    return _read(split, split)


def foreign_lines(split: Split) -> list[tuple[str, Row]]:
    """The same in other languages than English."""
    return _read(f"languages_{split}", split)


def _read(name: str, split: Split) -> list[tuple[str, Row]]:
    rows = []
    with gzip.open(data_file(f"discord_lines/{name}.jsonl.gz"), "rt", encoding="utf-8") as file:
        for line in map(json.loads, file):
            row = Row(line["text"], float(line["hate"]), None, split, line["context"])
            rows.append((line["kind"], row._replace(language=line.get("language", "en"))))
    return rows
