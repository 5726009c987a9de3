import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_training.recipe import load_recipe
from upstander_training.rows import Row, split_by_text
from upstander_training.training_set import draw_epoch, oversample, select_training_rows


def test_duplicates_and_any_corpus_held_out_texts_are_removed():
    corpora = {
        "davidson": [
            Row("Kept once", 1, 1, "train"),
            Row("kept, **ONCE**!", 1, 1, "train"),
            Row("in our dev", 0, 0, "train"),
            Row("In our dev.", 0, 0, "dev"),
            Row("in another test", 1, 1, "train"),
        ],
        "cad": [Row("kept once", 0, 0, "train")],
        "hatecheck": [Row("In another test. ", 1, None, "test")],
    }
    assert select_training_rows(corpora, ["davidson", "cad", "hatecheck"]) == {
        "davidson": [Row("Kept once", 1, 1, "train")],
        "cad": [],
        "hatecheck": [],
    }


def test_chat_with_a_word_that_marks_hate_is_not_taught_as_harmless():
    corpora = {
        "dynahate": [Row(f"zorblat {n}", 1, 1, "train") for n in range(30)],
        "conda": [Row("you zorblat", 0, 1, "train"), Row("you noob", 0, 1, "train")],
    }
    assert [row.hate for row in select_training_rows(corpora, corpora)["conda"]] == [None, 0]


@given(st.text("abcdef ", min_size=1))
def test_duplicates_land_in_the_same_split(text):
    assert split_by_text(f"x{text}") == split_by_text(f"**X{text.upper()}**!")


@given(st.integers(1, 50), st.integers(100, 400), st.floats(0.35, 0.6))
def test_oversampling_repeats_only_hate_up_to_its_share(hateful, harmless, share):
    rows = [Row(str(n), float(n < hateful), None, "train") for n in range(hateful + harmless)]
    result = oversample(rows, share, random.Random(0))
    assert set(result) == set(rows)
    assert sum(not row.is_hate for row in result) == harmless
    assert sum(row.is_hate for row in result) / len(result) == pytest.approx(share, abs=0.01)


def test_epochs_are_seeded_and_work_through_a_capped_corpus():
    corpora = {"goemotions": [Row(f"message number {n}", 0, 0, "train") for n in range(30)]}
    noisy = load_recipe("default").model_copy(update={"corpora": {"goemotions": 10}})
    assert draw_epoch(corpora, noisy, 0) == draw_epoch(corpora, noisy, 0)
    plain = noisy.model_copy(update={"noise_share": 0, "context_share": 0})
    drawn = [row for epoch in range(3) for row in draw_epoch(corpora, plain, epoch)]
    assert sorted(drawn) == sorted(corpora["goemotions"])
