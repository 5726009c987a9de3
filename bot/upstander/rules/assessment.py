"""From scores to the one finding that a message deserves, if any."""

from collections.abc import Iterable
from functools import partial

from upstander.rules.findings import Concern, Finding, Origin
from upstander.rules.posts import Part, Post
from upstander.rules.sources import Source
from upstander.rules.thresholds import EffectiveThresholds
from upstander_classifier import Score

SPOT_CHECK_BAND = 0.15


def assess(
    part: Part, score: Score, limits: EffectiveThresholds, blocked: tuple[str, str] | None
) -> Finding:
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
        findings,
        key=lambda f: (is_flagged(f), is_flagged(f) and f.source.rules.is_own_words, f.hate),
        reverse=True,
    )


def spot_check_floor(limits: EffectiveThresholds) -> float:
    return round(max(limits.flag - SPOT_CHECK_BAND, limits.flag / 2, limits.floor), 3)


def is_deleted_at_once(finding: Finding, limits: EffectiveThresholds) -> bool:
    is_over = limits.delete is not None and finding.hate >= limits.delete
    return is_over and finding.source.rules.may_auto_delete


def earns_strike(post: Post, finding: Finding) -> bool:
    """A renamed thread brings none, since Discord does not say who renamed it."""
    was_renamed = finding.source is Source.TITLE and post.is_edit
    return finding.source.rules.may_strike and not was_renamed and not post.is_webhook
