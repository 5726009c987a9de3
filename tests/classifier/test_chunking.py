from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.text.chunking import Chunker, group_by_length


@pytest.fixture(scope="module")
def tokenizer():
    return Tokenizer.from_file(str(BUNDLED_MODEL / "tokenizer.json"))


@given(
    words=st.lists(st.sampled_from(["cat", "unbelievably", "zqxj", "!"]), min_size=1, max_size=200),
    limit=st.integers(8, 80),
)
def test_chunks_fit_cover_and_overlap(tokenizer, words, limit):
    text = " ".join(words)
    [chunks] = Chunker(tokenizer, limit).split([text])
    assert all(len(chunk.input) <= limit for chunk in chunks)
    assert (chunks[0].start, chunks[-1].end) == (0, len(text))
    assert all(a.start < b.start < a.end for a, b in pairwise(chunks))


def test_a_short_text_is_encoded_as_the_tokenizer_would(tokenizer):
    [[chunk]] = Chunker(tokenizer, 80).split(["hello there"])
    assert chunk.input == tuple(tokenizer.encode("hello there").ids)


def test_a_typed_special_token_is_only_text(tokenizer):
    [[chunk]] = Chunker(tokenizer, 80).split(["one [SEP] two"])
    assert chunk.input.count(tokenizer.token_to_id("[SEP]")) == 1


@given(
    st.lists(st.lists(st.just(0), min_size=1, max_size=12)), st.integers(1, 40), st.integers(0, 9)
)
def test_batches_hold_every_row_once_and_need_little_padding(rows, budget, padding):
    groups = list(group_by_length(rows, budget, padding))
    assert sorted(at for group in groups for at in group) == list(range(len(rows)))
    for group in groups:
        lengths = [len(rows[at]) for at in group]
        assert lengths[0] == max(lengths)
        assert lengths[0] * len(group) - sum(lengths) <= padding
        assert len(group) == 1 or lengths[0] * len(group) <= budget
