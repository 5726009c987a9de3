"""Make the list by which the classifier tells words of other languages from English ones.

python -m upstander_training.calibration.word_kinds DATA_DIR
"""

import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from anyascii import anyascii

from upstander_classifier.text.language import common_english
from upstander_classifier.text.markup import strip_markup
from upstander_classifier.text.routing import WORD_KINDS_FILE, WordKind
from upstander_training.augment.chat_lines import slurs
from upstander_training.augment.native_lines import read_native_files
from upstander_training.data.corpora import load_corpora
from upstander_training.data.folder import DataFolder
from upstander_training.data.registry import is_chat, load_registry
from upstander_training.data.rows import Corpora
from upstander_training.data.standard_sets import part

_LATIN_WORD = re.compile(r"(?<![\w@#<])[a-z\u00df-\u024f]{1,24}(?![\w>])")
_LEAST_WORDS = 20_000  # a language with fewer in Latin letters is written in another script
_LEAST_USES = 3
_ENGLISH_SHARE, _FEWEST_WORDS = 0.6, 4  # of common English words, for a row to be English
_LEAST_LETTERS = 3  # a shorter word is too often an abbreviation to be surely foreign
# How many times as common as in English a word must be, in some other language.
_LEAST_RATIO = {WordKind.FOREIGN: 100, WordKind.LEANING: 12, WordKind.SHARED: 0.7}
_RARE_IN_ENGLISH = 1e-5  # a commoner word is never surely foreign
_COMMON_IN_ENGLISH = 1e-3


def word_kinds(corpora: Corpora, native: Mapping[str, Any]) -> dict[str, WordKind]:
    """`native` holds our lists for each language. Most English words are left out."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    in_foreign_chat: Counter[str] = Counter()
    for name, rows in corpora.items():
        for row in rows:
            words = _words(row.text)
            # Game chat in the English corpora is often Spanish, and many Hindi tweets are English.
            common = sum(word in common_english() for word in words)
            if row.language == "en":
                counts["en"].update(words if 2 * common + 1 >= len(words) else ())
            elif len(words) < _FEWEST_WORDS or common <= _ENGLISH_SHARE * len(words):
                counts[row.language].update(words)
                in_foreign_chat.update(words if is_chat(name) and row.hate == 0 else ())
    for language, lists in native.items():
        words = _words(" ".join(_lines(lists)))
        # Each of these words was chosen, so one use is enough.
        counts[language].update(words + [*set(words)] * (_LEAST_USES - 1))
    english = counts.pop("en")
    total = english.total()
    shares = {word: count / total for word, count in english.items()}
    ratios = _ratios(counts.values(), shares, unseen=1 / total)
    for lists in native.values():
        shared = _LEAST_RATIO[WordKind.SHARED]
        ratios |= {word: max(ratios.get(word, 0), shared) for word in _terms(lists, "names")}
        ratios |= dict.fromkeys(_terms(lists, "slurs"), math.inf)
    kinds = {word: _kind(word, ratio, shares.get(word, 0)) for word, ratio in ratios.items()}
    kinds = {word: kind for word, kind in kinds.items() if kind is not WordKind.ENGLISH}
    # The English model must see its slurs in any text, unless they are plain words abroad.
    ours = (slur for slur in slurs() if slur.isalpha() and in_foreign_chat[slur] < _LEAST_USES)
    return kinds | dict.fromkeys(ours, WordKind.ENGLISH)


def _ratios(
    languages: Iterable[Counter[str]], english: Mapping[str, float], unseen: float
) -> dict[str, float]:
    ratios: dict[str, float] = {}
    for counts in languages:
        if (total := counts.total()) >= _LEAST_WORDS:
            for word, count in counts.items():
                if count >= _LEAST_USES:
                    ratio = (count - 1) / total / (english.get(word, 0) + unseen)
                    ratios[word] = max(ratios.get(word, 0), ratio)
    return ratios


def _kind(word: str, ratio: float, english_share: float) -> WordKind:
    if not english_share:
        ratio = math.inf
    kind = next((kind for kind, least in _LEAST_RATIO.items() if ratio >= least), WordKind.ENGLISH)
    doubts = (len(word) < _LEAST_LETTERS) + (english_share > _RARE_IN_ENGLISH)
    is_laughter = "h" in word and len(set(word)) <= 2
    if doubts == 2 or is_laughter or len(word) == 1 or english_share > _COMMON_IN_ENGLISH:
        return min(kind, WordKind.SHARED)
    return min(kind, WordKind.LEANING) if doubts else kind


def _words(text: str) -> list[str]:
    """Without accents, as the English model reads them and as they are often typed."""
    words = _LATIN_WORD.findall(strip_markup(text).replace("İ", "i").lower())
    return [word if word.isascii() else anyascii(word) for word in words]


def _lines(lists: Any) -> Iterator[str]:
    if isinstance(lists, str):
        yield from lists.splitlines()
    else:
        for each in lists.values():
            yield from _lines(each)


def _terms(lists: Any, kind: str) -> Iterator[str]:
    """Those of one word, in each of their forms. The shortest forms are endings."""
    for target in lists["targets"].values():
        for form in re.split("[/\n]", target.get(kind) or ""):
            if len(form) > 2 and form.isalpha():
                yield from _words(form)


def write_word_kinds(kinds: dict[str, WordKind]) -> None:
    lines = []
    for kind in sorted(set(kinds.values())):
        lines += [f"# {kind.name.lower()}", *sorted(w for w in kinds if kinds[w] is kind)]
    WORD_KINDS_FILE.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


def main(data_dir: str) -> None:
    corpora = load_corpora(DataFolder(Path(data_dir)))
    names = (name for name in corpora if not load_registry()[name].test_only)
    training = {name: part(corpora, name, "train") for name in names}
    write_word_kinds(word_kinds(training, read_native_files()))


if __name__ == "__main__":
    main(*sys.argv[1:])
