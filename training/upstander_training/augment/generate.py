"""Generate the sources of rows that a recipe can name beside the corpora."""

import json
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from upstander_training.augment.chat_lines import ChatLines
from upstander_training.augment.derive import Deriver
from upstander_training.augment.own_text import harmless_rows, quoting_rows
from upstander_training.augment.replies import Replies
from upstander_training.data.lexicon import hateful_words
from upstander_training.data.overlap import HeldOut
from upstander_training.data.processes import side_by_side
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Corpora, Row
from upstander_training.data.training_data import fresh_rows, labelled_rows, refuse_leaks
from upstander_training.recipes.settings import FRAMES, OWN, QUOTING, WRITTEN, DerivedKind
from upstander_training.whole_files import write_whole

Part = Callable[[], Iterable[Row]]  # it gives the same rows in any process

_PART_ROWS = 60_000
_REPLY_SHARE = 0.06
_QUOTING_ROWS = 30_000
_MOST_REPEATS = 4  # of a row from a frame
_LONGEST_QUOTE = 80
_FRAMED_TEXTS = 50_000  # that others are derived from
# Its short rows are hateful as they stand, where other corpora's may need their thread.
_QUOTED_CORPUS = "dynahate"


def generated(path: Path, held_out: HeldOut, plan: Callable[[], Sequence[Part]]) -> list[Row]:
    """Distinct rows that copy no held-out text. They are kept in `path` for a resumed run."""
    if path.exists():
        rows = [Row(*row) for row in json.loads(path.read_bytes())]
        refuse_leaks({path.stem: rows}, held_out)
        return rows
    parts = side_by_side(lambda part: fresh_rows(part(), {""}, held_out), plan())
    rows = list({row.text: row for part in parts for row in part}.values())
    write_whole(path, json.dumps(rows).encode())
    return rows


def own_rows(source: str, train: Corpora, seed: int) -> Iterator[Row]:
    """The rows of the source `written` or `quoting`."""
    rng = random.Random(f"{seed} {source}")
    if source == WRITTEN:
        return harmless_rows(rng)
    quoted = train.get(_QUOTED_CORPUS) or labelled_rows(train)
    return quoting_rows([row.text for row in quoted if row.is_hate], _QUOTING_ROWS, rng)


def derived_parts(
    train: Corpora,
    unlabelled: Collection[str],
    similar_words: Mapping[str, Sequence[str]],
    count: int,
    seed: int,
) -> list[Part]:
    def texts(names: Iterable[str]) -> list[str]:
        return [row.text for name in names for row in train.get(name, [])]

    rng, left_out = random.Random(seed), (QUOTING, FRAMES, *unlabelled)
    others = [name for name in train if not is_chat(name) and name not in left_out]
    # Twice, because its contrasts are the sharpest.
    about_groups = texts([*others, _QUOTED_CORPUS])
    framed = list(dict.fromkeys(row.text for row in train.get(FRAMES, []) if not row.context))
    about_groups += rng.sample(framed, min(len(framed), _FRAMED_TEXTS))
    chat = texts(filter(is_chat, train)) or about_groups
    public = {name: rows for name, rows in train.items() if name not in OWN}
    hateful = sorted(hateful_words(labelled_rows(public)))
    deriver = Deriver(about_groups, chat, similar_words, hateful, rng)

    def part(start: int) -> Iterator[Row]:
        rng.seed(f"{seed} {start}")
        for _ in range(start, min(count, start + _PART_ROWS)):
            yield as_reply(Row(deriver.draw(), None, None, "train"), parents, rng)

    parents = [row.context for row in train.get(FRAMES, []) if row.context]
    return [partial(part, start) for start in range(0, count, _PART_ROWS)]


def as_reply(row: Row, parents: Sequence[str], rng: random.Random) -> Row:
    """Make a few rows replies, or a student would know only the replies in our frames."""
    is_reply = parents and rng.random() < _REPLY_SHARE
    return row._replace(context=rng.choice(parents)) if is_reply else row


def frame_rows(
    counts: Mapping[DerivedKind, int],
    judged: Sequence[Row],
    chat: Sequence[str],
    held_out: HeldOut,
    rng: random.Random,
) -> dict[str, list[Row]]:
    """Frames quote and answer `judged` rows, which have firm labels, and harmless `chat`."""
    lines = ChatLines([r.text for r in judged if r.is_hate and len(r.text) <= _LONGEST_QUOTE], rng)
    replies = Replies(judged, chat, rng)
    draws = {kind: replies.draw if kind == "reply" else getattr(lines, kind) for kind in counts}
    return {kind: list(fresh_draws(draws[kind], count, held_out)) for kind, count in counts.items()}


def fresh_draws(draw: Callable[[], Row | None], count: int, held_out: HeldOut) -> Iterator[Row]:
    """Up to `count` rows, none of them often, and none a copy of a held-out text."""
    uses = Counter[Row]()
    for _ in range(3 * count):
        if (row := draw()) and uses[row] < _MOST_REPEATS and row.text not in held_out:
            uses[row] += 1
            count -= 1
            yield row
        if not count:
            return
