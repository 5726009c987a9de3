"""Allowed and blocked terms."""

import re
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from upstander.rules.terms import find_blocked, parse_terms, without_allowed


@given(st.lists(st.sampled_from(["red", "Fox", "foxes", "ran", "**red**", "red!"]), max_size=8))
def test_terms_match_whole_words_and_an_allowed_one_takes_only_itself(words):
    text, terms = " ".join(words), parse_terms("RED  fox")
    bare = [word.strip("*!").lower() for word in words]
    hits = sum(pair == ("red", "fox") for pair in pairwise(bare))
    assert (find_blocked(text, terms) is not None) == bool(hits)
    assert len(re.findall(r"\w+", without_allowed(text, terms))) == len(words) - 2 * hits
