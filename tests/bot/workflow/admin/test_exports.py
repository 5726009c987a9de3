"""Exported text never runs as a formula."""

import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from upstander.workflow.admin.exports import safe_cell


@given(st.text('=+-@ \t\r\n;,"a\x00\ud800'), st.sampled_from(",;\t"))
def test_no_cell_can_be_read_as_a_formula_whatever_the_separator(text, separator):
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerow(["1", safe_cell(text), "2"])
    for row in csv.reader(io.StringIO(file.getvalue(), newline=""), delimiter=separator):
        assert not any(cell.strip().startswith(tuple("=+-@")) for cell in row)
