"""Whether a message that has a case needs another, and whether an answer comes too late."""

from upstander.rules.authorization import refuse_repeat
from upstander.rules.cases import Case
from upstander.rules.findings import Finding
from upstander.rules.posts import Post
from upstander.rules.sources import Source


def is_covered(post: Post, finding: Finding, earlier_source: Source, is_same_text: bool) -> bool:
    """Whether an earlier case of this message covers a finding. Only new words bring a second."""
    if not (finding.source.rules.is_in_message and earlier_source.rules.is_in_message):
        return earlier_source is finding.source and is_same_text
    # An unedited message may come again after its author has erased the fingerprint.
    is_unchanged = not post.is_edit and earlier_source is finding.source
    adds_nothing = finding.source in (Source.PREVIEW, Source.SPREAD)
    return is_unchanged or adds_nothing or is_same_text


def refuse_stale_answer(seen: Case, latest: Case) -> str | None:
    """Return why an answer that was planned for `seen` no longer fits the case."""
    if refusal := refuse_repeat(latest, needs_verdict=seen.verdict is not None):
        return refusal
    if (latest.status, latest.verdict) != (seen.status, seen.verdict):
        return "This case has just changed. Look at it again."
    return None
