"""Fingerprints of the texts that a model was trained or chosen on, so that no test uses them."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import MULTILINGUAL_FOLDER, Manifest
from upstander_classifier.vote import MEMBERS_FOLDER
from upstander_training.data.rows import Corpora, Row, duplicate_key

_FILE = "seen.npy"
# In the provenance. Corpora are named there, as their fingerprints would take megabytes.
CORPORA_KEY = "distinct_training_rows"


def fingerprint(text: str) -> int:
    key = duplicate_key(text).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest())


def write_seen(fingerprints: Iterable[int], folder: Path) -> None:
    np.save(folder / _FILE, np.array(sorted(fingerprints), np.uint64))


def read_seen(folder: Path) -> set[int]:
    """With those of a vote's members. Empty for a model from elsewhere."""
    seen: set[int] = set()
    for path in (each / _FILE for each in with_members(folder)):
        if path.exists():
            try:
                with path.open("rb") as file:
                    seen.update(np.lib.format.read_array(file).tolist())
            except (ValueError, TypeError) as error:
                raise UpstanderError(f"{path} is damaged. Copy or train it again.") from error
    return seen


def trained_corpora(folder: Path) -> dict[str, int]:
    """The corpora that a model or its members learnt from, with the number of rows."""
    provenances = (Manifest.read(each).provenance for each in with_members(folder))
    return {name: n for each in provenances for name, n in each.get(CORPORA_KEY, {}).items()}


def seen_in_corpora(names: Iterable[str], corpora: Corpora) -> set[int]:
    """The texts that training on those corpora may have used, as far as they are fetched."""
    used, tested = set[int](), set[int]()
    for name in filter(corpora.__contains__, names):
        for row in corpora[name]:
            (tested if row.split == "test" else used).add(fingerprint(row.text))
    return used - tested


def unseen_rows(rows: Iterable[Row], folders: Sequence[Path], corpora: Corpora) -> list[Row]:
    """The rows that none of these models was trained or chosen on."""
    seen = set[int]().union(*map(read_seen, folders))
    seen |= seen_in_corpora({name for each in folders for name in trained_corpora(each)}, corpora)
    return [row for row in rows if fingerprint(row.text) not in seen]


def with_members(folder: Path) -> Iterator[Path]:
    """The folder, any members and second model, but not abandoned trials inside it."""
    yield folder
    for member in [*sorted(folder.glob(f"{MEMBERS_FOLDER}/*/")), *folder.glob(MULTILINGUAL_FOLDER)]:
        yield from with_members(member)
