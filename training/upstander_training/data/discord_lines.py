"""Lines in Discord's style, which language models wrote and labelled without sight of training."""

import gzip
import json

from upstander_training.data.registry import data_file
from upstander_training.data.rows import Row, Split


def discord_lines(split: Split) -> list[tuple[str, Row]]:
    """Each row with its kind, such as coded or reply. They are for development and test only."""
    with gzip.open(data_file(f"discord_lines/{split}.jsonl.gz"), "rt", encoding="utf-8") as file:
        return [
            (line["kind"], Row(line["text"], float(line["hate"]), None, split, line["context"]))
            for line in map(json.loads, file)
        ]
