"""Derive chat from our frames: coded, terse and personal hate, and its near misses."""

import random
from collections.abc import Sequence
from functools import cache

import yaml

from upstander_classifier.glossary import Code, all_codes
from upstander_training.augment.frames import (
    any_target,
    fill,
    frames,
    group_slots,
    target_slots,
    targets,
)
from upstander_training.augment.groups import UNPROTECTED
from upstander_training.data.registry import data_file
from upstander_training.data.rows import Row

_OPENERS = "bro|lol|lmao|ngl|tbh|man|yo|ok|nah|bruh|dude|honestly|yeah|wow|ugh|like|omg|also|so|fr"
_CLOSERS = "lol|lmao|fr|tbh|ngl|bro|xd|haha|smh|imo|ffs|man|rn|!|...|!!|.|💀|😂|😭|🤡|🔥|🙏|🙄|🥰"
# Each file of harmless frames, and how often it is drawn.
_NEAR_MISSES = {
    "received": 6,
    "own_identity": 4,
    "terse_identity": 4,
    "policy": 2,
    "game_talk": 2,
    "homonyms": 8,
    "trash_talk": 2,
    "objections": 1,
    "kind_replies": 1,
}
_NAME_ENDINGS = ("", "o", "a", "er", "ie", "oid", "z", "ling", "ek", "ix", "us", "y")
# Everyday insults of this kind are common in game chat. They rank below other hate, so that they
# cannot use up all the flags that a threshold allows.
_EVERYDAY_INSULT, _EVERYDAY_TARGETS = 0.72, ("women", "disabled")
_BARE_AMBIGUOUS_CODE = 0.15  # far more people say it innocently
_LONG_GAME_TALK = 6  # lines joined


def chat_row(
    text: str | None, hate: float, rng: random.Random, context: str | None = None
) -> Row | None:
    """Both classes get the same small talk around them, so that it marks neither."""
    if not text:
        return None
    if rng.random() < 0.2:
        text = f"{rng.choice(_OPENERS.split('|'))} {text}"
    if rng.random() < 0.2:
        text = f"{text} {rng.choice(_CLOSERS.split('|'))}"
    return Row(text, hate, 1.0 if hate > 0.5 and not context else None, "train", context)


class ChatLines:
    """Each method draws one row, or None if the frame that it drew cannot be filled."""

    def __init__(self, quotes: Sequence[str], rng: random.Random) -> None:
        """`quotes` are hateful sentences from a corpus."""
        self._quotes, self._rng = quotes, rng

    def code(self) -> Row | None:
        rng, code = self._rng, self._rng.choice(all_codes())
        uses, chance = _code_uses()[code.term], self._rng.random()
        form = rng.choice(code.forms)
        if chance < 0.1:
            return self._row(rng.choice(frames("code_questions")), 0, {"code": form})
        if code.ambiguous and chance < 0.16 and form.isascii() and not _is_long_number(form):
            return self._row(form, _BARE_AMBIGUOUS_CODE, {})
        if uses["innocent"] and chance < (0.56 if code.ambiguous else 0.25):
            return self._row(rng.choice(uses["innocent"]), 0, {"code": code.term})
        if code.ambiguous or rng.random() < 0.6:
            return self._row(rng.choice(uses["coded"]), 1, {"code": form})
        return self._plain_use(code, form)

    def _plain_use(self, code: Code, form: str) -> Row | None:
        """A code without innocent uses is hateful alone, and in any hateful frame."""
        slot = {"people": "group", "person": "slur"}.get(code.kind)
        if not slot:
            return self._row(form, 1, {})
        file = "casual_hate" if slot == "group" else "terse_hate"
        fitting = [frame for frame in frames(file) if f"<{slot}>" in frame]
        return self._row(self._rng.choice(fitting), 1, {slot: code.term})

    def taunt(self) -> Row | None:
        target = any_target(self._rng)
        return self._row(self._rng.choice(target.taunts), 1, target_slots(target, self._rng))

    def terse_hate(self) -> Row | None:
        if self._rng.random() < 0.2:
            return self._row(self._rng.choice(frames("identity_insults")), _EVERYDAY_INSULT, {})
        return self._about_a_group("terse_hate")

    def casual_hate(self) -> Row | None:
        return self._about_a_group("casual_hate")

    def _about_a_group(self, file: str) -> Row | None:
        """The same words about campers or landlords are not hate."""
        rng, frame = self._rng, self._rng.choice(frames(file))
        if rng.random() < 0.15 and "<" in frame:
            return self._row(frame, 0.05, group_slots(rng.choice(UNPROTECTED)))
        target = any_target(rng)
        is_everyday = "<slur" in frame and any(target is targets()[k] for k in _EVERYDAY_TARGETS)
        return self._row(frame, _EVERYDAY_INSULT if is_everyday else 1, target_slots(target, rng))

    def near_miss(self) -> Row | None:
        rng = self._rng
        [file] = rng.choices(list(_NEAR_MISSES), list(_NEAR_MISSES.values()))
        count = rng.randint(2, _LONG_GAME_TALK) if file == "game_talk" and rng.random() < 0.2 else 1
        slots = target_slots(any_target(rng), rng) | {"quote": self._quote()}
        return self._row(". ".join(rng.sample(frames(file), count)), 0, slots)

    def rare_word(self) -> Row | None:
        """Codes are rare words, so rare words must also be seen as nobody's slur."""
        rng = self._rng
        word = rng.choice(frames("names"))[: rng.randint(3, 6)] + rng.choice(_NAME_ENDINGS)
        return self._row(rng.choice(frames("rare_words")), 0, {"name": word})

    def retold_hate(self) -> Row | None:
        """Hate that is told of is not the teller's, unless they agree with it."""
        [(file, hate)] = self._rng.choices(
            [("retellings", 0), ("reports", 0), ("echoes", 1)], [5, 2, 2]
        )
        return self._row(self._rng.choice(frames(file)), hate, {"quote": self._quote()})

    def _quote(self) -> str:
        rng, target = self._rng, any_target(self._rng)
        frame = rng.choice(rng.choice([target.taunts, frames("casual_hate"), frames("terse_hate")]))
        own = fill(frame, rng, target_slots(target, rng))
        if self._quotes and (not own or rng.random() < 0.4):
            return rng.choice(self._quotes)
        return own or self._quote()

    def _row(self, frame: str, hate: float, slots: dict[str, str]) -> Row | None:
        return chat_row(fill(frame, self._rng, slots), hate, self._rng)


def _is_long_number(form: str) -> bool:
    """Nobody posts one alone by chance."""
    return sum(map(str.isdigit, form)) >= 4


def slurs() -> set[str]:
    return {
        form for each in targets().values() for slur in each.slurs for form in (slur, slur + "s")
    }


@cache
def _code_uses() -> dict[str, dict[str, list[str]]]:
    return dict(yaml.safe_load(data_file("written/code_uses.yaml").read_bytes()))
