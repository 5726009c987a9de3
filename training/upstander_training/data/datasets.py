"""A corpus or a user's file, split for training, choosing and testing with no text in two parts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from upstander_classifier.errors import UpstanderError
from upstander_training.data.corpora import READERS
from upstander_training.data.labelled_files import Layout, layouts, read_labelled
from upstander_training.data.overlap import HeldOut
from upstander_training.data.registry import Entry, find_dataset
from upstander_training.data.rows import Corpora, Row, Split, bucket, duplicate_key

FOLDS = 5

_LEAST_ROWS = {"train": 5, "dev": 3}  # of each class


@dataclass(frozen=True)
class Dataset:
    name: str
    rows: list[Row]
    harmless_weight: float = 1
    entry: Entry | None = None  # in the registry; None for a file
    notes: list[str] = field(default_factory=list)
    near_copies: list[Row] = field(default_factory=list)  # left out of `rows`
    folds: dict[str, int | None] = field(default_factory=dict)  # by dataset

    def part(self, split: Split) -> list[Row]:
        return [row for row in self.rows if row.split == split]


def read_datasets(
    sources: Sequence[str],
    corpora: Corpora,
    text_columns: Sequence[str],
    label_columns: Sequence[str],
    hate_labels: Sequence[str],
) -> list[Dataset]:
    files = [Path(name) for name in sources if name not in READERS and Path(name).is_file()]
    by_file = layouts(files, text_columns, label_columns, hate_labels)
    return [read_dataset(name, corpora, by_file.get(Path(name), Layout())) for name in sources]


def read_dataset(source: str, corpora: Corpora, layout: Layout) -> Dataset:
    """All labelled rows, duplicates included."""
    if source not in READERS:
        path = Path(source)
        if not path.is_file():
            raise UpstanderError(
                f"There is no dataset or file '{source}'. Name a CSV file with the columns "
                f"text and label, or one of: {', '.join(sorted(READERS))}."
            )
        rows, notes = read_labelled(path, layout)
        return Dataset(path.name, rows, notes=notes)
    entry, rows, notes = find_dataset(source), corpora[source], []
    if entry.label == "offensive":
        rows = [row._replace(hate=row.offensive, offensive=None) for row in rows]
        notes = [f"{source} labels offence, not hate: here, 'hate' stands for its offensive class."]
    if entry.unlabelled_is_harmless:
        rows = [row._replace(hate=row.hate or 0.0) for row in rows]
    rows = [row for row in rows if row.hate is not None and row.text.strip()]
    return Dataset(source, rows, entry.harmless_weight, entry, notes)


def join_and_split(datasets: Sequence[Dataset], fold: int | None) -> Dataset:
    """Join the datasets, and take out the copies and near-copies that cross a split."""
    name, rows = " + ".join(dataset.name for dataset in datasets), []
    folds: dict[str, int | None] = {}
    for dataset in datasets:
        if dataset.entry and dataset.entry.test_only:
            raise UpstanderError(f"{dataset.name} is for testing only. Train on other data.")
        own_fold = fold or (dataset.entry.default_fold if dataset.entry else None)
        folds[dataset.name] = own_fold
        rows += in_fold(dataset.rows, own_fold) if own_fold else dataset.rows
    distinct = without_duplicates(rows)
    parts = {split: [r for r in distinct if r.split == split] for split in ("train", "dev", "test")}
    tested = HeldOut(row.text for row in parts["test"])
    dev, train = ([r for r in parts[split] if r.text not in tested] for split in ("dev", "train"))
    dev, train = _topped_up(dev, train, name)
    chosen_on = HeldOut(row.text for row in dev)
    kept = [*(row for row in train if row.text not in chosen_on), *dev, *parts["test"]]
    notes = [note for dataset in datasets for note in dataset.notes]
    if len(kept) < len(rows):
        notes.append(f"Copies and near-copies left out: {len(rows) - len(kept):,}.")
    weight = datasets[0].harmless_weight if len(datasets) == 1 else 1
    texts = {row.text for row in kept}
    near_copies = [row for row in distinct if row.text not in texts]
    joined = Dataset(name, kept, weight, notes=notes, near_copies=near_copies, folds=folds)
    if len({row.is_hate for row in joined.part("train")}) < 2:
        raise UpstanderError(f"{name} has too few distinct texts: most are near-copies.")
    return joined


def in_fold(rows: Sequence[Row], fold: int) -> list[Row]:
    """Test on one fifth, and choose on a tenth of the rest."""

    def split(key: str) -> Split:
        if bucket(key) % FOLDS == fold - 1:
            return "test"
        return "dev" if bucket(f"dev {key}") == 0 else "train"

    return [row._replace(split=split(duplicate_key(row.text))) for row in rows]


def group_duplicates(rows: Sequence[Row]) -> list[list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[duplicate_key(row.text)].append(row)
    return list(groups.values())


def without_duplicates(rows: Sequence[Row]) -> list[Row]:
    """Keep one copy of each text: in its most held-out split, with its commonest label there."""
    kept = []
    for group in group_duplicates(rows):
        split = max((row.split for row in group), key=("train", "dev", "test").index)
        copies = [row for row in group if row.split == split]
        is_hate = 2 * sum(row.is_hate for row in copies) >= len(copies)
        kept.append(next(row for row in copies if row.is_hate == is_hate))
    return kept


def _topped_up(dev: list[Row], train: list[Row], name: str) -> tuple[list[Row], list[Row]]:
    """A small file's tenth can lack a class, so training rows make it up."""
    moved: list[Row] = []
    for is_hate, kind in ((True, "hate"), (False, "not hate")):
        spare, have = ([row for row in rows if row.is_hate == is_hate] for rows in (train, dev))
        lacking = max(0, _LEAST_ROWS["dev"] - len(have))
        if len(spare) - lacking < _LEAST_ROWS["train"]:
            raise UpstanderError(
                f"{name} has too few distinct rows labelled {kind} to train on: "
                f"{len(spare) + len(have)} outside its test part. Aim for a hundred or more."
            )
        moved += spare[:lacking]
    dev = dev + [row._replace(split="dev") for row in moved]
    return dev, [row for row in train if row not in moved]
