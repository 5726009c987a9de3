import pytest

from support import HARMLESS, HATE
from upstander_classifier import Classifier
from upstander_training.data.rows import Row
from upstander_training.detectors import Detector
from upstander_training.evaluation.languages import Column, language_tables, measure_column


def keyword_detector(asked):
    def scorer(requests):
        asked.extend(requests)
        return [(float("grr" in request.text), 0) for request in requests]

    return Detector("keyword", scorer, reads_context=False)


def test_each_language_counts_the_same_in_the_mean_but_not_when_pooled():
    texts = {"de": ["grr", "grr a", "grr b", "c"], "pl": ["grr", "d", "e", "f", "g", "h", "i", "j"]}
    rows = [Row(text, 1, 1, "test", None, code) for code in texts for text in texts[code]]

    def values(counts):
        figures = measure_column(keyword_detector([]), Column("", rows, counts))
        return {name: round(figure.value, 1) for name, figure in figures.items()}

    assert values("caught") == {"de": 75, "pl": 12.5, "Mean": 43.8, "Worst": 12.5, "Pooled": 33.3}
    assert [values(c)["Worst"] for c in ("left alone", "flagged", "per 1,000")] == [25, 75, 750]


def test_development_figures_score_no_test_text_and_each_text_once(corpora):
    asked = []
    said = "\n".join(language_tables(keyword_detector(asked), corpora, "dev"))
    assert "Ordinary messages" in said and "HateCheck" not in said
    texts = [request.text for request in asked]
    tested = {row.text for rows in corpora.values() for row in rows if row.split == "test"}
    assert len(texts) == len(set(texts)) > 100 and not tested & set(texts)


def test_a_reply_also_gives_its_score_alone():
    classifier = Classifier.load()
    detector, texts = Detector.of(classifier), [HATE, HARMLESS, "you people are vermin"]
    detector.scores([Row(text, None, None, "dev", "I am Jewish") for text in texts])
    detector.scorer = None  # nothing more may be scored
    # Batches of different sizes round the last digits differently.
    for known, score in zip(detector.scores(texts), classifier.score(texts), strict=True):
        assert known == pytest.approx([score.hate, score.offensive], abs=1e-6)
