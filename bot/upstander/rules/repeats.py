"""Whether a message that has a case needs another, and whether an answer comes too late."""

from collections.abc import Iterable
from typing import NamedTuple

from upstander.rules.authorization import refuse_repeat
from upstander.rules.cases import Case, Status
from upstander.rules.findings import Finding, Origin
from upstander.rules.posts import Post
from upstander.rules.sources import Source


class EarlierCase(NamedTuple):
    """A case that a message already has."""

    id: int
    card_id: int
    author_id: int
    source: Source
    origin: Origin
    status: Status
    fingerprint: bytes


def is_covered(post: Post, finding: Finding, earlier: EarlierCase, fingerprint: bytes) -> bool:
    """Whether an earlier case of this message covers a finding. Only new words bring a second."""
    is_same_text = earlier.fingerprint == fingerprint
    is_same_source = earlier.source is finding.source
    if is_same_source and finding.source is Source.PICTURE:  # each is judged, and remembered
        return is_same_text
    if not (finding.source.rules.is_in_message and earlier.source.rules.is_in_message):
        return is_same_source and is_same_text
    # An unedited message may come again after its author has erased the fingerprint, and its
    # files are read after its words.
    is_flagged = earlier.origin is Origin.FLAG and earlier.status is not Status.DISMISSED
    is_unchanged = not post.is_edit and (is_same_source or is_flagged)
    adds_nothing = finding.source in (Source.PREVIEW, Source.SPREAD)
    return is_unchanged or adds_nothing or is_same_text


def card_of_same_act(post: Post, earlier: Iterable[EarlierCase]) -> int | None:
    """A message's edits share its card, and so do a forum post's title and body."""
    for case in earlier:
        if case.author_id == post.author_id and case.status in (Status.OPEN, Status.CONFIRMED):
            return case.card_id
    return None


def needs_second_look(known: EarlierCase, earlier: Iterable[EarlierCase]) -> bool:
    """A report of a dismissed message reaches the moderators, but only once."""
    dismissed = [case for case in earlier if case.status is Status.DISMISSED]
    was_looked_at_again = known.origin is Origin.REPORT and len(dismissed) > 1
    return known.status is Status.DISMISSED and not was_looked_at_again


def refuse_stale_answer(seen: Case, latest: Case) -> str | None:
    """Return why an answer that was planned for `seen` no longer fits the case."""
    needs_verdict = seen.verdict is not None
    if not seen.may_be_called_off and (refusal := refuse_repeat(latest, needs_verdict)):
        return refusal
    if _state(latest) != _state(seen):
        return "This case has just changed. Look at it again."
    return None


def _state(case: Case) -> tuple[object, ...]:
    return case.status, case.verdict, case.answer_id, case.card_id, case.may_be_called_off
