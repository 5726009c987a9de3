import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from upstander_classifier.backends.backend import Backend
from upstander_classifier.backends.sentence_pairs import SentencePairBackend
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunker

TOKENIZER = Tokenizer.from_file(str(BUNDLED_MODEL / "tokenizer.json"))
PLAIN = "We walked along the river. "


class Words(Backend):
    """Scores "vermin" as hate, unless it also sees "quoted"."""

    chunker = Chunker(TOKENIZER, 48)

    def predict(self, inputs):
        texts = [TOKENIZER.decode(ids) for ids in inputs]
        return np.array([[0.8 if "vermin" in t and "quoted" not in t else 0.01] for t in texts])


def scored(text):
    backend = SentencePairBackend(Words())
    [chunks] = backend.split([ScoreRequest(text)])
    scores = backend.predict([chunk.input for chunk in chunks])[:, 0]
    return [(score, text[c.start : c.end]) for score, c in zip(scores, chunks, strict=True)]


def test_a_short_text_is_read_whole():
    text = f"{PLAIN * 3}They are all vermin."
    assert scored(text) == [(0.8, text)]


def test_an_attack_in_a_long_text_is_found_with_one_neighbour():
    score, passage = max(scored(f"{PLAIN * 20}They are all vermin. {PLAIN * 20}".strip()))
    assert score == pytest.approx(0.8) and passage.count(".") == 2 and "vermin" in passage


def test_the_window_around_a_pair_can_clear_it():
    text = f"{PLAIN * 20}I quoted him in full. {PLAIN}They are all vermin. {PLAIN * 20}"
    assert 0.01 < max(scored(text.strip()))[0] < 0.5


@given(st.lists(st.sampled_from(["a.", "no!", "river", "walked?!", "x" * 30, '."']), min_size=60))
def test_the_chunks_cover_every_word(words):
    text = " ".join(words)
    [chunks] = SentencePairBackend(Words()).split([ScoreRequest(text)])
    covered = {at for chunk in chunks for at in range(chunk.start, chunk.end)}
    assert all(at in covered for at, character in enumerate(text) if character != " ")


def test_a_long_run_of_stops_is_cut_in_linear_time():
    start = time.process_time()
    SentencePairBackend(Words()).split([ScoreRequest("?!" * 20_000 + "a")])
    assert time.process_time() - start < 3  # of CPU time. A quadratic step takes twenty
