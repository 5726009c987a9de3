"""What earlier verdicts on the same text mean for a new message: no card, or one at any score."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from upstander.rules.cases import Status
from upstander.rules.findings import Concern, Finding, Origin, ScoredText
from upstander.rules.posts import Post
from upstander.rules.similarity import has_quotation
from upstander.rules.sources import Source
from upstander_classifier.text.cleaning import clean

VERDICT_LASTS = timedelta(days=90)
VERDICTS_COMPARED = 100  # the latest on one text, so that a judged flood stays cheap
AUTHORS_FOR_EVERYONE = 2
CONTEXTS_FOR_EVERYWHERE = 2
LONGEST_REPEAT = 4000  # a longer text is a file, and too costly to compare

_LINK = re.compile(r"https?://\S+", re.IGNORECASE)


class PastVerdict(NamedTuple):
    """A verdict on the same text, in the same server."""

    source: Source
    status: Status
    decided_at: datetime
    author_id: int
    concern: Concern
    copies_removed_until: datetime | None
    reply_to_id: int | None


class Precedent(NamedTuple):
    """What the latest verdicts on a text say."""

    cleared_ids: frozenset[int] = frozenset()  # the authors for whom it was dismissed
    is_confirmed: bool = False
    removes_copies: bool = False

    def excuses(self, author_id: int) -> bool:
        return author_id in self.cleared_ids or len(self.cleared_ids) >= AUTHORS_FOR_EVERYONE


def comparable_text(post: Post, scored: ScoredText) -> str:
    """Equal for texts that count as the same. A quotation differs from the words said outright."""
    if scored.picture:  # not its words, which another picture could give another sense
        return f"\npicture {scored.picture.hash.to_bytes().hex()}"
    text = clean(scored.text).casefold()  # it has no line break, so none of the marks can be typed
    if has_quotation(scored.text):
        text += "\nquoted"
    if isinstance(scored, Finding):
        if scored.term and (links := _LINK.findall(scored.text)):  # which cleaning has dropped
            text += f"\nlinks {' '.join(links)}"
        if scored.is_hateful_only_as_reply:
            text += f"\nin reply to {clean(scored.context or '').casefold()}"
        elif _may_be_reported_for_more(post, scored, text):
            text += f"\nin message {post.message_id}"
    return text


def may_repeat(scored: ScoredText) -> bool:
    return scored.source.rules.may_auto_delete and len(scored.text) <= LONGEST_REPEAT


def precedent(
    scored: ScoredText,
    latest_first: Iterable[PastVerdict],
    now: datetime,
    reply_to_id: int | None = None,
) -> Precedent:
    """The latest verdicts decide. One on a forward says nothing of a member's own words."""
    verdicts = [
        verdict
        for verdict in latest_first
        if verdict.source.rules.is_own_words or not scored.source.rules.is_own_words
        if now - verdict.decided_at < VERDICT_LASTS
    ]
    dismissals = list(takewhile(lambda verdict: verdict.status is Status.DISMISSED, verdicts))
    contexts = {verdict.reply_to_id for verdict in dismissals}
    is_cleared_here = reply_to_id in contexts or len(contexts) >= CONTEXTS_FOR_EVERYWHERE
    if not is_cleared_here and _may_be_cleared_by_context(scored):
        dismissals = []
    confirmations = list(takewhile(lambda verdict: verdict.status is Status.CONFIRMED, verdicts))
    return Precedent(
        cleared_ids=frozenset(verdict.author_id for verdict in dismissals),
        # A term or offensive language is a matter for today's settings, and a name is no message.
        is_confirmed=any(
            each.concern in (Concern.HATE, Concern.REPEAT) and each.source.rules.is_in_message
            for each in confirmations
        ),
        removes_copies=any((each.copies_removed_until or now) > now for each in confirmations),
    )


def _may_be_cleared_by_context(scored: ScoredText) -> bool:
    """Such as an answer to "what did he call you?".

    A reply that is hateful only as one has its context in `comparable_text` instead.
    """
    if not isinstance(scored, Finding) or scored.source is not Source.CONTENT:
        return False
    return scored.concern is Concern.HATE and not scored.is_hateful_only_as_reply


def _may_be_reported_for_more(post: Post, finding: Finding, cleaned: str) -> bool:
    """Harmless words may have been reported for their picture, their link or what they answer."""
    is_flagged = finding.concern is not Concern.HATE or finding.hate >= finding.threshold
    if finding.origin is Origin.FLAG or is_flagged:
        return False
    has_more = post.files or post.reply_to_id or len(post.parts) > 1 or _LINK.search(finding.text)
    return bool(has_more) or not cleaned
