"""Show a comparison: a summary for the terminal, and a report with charts and the worst errors."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import precision_recall_curve

from upstander_classifier import Vote
from upstander_training import metrics
from upstander_training.evaluation.comparison import Comparison, Result
from upstander_training.evaluation.pages import Page

_HEADLINES = {"accuracy": "Accuracy", "macro_f1": "Macro-F1", "f1": "Hate F1"}
_CLASSES = ("Not hate", "Hate")
_WORST = 10


def summary(comparisons: Sequence[Comparison]) -> Iterator[str]:
    for comparison in comparisons:
        yield from ("", *_facts(comparison), "")
        table = _headlines(comparison)
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for line in (table[0], ["-" * width for width in widths], *table[1:]):
            yield f"| {' | '.join(map(str.ljust, line, widths))} |"


def _facts(comparison: Comparison) -> list[str]:
    dataset, truth = comparison.dataset, comparison.truth
    return [f"{dataset.name}: {len(truth):,} rows, {truth.sum():,} of them hate.", *dataset.notes]


def _headlines(comparison: Comparison) -> list[list[str]]:
    first, weight = comparison.results[0], comparison.dataset.harmless_weight
    table = [["Model", *_HEADLINES.values(), f"Macro-F1 over {first.model.name}"]]
    for result in comparison.results:
        gain = metrics.gain(comparison.truth, result.flags, first.flags, "macro_f1", weight)
        figures = [str(result.figures[name]) for name in _HEADLINES]
        table.append([result.model.name, *figures, "-" if result is first else str(gain)])
    return table if len(comparison.results) > 1 else [line[:-1] for line in table]


def write_report(comparisons: Sequence[Comparison], out: Path) -> Path:
    page = Page("Evaluation", out)
    page.add("p", "Figures are percentages at each model's threshold, with 95% intervals.")
    if len(comparisons) > 1:
        _matrix(page, comparisons)
    for number, comparison in enumerate(comparisons, start=1):
        page.add("h2", comparison.dataset.name)
        page.add("p", *_facts(comparison))
        header, *lines = _headlines(comparison)
        page.table(header, lines)
        _curves(page, comparison, f"curves-{number}")
        for place, result in enumerate(comparison.results, start=1):
            page.add("h3", f"{result.model.name} on {comparison.dataset.name}")
            _classes(page, comparison, result, f"confusion-{number}-{place}")
            _worst_errors(page, comparison, result)
    figures = [
        {"data": each.dataset.name, "model": result.model.name, "rows": len(each.truth)}
        | {name: estimate._asdict() for name, estimate in result.figures.items()}
        for each in comparisons
        for result in each.results
    ]
    (out / "figures.json").write_text(json.dumps(figures, indent=2) + "\n")
    return page.write()


def _matrix(page: Page, comparisons: Sequence[Comparison]) -> None:
    page.add("h2", "Trained on against tested on")
    models = [f"{r.model.trained_on}\n({r.model.name})" for r in comparisons[0].results]
    names = [each.dataset.name for each in comparisons]
    values = np.array([[r.figures["macro_f1"].value for r in c.results] for c in comparisons]).T
    size = 5 + 1.2 * len(names), 2 + 0.6 * len(models)
    with page.chart("matrix", "Macro-F1 of each model on each dataset", *size) as chart:
        axes = chart.subplots()
        _grid(axes, values, values / 100, ".1f", names, models)
        axes.set_xticks(range(len(names)), names, rotation=20, ha="right")
        axes.set(title="Macro-F1", xlabel="Tested on", ylabel="Trained on")


def _grid(
    axes: Any, values: Any, shades: Any, style: str, columns: Sequence[str], rows: Sequence[str]
) -> None:
    axes.imshow(shades, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    axes.set_xticks(range(len(columns)), columns)
    axes.set_yticks(range(len(rows)), rows)
    for (row, column), value in np.ndenumerate(values):
        colour = "white" if shades[row, column] > 0.6 else "black"
        axes.text(column, row, format(value, style), ha="center", va="center", color=colour)


def _curves(page: Page, comparison: Comparison, name: str) -> None:
    truth = comparison.truth
    if truth.all() or not truth.any():
        return
    weights = np.where(truth, 1, comparison.dataset.harmless_weight)
    with page.chart(name, "Precision against recall", 7, 4.5) as chart:
        axes, lines = chart.subplots(), []
        for result in comparison.results:
            precision, recall, _ = precision_recall_curve(
                truth, result.scores, sample_weight=weights
            )
            lines += axes.step(100 * recall, 100 * precision, where="post")
            chosen = result.figures["recall"].value, result.figures["precision"].value
            axes.plot(*chosen, "o", color=lines[-1].get_color())
        axes.set(xlabel="Recall of hate (%)", ylabel="Precision (%)", xlim=(0, 101), ylim=(0, 101))
        axes.set_title("Each dot is a model's threshold")
        axes.grid(alpha=0.3)
        axes.legend(lines, [result.model.name for result in comparison.results], loc="lower left")


def _classes(page: Page, comparison: Comparison, result: Result, name: str) -> None:
    counts = metrics.confusion(comparison.truth, result.flags).reshape(2, 2)
    page.table(
        ["Class", "Precision", "Recall", "F1", "Rows"],
        (
            [
                label,
                *(result.figures[prefix + each] for each in ("precision", "recall", "f1")),
                rows,
            ]
            for label, prefix, rows in zip(_CLASSES, ("other_", ""), counts.sum(1), strict=True)
        ),
    )
    with page.chart(name, f"Confusion matrix: {counts.tolist()}", 3.8, 2.8) as chart:
        axes, shares = chart.subplots(), counts / counts.sum(1, keepdims=True).clip(1)
        _grid(axes, counts, shares, ",", ["Cleared", "Flagged"], _CLASSES)
        axes.set(xlabel="The model", ylabel="The label")


def _worst_errors(page: Page, comparison: Comparison, result: Result) -> None:
    vote = Vote(result.model.folder) if result.model.manifest.backend == "vote" else None
    order = np.argsort(result.scores, kind="stable")
    wrong = order[(result.flags != comparison.truth)[order]]
    for title, places in (
        ("The worst false alarms", wrong[result.flags[wrong]][::-1][:_WORST]),
        ("The worst misses", wrong[~result.flags[wrong]][:_WORST]),
    ):
        if not len(places):
            continue
        texts = [comparison.dataset.rows[at].text for at in places]
        votes = {
            member: [f"{'flags' if s.flagged else 'clears'} ({s.hate:.2f})" for s in scores]
            for member, scores in (vote.votes(texts) if vote else {}).items()
        }
        scores = [f"{score:.3f}" for score in result.scores[places]]
        page.add("h4", title)
        page.table(["Score", *votes, "Text"], zip(scores, *votes.values(), texts, strict=True))
