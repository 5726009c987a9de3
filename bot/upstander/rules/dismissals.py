"""When an earlier "Not hate" keeps the same text from raising a new case."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from upstander.rules.cases import Status
from upstander.rules.findings import Finding
from upstander.rules.similarity import has_quotation
from upstander.rules.sources import Source
from upstander_classifier.text.cleaning import clean

DISMISSAL_LASTS = timedelta(days=90)
VERDICTS_COMPARED = 100  # the latest on one text, so that a judged flood stays cheap


class PastVerdict(NamedTuple):
    """A verdict on the same text, in the same server."""

    source: Source
    status: Status
    decided_at: datetime


def comparable_text(finding: Finding) -> str:
    """Equal for texts that count as the same. A quotation differs from the words said outright."""
    mark = "\nquoted" if has_quotation(finding.text) else ""  # cleaned text has no line break
    if finding.is_hateful_only_as_reply:
        mark += f"\nin reply to {clean(finding.context or '').casefold()}"
    return clean(finding.text).casefold() + mark


def is_dismissed(finding: Finding, latest_first: Iterable[PastVerdict], now: datetime) -> bool:
    """The latest verdict decides. One on a forward does not cover a member's own words."""
    for verdict in latest_first:
        if verdict.source.rules.is_own_words or not finding.source.rules.is_own_words:
            return verdict.status is Status.DISMISSED and now - verdict.decided_at < DISMISSAL_LASTS
    return False
