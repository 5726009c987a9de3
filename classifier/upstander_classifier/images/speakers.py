"""Tell a chat from a meme, and split a chat into its messages without names and times."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

import regex

from upstander_classifier.images.layout import Block, Line, group_blocks, group_rows, join_texts

_CLOCK = r"\d{1,2}[:：](?:\d[\do]|o\d)(?::\d\d)?(?: ?[ap]\.?m\.?)?"  # a small 0 may be read as o
_DATE = r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}"
_DAY = rf"(?:today|yesterday|heute|gestern|hoy|ayer|hoje|ontem|aujourd.hui|hier|{_DATE})"
_AGO = r"\d{1,2} ?(?:[smhdwy]|(?:min|minute|hr|hour|day|week|month|year)s?\.? ?ago)"
_TIME = rf"(?:(?:{_DAY},? ?(?:at|um|a las|às|à)? ?)?{_CLOCK}|{_DATE})"

_FINAL_TIME = regex.compile(rf"(?i)\W*{_TIME}\W*$")
_HEADER = regex.compile(
    rf"(?i)(?:\S+ ?){{1,3}}?\W*(?:{_TIME}|(?<=\W){_AGO})\W*"
    # A post's author: a handle with an age or a date, or a capitalised name with a handle.
    rf"|.{{0,32}}@\w+ ?(?:[·•] ?.{{1,14}}|\W{{1,3}}{_AGO})|(?-i:\p{{Lu}}\p{{Ll}}+ ){{1,3}}\W*@\w+"
)
_HEADER_CHARACTERS = 64
_SPEAKER = regex.compile(
    rf"(?i)(?:\[?{_CLOCK}\]? ?)?(?:\[\w+\] ?)?(?:<[^<>]{{1,32}}>|\w[\w.-]{{0,31}}[:：](?![\d/])) ?"
)
# An app's own labels, and a meme site's watermark.
_FURNITURE = regex.compile(
    rf"(?i)\W*(?:(?:read |seen )?{_TIME}|{_AGO}|delivered|\(edited\)|[\w-]+\.(?:com|net|org))\W*"
)
_WORD = regex.compile(r"\p{L}{2}|\p{Han}|\d{3}")

_CAPTION_HEIGHT = 0.105  # of the picture's width; a chat's text is smaller
_CAPTION_CHARACTERS = 300
_OTHER_INK = 70  # distance in RGB


@dataclass(frozen=True)
class Passages:
    texts: list[str]
    is_caption: bool  # the texts are parts of one saying, such as a meme's top and bottom
    is_chat: bool = False


def find_passages(
    lines: Sequence[Line], width: int, height: int, is_photo: bool = False
) -> Passages:
    rows = _attach_times(group_rows(lines))
    blocks = group_blocks([row for row in rows if _WORD.search(row.text)])
    if not blocks:
        return Passages([], is_caption=True)
    if _is_caption(blocks, width, height, is_photo):
        return Passages(_texts(blocks), is_caption=True)
    labelled = sum(bool(_SPEAKER.match(row.text)) for row in rows) > 1
    messages = [message for block in blocks for message in _split_messages(block, labelled)]
    return Passages(_texts(messages), is_caption=False, is_chat=len(messages) > 1)


def _texts(blocks: Sequence[Block]) -> list[str]:
    texts = (
        join_texts(row.text for row in block if not _FURNITURE.fullmatch(row.text))
        for block in blocks
    )
    return [text for text in texts if _WORD.search(text)]


def _attach_times(rows: Sequence[Line]) -> list[Line]:
    """A time belongs to the row on its left, however far off it stands."""
    joined: list[Line] = []
    for row in rows:
        if joined and joined[-1].is_level_with(row) and _FURNITURE.fullmatch(row.text):
            if _FINAL_TIME.search(row.text) or row.text[0].isdigit():
                joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {row.text}")
        else:
            joined.append(row)
    return joined


def _is_caption(blocks: Sequence[Block], width: int, height: int, is_photo: bool) -> bool:
    blocks = [block for block in blocks if _texts([block])] or blocks
    rows = [row for block in blocks for row in block]
    if any(_is_header(block, at) for block in blocks for at in range(len(block))):
        return False
    if sum(len(row.text) for row in rows) > _CAPTION_CHARACTERS:
        return False
    line_height = median(row.height for row in rows)
    centres = [row.centre for row in rows]
    if len(rows) > 1 and max(centres) - min(centres) < line_height / 2:
        return True
    if sum(bool(_SPEAKER.match(row.text) or _FINAL_TIME.search(row.text)) for row in rows) > 1:
        return False
    if len(blocks) == 2 and blocks[1][0].top - blocks[0][-1].bottom > max(
        height / 3, 3 * line_height
    ):
        return True
    return is_photo or line_height > _CAPTION_HEIGHT * width


def _is_header(block: Block, at: int) -> bool:
    """Whether this row is a name and a time, with its message starting right below."""
    row = block[at]
    return (
        at + 1 < len(block)
        and len(row.text) <= _HEADER_CHARACTERS
        and abs(row.left - block[at + 1].left) < row.height / 2
        and bool(_HEADER.fullmatch(row.text))
    )


def _is_name(block: Block, at: int) -> bool:
    """Whether this row is a name alone, which apps set in another colour than its message."""
    row = block[at]
    return (
        at + 1 < len(block)
        and len(row.text.split()) <= 2
        and len(row.text) <= 32
        and abs(row.left - block[at + 1].left) < row.height
        and math.dist(row.ink, block[at + 1].ink) > _OTHER_INK
        and math.dist(row.ink, block[-1].ink) > _OTHER_INK
    )


def _split_messages(block: Block, labelled: bool) -> list[Block]:
    """`labelled` means that rows start with their speaker, as in IRC or a game."""
    messages: list[Block] = [[]]
    for at, row in enumerate(block):
        if _is_header(block, at) or _is_name(block, at):
            messages.append([])
            continue
        text = row.text
        if labelled and (speaker := _SPEAKER.match(text)):
            messages.append([])
            text = text[speaker.end() :]
        if at == len(block) - 1:  # a bubble ends with its time
            text = _FINAL_TIME.sub("", text)
        messages[-1].append(replace(row, text=text))
    return messages
