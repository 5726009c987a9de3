"""The quality figures in each language other than English, at the one default threshold."""

import statistics
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from upstander_training.data.discord_lines import foreign_lines
from upstander_training.data.foreign_sets import by_language, foreign_chat, judged_foreign_rows
from upstander_training.data.rows import Corpora, Row, Split
from upstander_training.detectors import Detector
from upstander_training.evaluation.figures import Figure, per_thousand, percent

Counts = Literal["caught", "left alone", "flagged", "per 1,000"]

_NAME_WIDTH = 22


class Column(NamedTuple):
    title: str
    rows: Sequence[Row]
    counts: Counts

    def figure(self, detector: Detector, rows: Sequence[Row]) -> Figure:
        flags = detector.flags(rows)
        if self.counts == "per 1,000":
            return per_thousand(self.title, flags)
        return percent(self.title, 1 - flags if self.counts == "left alone" else flags)


def language_tables(detector: Detector, corpora: Corpora, split: Split) -> Iterator[str]:
    """Multilingual HateCheck is for reporting only, so development figures leave it out."""
    if split == "test":
        cases = _by_class(corpora["multilingual_hatecheck"], "left alone")
        yield from _table("Multilingual HateCheck", detector, cases)
    chat = Column("Flags per 1,000", foreign_chat(corpora, split), "per 1,000")
    yield from _table("Ordinary messages", detector, [chat])
    comments = _by_class(judged_foreign_rows(corpora, split), "flagged")
    yield from _table("Labelled corpora", detector, comments)
    lines = _by_class([row for _, row in foreign_lines(split)], "flagged")
    yield from _table("Model-written lines", detector, lines)


def measure_column(detector: Detector, column: Column) -> dict[str, Figure]:
    """By language, then Mean, Worst and Pooled. In the mean, each language counts the same."""
    pooled = column.figure(detector, column.rows)  # first, since large batches score fastest
    groups = by_language(column.rows)
    figures = {language: column.figure(detector, rows) for language, rows in groups.items()}
    if not figures:
        return {}
    mean = statistics.fmean(figure.value for figure in figures.values())
    worst = min if column.counts in ("caught", "left alone") else max
    return figures | {
        "Mean": pooled._replace(value=mean),
        "Worst": worst(figures.values(), key=lambda figure: figure.value),
        "Pooled": pooled,
    }


def _by_class(rows: Sequence[Row], others_count: Counts) -> list[Column]:
    hate, others = [r for r in rows if r.is_hate], [r for r in rows if not r.is_hate]
    return [
        Column("Hate caught (%)", hate, "caught"),
        Column(f"Others {others_count} (%)", others, others_count),
    ]


def _table(title: str, detector: Detector, columns: Sequence[Column]) -> Iterator[str]:
    measured = [measure_column(detector, column) for column in columns]
    languages = by_language(row for column in columns for row in column.rows)
    if not languages:
        return
    heads = [head for column in columns for head in (column.title, "  Rows")]
    yield f"\n| {title:<{_NAME_WIDTH}} | {' | '.join(heads)} |"
    yield f"|{'-' * (_NAME_WIDTH + 2)}|{''.join('-' * (len(head) + 1) + ':|' for head in heads)}"
    for name in (*languages, "Mean", "Worst", "Pooled"):
        cells: list[str] = []
        for figure in (figures.get(name) for figures in measured):
            cells += (f"{figure.value:.1f}", f"{figure.rows:,}") if figure else ("-", "0")
        aligned = (cell.rjust(len(head)) for cell, head in zip(cells, heads, strict=True))
        yield f"| {name:<{_NAME_WIDTH}} | {' | '.join(aligned)} |"
