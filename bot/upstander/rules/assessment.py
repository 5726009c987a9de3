"""Whether a scored text is flagged, and what may follow from that."""

from typing import Any, TypeGuard

from upstander.rules.findings import Concern, Finding, ScoredText
from upstander.rules.posts import Part, Post
from upstander.rules.sources import Source
from upstander.rules.term_lists import BlockedHit
from upstander.rules.thresholds import EffectiveThresholds
from upstander_classifier import Score

SPOT_CHECK_BAND = 0.15


def assess(
    part: Part, score: Score, thresholds: EffectiveThresholds, blocked: BlockedHit | None
) -> ScoredText:
    """Return a Finding if the text is flagged, and a plain ScoredText if not."""
    fields: dict[str, Any] = {
        "source": part.source,
        "text": part.text,
        "passage": score.passage,
        "hate": score.hate,
        "offensive": score.offensive,
        "threshold": thresholds.flag,
        "model_id": thresholds.model_id,
        "hate_alone": score.hate_alone,
        "context": part.context,
        "picture": part.picture,
        "caption": part.caption,
    }
    if blocked:
        fields |= {"term": blocked.term.text, "is_term_deleted": blocked.term.deletes}
        if (score.hate_alone or score.hate) < thresholds.flag:
            fields["passage"] = blocked.passage
            return Finding(**fields, concern=Concern.TERM, words=blocked.words)
    if score.hate >= thresholds.flag:
        return Finding(**fields)
    if thresholds.offensive and (score.offensive or 0) >= thresholds.offensive:
        fields["threshold"] = thresholds.offensive
        return Finding(**fields, concern=Concern.OFFENSIVE)
    return ScoredText(**fields)


def is_flagged(scored: ScoredText) -> TypeGuard[Finding]:
    return isinstance(scored, Finding)


def severity(scored: ScoredText) -> tuple[bool, bool, bool, float]:
    """Flagged text ranks highest, then the author's own words, a term that deletes, the score."""
    if not is_flagged(scored):
        return False, False, False, scored.hate
    return True, scored.source.rules.is_own_words, scored.is_term_deleted, scored.hate


def spot_check_floor(thresholds: EffectiveThresholds) -> float:
    return round(max(thresholds.flag - SPOT_CHECK_BAND, thresholds.flag / 2, thresholds.floor), 3)


def is_deleted_at_once(finding: Finding, thresholds: EffectiveThresholds) -> bool:
    is_over = thresholds.delete is not None and finding.own_hate >= thresholds.delete
    is_due = finding.is_term_deleted or (is_over and not finding.is_hateful_only_as_reply)
    return is_due and finding.source.rules.may_auto_delete


def earns_strike(post: Post, finding: Finding) -> bool:
    """A renamed thread brings none, since Discord does not say who renamed it."""
    was_renamed = finding.source is Source.TITLE and post.is_edit
    return finding.source.rules.may_strike and not was_renamed and not post.is_webhook


def strikes_on_request(post: Post, finding: Finding) -> bool:
    return finding.source.rules.strikes_on_request and not post.is_webhook
