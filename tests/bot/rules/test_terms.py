"""Lists of terms, as people type and save them."""

import pytest

from upstander.rules.terms import parse_terms, read_term_file
from upstander_classifier.errors import UpstanderError

TERMS = ("blue moon", "c++", "coño")


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("(((Who))), 41%, a$$, 🐒", ("(((who)))", "41%", "a$$", "🐒")),
        ("कमीना，笨蛋、在日", ("कमीना", "笨蛋", "在日")),
        ("https://www.BadSite.com/, **zor**", ("badsite.com", "*zor*")),
        ("<:zorblat:123>, one,, ONE ,", (":zorblat:", "one")),
        ("f***, **ck", ("f***", "**ck")),
        ("“one, two”, „three“", ("one, two", "three")),
        (";)", (";)",)),
        ("tl;dr", ("tl;dr",)),
        ("one;two", ("one", "two")),
        ('"stray\nnext', ("stray", "next")),
    ],
)
def test_terms_are_saved_as_typed(typed, saved):
    assert parse_terms(typed) == saved


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Blue  Moon\r\n\r\nc++ \r\ncon\u0303o\r\n"),
        ("a.txt", "# my list\n- blue moon\n- c++\n3. coño"),
        ("a.txt", "blue moon, c++,\ncoño"),
        ("a.txt", "blue\u00a0moon; c++; coño"),
        ("a.csv", '"blue moon","c++","coño"'),
        ("a.csv", "Word\nblue moon\nc++\ncoño"),
        ("a.csv", "blue moon,,\nc++,,\n,,\ncoño,,"),
        ("a.csv", "sep=;\nOur list;\nLevel;Term\nhigh;blue moon\nlow;c++\nlow;coño\nnone"),
        ("a.tsv", "keyword\tnote\nblue moon\tone, two\nc++\t\ncoño\tx"),
        ("a.json", '[\n "blue moon", "c++", "co\\u00f1o"]'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gives_the_same_terms_however_it_was_saved(name, text, encoding):
    assert read_term_file(name, text.encode(encoding)) == TERMS


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "coño".encode("cp1252"), "not UTF-8"),
        ("a.txt", b"", "no terms"),
        ("a.txt", b"fine\n" + b"long " * 20, "`long long"),
        ("a.csv", b"one,high\ntwo,low", "several columns"),
        ("a.json", b'{"terms": 1}', "must be a list"),
        ("a.json", b"[", "not valid JSON"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, content, cause):
    with pytest.raises(UpstanderError, match=cause):
        read_term_file(name, content)
