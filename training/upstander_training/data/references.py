"""Read the files that only evaluation needs. Without one, its figures are left empty."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from upstander_training.data.corpora import hatecheck_row
from upstander_training.data.folder import DataFolder
from upstander_training.data.reading import table
from upstander_training.data.rows import Row, Split

_PLACEHOLDER = re.compile(r"<\w+>")
_HATE = 0  # HateXplain's label


class Rationale(NamedTuple):
    words: list[str]
    marked: set[int]  # the words that at least half of the labellers marked


def hatecheck_rows(folder: DataFolder) -> Iterator[tuple[dict[str, str], Row]]:
    for case in _records(folder, "hatecheck", "test_suite_cases.csv"):
        yield case, hatecheck_row(case)


def perspective_answers(folder: DataFolder) -> dict[str, float]:
    texts = {case["case_id"]: row.text for case, row in hatecheck_rows(folder)}
    answers = _records(folder, "hatecheck", "results_commercial_models_ACL.csv")
    return {texts[a["case_id"]]: float(a["pred_perspective"] == "hateful") for a in answers}


def stormfront_rows(folder: DataFolder) -> list[Row]:
    notes = _records(folder, "stormfront", "annotations_metadata.csv")
    labels = {note["file_id"]: note["label"] for note in notes}
    return [
        Row(record["text"], float(label == "hate"), None, "dev")
        for record in _records(folder, "stormfront", "sentences.csv")
        if (label := labels.get(record["file_id"])) in ("hate", "noHate")
    ]


def hate_rationales(folder: DataFolder, split: Split) -> Iterator[Rationale]:
    """The training posts have none, so two thirds of the development posts stand in for them."""
    records = _records(
        folder, "hatexplain", f"{'test' if split == 'test' else 'val'}_rationales.csv"
    )
    for number, record in enumerate(records):
        if split != "test" and (number % 3 == 0) != (split == "dev"):
            continue
        tokens = ast.literal_eval(record["post_tokens"])
        masks = [m for m in ast.literal_eval(record["rationales"]) if len(m) == len(tokens)]
        kept = [at for at, token in enumerate(tokens) if not _PLACEHOLDER.fullmatch(token)]
        marked = {n for n, at in enumerate(kept) if 2 * sum(m[at] for m in masks) >= len(masks)}
        if masks and marked and ast.literal_eval(record["annotators"])["label"].count(_HATE) >= 2:
            yield Rationale([tokens[at] for at in kept], marked)


def _records(folder: DataFolder, dataset: str, file: str) -> list[dict[str, str]]:
    return list(table(folder.read(dataset, file))) if folder.find(dataset, file) else []
