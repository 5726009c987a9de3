"""Allowed and blocked terms, and the lists in which admins type, paste or upload them."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from upstander.rules.term_readings import fold, is_emoji_name
from upstander_classifier.errors import UpstanderError

MOST_TERMS = 1000
LONGEST_TERM = 60
LARGEST_LIST = 256 * 1024  # bytes

_HEADING = re.compile(
    r"((blocked|banned|bad|allowed)[ _]?)?(term|word|keyword|phrase|slur|text)s?:?", re.IGNORECASE
)
_ROWS_ABOVE_HEADING = 5
_COMMENT = re.compile(r"\s*(#|//)(\s|$)|sep=.$")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,4}[.)])\s+")
_SEMICOLON_BETWEEN_TERMS = re.compile(r"\S; |\w{3};\w{3}")  # and not in ";)" or "tl;dr"
_AS_KEYBOARD_MARKS = str.maketrans("，、“”„", ',,"""')  # as phones and other languages type them
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff\ufeff]")
_LINK = re.compile(r"https?://(?:www\.)?(\S+?)/?")
_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_BOLD = re.compile(r"\*{2,}([^*]+)\*{2,}")
_WILDCARD = re.compile(r"^\*(?!\*)|(?<!\*)\*$")  # several stars censor a word, as in "f***"
_LOST_SOMETHING = re.compile(r"^.{1,4}$|^[\d ]+$|(?<!\S)\S(?!\S)| (com|net|org|gg|io)\b|[^ -~]")


@dataclass(frozen=True, slots=True)
class Term:
    text: str  # as typed, in lower case. One * at either end stands for the rest of a word
    channel_id: int | None = None  # a channel or a category. None: the whole server
    deletes: bool = False
    is_reduced: bool = False  # saved in database format 3, without its symbols and accents

    @property
    def core(self) -> str:
        return _WILDCARD.sub("", self.text)

    @property
    def has_open_start(self) -> bool:
        return self.text.startswith("*") and not self.text.startswith("**")

    @property
    def has_open_end(self) -> bool:
        return self.text.endswith("*") and not self.text.endswith("**")

    @property
    def is_doubtful(self) -> bool:
        """Whether it looks like what is left of a term that had symbols, accents or emoji."""
        return self.is_reduced and bool(
            _LOST_SOMETHING.search(self.text) or is_emoji_name(self.text)
        )


def parse_terms(text: str) -> tuple[str, ...]:
    """Read terms that have commas or line breaks between them."""
    return _checked(cell for row in _rows(text) for cell in row)


def read_term_file(name: str, content: bytes) -> tuple[str, ...]:
    """Read a list that was saved as text, as a spreadsheet's CSV or as JSON."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise UpstanderError(
            "That file is not UTF-8 text. Save it as text or CSV, in UTF-8."
        ) from error
    if name.lower().endswith(".json"):
        return _checked(_json_terms(text))
    is_sheet = name.lower().endswith((".csv", ".tsv"))
    rows = _rows(text, is_sheet)
    for at, row in enumerate(rows[: _ROWS_ABOVE_HEADING if is_sheet else 1]):
        if columns := [n for n, cell in enumerate(row) if _HEADING.fullmatch(cell.strip())]:
            return _checked("".join(each[columns[0] :][:1]) for each in rows[at + 1 :])
    is_table = len(rows) > 1 and any(sum(map(bool, row)) > 1 for row in rows)
    if is_table and is_sheet:
        raise UpstanderError("That file has several columns. Put `term` above the one to read.")
    return _checked(cell for row in rows for cell in row)


def _rows(text: str, is_sheet: bool = False) -> list[list[str]]:
    lines = [line for line in text.splitlines() if not _COMMENT.match(line)]
    text = "\n".join(lines).translate(_AS_KEYBOARD_MARKS)
    marks = "\t,;" if is_sheet or _SEMICOLON_BETWEEN_TERMS.search(text) else "\t,"
    delimiter = next((each for each in marks if each in text), ",")
    lines = [_BULLET.sub("", line) for line in text.split("\n")]
    try:
        # A line at a time, so that a stray quotation mark cannot swallow the rest.
        rows = [
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines
        ]
    except csv.Error as error:
        raise UpstanderError("That is not a list of terms.") from error
    return [[cell.strip() for cell in row] for row in rows if "".join(row).strip()]


def _json_terms(text: str) -> list[str]:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UpstanderError(f"That file is not valid JSON: {error}") from error
    if not isinstance(found, list) or not all(isinstance(each, str) for each in found):
        raise UpstanderError('A JSON file must be a list of terms, such as `["one", "two"]`.')
    return found


def _checked(cells: Iterable[str]) -> tuple[str, ...]:
    terms = tuple(dict.fromkeys(_tidy(cell) for cell in cells if cell.strip()))
    if not terms:
        raise UpstanderError("I found no terms. Put commas or line breaks between them.")
    for term in terms:
        named = f"`{term[:LONGEST_TERM].replace('`', 'ˋ') or ' '}`"
        if len(term) > LONGEST_TERM:
            raise UpstanderError(
                f"Nothing was saved, since {named}… is longer than {LONGEST_TERM} characters. "
                "Put commas between terms."
            )
        if not fold(term).strip("* "):
            raise UpstanderError(f"Nothing was saved, since {named} has nothing to match.")
    return terms


def _tidy(cell: str) -> str:
    term = " ".join(_UNPRINTABLE.sub(" ", cell).lower().split())
    bold = _BOLD.fullmatch(term)
    term = _CUSTOM_EMOJI.sub(r"\1", f"*{bold[1]}*" if bold else term)
    link = _LINK.fullmatch(term)
    return unicodedata.normalize("NFC", link[1] if link else term)
