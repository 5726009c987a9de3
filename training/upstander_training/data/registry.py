"""What each public corpus is, where it comes from and how to recognise its bytes."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import quote

import yaml
from pydantic import BaseModel, TypeAdapter

from upstander_classifier.errors import UpstanderError


class DataFile(BaseModel, frozen=True, extra="forbid"):
    paths: list[str] = []  # none if the file cannot be downloaded as it is
    source: tuple[str, str] | None = None  # a repository and commit other than the dataset's
    checksum: str
    copies: dict[str, str] = {}


class Entry(BaseModel, frozen=True, extra="forbid"):
    title: str
    credit: str
    licence: str
    original: str
    note: str = ""
    repository: str
    commit: str
    files: dict[str, DataFile]
    # The registry's own header explains these.
    languages: list[str] = ["en"]
    test_only: bool = False
    default_fold: int | None = None
    harmless_weight: float = 1
    label: Literal["hate", "offensive"] = "hate"
    unlabelled_is_harmless: bool = False
    chat: bool = False
    presumed_harmless: bool = False

    def urls(self, file: str) -> list[str]:
        repository, commit = self.files[file].source or (self.repository, self.commit)
        base = repository.replace("//github.com/", "//raw.githubusercontent.com/")
        return [f"{base}/{commit}/{quote(path)}" for path in self.files[file].paths]


def data_file(name: str) -> Path:
    # A wheel carries the project's data beside this file; a checkout keeps it in data/.
    path = Path(__file__).parents[1] / name
    return path if path.exists() else Path(__file__).parents[3] / "data" / name


@cache
def load_registry() -> dict[str, Entry]:
    path = data_file("registry.yaml")
    return TypeAdapter(dict[str, Entry]).validate_python(yaml.safe_load(path.read_bytes()))


def find_dataset(name: str) -> Entry:
    registry = load_registry()
    if name not in registry:
        raise UpstanderError(f"There is no dataset '{name}'. Choose from: {', '.join(registry)}.")
    return registry[name]


def is_chat(source: str) -> bool:
    return source in load_registry() and load_registry()[source].chat


def is_presumed_harmless(source: str) -> bool:
    return source in load_registry() and load_registry()[source].presumed_harmless


def has_english(source: str) -> bool:
    return source not in load_registry() or "en" in load_registry()[source].languages


def has_other_languages(source: str) -> bool:
    return source in load_registry() and load_registry()[source].languages != ["en"]


def matches(content: bytes, checksum: str) -> bool:
    kind, expected = checksum.split(":")
    if kind == "git-blob":
        return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == expected
    return hashlib.new(kind, content).hexdigest() == expected
