"""Reduce Discord markup to the words that a reader sees.

Every pattern is bounded or stops at its own opening character, so time stays linear.
"""

import re

_CUSTOM_EMOJI = re.compile(r"<a?:(\w{1,32}):\d{1,20}>")
_COMMAND = re.compile(r"<(/[\w -]{1,100}):\d{1,20}>")
_MENTION = re.compile(r"<(?:@[!&]?\d{1,20}|#\d{1,20}|t:-?\d{1,17}(?::[a-zA-Z])?|id:[a-z-]{1,20})>")
_MASKED_LINK = re.compile(r"\[([^\[\]]*)\]\(<?https?://[^\s()]*\)", re.IGNORECASE)
_LINK = re.compile(r"<?https?://[^\s<>|`*]+>?", re.IGNORECASE)
_LINE_START = re.compile(r"^[ \t]*(?:(?:>>>|>|#{1,3}|-#|[-*]) +)+", re.MULTILINE)
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_EDGE_UNDERSCORE = re.compile(r"(?<!\w)_|_(?!\w)")
_PAIRED_MARKS = ("```", "``", "`", "||", "~~", "**", "__", "*")


def drop_custom_emoji(text: str) -> str:
    return _CUSTOM_EMOJI.sub(" ", text) if "<" in text else text


def strip_markup(text: str) -> str:
    """Drop mentions, links and styling. Keep link labels and the names of custom emoji."""
    if "<" in text:
        text = _CUSTOM_EMOJI.sub(lambda match: f" {match[1].replace('_', ' ')} ", text)
        text = _MENTION.sub(" ", _COMMAND.sub(r"\1", text))
    if "://" in text:
        text = _LINK.sub(" ", _MASKED_LINK.sub(r"\1", text))
    text = _LINE_START.sub("", text)
    if "\\" in text:
        text = _ESCAPE.sub(r"\1", text)
    for mark in _PAIRED_MARKS:
        if mark in text:
            # A mark without a partner stays visible in Discord, as in "f*ck".
            text = text.replace(mark, "", text.count(mark) // 2 * 2)
    return _EDGE_UNDERSCORE.sub("", text) if "_" in text else text
