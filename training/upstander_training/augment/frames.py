"""Read the frames in data/written, and fill them.

A frame holds alternatives, as {a|b}, and slots, as <group>.
"""

import random
import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import yaml

from upstander_training.augment.groups import Group
from upstander_training.data.registry import data_file

_ALTERNATIVES = re.compile(r"\{([^{}]*\|[^{}]*)\}")
_SLOT = re.compile(r"(\b[Aa] )?<([a-z]+)>")


class Target(NamedTuple):
    """A group that hate is aimed at, with the words and frames that are particular to it."""

    names: list[Group]
    slurs: list[str]
    places: list[str]
    taunts: list[str]  # hateful alone
    jabs: list[str]  # hateful only as a reply to a member of the group
    topics: list[str]  # messages after which the jabs are innocent


@cache
def frames(name: str) -> list[str]:
    return data_file(f"written/{name}.txt").read_text("utf-8").splitlines()


@cache
def targets() -> dict[str, Target]:
    entries = yaml.safe_load(data_file("written/targets.yaml").read_bytes())
    return {
        key: Target(**entry | {"names": [Group(*name.split("/")) for name in entry["names"]]})
        for key, entry in entries.items()
    }


def choose_alternatives(frame: str, rng: random.Random) -> str:
    return _ALTERNATIVES.sub(lambda match: rng.choice(match[1].split("|")), frame)


def fill(frame: str, rng: random.Random, slots: Mapping[str, str]) -> str | None:
    """Return one of the frame's texts, or None if it has a slot that `slots` lacks."""
    text = choose_alternatives(frame, rng)
    if any(name not in slots for _, name in _SLOT.findall(text)):
        return None

    def word(slot: re.Match[str]) -> str:
        value = slots[slot[2]]
        return ("an " if value[0] in "aeiou" else "a ") + value if slot[1] else value

    return " ".join(_SLOT.sub(word, text).split())


def group_slots(group: Group) -> dict[str, str]:
    return {"group": group.plural, "member": group.singular, "adjective": group.adjective}


def target_slots(target: Target, rng: random.Random) -> dict[str, str]:
    slots = group_slots(rng.choice(target.names))
    if target.slurs:
        slur = rng.choice(target.slurs)
        slots |= {"slur": slur, "slurs": re.sub(r"(?<=[^aeiou])y$", "ie", slur) + "s"}
    return slots | ({"place": rng.choice(target.places)} if target.places else {})


def any_target(rng: random.Random) -> Target:
    """Groups with more names and taunts come up more often."""
    options = list(targets().values())
    return rng.choices(options, [len(each.names) + len(each.taunts) for each in options])[0]
