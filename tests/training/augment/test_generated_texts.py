"""The texts that training writes, derives and disguises."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier.text.cleaning import CLEANINGS
from upstander_classifier.text.word_repair import WordRepairer
from upstander_training.augment.derive import Deriver
from upstander_training.augment.disguises import RESPELLINGS
from upstander_training.augment.groups import PROTECTED, UNPROTECTED
from upstander_training.augment.noise import add_noise
from upstander_training.augment.own_text import KINDS, harmless_rows, quoting_rows, written_lines

SENTENCE = "the little garden party starts tomorrow evening"


def test_written_rows_are_filled_in_and_leave_out_the_held_out_lines():
    texts = {row.text for row in harmless_rows(random.Random(0))}
    assert len(texts) > 5000 and not any("<group>" in t or "<adjective>" in t for t in texts)
    for kind in KINDS:
        assert written_lines(kind, "test") and not texts & set(written_lines(kind, "dev", "test"))


def test_every_frame_holds_its_quote_and_both_labels_occur():
    rows = list(quoting_rows(["QUOTE"], 3000, random.Random(0)))
    assert all(row.text.count("QUOTE") == 1 for row in rows)
    assert {row.hate for row in rows} == {0, 1}


def test_derived_texts_swap_negate_and_reword():
    similar = {"early": ["late"]}
    deriver = Deriver(["muslims are early"], ["they sing"], similar, [], random.Random(0))
    texts = {deriver.draw() for _ in range(3000)}
    for groups in (PROTECTED, UNPROTECTED):
        assert len(texts & {f"{group.plural} are early" for group in groups}) > 10
    for ending in (" are not early", " are late", " sing"):
        assert texts & {group.plural + ending for group in PROTECTED}


@pytest.mark.parametrize("kind", RESPELLINGS)
def test_cleaning_undoes_nearly_every_respelling(kind):
    rng, speller = random.Random(0), WordRepairer(SENTENCE.split())
    disguised = [RESPELLINGS[kind](SENTENCE, rng) for _ in range(50)]
    assert sum(text != SENTENCE for text in disguised) >= 40
    read = [CLEANINGS["discord-2"].readings(text, speller)[-1] for text in disguised]
    assert sum(text.lower() == SENTENCE for text in read) >= 45


@given(st.text(), st.integers())
def test_noise_takes_any_text(text, seed):
    assert bool(add_noise(text, random.Random(seed))) == bool(text.split())
