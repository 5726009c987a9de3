"""The quick way to tokenize gives what the library gives."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, normalizers

from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.plain_tokens import PlainTokens


def bundled(folder=""):
    return Tokenizer.from_file(str(BUNDLED_MODEL / folder / "tokenizer.json"))


CHUNKER, LIBRARY = Chunker(bundled(), 24), Chunker(bundled(), 24)
LIBRARY._plain = None
PIECES = [" ", " ", "Hello", "zorblatt", "x" * 101, "[SEP]", "##", "’", "“", "é", "¤", "1488", "_"]


@given(st.lists(st.sampled_from(PIECES) | st.text(st.characters(codec="ascii"), max_size=4)))
def test_a_text_has_the_librarys_chunks_in_a_batch_and_alone(pieces):
    text = "".join(pieces)
    assert CHUNKER.split([text] * 10) + CHUNKER.split([text]) == LIBRARY.split([text]) * 11


def test_plain_chat_takes_the_quick_way_and_a_code_does_not():
    plain, text = PlainTokens.of(bundled()), "I don’t know, Zorblatt!"
    assert plain.ids(text) == bundled().encode(text, add_special_tokens=False).ids
    assert plain.ids("say 1488") is None


@pytest.mark.parametrize(
    "normalizer",
    [
        None,
        normalizers.BertNormalizer(lowercase=False),
        normalizers.Sequence([normalizers.BertNormalizer(), normalizers.Replace("a", "b")]),
    ],
)
def test_any_other_tokenizer_is_left_to_the_library(normalizer):
    tokenizer = bundled()
    tokenizer.normalizer = normalizer
    assert PlainTokens.of(tokenizer) is None
    assert PlainTokens.of(bundled("multilingual")) is None
