"""Make new texts in another language. They have no labels: the teachers give them theirs."""

import random
import re
from collections.abc import Callable, Sequence

import regex

from upstander_training.augment.native_lines import NativeLines, native_lists
from upstander_training.data.word_pairs import UNSPACED, WordPairs

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_CLAUSE_END = re.compile(r"(?<=[.!?,।،؟])\s+|(?<=[。！？，、])")
_SHORTEST_MENTION = 3  # letters, where words are spaced; shorter forms are articles and endings
_LONGEST_TRANSLATED = 140


class NativeDeriver:
    def __init__(
        self,
        language: str,
        real: Sequence[str],
        english: Sequence[str],
        pairs: WordPairs,
        rng: random.Random,
    ) -> None:
        """`real` is what people wrote in the language. `english` is there to translate."""
        lists = native_lists()[language]
        self._lines, self._english, self._pairs = NativeLines(language, rng), english, pairs
        self._rng, self._space = rng, "" if language in UNSPACED else " "
        targets = lists.targets.values()
        self._names = [name.split("/") for target in targets for name in target.names]
        self._slurs = [slur.split("/") for target in targets for slur in target.slurs]
        self._others = [name.split("/") for name in lists.others]
        self._forms = {
            form.lower(): at
            for name in self._names + self._slurs
            for at, form in reversed(list(enumerate(name)))
            if form[:2] in (name[0][:2], name[1][:2])
            and len(form) >= (_SHORTEST_MENTION if self._space else 2)
        }
        any_form = "|".join(map(re.escape, sorted(self._forms, key=len, reverse=True)))
        self._mention = re.compile(rf"(?<!\w)(?:{any_form})" if self._space else any_form)
        self._real = [text.lower() for text in real] or lists.chat
        self._mentioning = [text for text in self._real if self._mention.search(text)] or self._real

    def draw(self) -> str:
        plans: list[tuple[int, Callable[[], str]]] = [
            (22, self._translated),
            (18, lambda: self._reworded(self._framed())),
            (18, self._spliced),
            (12, self._named),
            (10, lambda: self._swapped(self._clauses(self._rng.choice(self._mentioning)))),
            (10, lambda: self._reworded(self._clauses(self._rng.choice(self._real)))),
            (6, self._joined),
            (4, lambda: self._cut(self._framed())),
        ]
        [(_, plan)] = self._rng.choices(plans, [plan[0] for plan in plans])
        return plan()

    def _framed(self) -> str:
        return self._lines.draw().text.lower()

    def _translated(self) -> str:
        """Word by word, and sometimes only in part, as people mix languages."""
        share = self._rng.choice([1, 1, 1, 0.5])

        def word(match: regex.Match[str]) -> str:
            options = self._pairs.translations.get(match[0])
            return self._rng.choice(options) if options and self._rng.random() < share else match[0]

        text = self._rng.choice(self._english)
        text = self._clauses(text) if len(text) > _LONGEST_TRANSLATED else text
        text = _WORD.sub(word, text.lower().replace("n't", " not"))
        return text if self._space else re.sub(r" (?![a-z])|(?<![a-z]) ", "", text)

    def _reworded(self, text: str) -> str:
        similar = self._pairs.similar
        words = _WORD.findall(text) if self._space else re.findall("(?=(..))", text)
        known = [word for word in words if word in similar]
        for word in self._rng.sample(known, min(len(known), self._rng.randint(1, 3))):
            text = text.replace(word, self._rng.choice(similar[word]), 1)
        return text

    def _spliced(self) -> str:
        """What one text says before a group's name, and another after it."""
        first, second = (
            self._framed() if self._rng.random() < 0.7 else self._rng.choice(self._mentioning)
            for _ in "ab"
        )
        start, end = self._mention.search(first), self._mention.search(second)
        if not (start and end):
            return self._reworded(first)
        return self._swapped(first[: start.end()] + self._clauses(second[end.end() :]))

    def _named(self) -> str:
        """Real words, with a group's name before them or in place of one."""
        parts = self._parts(self._clauses(self._rng.choice(self._real)))
        at = self._rng.choice([0, self._rng.randrange(len(parts) + 1)])
        parts[at : at + self._rng.randint(0, 1)] = [self._any_name()[self._rng.random() < 0.25]]
        return self._space.join(parts)

    def _swapped(self, text: str) -> str:
        name = self._any_name()
        return self._mention.sub(lambda mention: name[self._forms[mention[0]]], text)

    def _any_name(self) -> list[str]:
        [names] = self._rng.choices([self._names, self._others, self._slurs], [15, 4, 1])
        return self._rng.choice(names)

    def _joined(self) -> str:
        parts = [self._framed(), self._clauses(self._rng.choice(self._real))]
        return self._rng.choice([" ", ", ", ". "]).join(self._rng.sample(parts, 2))

    def _clauses(self, text: str) -> str:
        clauses = _CLAUSE_END.split(text)
        start = self._rng.choice([0, self._rng.randrange(len(clauses))])
        return self._space.join(clauses[start : start + self._rng.randint(1, 3)])

    def _cut(self, text: str) -> str:
        parts = self._parts(text)
        start = self._rng.randrange(1 + len(parts) // 2)
        return self._space.join(parts[start : self._rng.randint(start + 1, len(parts) + 1)])

    def _parts(self, text: str) -> list[str]:
        return text.split() if self._space else list(text)
