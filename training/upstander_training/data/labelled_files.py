"""Read a user's own labelled file."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from upstander_classifier.errors import UpstanderError
from upstander_classifier.message_files import FileKind, kind_by_name, read_messages
from upstander_classifier.message_files.records import Message, NoSuchField
from upstander_training.data.rows import Row, split_by_text

_LABEL_COLUMNS = ("label", "labels", "is_hate", "hate", "class", "category")
_MISSING = {"", "nan", "na", "n/a", "#n/a", "null"}
_YES = {"1", "true", "t", "yes", "y"}
_NO = {"0", "false", "f", "no", "n"}
_HATE = {"hate", "hateful", "hatespeech"}
_HARMLESS = {"none", "neither", "normal", "neutral", "harmless", "clean", "ok"}
_NOT_HATE = {f"{no}{hate}" for no in ("no", "not", "non") for hate in _HATE}
_OFFENSIVE = {"offensive", "offensivelanguage"}

_Meanings = dict[str, tuple[float, float | None]]  # what each label says of hate, and of offence


@dataclass(frozen=True)
class Layout:
    """What a file's own names do not make plain."""

    text_column: str | None = None
    label_column: str | None = None
    hate_labels: tuple[str, ...] = ()
    is_joined: bool = False  # then `hate_labels` may all belong to another file


def layouts(
    paths: Sequence[Path],
    text_columns: Sequence[str],
    label_columns: Sequence[str],
    hate_labels: Sequence[str],
) -> dict[Path, Layout]:
    """Each file uses the first named column that it has, or else the one with a usual name."""

    def choose(names: Sequence[str]) -> list[str | None]:
        present = [[name for name in names if _has_column(path, name)] for path in paths]
        for name in names:
            if paths and not any(name in own for own in present):
                raise UpstanderError(
                    f"No column of {' or '.join(map(str, paths))} is called '{name}'."
                )
        return [own[0] if own else None for own in present]

    by_file = {
        path: Layout(text, label, _own_labels(path, paths, hate_labels), is_joined=len(paths) > 1)
        for path, text, label in zip(
            paths, choose(text_columns), choose(label_columns), strict=True
        )
    }
    if len(paths) > 1 and hate_labels:
        _check_joined_labels(by_file, hate_labels)
    return by_file


def _check_joined_labels(by_file: dict[Path, Layout], hate_labels: Sequence[str]) -> None:
    """Any one file may lack a value, so a typing error shows only across all of them."""
    paths = list(by_file)
    counts = {path: Counter(_messages_and_labels(path, by_file[path])[1]) for path in paths}
    for label in hate_labels:
        values = {path: value for path in paths for value in _own_labels(path, paths, [label])}
        if not any(_plain(value) in map(_plain, counts[path]) for path, value in values.items()):
            found = " ".join(f"{path.name} has {_listed(counts[path])}." for path in values)
            raise UpstanderError(f"No row matches --hate-label {label!r}. {found}")


def _own_labels(path: Path, paths: Sequence[Path], hate_labels: Sequence[str]) -> tuple[str, ...]:
    """`FILE:VALUE` counts in that file alone, which is given by its path or its name."""
    own = []
    for label in hate_labels:
        file, _, value = label.rpartition(":")
        named = [each for each in paths if Path(file) in (each, Path(each.name))]
        if not named:
            own.append(label)
        elif path in named:
            own.append(value)
    return tuple(own)


def _messages_and_labels(path: Path, layout: Layout) -> tuple[list[Message], list[str]]:
    try:
        messages = list(read_messages(path, layout.text_column, _kind(path)))
    except UpstanderError as error:  # plain lines are of use to `scan`, but have no labels
        raise UpstanderError(str(error).partition(" For one message a line")[0]) from error
    if not any(message.text for message in messages):
        raise UpstanderError(f"{path} has no rows with a text.")
    names = [layout.label_column] if layout.label_column else _LABEL_COLUMNS
    labels = _column(path, names, len(messages))
    if labels is None:
        raise UpstanderError(
            f"{path} has no column called '{names[0]}'. "
            "Name the labels' column with --label-column."
        )
    return messages, labels


