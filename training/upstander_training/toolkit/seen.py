"""Fingerprints of the texts that a model was trained or chosen on, so that no test uses them."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from upstander_classifier.errors import UpstanderError
from upstander_classifier.vote import MEMBERS_FOLDER
from upstander_training.rows import duplicate_key

_FILE = "seen.npy"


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


def with_members(folder: Path) -> Iterator[Path]:
    """The folder and any members, but not other models inside it, such as abandoned trials."""
    yield folder
    for member in sorted(folder.glob(f"{MEMBERS_FOLDER}/*/")):
        yield from with_members(member)
