"""Read a user's own labelled file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from upstander_classifier.errors import UpstanderError
from upstander_classifier.message_files import FileKind, read_messages
from upstander_training.data.rows import Row, split_by_text

_LABEL_COLUMNS = ("label", "labels", "is_hate", "hate", "class", "category")
_MISSING = {"", "nan", "na", "n/a", "#n/a", "null"}
_YES = {"1", "true", "t", "yes", "y"}
_NO = {"0", "false", "f", "no", "n"}
_HATE = {"hate", "hateful", "hatespeech"}
_HARMLESS = {"none", "neither", "normal", "neutral", "harmless", "clean", "ok"}
_NOT_HATE = {f"{no}{hate}" for no in ("no", "not", "non") for hate in _HATE}
_OFFENSIVE = {"offensive", "offensivelanguage"}


@dataclass(frozen=True)
class Layout:
    """What a file's own names do not make plain."""

    text_column: str | None = None
    label_column: str | None = None
    hate_labels: tuple[str, ...] = ()


def read_labelled(path: Path, layout: Layout) -> tuple[list[Row], list[str]]:
    """Return the rows, and notes on what may have been misread."""
    kind = None if path.suffix.lower() in (".json", ".jsonl", ".ndjson") else FileKind.TABLE
    try:
        texts = [message.text for message in read_messages(path, layout.text_column, kind)]
    except UpstanderError as error:  # plain lines are of use to `scan`, but have no labels
        raise UpstanderError(str(error).partition(" For one message a line")[0]) from error
    if not any(texts):
        raise UpstanderError(f"{path} has no rows with a text.")
    names = [layout.label_column] if layout.label_column else _LABEL_COLUMNS
    labels = _column(path, names, kind, len(texts))
    if labels is None:
        raise UpstanderError(
            f"{path} has no column called '{names[0]}'. "
            "Name the labels' column with --label-column."
        )
    offences = _column(path, ["offensive"], kind, len(texts)) or [""] * len(texts)
    records = zip(texts, labels, offences, strict=True)
    kept = [cells for cells in records if cells[0] and _plain(cells[1]) not in _MISSING]
    meanings = _meanings(path, Counter(label for _, label, _ in kept), layout.hate_labels)
    rows = []
    for text, label, offence in kept:
        hate, offensive = meanings[label]
        if _plain(offence) not in _MISSING:
            offensive = _offence(path, offence)
        rows.append(Row(text, hate, offensive, split_by_text(text)))
    present = set(map(_plain, meanings))
    notes = [  # not an error, since the label may belong to another --data
        f"No row of {path.name} has the label {label!r}. Check its spelling in --hate-label."
        for label in layout.hate_labels
        if _plain(label) not in present
    ]
    if unlabelled := sum(map(bool, texts)) - len(rows):
        notes.append(f"Rows of {path.name} left out for having no label: {unlabelled:,}.")
    return rows, notes


def _column(path: Path, names: Iterable[str], kind: FileKind | None, rows: int) -> list[str] | None:
    for name in names:
        try:
            cells = [message.text for message in read_messages(path, name, kind)]
        except UpstanderError as error:
            if "nothing is called" not in str(error):
                raise
        else:
            if len(cells) == rows:  # or the name was a label further down, such as "hate"
                return cells
    return None


@lru_cache(maxsize=256)
def _plain(label: str) -> str:
    """`1.0` is 1, and `Not-Hate` is nothate."""
    label = unicodedata.normalize("NFKC", label).casefold().removeprefix("__label__").strip("'\"")
    try:
        return f"{float(label.replace(',', '.')):g}"
    except ValueError:
        return re.sub(r"[\s_.-]", "", label)


def _offence(path: Path, cell: str) -> float:
    if _plain(cell) not in _YES | _NO:
        raise UpstanderError(f"{path}: the 'offensive' column needs 1 or 0, not {cell[:30]!r}.")
    return float(_plain(cell) in _YES)


def _meanings(
    path: Path, counts: Counter[str], hate_labels: tuple[str, ...]
) -> dict[str, tuple[float, float | None]]:
    """Return what each label says of hate, and of offence."""
    found = ", ".join(f"{label[:30]!r} ({count:,})" for label, count in counts.most_common(8))
    advice = f"Its labels are {found}. Name those that mean hate with --hate-label."
    present = set(map(_plain, counts))
    hate = set(map(_plain, hate_labels)) or _YES | _HATE
    if hate_labels and not hate & present:
        raise UpstanderError(f"{path} has no label {hate_labels[0]!r}. {advice}")
    known = hate | _NO | _NOT_HATE | _HARMLESS | _OFFENSIVE
    if not hate_labels and (unknown := [label for label in counts if _plain(label) not in known]):
        raise UpstanderError(f"{path}: it is not clear if {unknown[0][:30]!r} means hate. {advice}")
    # Harmless rows are known to be inoffensive only where the labeller could have said otherwise.
    offence = dict.fromkeys(_HARMLESS, 0.0) if present & _OFFENSIVE else {}
    offence |= dict.fromkeys(hate | _OFFENSIVE, 1.0)
    return {label: (float(_plain(label) in hate), offence.get(_plain(label))) for label in counts}
