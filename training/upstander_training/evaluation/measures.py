"""The quality figures, all at a detector's one default threshold."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from upstander_classifier import Classifier
from upstander_training.data.discord_lines import discord_lines
from upstander_training.data.folder import DataFolder
from upstander_training.data.references import hate_rationales, hatecheck_rows, stormfront_rows
from upstander_training.data.rows import Corpora, Row, Split
from upstander_training.data.standard_sets import (
    JUDGED,
    judged_rows,
    ordinary_chat,
    part,
    with_hate_labels,
)
from upstander_training.detectors import Detector
from upstander_training.evaluation.figures import Figure, per_thousand, percent
from upstander_training.metrics import Scores, calibration_error, confusion, measures


def measure(detector: Detector, corpora: Corpora, split: Split) -> Iterator[Figure]:
    """The headline figures, on test or development data."""
    chat = ordinary_chat(corpora, split)
    # Replies go first, since they give their scores alone too.
    replies = detector.flags([row._replace(context=before.text) for before, row in pairwise(chat)])
    yield per_thousand("ordinary chat messages", detector.flags(chat))
    yield per_thousand("the same, each as a reply to the last", replies)
    dialect = part(corpora, "twitter_aae", split)
    yield per_thousand("African American English tweets", detector.flags(dialect))
    for name in ("hatecheck", "ethos") if split == "test" else JUDGED:
        yield from _by_class(name, detector, with_hate_labels(corpora, name, split))
    for name in ("sbic_dev", "convabuse") if split == "test" else ("sbic_dev",):
        if name in corpora:
            yield from _by_class(name, detector, with_hate_labels(corpora, name, split))
    yield from _by_class("Discord-style lines", detector, [row for _, row in discord_lines(split)])
    olid, f1 = part(corpora, "olid", split), math.nan
    if threshold := detector.thresholds.offensive:
        truth = np.array([bool(row.offensive) for row in olid])
        f1 = float(measures(confusion(truth, detector.scores(olid)[:, 1] >= threshold))["macro_f1"])
    yield Figure("olid: macro-F1 of the offensive score", f1, len(olid))


def measure_other_corpora(
    detector: Detector, corpora: Corpora, folder: DataFolder, split: Split
) -> Iterator[Figure]:
    if split == "dev":
        yield from _by_class("stormfront", detector, stormfront_rows(folder))
        return
    for name in JUDGED:
        yield from _by_class(name, detector, with_hate_labels(corpora, name, split))
    templates = with_hate_labels(corpora, "identity_templates", split)
    yield per_thousand("harmless identity templates", detector.flags(templates))


def measure_discord_lines(detector: Detector, split: Split) -> Iterator[Figure]:
    groups: dict[str, list[Row]] = defaultdict(list)
    for kind, row in discord_lines(split):
        groups[f"{kind}: {'hate caught' if row.is_hate else 'not hate, left alone'}"].append(row)
    return (percent(name, _right(detector, rows)) for name, rows in sorted(groups.items()))


def measure_hatecheck(detector: Detector, folder: DataFolder, column: str) -> Iterator[Figure]:
    groups: dict[str, list[Row]] = defaultdict(list)
    for case, row in hatecheck_rows(folder):
        groups[case[column]].append(row)
    return (percent(name, _right(detector, rows)) for name, rows in groups.items() if name)


def measure_scores(detector: Detector, corpora: Corpora, split: Split) -> Iterator[Figure]:
    """How far scores can be read as probabilities, and how often a flag would be right."""
    judged = judged_rows(corpora, split)
    sets = {
        "hate, pooled corpora": (judged, 0),
        "offensive, olid": (part(corpora, "olid", split), 1),
    }
    if split == "test":
        sets["hate, ethos"] = (part(corpora, "ethos", split), 0)
    for name, (rows, column) in sets.items():
        truth = np.array([bool(row.offensive) if column else row.is_hate for row in rows])
        error = calibration_error(truth, detector.scores(rows)[:, column])
        yield Figure(f"Calibration error: {name} (%)", 100 * error, len(rows))
    chat = ordinary_chat(corpora, split)
    caught = detector.flags([row for row in judged if row.is_hate]).mean()
    alarms = detector.flags(chat).mean()
    for one_in in (1000, 100):
        right = caught / (caught + alarms * (one_in - 1)) if caught else 0
        yield Figure(f"Flags that are right if 1 in {one_in:,} is hate (%)", 100 * right, len(chat))


def measure_words(classifier: Classifier, folder: DataFolder, split: Split) -> Iterator[Figure]:
    """Compare the deciding words of flagged hate with the words that people marked."""
    precision, recall, f1, chance = [], [], [], []
    scoring = explaining = 0.0  # CPU seconds
    for words, marked in hate_rationales(folder, split):
        text = " ".join(words)
        start_time = time.process_time()
        if not classifier.score([text])[0].flagged:
            continue
        scored_time = time.process_time()
        explanation = classifier.explain(text)
        if explanation.text == text:  # or it is a passage, whose words have other places
            explaining += time.process_time() - scored_time
            scoring += scored_time - start_time
            named = {text.count(" ", 0, start) for start, _ in explanation.spans}
            hits = len(named & marked)
            precision.append(hits / max(1, len(named)))
            recall.append(hits / len(marked))
            f1.append(2 * hits / (len(named) + len(marked)))
            chance.append(len(marked) / len(words))
    yield percent("Named words that people marked too", precision)
    yield percent("The same for words named at random", chance)
    yield percent("Marked words that were named", recall)
    yield percent("F1 of the words", f1)
    cost = explaining / scoring if scoring else math.nan
    yield Figure("Cost of naming them, in scorings of the text (CPU time)", cost, len(f1))


def _by_class(name: str, detector: Detector, rows: Sequence[Row]) -> Iterator[Figure]:
    yield percent(f"{name}: accuracy", _right(detector, rows))
    yield percent(f"{name}: hate caught", _right(detector, [r for r in rows if r.is_hate]))
    harmless = [row for row in rows if not row.is_hate]
    yield percent(f"{name}: not hate, left alone", _right(detector, harmless))


def _right(detector: Detector, rows: Sequence[Row]) -> Scores:
    return 1 - np.abs(detector.flags(rows) - [row.is_hate for row in rows])
