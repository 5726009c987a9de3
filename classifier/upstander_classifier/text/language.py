"""Guess a text's language, to say when a model does not understand it. No score depends on it."""

import asyncio
import logging
import re
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from upstander_classifier.memory import return_free_memory
from upstander_classifier.text.markup import drop_custom_emoji, strip_markup

if TYPE_CHECKING:
    from upstander_classifier.text.identifier import Identifier

log = logging.getLogger(__name__)

ENGLISH = "en"

_CHARACTERS_READ = 600
_FEWEST_WORDS = 4
_FEWEST_OTHER_LETTERS = 4
_LEAST_CONFIDENCE = 0.5
_MOST_ENGLISH = 0.01
_MOST_COVERED = 0.1
_HANDLE = re.compile(r"[@#]\w+")
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\W\d_\x00-\u036f\u1d00-\u1eff\u2c60-\u2c7f\ua720-\ua7ff]")
_LAUGHTER = re.compile(r"\b[aehjx]{4,}\b")
# Chat splits the identifier's vote between these and the language that they are close to.
_CLOSE_TO = {
    "an": "es", "ary": "ar", "arz": "ar", "ext": "es", "gcf": "fr", "gcr": "fr", "lij": "it",
    "ms": "id", "pcm": "en", "vec": "it", "wuu": "zh", "yue": "zh",
}  # fmt: skip
_NO_LANGUAGE = "zxx"
_LOADING = threading.Lock()
_LOADER = ThreadPoolExecutor(1, "language")


class Language(NamedTuple):
    code: str | None  # ISO 639, or None if the text is too short or unclear to tell
    is_understood: bool  # false only if the text is clearly in a language that the model lacks

    @property
    def name(self) -> str | None:
        from babel import Locale

        return self.code and str(Locale(ENGLISH).languages.get(self.code, self.code))


def language_of(text: str, covered: Collection[str]) -> Language:
    return _identify(_glance(text), covered)


async def languages_of(texts: Sequence[str], covered: Collection[str]) -> list[Language]:
    """Like `language_of`, but the identifier loads and runs off the event loop."""
    glances = list(map(_glance, texts))

    def identify() -> list[Language]:
        return [_identify(glance, covered) for glance in glances]

    if not any(glance.doubtful for glance in glances):
        return identify()
    if not _load_identifier.cache_info().currsize:
        # Waiting for it in asyncio's few threads would leave none to score messages.
        await asyncio.wrap_future(start_loading_identifier())
    return await asyncio.to_thread(identify)


def start_loading_identifier() -> Future["Identifier | None"]:
    return _LOADER.submit(_identifier)


class _Glance(NamedTuple):
    code: str | None = None
    doubtful: str = ""  # the text to give to the identifier, if a glance is not enough


def _glance(text: str) -> _Glance:
    """Settle most chat cheaply. The identifier also mistakes short slang for other languages."""
    text = _HANDLE.sub(" ", strip_markup(drop_custom_emoji(text[:_CHARACTERS_READ])))
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)  # styled letters become plain ones
        others = _NOT_LATIN.findall(text)
        is_mostly_other = 2 * len(others) > sum(map(str.isalpha, text))
        if is_mostly_other and len(set(others)) >= _FEWEST_OTHER_LETTERS:
            return _Glance(doubtful=text)
    text = _LAUGHTER.sub(" ", text.lower())
    words = set(_WORD.findall(text))
    if len(words) < _FEWEST_WORDS:
        return _Glance()
    # The identifier does not know Hindi in Latin letters. Other languages seldom have two of these.
    if len(words & _word_list("common_hindi.txt")) > 1:
        return _Glance("hi")
    is_english = 2 * len(words & common_english()) > len(words)
    return _Glance(ENGLISH) if is_english else _Glance(doubtful=text)


def _identify(glance: _Glance, covered: Collection[str]) -> Language:
    code = _clear_language(glance.doubtful, covered) if glance.doubtful else glance.code
    return Language(code, code is None or code in covered)


def _clear_language(text: str, covered: Collection[str]) -> str | None:
    if (identifier := _identifier()) is None:
        return None
    chances: defaultdict[str, float] = defaultdict(float)
    for label, chance in identifier.rank(text):
        chances[_CLOSE_TO.get(label, label)] += chance
    code = max(chances, key=chances.__getitem__)
    if code == _NO_LANGUAGE or chances[code] < _LEAST_CONFIDENCE:
        return None
    if code not in covered and sum(chances[each] for each in covered) >= _MOST_COVERED:
        return None
    return code if code == ENGLISH or chances[ENGLISH] < _MOST_ENGLISH else None


def common_english() -> frozenset[str]:
    """The most frequent words of the bundled model's English training text."""
    return _word_list("common_english.txt")


@cache
def _word_list(name: str) -> frozenset[str]:
    return frozenset(Path(__file__).with_name(name).read_text("utf-8").split())


def _identifier() -> "Identifier | None":
    with _LOADING:
        return _load_identifier()


@cache
def _load_identifier() -> "Identifier | None":
    from upstander_classifier.text.identifier import Identifier

    try:
        return Identifier()
    except OSError as error:  # it unpacks into a temporary file; scoring must go on without it
        log.warning("Languages cannot be identified until a restart: %s", error)
        return None
    finally:
        return_free_memory()
