"""Whether two texts are the same thing said again."""

import re
import string

from upstander.rules.findings import Finding

_LEAST_LIKENESS = 0.7
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_QUOTATION = re.compile(r"^[ \t]*+>|[\"“”«»„`]|~~|(?<!\w)['‘]\w", re.MULTILINE)
_OBJECTION = re.compile(
    r"<@&\d|\b(?:mods?|moderators?|admins?|staff|report\w*|ban|sa(?:id|ys|ying)|posted|wrote|spam\w*"
    r"|racis[mt]|sexis[mt]|bigot\w*|stop|not|never)\b|n['’]t\b",
    re.IGNORECASE,
)


def are_alike(first: Finding, second: Finding) -> bool:
    """Whether two texts belong to one flood, which varies its case, digits or a word or two."""
    if (first.source, first.concern) != (second.source, second.concern):
        return False
    ours, theirs = _trigrams(first.passage), _trigrams(second.passage)
    shared = len(ours & theirs)
    is_close = shared > 0 and shared >= _LEAST_LIKENESS * (len(ours) + len(theirs) - shared)
    return is_close and _framing(first) == _framing(second)


def has_quotation(text: str) -> bool:
    """Cleaning drops these marks, though they can turn saying a thing into citing it."""
    return _QUOTATION.search(text) is not None


def wording(finding: Finding) -> str:
    """Equal for texts that differ only in case, digits and punctuation."""
    return _letters(finding.passage)


def _framing(finding: Finding) -> tuple[bool, set[str]]:
    """Signs of quoting or objecting. They keep a member who reports a flood out of its card."""
    cues = {cue.casefold().rstrip(string.digits) for cue in _OBJECTION.findall(finding.text)}
    return has_quotation(finding.text), cues


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text).casefold()


def _trigrams(text: str) -> set[str]:
    letters = _letters(text) or text
    return {letters[at : at + 3] for at in range(max(1, len(letters) - 2))}