def read_labelled(path: Path, layout: Layout) -> tuple[list[Row], list[str]]:
    """Return the rows, and notes on what may have been misread."""
    messages, labels = _messages_and_labels(path, layout)
    offences = _column(path, ["offensive"], len(labels)) or [""] * len(labels)
    records = zip(messages, labels, offences, strict=True)
    kept = [cells for cells in records if cells[0].text and _plain(cells[1]) not in _MISSING]
    if not kept:
        raise UpstanderError(
            f"{path} has no rows with a label. Name the labels' column with --label-column."
        )
    counts = Counter(label for _, label, _ in kept)
    meanings = _meanings(path, counts, layout)
    rows = []
    for message, label, offence in kept:
        hate, offensive = meanings[label]
        if _plain(offence) not in _MISSING:
            offensive = _offence(path, offence)
        rows.append(
            Row(message.text, hate, offensive, split_by_text(message.text), message.context)
        )
    notes = _label_notes(path, counts, meanings, layout)
    if unlabelled := sum(bool(message.text) for message in messages) - len(rows):
        notes.append(f"Rows of {path.name} left out for having no label: {unlabelled:,}.")
    return rows, notes


def _kind(path: Path) -> FileKind:
    return kind_by_name(path) or FileKind.TABLE


def _cells(path: Path, name: str) -> list[str] | None:
    try:
        return [message.text for message in read_messages(path, name, _kind(path))]
    except UpstanderError as error:
        if not isinstance(error.__cause__, NoSuchField):
            raise
    if _kind(path) is FileKind.TABLE:
        return None
    # JSON may leave a field out of the records that have no value for it.
    cells = [message.text for message in read_messages(path, name, _kind(path), sparse=True)]
    return cells if any(cells) else None


def _has_column(path: Path, name: str) -> bool:
    return _cells(path, name) is not None


def _column(path: Path, names: Iterable[str], rows: int) -> list[str] | None:
    columns = (_cells(path, name) for name in names)
    # With fewer cells, the name was a label further down, such as "hate".
    return next((cells for cells in columns if cells and len(cells) == rows), None)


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


def _label_notes(
    path: Path, counts: Counter[str], meanings: _Meanings, layout: Layout
) -> list[str]:
    if layout.is_joined and layout.hate_labels:
        # A value meant for one file may be absent from another, or mean the opposite there.
        hate = Counter({label: count for label, count in counts.items() if meanings[label][0]})
        return [f"In {path.name}, hate is {_listed(hate)}; not hate is {_listed(counts - hate)}."]
    return [
        f"No row of {path.name} has the label {label!r}. Check its spelling in --hate-label."
        for label in layout.hate_labels
        if _plain(label) not in map(_plain, counts)
    ]


def _listed(counts: Counter[str]) -> str:
    listed = (f"{label[:30]!r} ({count:,})" for label, count in counts.most_common(8))
    return ", ".join(listed) or "nothing"


def _meanings(path: Path, counts: Counter[str], layout: Layout) -> _Meanings:
    advice = f"Its labels are {_listed(counts)}. Name those that mean hate with --hate-label."
    present = set(map(_plain, counts))
    named = present & set(map(_plain, layout.hate_labels))
    if layout.hate_labels and not named and not layout.is_joined:
        raise UpstanderError(f"{path} has no label {layout.hate_labels[0]!r}. {advice}")
    hate = named or _YES | _HATE
    known = hate | _NO | _NOT_HATE | _HARMLESS | _OFFENSIVE
    if not named and (unknown := [label for label in counts if _plain(label) not in known]):
        raise UpstanderError(f"{path}: it is not clear if {unknown[0][:30]!r} means hate. {advice}")
    # Harmless rows are known to be inoffensive only where the labeller could have said otherwise.
    offence = dict.fromkeys(_HARMLESS, 0.0) if present & _OFFENSIVE else {}
    offence |= dict.fromkeys(hate | _OFFENSIVE, 1.0)
    return {label: (float(_plain(label) in hate), offence.get(_plain(label))) for label in counts}
