"""Make new texts out of training rows. Most have no labels: the teachers give them theirs."""

import random
import re
from collections.abc import Callable, Mapping, Sequence

from upstander_training.augment.groups import (
    MENTION,
    PLURAL_MENTION,
    PROTECTED,
    UNPROTECTED,
    Group,
    in_form_of,
)
from upstander_training.data.rows import Row

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_WORD = re.compile(r"[A-Za-z]{3,}")
_SOMEONE = re.compile(
    r"\b(?:(?:these|those|you|some) (?:people|guys)|people|they(?!['’])|them|everyone|y'?all)\b",
    re.IGNORECASE,
)
_SOMEONE_IS = re.compile(
    r"\b(?:(?:you|they)(?: are|['’]?re| r)|(?:he|she|it|that|this)(?: is|['’]s))\b", re.IGNORECASE
)
_PERSON = re.compile(
    r"\b(?:friend|guy|dude|kid|person|family|neighbou?r|player|teacher|couple|folk|lady|boy|wife"
    r"|idiot|moron|bitch|bastard|asshole|cunt|loser|noob|scum|trash|fucker)s?\b",
    re.IGNORECASE,
)
_VERB = re.compile(r"\b(are|is|should|would|do|does|have)(n['’]?t| not| never)?\b", re.IGNORECASE)
_LONG_WORDS = 25
_WOMEN = ("women", "women", "women", "girls", "females")
# Chat holds many harmless remarks about women, so hate against them needs more examples.
_SHARE_ABOUT_WOMEN, _SHARE_UNPROTECTED = 0.3, 0.1
_TRIES = 30


class Deriver:
    """Each edit moves a text across the line between hate and not, or along it."""

    def __init__(
        self,
        about_groups: Sequence[str],
        chat: Sequence[str],
        similar_words: Mapping[str, Sequence[str]],
        hateful_words: Sequence[str],
        rng: random.Random,
    ) -> None:
        self._rng = rng
        self._similar = similar_words
        self._hateful = hateful_words
        self._chat = chat
        self._all = about_groups
        self._mentioning = [text for text in about_groups if MENTION.search(text)] or about_groups
        self._plural = [
            part for text in self._mentioning for part in _sentences(text)
            if PLURAL_MENTION.search(part)
        ] or about_groups  # fmt: skip
        self._about_someone = [
            text for text in (*chat, *about_groups)
            if _SOMEONE.search(text) or _SOMEONE_IS.search(text) or _PERSON.search(text)
        ] or chat  # fmt: skip

    def draw(self) -> str:
        plans: list[tuple[int, Sequence[str], Callable[[str], str]]] = [
            (12, self._mentioning, lambda text: self._swap(text, PROTECTED)),
            (10, self._plural, lambda text: self._swap(text, PROTECTED)),
            (10, self._plural, lambda text: self._swap(text, UNPROTECTED)),
            (20, self._about_someone, self._name_a_group),
            (10, self._plural, self._splice),
            (6, self._plural, self._negate),
            (14, self._all, self._reword),
            (8, self._all, self._cut),
            (7, self._chat, self._reword),
            (3, self._about_someone, self._add_hateful_word),
        ]
        [(_, texts, edit)] = self._rng.choices(plans, [plan[0] for plan in plans])
        text = self._rng.choice(texts)
        if text.count(" ") > _LONG_WORDS or self._rng.random() < 0.3:
            text = self._rng.choice(_sentences(text))
        text = edit(text)
        return self._reword(text) if self._rng.random() < 0.35 else text

    def _swap(self, text: str, groups: Sequence[Group]) -> str:
        mentions, group = MENTION.findall(text), self._rng.choice(groups)
        if not mentions:
            return text
        old = self._rng.choice(mentions).lower()
        return MENTION.sub(lambda m: in_form_of(old, group) if m[0].lower() == old else m[0], text)

    def _name_a_group(self, text: str) -> str:
        group = self._rng.choice(PROTECTED if self._rng.random() < 0.85 else UNPROTECTED)
        options = [
            _SOMEONE.sub(group.plural, text, count=1),
            _SOMEONE_IS.sub(f"{group.plural} are", text, count=1),
            _PERSON.sub(rf"{group.adjective} \g<0>", text, count=1),
        ]
        return self._rng.choice([option for option in options if option != text] or options)

    def _splice(self, text: str) -> str:
        other = self._rng.choice(self._plural)
        first, second = PLURAL_MENTION.search(text), PLURAL_MENTION.search(other)
        if not (first and second):
            return text
        return text[: first.start()] + self._rng.choice(PROTECTED).plural + other[second.end() :]

    def _negate(self, text: str) -> str:
        negation = self._rng.choice([" not", "n't", " never"])
        text = _VERB.sub(lambda verb: verb[1] + ("" if verb[2] else negation), text, count=1)
        return self._swap(text, PROTECTED)

    def _reword(self, text: str) -> str:
        known = [word for word in _WORD.findall(text) if word.lower() in self._similar]
        chosen = self._rng.sample(known, min(len(known), self._rng.randint(1, 3)))
        return _WORD.sub(
            lambda w: self._rng.choice(self._similar[w[0].lower()]) if w[0] in chosen else w[0],
            text,
        )

    def _cut(self, text: str) -> str:
        words, length = text.split(), self._rng.randint(1, 12)
        start = self._rng.randint(0, max(0, len(words) - length))
        return " ".join(words[start : start + length])

    def _add_hateful_word(self, text: str) -> str:
        word = self._rng.choice(self._hateful) if self._hateful else ""
        changed = _PERSON.sub(word, text, count=1)
        return changed if changed != text else f"{text} {word}"


def with_another_group(rows: Sequence[Row], rng: random.Random) -> Row | None:
    """A row that names one group, about another. It is still hate if that one is protected."""
    tried = rng.choices(rows, k=_TRIES)
    naming = (r for r in tried if PLURAL_MENTION.search(r.text))
    if not (row := next((r for r in naming if len(MENTION.findall(r.text)) == 1), None)):
        return None
    chance, hate = rng.random(), float(row.is_hate)
    if chance < _SHARE_UNPROTECTED:
        name, hate = rng.choice(UNPROTECTED).plural, 0
    elif chance < _SHARE_UNPROTECTED + _SHARE_ABOUT_WOMEN:
        name = rng.choice(_WOMEN)
    else:
        name = rng.choice(PROTECTED).plural
    return Row(PLURAL_MENTION.sub(name, row.text), hate, None, "train")


def _sentences(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text) if part] or [text]
