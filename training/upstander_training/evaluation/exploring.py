"""A look at a dataset before training: balance, lengths, duplicates, word clouds and topics."""

import warnings
from collections import Counter
from pathlib import Path

import numpy as np
from matplotlib.font_manager import findfont
from sklearn.decomposition import NMF
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from wordcloud import STOPWORDS, WordCloud

from upstander_classifier.backends.words import split_words
from upstander_classifier.errors import UpstanderError
from upstander_classifier.text.cleaning import clean
from upstander_training.data.datasets import Dataset, group_duplicates
from upstander_training.data.rows import Row
from upstander_training.evaluation.pages import Page

_CLASSES = {"Not hate": False, "Hate": True}
_COLOURS = {"Not hate": "tab:blue", "Hate": "tab:orange"}
_COMMON = ENGLISH_STOP_WORDS | {*split_words(" ".join(STOPWORDS))}
_TOPICS = 8


def explore(dataset: Dataset, out: Path) -> tuple[list[str], Path]:
    """Return the main facts, and the report's page."""
    rows = dataset.rows
    if not rows:
        raise UpstanderError(f"{dataset.name} has no labelled rows.")
    texts = [split_words(clean(row.text)) for row in rows]
    by_class = {
        name: [words for words, row in zip(texts, rows, strict=True) if row.is_hate == is_hate]
        for name, is_hate in _CLASSES.items()
    }
    repeated = sorted((g for g in group_duplicates(rows) if len(g) > 1), key=len, reverse=True)
    disputed = [group for group in repeated if len({row.is_hate for row in group}) > 1]
    hate, lengths = len(by_class["Hate"]), list(map(len, texts))
    facts = [
        f"Rows: {len(rows):,}. Hate: {hate:,} ({hate / len(rows):.1%}).",
        f"Words in a text: median {np.median(lengths):g}, most {max(lengths):,}.",
        f"Extra copies: {sum(len(group) - 1 for group in repeated):,}. "
        f"Texts whose copies have both labels: {len(disputed):,}.",
        *dataset.notes,
    ]
    page = Page(dataset.name, out)
    page.add("p", *facts)
    page.add("h2", "Labels, lengths and duplicates")
    _counts(page, by_class, repeated)
    for title, groups in (("The most repeated", repeated), ("With both labels", disputed)):
        if groups:
            page.add("h3", title)
            lines = ((len(g), sum(row.is_hate for row in g), g[0].text) for g in groups[:15])
            page.table(["Copies", "Labelled hate", "Text"], lines)
    page.add("h2", "Words")
    _clouds(page, by_class)
    page.add("h2", "Topics")
    _topics(page, texts, rows)
    return facts, page.write()


def _counts(page: Page, by_class: dict[str, list[list[str]]], repeated: list[list[Row]]) -> None:
    lengths = {name: list(map(len, texts)) for name, texts in by_class.items() if texts}
    longest = max(2, int(np.percentile(np.concatenate(list(lengths.values())), 99)))
    edges = np.arange(0, longest + 1 + (step := 1 + longest // 40), step).tolist()
    with page.chart("counts", "Label balance, lengths and duplicates", 11, 3.4) as chart:
        balance, spread, copies = chart.subplots(1, 3, width_ratios=[1, 2, 1])
        extra = Counter(row.is_hate for group in repeated for row in group[1:])
        for axes, title, counts in (
            (balance, "Rows", [len(texts) for texts in by_class.values()]),
            (copies, "Extra copies", [extra[is_hate] for is_hate in _CLASSES.values()]),
        ):
            axes.bar_label(axes.bar(list(_CLASSES), counts, color=_COLOURS.values()), fmt="{:,.0f}")
            axes.set(title=title, ylim=(0, 1.12 * max(1, *counts)))
        for name, own in lengths.items():
            shares = 100 * np.histogram(np.minimum(own, longest), edges)[0] / len(own)
            spread.stairs(shares, edges, label=name, color=_COLOURS[name], linewidth=1.5)
        spread.set(title="Lengths", ylabel="Share of the class (%)")
        spread.set_xlabel(f"Words (the last step includes all above {longest})")
        spread.legend()


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if len(word) > 1 and word not in _COMMON]


def _clouds(page: Page, by_class: dict[str, list[list[str]]]) -> None:
    with page.chart("clouds", "The commonest words of each class", 11, 3.9) as chart:
        for axes, (name, texts) in zip(chart.subplots(1, 2), by_class.items(), strict=True):
            axes.set_title(name)
            axes.set_axis_off()
            if counts := Counter(word for words in texts for word in _telling(words)):
                font = findfont("DejaVu Sans")  # it has more scripts than the library's own
                cloud = WordCloud(font, 540, 340, background_color="white", random_state=0)
                cloud.max_words = 80
                axes.imshow(cloud.generate_from_frequencies(counts).to_array())


def _topics(page: Page, texts: list[list[str]], rows: list[Row]) -> None:
    vectoriser = TfidfVectorizer(analyzer=_telling, min_df=2, max_features=10_000)
    try:
        weights = vectoriser.fit_transform(texts)
    except ValueError:
        page.add("p", "Too few words repeat for there to be topics.")
        return
    model = NMF(min(_TOPICS, *weights.shape), init="nndsvd", random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        shares = model.fit_transform(weights)
    words, hate = vectoriser.get_feature_names_out(), np.array([row.is_hate for row in rows])
    topics = np.where(shares.any(1), shares.argmax(1), -1)
    names = [", ".join(words[each.argsort()[::-1][:6]]) for each in model.components_]
    counts = {
        name: np.bincount(topics[(hate == is_hate) & (topics >= 0)], minlength=len(names))
        for name, is_hate in _CLASSES.items()
    }
    with page.chart("topics", "Rows of each class in each topic", 11, 3.6) as chart:
        axes, start = chart.subplots(), np.zeros(len(names))
        for name, own in counts.items():
            axes.barh(range(len(names)), own, left=start, label=name, color=_COLOURS[name])
            start = start + own
        axes.set_yticks(range(len(names)), [name[:60] for name in names])
        axes.invert_yaxis()
        axes.set_xlabel("Rows")
        axes.legend()
    page.table(["Topic", *counts], zip(names, *counts.values(), strict=True))
