"""What the bot does about a finding before any moderator has looked. By default, nothing."""

from datetime import timedelta

from upstander.rules.actions import ActionKind
from upstander.rules.assessment import earns_strike, is_deleted_at_once
from upstander.rules.cases import Case, Status
from upstander.rules.dismissals import Precedent
from upstander.rules.findings import Finding, Origin
from upstander.rules.policy import Policy
from upstander.rules.posts import Post
from upstander.rules.similarity import may_be_objecting
from upstander.rules.thresholds import EffectiveThresholds

LONGEST_HOLD = timedelta(days=7)
COPIES_REMOVED_FOR = timedelta(hours=1)


def automatic_steps(
    post: Post, finding: Finding, thresholds: EffectiveThresholds, policy: Policy, past: Precedent
) -> tuple[ActionKind, ...]:
    if finding.origin is not Origin.FLAG:
        return ()
    steps = []
    is_over = thresholds.model_id == finding.model_id and is_deleted_at_once(finding, thresholds)
    if is_over or (past.removes_copies and _is_plainly_own(finding)):
        steps.append(ActionKind.DELETE)
    if _is_held(post, finding, policy):
        steps.append(ActionKind.HOLD)
    if steps and policy.notices and not post.is_webhook:
        steps.append(ActionKind.TELL_AUTOMATIC)
    return tuple(steps)


def may_remove_copies(case: Case) -> bool:
    return (
        case.status is Status.CONFIRMED
        and bool(case.finding.text)
        and _is_plainly_own(case.finding)
    )


def _is_plainly_own(finding: Finding) -> bool:
    """The member's own words: no forward, picture or objection, nor hateful only as a reply."""
    if not finding.source.rules.may_auto_delete or finding.is_hateful_only_as_reply:
        return False
    return not may_be_objecting(finding)


def _is_held(post: Post, finding: Finding, policy: Policy) -> bool:
    if policy.hold_score is None or policy.hold_model_id != finding.model_id:
        return False
    is_over = finding.own_hate >= max(policy.hold_score, finding.threshold)
    return is_over and earns_strike(post, finding) and _is_plainly_own(finding)
