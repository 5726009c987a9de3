"""Members' text is shown as typed."""

import re
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from sample_records import FINDING, odd_texts
from upstander.discord_layer.quoting import fit, literal, plain, quote


@given(odd_texts)
def test_no_markup_survives_quoting(text):
    finding = replace(FINDING, text=text, passage=text)
    quoted = [line[2:] for line in quote(finding).split("\n") if line.startswith("> ")]
    for line in (literal(text), *quoted):
        assert not re.search(r"[\\*_~|`<>\[\]#:@\n-]", re.sub(r"\\.", "", line))


@given(st.text("ab *_\\`<>@.1", max_size=80))
def test_quoting_loses_nothing(text):
    assert plain(literal(text)) == " ".join(text.split())


@given(st.lists(st.text("a", min_size=1, max_size=40)), st.integers(30, 200))
def test_a_list_fits_and_counts_what_it_leaves_out(items, limit):
    joined = fit(items, limit)
    left_out = int(match[1]) if (match := re.search(r"and (\d+) more", joined)) else 0
    assert len(joined) <= limit and len(re.findall(r"^a+$", joined, re.M)) + left_out == len(items)
