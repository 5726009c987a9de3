import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier import UpstanderError
from upstander_training.data.overlap import HeldOut
from upstander_training.data.rows import Row, split_by_text
from upstander_training.data.sampling import draw_epoch, oversample
from upstander_training.data.training_data import (
    held_out_texts,
    refuse_leaks,
    select_training_rows,
)


def select(corpora):
    return select_training_rows(corpora, corpora, held_out_texts(corpora))


def test_duplicates_and_any_corpus_held_out_texts_are_removed():
    corpora = {
        "davidson": [
            Row("Kept once", 1, 1, "train"),
            Row("kept, **ONCE**!", 1, 1, "train"),
            Row("in our dev", 0, 0, "train"),
            Row("In our dev.", 0, 0, "dev"),
            Row("in another test", 1, 1, "train"),
            Row("well, this is very nearly a test text", 1, 1, "train"),
        ],
        "cad": [Row("kept once", 0, 0, "train")],
        "hatecheck": [
            Row("In another test. ", 1, None, "test"),
            Row("This is very nearly a test text", 1, None, "test"),
        ],
    }
    assert select(corpora) == {
        "davidson": [Row("Kept once", 1, 1, "train")],
        "cad": [],
        "hatecheck": [],
    }


WORD_SETS = st.sets(st.sampled_from([f"word{n}" for n in range(14)]), min_size=4)


@given(st.lists(WORD_SETS, max_size=8), WORD_SETS)
def test_the_index_finds_exactly_the_near_copies(held, words):
    near = any(5 * len(words & other) >= 4 * len(words | other) for other in held)
    assert (" ".join(words) in HeldOut(map(" ".join, held))) == near


def test_a_leak_is_refused_with_its_source_and_text():
    held_out = HeldOut(["the quick brown fox jumps over it"])
    refuse_leaks({"written": [Row("the slow brown dog", 0, 0, "train")]}, held_out)
    with pytest.raises(UpstanderError, match=r"'written'.*quick brown fox jumps"):
        refuse_leaks({"written": [Row("the quick brown fox jumps over", 0, 0, "train")]}, held_out)


def test_chat_with_a_word_that_marks_hate_is_not_taught_as_harmless():
    corpora = {
        "dynahate": [Row(f"zorblat {n}", 1, 1, "train") for n in range(30)],
        "conda": [Row("you zorblat", 0, 1, "train"), Row("you noob", 0, 1, "train")],
    }
    assert [row.hate for row in select(corpora)["conda"]] == [None, 0]


@given(st.text("abcdef ", min_size=1))
def test_duplicates_land_in_the_same_split(text):
    assert split_by_text(f"x{text}") == split_by_text(f"**X{text.upper()}**!")


@given(st.integers(1, 50), st.integers(100, 400), st.floats(0.35, 0.6))
def test_oversampling_repeats_only_hate_up_to_its_share(hateful, harmless, share):
    rows = [("", Row(str(n), float(n < hateful), None, "train")) for n in range(hateful + harmless)]
    result = oversample(rows, share, None, random.Random(0))
    assert set(result) == set(rows)
    assert sum(not row.is_hate for _, row in result) == harmless
    assert sum(row.is_hate for _, row in result) / len(result) == pytest.approx(share, abs=0.01)


def test_epochs_are_seeded_and_work_through_a_capped_corpus():
    corpora = {"chat": [Row(f"message number {n}", 0, 0, "train") for n in range(30)]}
    epochs = [draw_epoch(corpora, {"chat": 10}, 0.3, None, 1, epoch) for epoch in (0, 1, 2, 0)]
    assert epochs[0] == epochs[3]
    assert sorted(row for epoch in epochs[:3] for _, row in epoch) == sorted(corpora["chat"])
