"""Who may judge a case, and sanction whom."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from sample_records import CASE, POST
from upstander.rules.actions import ActionKind
from upstander.rules.authorization import MemberPermissions, refuse_moderator, refuse_sanction

FULL = MemberPermissions(
    9, (5, 0), can_review=True, can_delete=True, can_time_out=True, can_ban=True
)
flags = dict.fromkeys(
    ["is_owner", "is_admin", "can_review", "can_delete", "can_time_out", "can_ban"], st.booleans()
)
members = st.builds(
    MemberPermissions, st.integers(3, 5), st.tuples(st.integers(0, 3), st.just(0)), **flags
)


@given(st.booleans(), members)
def test_an_answer_needs_its_permissions_and_someone_elses_case(deletes, moderator):
    allowed = moderator.can_review and moderator.id != POST.author_id
    allowed = allowed and (moderator.can_delete or not deletes)
    assert (refuse_moderator(CASE, moderator, deletes) is None) == allowed


@given(st.sampled_from([ActionKind.TIMEOUT, ActionKind.BAN]), members, members)
def test_a_sanction_needs_its_permission_and_only_goes_down_the_ranks(kind, moderator, author):
    bot = replace(FULL, rank=(2, 0))
    allowed = (
        (moderator.can_ban if kind is ActionKind.BAN else moderator.can_time_out)
        and not author.is_owner
        and (moderator.is_owner or moderator.rank > author.rank)
        and bot.rank > author.rank
        and not (kind is ActionKind.TIMEOUT and author.is_admin)
    )
    assert (refuse_sanction(kind, CASE, moderator, bot, author) is None) == allowed


def test_a_webhook_cannot_be_banned():
    case = replace(CASE, post=replace(POST, is_webhook=True))
    assert "webhook" in refuse_sanction(ActionKind.BAN, case, FULL, FULL, None)


def test_nobody_judges_what_an_app_posted_for_them():
    case = replace(CASE, post=replace(POST, invoker_id=FULL.id))
    assert "your own case" in refuse_moderator(case, FULL)
