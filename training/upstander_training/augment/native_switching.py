"""Put labelled English rows into another language, word by word.

The grammar is wrong, but every language gets both classes, in all the variety of the English
corpora, and its words are tied to those that the model knows best.
"""

import random
import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

from upstander_training.augment.frames import targets
from upstander_training.augment.groups import PLURAL_MENTION
from upstander_training.augment.native_lines import native_lists
from upstander_training.data.registry import data_file
from upstander_training.data.rows import Row
from upstander_training.data.word_pairs import UNSPACED

Dictionary = Mapping[str, Sequence[str]]  # an English word or phrase, and its translations

_CONTRACTIONS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\bain'?t\b", "are not"),
        (r"\b(do|does|did|is|are|was|were|has|have|should|would|could)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "i am"),
        (r"\b(they|you)re\b", r"\1 are"),
        (r"\b(it|that|he|she|there|what|who)'s\b", r"\1 is"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"'s\b", ""),
    )
]
_WORD = re.compile(r"[a-z]+")
_GAP_BESIDE_UNSPACED = re.compile(r" (?![a-z])|(?<![a-z]) ")
_CLAUSE_END = re.compile(r'([.,;:!?"“”()]+|\b(?:but|because)\b)')
_GAP_BEFORE_STOP = re.compile(r" (?=[.,;:!?])")
_VERB_LAST = ("hi", "hi-Latn", "ja", "ko", "tr")
_VERB = re.compile(
    r"(?:are|is|not|should|must|can|could|need|deserve|want|hate|love|despise|detest|dislike"
    r"|do not like|kill|shoot|respect|support|trust)s?\b"
)
_LONGEST_ROW = 130  # characters; a longer row teaches less for its cost
_LEAST_KNOWN = 0.75  # of a row's words; the others stay in English
_LONGEST_PHRASE = 3  # words
_SHARES = (1, 1, 1, 1, 1, 1, 1, 0.6)  # of a text's words; people mix languages too
_OTHER_GROUP_SHARE = 0.3
_NO_WORD = "-"  # as for an article, in a language that has none


@cache
def written_dictionaries() -> dict[str, dict[str, list[str]]]:
    """By language. The file's first line names its columns, and a slash parts alternatives."""
    lines = data_file("written/native/dictionary.txt").read_text("utf-8").splitlines()
    (_, *languages), *entries = (line.split("|") for line in lines if not line.startswith("#"))
    dictionaries: dict[str, dict[str, list[str]]] = {language: {} for language in languages}
    for english, *cells in entries:
        for language, cell in zip(languages, cells, strict=True):
            words = ["" if word == _NO_WORD else word for word in cell.split("/")]
            dictionaries[language] |= dict.fromkeys(english.split("/"), words)
    return dictionaries


def _slurs(language: str) -> dict[str, list[str]]:
    """Each English slur, singular and plural, with the language's own for the same group."""
    slurs = {}
    for key, target in native_lists()[language].targets.items():
        if key in targets() and (forms := [slur.split("/") for slur in target.slurs]):
            for slur in targets()[key].slurs:
                slurs[f"{slur}s"], slurs[slur] = [f[0] for f in forms], [f[1] for f in forms]
    return slurs


def can_switch(row: Row) -> bool:
    """Whether it is a short, labelled English row, most of whose words are in the dictionary."""
    if row.language != "en" or row.hate is None or row.context or len(row.text) > _LONGEST_ROW:
        return False
    words = _WORD.findall(_spelled_out(row.text))
    return len(words) > 1 and sum(w in _known_words() for w in words) >= _LEAST_KNOWN * len(words)


@cache
def _known_words() -> set[str]:
    phrases = chain(*written_dictionaries().values(), *map(_slurs, native_lists()))
    return {word for phrase in phrases for word in phrase.split()}


def _spelled_out(text: str) -> str:
    text = text.lower().replace("’", "'")
    for pattern, words in _CONTRACTIONS:
        text = pattern.sub(words, text)
    return text


class Switcher:
    def __init__(self, language: str, rng: random.Random) -> None:
        self._language, self._rng, self._slurs = language, rng, _slurs(language)
        self._words = self._slurs | written_dictionaries()[language]
        groups = native_lists()[language].targets.values()
        self._groups = [name.split("/")[0] for group in groups for name in group.names]

    def switch(self, row: Row) -> Row | None:
        """None for a harmless row with a slur, since such a use seldom survives translation."""
        text = _spelled_out(row.text)
        if not row.is_hate and not self._slurs.keys().isdisjoint(_WORD.findall(text)):
            return None
        # The English corpora seldom name the groups that are attacked in other countries.
        mentions, chosen = set(PLURAL_MENTION.findall(text)), {}
        if len(mentions) == 1 and self._rng.random() < _OTHER_GROUP_SHARE:
            chosen[mentions.pop()] = [self._rng.choice(self._groups)]
        words, share = ChainMap(chosen, self._words), self._rng.choice(_SHARES)
        clauses = (self._translated(each, words, share) for each in _CLAUSE_END.split(text))
        text = " ".join(" ".join(clauses).split())
        text = _GAP_BEFORE_STOP.sub("", text)
        if self._language in UNSPACED:
            text = _GAP_BESIDE_UNSPACED.sub("", text)
        return row._replace(text=text, language=self._language)

    def _translated(self, clause: str, dictionary: Dictionary, share: float) -> str:
        words = list(_WORD.finditer(clause))
        verbs: list[str] = []
        parts, done = [], 0
        for at, word in enumerate(words):
            if word.start() < done:
                continue
            for last in reversed(words[at : at + _LONGEST_PHRASE]):
                if (phrase := clause[word.start() : last.end()]) in dictionary:
                    parts.append(clause[done : word.start()])
                    goes_last = self._language in _VERB_LAST and _VERB.match(phrase)
                    if self._rng.random() < share:
                        phrase = self._rng.choice(dictionary[phrase])
                    (verbs if goes_last else parts).append(phrase)
                    done = last.end()
                    break
        return " ".join(["".join(parts) + clause[done:], *reversed(verbs)])
