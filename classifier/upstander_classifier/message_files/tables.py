"""CSV and TSV, whatever the separator and whatever stands above the header."""

import csv
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, TextIO

from upstander_classifier.message_files.records import (
    BadFile,
    Fields,
    Message,
    NoSuchField,
    find_fields,
    no_text_field,
    numbered_lines,
)
from upstander_classifier.request import MAX_CHARACTERS

_SEPARATORS = ",\t;|"
_LINES_TO_SEARCH = 30
_ROWS_FOR_A_PATTERN = 3


class _Header(NamedTuple):
    line: int
    separator: str
    names: list[str]
    fields: Fields


def read_table(file: TextIO, column: str | None) -> Iterator[Message]:
    if not file.seekable():
        raise BadFile("a table cannot be read from a pipe. Save it to a file first.")
    csv.field_size_limit(MAX_CHARACTERS)
    header = _find_header(file, column)
    if header is None:
        return
    fields, width = header.fields, len(header.names)
    # Spreadsheets quote the cells of a TSV; most programs write quotes in it as they come.
    quoted = header.separator != "\t" or _is_well_quoted(file, header)
    usual_width = _usual_width(file, header, quoted)
    for line, cells in _rows(file, header, quoted):
        if width == 1:
            cells = [header.separator.join(cells)]
        if not _fits(cells, header) or _is_text_cut(cells, header, usual_width):
            raise BadFile(
                f"line {line} has {len(cells)} cells, but the header names "
                f"{_filled(header.names)}. Give each row all its cells, and put quotes around "
                f"text that holds {header.separator!r}."
            )
        yield fields.message(cells[fields.text].strip(), partial(_cell, cells))


def _find_header(file: TextIO, column: str | None) -> _Header | None:
    """Return None for an empty file."""
    lines = [
        (number, *max(((mark, _cells(line, mark)) for mark in _SEPARATORS), key=_width))
        for number, line in islice(numbered_lines(file), _LINES_TO_SEARCH)
        if line.strip(f'{_SEPARATORS}" \r\n')
    ]
    if not lines:
        return None
    headers = [
        _Header(number, separator, names, fields)
        for number, separator, names in lines
        if (fields := find_fields(tuple(names), column))
    ]
    if not headers:
        widest = max(lines[:5], key=lambda line: len(line[2]))
        raise NoSuchField(
            f"{no_text_field(widest[2], column)} "
            "For one message a line with no header, add --input-format lines."
        )
    header, *later = headers
    # A lone "Messages" is a title if a fuller header follows it.
    following = next((number for number, _, _ in lines if number > header.line), None)
    if (
        later
        and later[0].line == following
        and _filled(header.names) == 1 < _filled(later[0].names)
    ):
        return later[0]
    above = next((cells for number, _, cells in lines if number == header.line - 1), [])
    if not column and _filled(above) >= _filled(header.names):
        raise BadFile(
            f"line {header.line} may be the header, or a row that happens to say "
            f"'{header.names[header.fields.text].strip()}'. Name the text's column with --column."
        )
    return header


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _width(candidate: tuple[str, list[str]]) -> int:
    return len(candidate[1])


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _fits(cells: list[str], header: _Header) -> bool:
    return len(cells) > header.fields.text and not _filled(cells[len(header.names) :])


def _usual_width(file: TextIO, header: _Header, quoted: bool) -> int:
    """The header's width, unless every row ends in the same number of spare separators."""
    widths = (len(cells) for _, cells in _rows(file, header, quoted))
    first = list(islice(widths, _ROWS_FOR_A_PATTERN))
    is_pattern = len(first) == _ROWS_FOR_A_PATTERN and first[0] > len(header.names)
    is_usual = is_pattern and all(width == first[0] for width in chain(first, widths))
    return first[0] if is_usual else len(header.names)


def _is_text_cut(cells: list[str], header: _Header, usual_width: int) -> bool:
    """An unquoted separator pushes the rest of a text into the next cell, and widens the row."""
    after = header.fields.text + 1
    is_too_wide = len(cells) > usual_width or not _filled(header.names[after:])
    return is_too_wide and bool(_filled(cells[after:]))


def _cell(cells: list[str], at: int | None) -> str | None:
    return cells[at].strip() if at is not None and at < len(cells) else None


def _rows(file: TextIO, header: _Header, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    file.seek(0)
    reader = csv.reader(
        (line for number, line in numbered_lines(file) if number > header.line),
        delimiter=header.separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=len(header.names) > 1,
        strict=True,
    )
    start = header.line + 1
    try:
        for cells in reader:
            if _filled(cells):
                yield start, cells
            start = header.line + reader.line_num + 1
    except csv.Error as error:
        raise BadFile(
            f"the quotes in the row at line {start} do not match up ({error}). "
            'Inside a quoted cell, write each " twice.'
        ) from error


def _is_well_quoted(file: TextIO, header: _Header) -> bool:
    """A stray quote breaks the quoting rules, or makes one cell swallow whole rows."""
    try:
        cells = (cell for _, row in _rows(file, header, True) for cell in row)
        may_hold_rows = sum("\n" in cell and "\t" in cell for cell in cells)
        return not (
            may_hold_rows and all(_fits(row, header) for _, row in _rows(file, header, False))
        )
    except BadFile:
        return False
