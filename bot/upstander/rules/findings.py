"""From scores to the one finding that a message deserves, if any."""

import re
import string
from collections.abc import Iterable
from functools import partial

from upstander.rules.records import (
    NOT_IN_A_MESSAGE,
    SECOND_HAND,
    Concern,
    Finding,
    Origin,
    Part,
    Post,
    Source,
)
from upstander.rules.thresholds import Limits
from upstander_classifier import Score

SPOT_CHECK_BAND = 0.15

_LEAST_LIKENESS = 0.7
_NOT_LETTERS = re.compile(r"[\W\d_]+")
_QUOTATION = re.compile(r"^[ \t]*+>|[\"“”«»„`]|~~|(?<!\w)['‘]\w", re.MULTILINE)
_OBJECTION = re.compile(
    r"<@&\d|\b(?:mods?|moderators?|admins?|staff|report\w*|ban|sa(?:id|ys|ying)|posted|wrote|spam\w*"
    r"|racis[mt]|sexis[mt]|bigot\w*|stop|not|never)\b|n['’]t\b",
    re.IGNORECASE,
)


def assess(part: Part, score: Score, limits: Limits, blocked: tuple[str, str] | None) -> Finding:
    """Describe a scored text. Below every threshold, it could at most be a spot check."""
    finding = partial(
        Finding,
        source=part.source,
        text=part.text,
        passage=score.passage,
        hate=score.hate,
        offensive=score.offensive,
        threshold=limits.flag,
        model_id=limits.model_id,
    )
    if score.hate >= limits.flag:
        return finding()
    if blocked:
        term, passage = blocked
        return finding(concern=Concern.TERM, passage=passage, words=tuple(term.split()))
    if limits.offensive and (score.offensive or 0) >= limits.offensive:
        return finding(concern=Concern.OFFENSIVE, threshold=limits.offensive)
    return finding(origin=Origin.SPOT_CHECK)


def is_flagged(finding: Finding) -> bool:
    return finding.origin is Origin.FLAG


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """Flagged text comes first, then the author's own words, then the higher score."""
    return sorted(
        findings, key=lambda f: (is_flagged(f), is_flagged(f) and _is_own(f), f.hate), reverse=True
    )


def spot_check_floor(limits: Limits) -> float:
    return round(max(limits.flag - SPOT_CHECK_BAND, limits.flag / 2, limits.floor), 3)


def is_deleted_at_once(finding: Finding, limits: Limits) -> bool:
    # Joining messages is a guess, so a person looks first.
    plain = _is_own(finding) and finding.source not in (*NOT_IN_A_MESSAGE, Source.SPREAD)
    return plain and limits.delete is not None and finding.hate >= limits.delete


def earns_strike(post: Post, finding: Finding) -> bool:
    """Only the author's own words do. Discord does not say who renamed a thread."""
    was_renamed = finding.source is Source.TITLE and post.is_edit
    return _is_own(finding) and not was_renamed and not post.is_webhook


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
    """Whoever repeats a flood to report or deny it must not be caught by its bulk action."""
    cues = {cue.casefold().rstrip(string.digits) for cue in _OBJECTION.findall(finding.text)}
    return has_quotation(finding.text), cues


def _is_own(finding: Finding) -> bool:
    return finding.source not in SECOND_HAND


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text).casefold()


def _trigrams(text: str) -> set[str]:
    letters = _letters(text) or text
    return {letters[at : at + 3] for at in range(max(1, len(letters) - 2))}
