"""The held-out rows that each figure in other languages than English is taken on."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence

from upstander_training.data.rows import Corpora, Row, Split
from upstander_training.data.standard_sets import part

# What these call hate is near enough to ours to measure by.
JUDGED = (
    "gahd_de",
    "cold_zh",
    "kmhas_ko",
    "mayda1_tr",
    "mayda2_tr",
    "thsab_ar",
    "thar",
    "toldbr_pt",
)
# These label every row as offensive or not.
OFFENCE = (
    "germeval_de",
    "offendes_es",
    "offenseval_tr",
    "vk_ru",
    "cold_zh",
    "kmhas_ko",
    "thsab_ar",
    "toldbr_pt",
)
# A language's share is filled from the first group, then the second, then the third.
CHAT = (
    (
        "xlmt_tweets",
        "germeval_de",
        "offendes_es",
        "offenseval_tr",
        "vk_ru",
        "smsa_id",
        "poleval_pl",
        "personachat_ja",
        "chatbot_ko",
    ),
    ("xed_subtitles",),
    ("tatoeba",),
)
# The most rows of one language, by split.
_HATE_ROWS = {"dev": 200, "test": 1000}
_OTHER_ROWS = {"dev": 300, "test": 1500}
_CHAT_ROWS = {"dev": 1000, "test": 2000}
_OFFENCE_ROWS = 250


def judged_foreign_rows(corpora: Corpora, split: Split) -> list[Row]:
    """Each class is drawn apart, since hate is rare in some corpora."""
    rows = [row for row in _shuffled(corpora, JUDGED, split) if row.hate is not None]
    hate = _first_of_each_language((row for row in rows if row.is_hate), _HATE_ROWS[split])
    others = _first_of_each_language((row for row in rows if not row.is_hate), _OTHER_ROWS[split])
    return hate + others


def foreign_offence_rows(corpora: Corpora, split: Split) -> list[Row]:
    rows = (row for row in _shuffled(corpora, OFFENCE, split) if row.offensive is not None)
    return _first_of_each_language(rows, _OFFENCE_ROWS)


def foreign_chat(corpora: Corpora, split: Split) -> list[Row]:
    """As many messages of each language, as far as it has them."""
    rows = (row for group in CHAT for row in _shuffled(corpora, group, split) if row.hate == 0)
    return _first_of_each_language(rows, _CHAT_ROWS[split])


def by_language(rows: Iterable[Row]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.language].append(row)
    return dict(sorted(groups.items()))


def _shuffled(corpora: Corpora, names: Sequence[str], split: Split) -> list[Row]:
    """Without any corpus that is absent and cannot be downloaded."""
    available = set(corpora)
    rows = [row for name in names if name in available for row in part(corpora, name, split)]
    random.Random(0).shuffle(rows)
    return rows


def _first_of_each_language(rows: Iterable[Row], most: int) -> list[Row]:
    distinct = {(row.language, row.text): row for row in rows}.values()
    return [row for group in by_language(distinct).values() for row in group[:most]]
