"""No handling of members' text is quadratic."""

import time
from dataclasses import replace

import pytest

from sample_records import FINDING
from upstander.discord_layer.quoting import literal, quote
from upstander.rules.similarity import are_alike
from upstander.rules.term_lists import TermLists
from upstander.rules.terms import Term
from upstander.workflow.admin.exports import safe_cell


@pytest.mark.parametrize("unit", ["*", "a ", "\u0301", "a.", "\n", " ", '"', ";", "||a"])
def test_time_grows_in_line_with_the_text(unit):
    text = unit * 60_000
    finding = replace(FINDING, text=text, passage=text[:2000], words=("a",))
    start = time.process_time()
    quote(finding), literal(text), safe_cell(text), are_alike(finding, finding)
    terms = TermLists([Term("a a")], [Term("a b"), Term("*aab*")])
    terms.without_allowed(text), terms.find_blocked(text + "b")
    assert time.process_time() - start < 2  # of CPU time. A quadratic step would take minutes
