"""Group lines into rows and blocks, in reading order, by where they lie."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import regex

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー，。、！？]"
_BREAK_IN_UNSPACED_SCRIPT = regex.compile(rf"(?<={_UNSPACED}) (?={_UNSPACED})")

# In heights of a line's box, which is nearly twice the size of its font.
_WORD_GAP = 0.8
_LINE_PITCH = 0.9
_ALIGNED_LINE_PITCH = 1.12
_SIZE_RATIO = 1.6


@dataclass(frozen=True)
class Line:
    text: str
    left: float
    right: float
    top: float
    bottom: float
    ink: tuple[int, int, int]

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.middle - other.middle) < 0.4 * min(self.height, other.height)


Block = list[Line]


def join_texts(texts: Iterable[str]) -> str:
    return _BREAK_IN_UNSPACED_SCRIPT.sub("", " ".join(filter(None, texts)))


def group_rows(lines: Sequence[Line]) -> list[Line]:
    """Join the pieces of each row of text, and put the rows in reading order."""
    rows: list[Line] = []
    for line in sorted(lines, key=lambda line: line.left):
        for at, row in enumerate(rows):
            if _runs_on(row, line):
                text = join_texts([row.text, line.text])
                rows[at] = replace(row, text=text, right=max(row.right, line.right))
                break
        else:
            rows.append(line)
    levels: list[list[Line]] = []
    for row in sorted(rows, key=lambda row: row.middle):
        if levels and levels[-1][0].is_level_with(row):
            levels[-1].append(row)
        else:
            levels.append([row])
    return [row for level in levels for row in sorted(level, key=lambda row: row.left)]


def group_blocks(rows: Sequence[Line]) -> list[Block]:
    """Stack rows into paragraphs. Panels and columns that lie side by side stay apart."""
    blocks: list[Block] = []
    for row in rows:
        above = next((block for block in reversed(blocks) if _continues(block[-1], row)), None)
        if above is None:
            blocks.append([row])
        else:
            above.append(row)
    return blocks


def _runs_on(row: Line, line: Line) -> bool:
    lower, higher = sorted([row.height, line.height])
    alike = higher < _SIZE_RATIO * lower  # an avatar can be read as a large letter
    return alike and row.is_level_with(line) and line.left - row.right < _WORD_GAP * lower


def _continues(above: Line, row: Line) -> bool:
    height = max(above.height, row.height)
    overlaps = row.left < above.right and above.left < row.right
    offset = min(abs(row.left - above.left), abs(row.centre - above.centre))
    pitch = _ALIGNED_LINE_PITCH if offset < height / 2 else _LINE_PITCH
    return overlaps and row.middle - above.middle < pitch * height
