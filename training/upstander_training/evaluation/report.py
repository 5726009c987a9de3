"""Print figures as Markdown tables, and plot recall against false alarms."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from upstander_classifier import Classifier
from upstander_training.data.folder import DataFolder
from upstander_training.data.rows import Corpora, Split
from upstander_training.data.standard_sets import judged_rows, ordinary_chat, part
from upstander_training.detectors import Detector
from upstander_training.evaluation import measures
from upstander_training.evaluation.figures import Figure
from upstander_training.evaluation.robustness import measure_first_stage, measure_robustness

_NAME_WIDTH = 56


def table(
    title: str, detectors: Sequence[Detector], measure: Callable[[Detector], Iterable[Figure]]
) -> Iterator[str]:
    names = [detector.name for detector in detectors]
    yield f"\n| {title:<{_NAME_WIDTH}} | {' | '.join(names)} |   Rows |"
    yield f"|{'-' * (_NAME_WIDTH + 2)}|{''.join('-' * (len(n) + 1) + ':|' for n in names)}-------:|"
    for figures in zip(*map(measure, detectors), strict=True):
        cells = [
            ("-" if math.isnan(figure.value) else f"{figure.value:.1f}").rjust(len(name))
            for figure, name in zip(figures, names, strict=True)
        ]
        name, _, rows = figures[0]
        yield f"| {name:<{_NAME_WIDTH}} | {' | '.join(cells)} | {rows:>6,} |"


def details(
    classifier: Classifier,
    without_first_stage: Classifier,
    detectors: Sequence[Detector],
    corpora: Corpora,
    folder: DataFolder,
    split: Split,
) -> Iterator[str]:
    """The first detector is `classifier`."""
    ours, full = detectors[:1], Detector.of(without_first_stage)
    if split == "test":
        for title, column in (("function", "functionality"), ("target group", "target_ident")):
            by_column = partial(measures.measure_hatecheck, folder=folder, column=column)
            yield from table(f"HateCheck accuracy by {title}", detectors, by_column)
    sections: dict[str, Callable[[Detector], Iterable[Figure]]] = {
        "Discord-style lines": lambda d: measures.measure_discord_lines(d, split),
        "Other corpora": lambda d: measures.measure_other_corpora(d, corpora, folder, split),
        "Scores": lambda d: measures.measure_scores(d, corpora, split),
        "Disguises": lambda d: measure_robustness(d, corpora, split),
        "First stage": lambda d: measure_first_stage(d, full, corpora, split),
        "Deciding words": lambda _: measures.measure_words(classifier, folder, split),
    }
    for title, measure in sections.items():
        yield from table(title, ours, measure)


def plot(detectors: Sequence[Detector], corpora: Corpora, split: Split, path: Path) -> None:
    from matplotlib.figure import Figure as Chart

    names = {"ethos": "ETHOS", "hatecheck": "HateCheck"}
    sets = {title: part(corpora, name, split) for name, title in names.items()}
    sets = sets if split == "test" else {"Development corpora": judged_rows(corpora, split)}
    chart = Chart(figsize=(1 + 4 * len(sets), 3.8), dpi=120, layout="constrained")
    panels = chart.subplots(1, len(sets), sharey=True, squeeze=False)[0]
    for axes, (title, rows) in zip(panels, sets.items(), strict=True):
        for detector in detectors:
            chat = np.sort(detector.scores(ordinary_chat(corpora, split))[:, 0])[::-1]
            hate = detector.scores([row for row in rows if row.is_hate])[:, 0]
            if np.isnan(chat).any():
                continue
            counts = np.arange(1, len(chat) // 50 + 1)
            caught = 100 * (hate > chat[counts, None]).mean(axis=1)
            [line] = axes.plot(1000 * counts / len(chat), caught, label=detector.name)
            chosen = [(each >= detector.thresholds.hate).mean() for each in (chat, hate)]
            axes.plot(1000 * chosen[0], 100 * chosen[1], "o", color=line.get_color())
        axes.set(title=title, xscale="log", xlim=(0.3, 20), ylim=(0, 100))
        axes.set_xticks([0.5, 1, 2, 5, 10, 20], ["0.5", "1", "2", "5", "10", "20"])
        axes.set_xlabel("Flags per 1,000 ordinary chat messages")
        axes.grid(alpha=0.3)
    panels[0].set_ylabel("Hate caught (%)")
    panels[0].legend(loc="upper left")
    chart.savefig(path)
