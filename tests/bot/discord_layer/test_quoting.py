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


def test_deciding_words_are_marked_inside_text_without_spaces():
    finding = replace(FINDING, text="好 他们都是害虫啊 ok no", words=("他们", "害虫", "no"))
    assert quote(finding) == "> 好 __**他们**__都是__**害虫**__啊 ok __**no**__"


def test_a_passage_without_spaces_is_not_cut_as_one_long_word():
    passage = "今天天气很好" * 10 + "他们都是害虫"
    assert passage in quote(replace(FINDING, text=passage * 20, passage=passage, words=()))
