"""Derive replies that are hateful only for what they answer, and replies that are not."""

import random
from collections.abc import Callable, Sequence
from functools import cache

from upstander_training.augment.chat_lines import chat_row
from upstander_training.augment.frames import (
    Target,
    any_target,
    fill,
    frames,
    group_slots,
    target_slots,
    targets,
)
from upstander_training.augment.groups import MENTION, PLURAL_MENTION, UNPROTECTED
from upstander_training.data.rows import Row

_STAND_INS = (
    "you people",
    "you people",
    "they",
    "they",
    "those people",
    "you guys",
    "yall",
    "them",
)
_LONGEST_REPLY = 110
# Under an unrelated message, such a reply is at worst unclear. Its score alone still counts.
_UNCLEAR = 0.1


class Replies:
    def __init__(self, judged: Sequence[Row], chat: Sequence[str], rng: random.Random) -> None:
        """`judged` rows have firm labels, and `chat` is harmless."""
        self._rng = rng
        self._chat = [text for text in chat if not MENTION.search(text)] or frames("friendly")
        short = [row for row in judged if len(row.text) <= _LONGEST_REPLY]
        self._naming = [row for row in short if len(MENTION.findall(row.text)) == 1]
        self._naming = [row for row in self._naming if PLURAL_MENTION.search(row.text)]
        self._about_groups = [text for text in chat if MENTION.search(text)]
        self._about_groups += [row.text for row in self._naming if not row.is_hate]

    def draw(self) -> Row | None:
        kinds: dict[Callable[[Target], Row | None], int] = {
            self._jab: 22,
            self._any_jab: 10,
            self._unnamed: 16,
            self._harmless: 28,
            self._jab_out_of_place: 16,
            self._ordinary: 8,
        }
        [kind] = self._rng.choices(list(kinds), list(kinds.values()))
        return kind(any_target(self._rng))

    def _jab(self, target: Target) -> Row | None:
        jabs = target.jabs if self._rng.random() < 0.85 else target.taunts
        return self._row(self._rng.choice(jabs), 1, self._disclosure(target), target)

    def _any_jab(self, target: Target) -> Row | None:
        return self._row(self._rng.choice(frames("jabs")), 1, self._naming_parent(target), target)

    def _unnamed(self, target: Target) -> Row | None:
        """A corpus's row about a group, with the group left to the message that it answers."""
        if not self._naming:
            return None
        row = self._rng.choice(self._naming)
        text = PLURAL_MENTION.sub(self._rng.choice(_STAND_INS), row.text)
        if row.is_hate and self._rng.random() < 0.25:
            return self._reply(text, _UNCLEAR, self._unrelated(target))
        return self._reply(text, 0.9 * row.is_hate, self._naming_parent(target))

    def _harmless(self, target: Target) -> Row | None:
        rng = self._rng
        sources = [frames("kind_replies"), self._chat, frames("trash_talk"), frames("objections")]
        [replies] = rng.choices(sources, [9, 6, 3, 2])
        return self._row(rng.choice(replies), 0, self._naming_parent(target), target)

    def _jab_out_of_place(self, target: Target) -> Row | None:
        jabs = target.jabs if self._rng.random() < 0.7 else frames("jabs")
        return self._row(self._rng.choice(jabs), _UNCLEAR / 2, self._unrelated(target), target)

    def _ordinary(self, target: Target) -> Row | None:
        rng = self._rng
        replies = rng.choice([self._chat, self._chat, frames("homonyms"), frames("trash_talk")])
        return self._row(rng.choice(replies), 0, self._unrelated(target), target)

    def _disclosure(self, target: Target) -> str | None:
        """A message whose writer shows that they belong to the group."""
        key = next(key for key, each in targets().items() if each is target)
        own = _disclosures().get(key)
        options = own if own and self._rng.random() < 0.6 else _disclosures()["any"]
        return fill(self._rng.choice(options), self._rng, target_slots(target, self._rng))

    def _naming_parent(self, target: Target) -> str | None:
        rng, chance = self._rng, self._rng.random()
        if chance < 0.2 and self._about_groups:
            return rng.choice(self._about_groups)
        if chance < 0.4:
            file = rng.choice(["identity", "terse_identity", "received"])
            frame = rng.choice([frame for frame in frames(file) if "<" in frame])
            return fill(frame, rng, target_slots(target, rng))
        return self._disclosure(target)

    def _unrelated(self, target: Target) -> str | None:
        rng, chance = self._rng, self._rng.random()
        if chance < 0.1:
            return fill(
                rng.choice(_disclosures()["any"]), rng, group_slots(rng.choice(UNPROTECTED))
            )
        options = target.topics if chance < 0.4 else frames("games") if chance < 0.5 else self._chat
        return fill(rng.choice(options), rng, {})

    def _row(self, frame: str, hate: float, parent: str | None, target: Target) -> Row | None:
        return self._reply(fill(frame, self._rng, target_slots(target, self._rng)), hate, parent)

    def _reply(self, text: str | None, hate: float, parent: str | None) -> Row | None:
        return chat_row(text, hate, self._rng, parent) if parent else None


@cache
def _disclosures() -> dict[str, list[str]]:
    by_target: dict[str, list[str]] = {}
    for line in frames("disclosures"):
        key, frame = line.split(": ", 1)
        by_target.setdefault(key, []).append(frame)
    return by_target
