"""Whether two texts are the same thing said again."""

import re
import string
from typing import get_args

from upstander.rules.cues import CueKind, find_cues, without_cues
from upstander.rules.findings import Finding

_LEAST_LIKENESS = 0.7
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_QUOTATION = re.compile(r"^[ \t]*+>|[\"“”«»„`「」『』]|~~|(?<!\w)['‘]\w", re.MULTILINE)
_OBJECTION = re.compile(
    r"<@&\d|\b(?:mods?|moderators?|admins?|staff|report\w*|ban|sa(?:id|ys|ying)|posted|wrote|spam\w*"
    r"|racis[mt]|sexis[mt]|bigot\w*|stop|not|never)\b|n['’]t\b",
    re.IGNORECASE,
)

# Narrower than the cues above, since hate itself is full of "not", "stop" and "ban".
_TALK_ABOUT_HATE = re.compile(
    r"<@&\d|\b(?:mods?|moderators?|admins?|staff|report\w*|sa(?:id|ys|ying)|posted|posting|wrote"
    r"|spam\w*|raid(?:ers?|ing|ed)|trolls?|racis[mt]s?|sexis[mt]s?|bigot\w*|\w+phob(?:es?|ic|ia)"
    r"|misogyn\w+|anti-?semit\w+|hateful|hate speech|slurs?|wtf|calling|claim(?:s|ing)?"
    r"|(?:you|to) (?:\w+ )?(?:say|call)|who (?:thinks?|believes?|calls?)|wrong with you|shame on"
    r"|how (?:dare|can|could) you|(?:not|isn['’]?t) (?:ok|okay|cool|true|funny|acceptable))\b",
    re.IGNORECASE,
)
# Repeating hate in disbelief, or to condemn it.
_ECHO = re.compile(
    r"[?？؟][?？؟!！]"
    r"|\b(?:say|writ(?:es?|ing|ten)|typ(?:ed|ing)|whoever|sending|seriously|excuse me"
    r"|can(?:no|['’]?)t believe|(?:anyone|anybody|nobody|no one) (?:\w+ )?(?:thinks?|believes?)"
    r"|(?:people|really|actually) (?:think|believe)|(?:this|that)(?: is|['’]?s) (?:\w+ )?"
    r"(?:hate|wrong|false|a lie|nonsense|offensive|awful|horrible|vile|messed up))\b",
    re.IGNORECASE,
)
# The "no" of "no Romans on this server" shuts people out, and denies nothing.
_SHUTTING_OUT = r" (?:\w+ ){1,2}(?:allowed|welcome|here|(?:on|in) (?:this|our|my) \w+)\b(?! \w)"
_NEGATION = re.compile(rf"\b(?:not|never|no(?!{_SHUTTING_OUT})|stop)\b|n['’]t\b", re.IGNORECASE)


def are_alike(first: Finding, second: Finding) -> bool:
    """Whether two texts belong to one flood, which varies its case, digits or a word or two."""
    if (first.source, first.concern) != (second.source, second.concern):
        return False
    return _are_close(first.passage, second.passage) and _framing(first) == _framing(second)


def may_be_objecting(finding: Finding) -> bool:
    """Whether a text passes hate on, quotes it or talks about it. In doubt, the answer is yes."""
    return not finding.source.rules.is_own_words or sounds_like_objection(finding.text)


def sounds_like_objection(text: str) -> bool:
    if any(cues.search(text) for cues in (_QUOTATION, _TALK_ABOUT_HATE, _ECHO)):
        return True
    return bool(find_cues("about_hate", text))


def has_negation(finding: Finding) -> bool:
    return _negations(finding) > 0


def denies(finding: Finding, other: Finding) -> bool:
    """Whether a text is another, or a part of it, with a "not" put in."""
    if _negations(finding) <= _negations(other):
        return False
    ours, theirs = _trigrams(_without_negation(finding)), _trigrams(_without_negation(other))
    return len(ours & theirs) >= _LEAST_LIKENESS * len(ours)


def _negations(finding: Finding) -> int:
    return len(_NEGATION.findall(finding.passage)) + len(find_cues("negation", finding.passage))


def _without_negation(finding: Finding) -> str:
    return without_cues("negation", _NEGATION.sub("", finding.passage))


def has_quotation(text: str) -> bool:
    """Cleaning drops these marks, though they can turn saying a thing into citing it."""
    return _QUOTATION.search(text) is not None


def wording(finding: Finding) -> str:
    """Equal for texts that differ only in case, digits and punctuation."""
    return _letters(finding.passage)


def _framing(finding: Finding) -> tuple[bool, bool, set[str]]:
    """Signs of quoting or objecting. They keep a member who reports a flood out of its card."""
    cues = {cue.casefold().rstrip(string.digits) for cue in _OBJECTION.findall(finding.text)}
    for kind in get_args(CueKind):
        cues.update(find_cues(kind, finding.text))
    return has_quotation(finding.text), may_be_objecting(finding), cues


def _are_close(first: str, second: str) -> bool:
    ours, theirs = _trigrams(first), _trigrams(second)
    shared = len(ours & theirs)
    return shared > 0 and shared >= _LEAST_LIKENESS * (len(ours) + len(theirs) - shared)


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text).casefold()


def _trigrams(text: str) -> set[str]:
    letters = _letters(text) or text
    return {letters[at : at + 3] for at in range(max(1, len(letters) - 2))}
