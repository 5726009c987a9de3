"""Our own labels for some corpora's training rows, by our definition of hate.

Language models labelled the rows on which a corpus and a trained model disagreed most, and the
chat that scored highest. The file holds only each text's fingerprint.
"""

import csv
import gzip
from collections.abc import Iterable
from functools import cache
from typing import Literal

from upstander_training.data.registry import data_file
from upstander_training.data.rows import Row
from upstander_training.data.seen import fingerprint

ModelLabel = Literal["hate", "unsure", "harmless"]
# What a model's label is worth where the corpus says harmless, and where it says hate.
_WORTH = {"hate": (0.8, 1.0), "unsure": (0.45, 0.85), "harmless": (0.0, 0.3)}


@cache
def model_labels() -> dict[int, ModelLabel]:
    """By `seen.fingerprint`."""
    with gzip.open(data_file("model_labels.csv.gz"), "rt", encoding="utf-8") as file:
        return {int(row["fingerprint"], 16): row["label"] for row in csv.DictReader(file)}  # type: ignore[misc]


def relabelled(rows: Iterable[Row]) -> dict[str, Row]:
    """The rows that have a label of ours, by their text."""
    labelled = ((row, model_labels().get(fingerprint(row.text))) for row in rows)
    return {
        row.text: row._replace(hate=_WORTH[label][row.is_hate]) for row, label in labelled if label
    }
