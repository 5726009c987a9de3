"""Read a user's own labelled file."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from upstander_classifier.errors import UpstanderError
from upstander_classifier.message_files import FileKind, read_messages
from upstander_training.rows import Row, split_by_text

_LABEL_COLUMNS = ("label", "labels", "is_hate", "hate", "class", "category")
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


def read_labelled(path: Path, layout: Layout) -> tuple[list[Row], int]:
    """Return the rows, and how many others had a text but no label."""
    kind = None if path.suffix.lower() in (".json", ".jsonl", ".ndjson") else FileKind.TABLE
    texts = [message.text for message in read_messages(path, layout.text_column, kind)]
    if not any(texts):
        raise UpstanderError(f"{path} has no rows with a text.")
    labels = _column(path, [layout.label_column] if layout.label_column else _LABEL_COLUMNS, kind)
    if labels is None:
        raise UpstanderError(
            f"{path} has no column called '{layout.label_column or 'label'}'. "
            "Name the labels' column with --label-column."
        )
    offences = _column(path, ["offensive"], kind) or [""] * len(texts)
    if not len(texts) == len(labels) == len(offences):
        raise UpstanderError(f"{path} has no single header row with both 'text' and 'label'.")
    kept = [cells for cells in zip(texts, labels, offences, strict=True) if cells[0] and cells[1]]
    meanings = _meanings(path, Counter(label for _, label, _ in kept), layout.hate_labels)
    rows = []
    for text, label, offence in kept:
        hate, offensive = meanings[label]
        if offence:
            offensive = _offence(path, offence)
        rows.append(Row(text, hate, offensive, split_by_text(text)))
    return rows, sum(map(bool, texts)) - len(rows)


def _column(path: Path, names: Iterable[str], kind: FileKind | None) -> list[str] | None:
    for name in names:
        try:
            return [message.text for message in read_messages(path, name, kind)]
        except UpstanderError as error:
            if "nothing is called" not in str(error):
                raise
    return None


def _plain(label: str) -> str:
    """`1.0` is 1, and `Not-Hate` is nothate. A minus sign is kept."""
    return re.sub(r"[.,]0+$|[\s_'\"]|(?<=\w)-|^\+", "", label.casefold().removeprefix("__label__"))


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
