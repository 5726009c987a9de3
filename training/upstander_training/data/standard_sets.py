"""The held-out rows that each figure is taken on."""

from upstander_training.data.rows import Corpora, Row, Split

# People judged each of these rows for hate, and they have a development split.
JUDGED = ("dynahate", "measuring_hate_speech", "hatexplain", "cad", "davidson")
CHAT = ("goemotions", "conda", "ubuntu_irc")


def part(corpora: Corpora, name: str, split: Split) -> list[Row]:
    return [row for row in corpora[name] if row.split == split]


def with_hate_labels(corpora: Corpora, name: str, split: Split) -> list[Row]:
    return [row for row in part(corpora, name, split) if row.hate is not None]


def judged_rows(corpora: Corpora, split: Split) -> list[Row]:
    return [row for name in JUDGED for row in with_hate_labels(corpora, name, split)]


def ordinary_chat(corpora: Corpora, split: Split) -> list[Row]:
    """Reddit comments, game chat not labelled toxic, and every third message of IRC support."""
    game = [row for row in part(corpora, "conda", split) if row.offensive == 0]
    return part(corpora, "goemotions", split) + game + part(corpora, "ubuntu_irc", split)[::3]


def fetched_chat(corpora: Corpora) -> list[Row]:
    """Development chat, or none unless all of it has been fetched."""
    return ordinary_chat(corpora, "dev") if all(name in corpora for name in CHAT) else []
