"""Fingerprints of the texts that a model was trained or chosen on, so that no test uses them."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from upstander_training.rows import duplicate_key

_FILE = "seen.npy"


def fingerprint(text: str) -> int:
    key = duplicate_key(text).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(key, digest_size=8).digest())


def write_seen(fingerprints: Iterable[int], folder: Path) -> None:
    np.save(folder / _FILE, np.array(sorted(fingerprints), np.uint64))


def read_seen(folder: Path) -> set[int]:
    """With those of a vote's members. Empty for a model from elsewhere."""
    return {each for path in folder.rglob(_FILE) for each in np.load(path).tolist()}
