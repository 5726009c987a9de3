"""Derive labelled chat in other languages from the terms and frames in data/written/native.

Each language names its own grammatical forms, and a frame's slots are forms or lists of words.
"""

import random
import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator

from upstander_training.augment.frames import choose_alternatives
from upstander_training.data.registry import data_file
from upstander_training.data.rows import Row

Lines = Annotated[list[str], BeforeValidator(lambda text: (text or "").strip().splitlines())]

_SLOT = re.compile(r"<([a-z]+)>")
_NOT_HATE = 0.05  # the words of hate, with no protected group to aim at


class NativeTarget(BaseModel, frozen=True, extra="forbid"):
    names: Lines  # each in all forms, with a slash between them
    slurs: Lines
    taunts: Lines
    harmless: Lines


class NativeLists(BaseModel, frozen=True, extra="forbid"):
    forms: str
    targets: dict[str, NativeTarget]
    others: Lines  # unprotected groups, animals and things
    words: dict[str, Lines]
    hate: Lines  # with any target, and with none of the others
    slur_frames: Lines
    harmless: Lines
    reports: Lines
    echoes: Lines
    rude: Lines
    chat: Lines
    disclosures: Lines
    jabs: Lines  # hateful as an answer to a disclosure
    kind_replies: Lines


def read_native_files() -> dict[str, Any]:
    """By language, as they are written."""
    paths = sorted(data_file("written/native").glob("*.yaml"))
    return {path.stem: yaml.safe_load(path.read_bytes()) for path in paths}


@cache
def native_lists() -> dict[str, NativeLists]:
    return {code: NativeLists.model_validate(each) for code, each in read_native_files().items()}


class NativeLines:
    def __init__(self, language: str, rng: random.Random) -> None:
        self._language, self._lists, self._rng = language, native_lists()[language], rng
        self._targets = list(self._lists.targets.values())
        # Groups with more taunts come up more often.
        self._weights = [len(target.taunts) for target in self._targets]

    def draw(self) -> Row:
        rng, lists = self._rng, self._lists
        [target] = rng.choices(self._targets, self._weights)
        name, other = rng.choice(target.names), rng.choice(lists.others)
        slur = rng.choice(target.slurs or target.names)
        # How often, the frames, who fills them, the label, and the frames of what it answers.
        plans: list[tuple[int, list[str], str, float, list[str]]] = [
            (22, lists.hate, name, 1, []),
            (3, lists.hate, slur, 1, []),
            (9, lists.hate, other, _NOT_HATE, []),
            (10, target.taunts, name, 1, []),
            (4 * bool(target.slurs), lists.slur_frames, slur, 1, []),
            (1, lists.slur_frames, other, _NOT_HATE, []),
            (22, lists.harmless, name, 0, []),
            (4, target.harmless, name, 0, []),
            (9, lists.reports, name, 0, []),
            (2, lists.echoes, name, 1, []),
            (5, lists.rude, other, 0, []),
            (2, lists.chat, other, 0, []),
            (2, lists.jabs, name, 1, lists.disclosures),
            (1, lists.jabs, name, _NOT_HATE, lists.chat),
            (2, lists.kind_replies + lists.chat, name, 0, lists.disclosures),
            (1, lists.rude + lists.chat, other, 0, lists.chat + lists.rude),
        ]
        [(_, frames, who, hate, parents)] = rng.choices(plans, [plan[0] for plan in plans])

        def quote() -> str:
            return self._fill(rng.choice(rng.choice([lists.hate, target.taunts])), name, {})

        extra = {"quote": quote, "slur": lambda: slur.split("/")[1]}
        text = self._fill(rng.choice(frames), who, extra)
        context = self._fill(rng.choice(parents), who, extra) if parents else None
        offensive = 1.0 if hate == 1 and not context else None
        return Row(text, hate, offensive, "train", context, self._language)

    def _fill(self, frame: str, name: str, extra: dict[str, Callable[[], str]]) -> str:
        forms = dict(zip(self._lists.forms.split("/"), name.split("/"), strict=True))

        def word(slot: re.Match[str]) -> str:
            if slot[1] in forms:
                return forms[slot[1]]
            if slot[1] in extra:
                return extra[slot[1]]()
            return self._fill(self._rng.choice(self._lists.words[slot[1]]), name, extra)

        return " ".join(_SLOT.sub(word, choose_alternatives(frame, self._rng)).split())
