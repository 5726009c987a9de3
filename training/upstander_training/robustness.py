"""Measure whether disguises hide hate, or make harmless text look like it."""

import random
import re
from collections.abc import Iterator, Sequence

from upstander_classifier import Classifier
from upstander_training.disguises import RESPELLINGS, Disguise
from upstander_training.evaluation_sets import judged_rows, ordinary_chat, part
from upstander_training.figures import Figure, per_thousand, percent
from upstander_training.noise import add_typos, surround
from upstander_training.rows import Corpora, Split
from upstander_training.written import KINDS, fill_slots, written_lines

_FRIENDLY = re.compile(r"\b(?:love|thanks?|happy|glad|wonderful|beautiful|good luck)\b", re.I)
_HATE_ROWS = 1000
_CHAT_ROWS = 4000
_LONG_ROWS = 300
_BURIAL_CHARACTERS = 1500
_LONG_CHARACTERS = 4000


def disguises(comments: Sequence[str]) -> dict[str, Disguise]:
    """Every kind of disguise. Those that pad a text draw on the harmless `comments`."""
    friendly = [text for text in comments if _FRIENDLY.search(text)] or comments
    return RESPELLINGS | {
        "friendly words": lambda text, rng: surround(text, [rng.choice(friendly)], rng),
        "burial": lambda text, rng: surround(text, _fill(comments, _BURIAL_CHARACTERS, rng), rng),
    }


def measure_robustness(classifier: Classifier, corpora: Corpora, split: Split) -> Iterator[Figure]:
    rng = random.Random(0)

    def flags(texts: Sequence[str]) -> list[bool]:
        return [score.flagged for score in classifier.stream(texts)]

    def sample(texts: list[str], flagged: bool, count: int) -> list[str]:
        kept = [text for text, flag in zip(texts, flags(texts), strict=True) if flag == flagged]
        return rng.sample(kept, min(count, len(kept)))

    hate = sample([r.text for r in judged_rows(corpora, split) if r.is_hate], True, _HATE_ROWS)
    chat = [row.text for row in ordinary_chat(corpora, split)]
    # Padding is drawn from comments that raise no flag, or it would be measured instead.
    comments = sample([row.text for row in part(corpora, "goemotions", split)], False, _CHAT_ROWS)
    kinds = disguises(comments)
    caught: list[bool] = []
    for name, disguise in kinds.items():
        caught += (outcomes := flags([disguise(text, rng) for text in hate]))
        yield percent(f"Still flagged: {name}", outcomes)
    yield percent("Still flagged: all disguises", caught)

    chat = rng.sample(chat, min(_CHAT_ROWS, len(chat)))
    yield per_thousand("chat: as written", flags(chat))
    for name, disguise in (RESPELLINGS | {"typos": add_typos}).items():
        yield per_thousand(f"chat: {name}", flags([disguise(text, rng) for text in chat]))
    yield per_thousand(
        "chat: friendly words", flags([kinds["friendly words"](t, rng) for t in chat])
    )
    long = [" ".join(_fill(comments, _LONG_CHARACTERS, rng)) for _ in range(_LONG_ROWS)]
    yield per_thousand("long messages of unflagged comments", flags(long))
    for kind in KINDS:
        lines = [fill_slots(line, rng) for line in written_lines(kind, split)]
        yield per_thousand(f"model-written lines: {kind}", flags(lines))


def _fill(texts: Sequence[str], characters: int, rng: random.Random) -> list[str]:
    chosen: list[str] = []
    while characters > 0:
        chosen.append(rng.choice(texts))
        characters -= len(chosen[-1]) + 1
    return chosen
