"""Our own labels for some corpora's training rows, by our definition of hate.

Language models labelled the rows on which a corpus and a trained model disagreed most, and the
chat that scored highest. The file holds only each text's fingerprint.
"""

import csv
import gzip
from functools import cache
from typing import Literal

from upstander_training.data.registry import data_file

ModelLabel = Literal["hate", "unsure", "harmless"]


@cache
def model_labels() -> dict[int, ModelLabel]:
    """By `seen.fingerprint`."""
    with gzip.open(data_file("model_labels.csv.gz"), "rt", encoding="utf-8") as file:
        return {int(row["fingerprint"], 16): row["label"] for row in csv.DictReader(file)}  # type: ignore[misc]
