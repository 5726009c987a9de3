import re
from dataclasses import replace
from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from upstander.discord_layer.cards import card_embed
from upstander.rules.decisions import (
    SANCTIONS,
    Standing,
    refuse_moderator,
    refuse_sanction,
    timeout_is_needed,
)
from upstander.rules.records import Case, Choice, Place, Post

POST = Post(
    guild_id=1,
    channel_id=2,
    place=Place(2),
    message_id=3,
    author_id=4,
    author_name="a",
    text="text",
)
CASE = Case(1, 1, POST, "text", 0.9, 0.8, datetime(2027, 1, 1, tzinfo=UTC), None, ())
FULL = Standing(9, (5, 0), can_review=True, can_delete=True, can_time_out=True, can_ban=True)

flags = dict.fromkeys(
    ["is_owner", "is_admin", "can_review", "can_delete", "can_time_out", "can_ban"], st.booleans()
)
standings = st.builds(
    Standing, st.integers(3, 5), st.tuples(st.integers(0, 3), st.just(0)), **flags
)


@given(st.sampled_from(Choice), standings)
def test_an_answer_needs_its_permissions_and_someone_elses_case(choice, moderator):
    needed = {
        Choice.NOT_HATE: True,
        Choice.CONFIRM: moderator.can_delete,
        Choice.TIMEOUT: moderator.can_delete and moderator.can_time_out,
        Choice.BAN: moderator.can_delete and moderator.can_ban,
    }
    allowed = moderator.can_review and moderator.id != POST.author_id and needed[choice]
    assert (refuse_moderator(choice, CASE, moderator) is None) == allowed


@given(st.sampled_from(SANCTIONS), standings, standings)
def test_a_sanction_only_goes_down_the_ranks(choice, moderator, author):
    bot = replace(FULL, rank=(2, 0))
    allowed = (
        not author.is_owner
        and (moderator.is_owner or moderator.rank > author.rank)
        and bot.rank > author.rank
        and not (choice is Choice.TIMEOUT and author.is_admin)
    )
    assert (refuse_sanction(choice, CASE, moderator, bot, author) is None) == allowed


def test_a_webhook_cannot_be_banned():
    case = replace(CASE, post=replace(POST, is_webhook=True))
    assert "webhook" in refuse_sanction(Choice.BAN, case, FULL, FULL, None)


@given(st.datetimes(), st.none() | st.datetimes(), st.datetimes())
def test_a_timeout_is_never_shortened(until, current, now):
    result = until if timeout_is_needed(until, current, now) else current
    assert max(result or now, now) == max(until, current or now, now)


@given(st.text(st.characters() | st.sampled_from("`\n\ud800")), st.sampled_from([1, 40, 400]))
def test_any_text_fits_a_card_and_stays_inside_code(piece, copies):
    text = piece * copies
    post = replace(POST, text=text, author_name=piece[:80])
    embed = card_embed(replace(CASE, post=post, passage=" ".join(text.split())), show_text=True)
    assert len(embed.description.encode().decode()) < 1024
    for line in embed.description.splitlines():
        assert re.fullmatch(r"`[^`]+`|The part that scored highest, of [\d,]+ characters\.", line)
    assert embed.fields[0].value.count("`") == 2
