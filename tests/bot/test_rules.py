"""The pure rules, and the handling of members' text."""

import csv
import io
import random
import re
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander.discord_layer.cards.rendering import render
from upstander.discord_layer.quoting import fit, literal, plain, quote
from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.authorization import MemberPermissions, refuse_moderator, refuse_sanction
from upstander.rules.cases import Appeal, AppealState, Card, Case, MemberHistory
from upstander.rules.findings import Finding
from upstander.rules.fragments import MOST_FRAGMENTS, WINDOW, Fragments
from upstander.rules.plans import timeout_after_undo, timeout_is_needed
from upstander.rules.policy import Policy, parse_ladder
from upstander.rules.posts import Post, VisibilityScope
from upstander.rules.similarity import are_alike
from upstander.rules.snowflakes import first_id_at, span_of, time_of
from upstander.rules.sources import Source
from upstander.rules.terms import find_blocked, parse_terms, without_allowed
from upstander.rules.thresholds import EffectiveThresholds
from upstander.rules.tuning import JudgedCard, Share, advise, bin_of, count_from
from upstander.workflow.admin.exports import safe_cell
from upstander.workflow.platform import CardView
from upstander_classifier import UpstanderError

NOW = datetime(2027, 1, 1, tzinfo=UTC)
BIG_ID = 2**63 - 1
POST = Post(BIG_ID, BIG_ID, VisibilityScope(2), BIG_ID, author_id=4, author_name="a")
FINDING = Finding(Source.CONTENT, "text", "text", 0.9, 0.1, 0.8, "model")
CASE = Case(1, 1, 1, POST, FINDING, NOW)
FULL = MemberPermissions(
    9, (5, 0), can_review=True, can_delete=True, can_time_out=True, can_ban=True
)
LIMITS = EffectiveThresholds(0.5, None, None, 0.1, "model")

flags = dict.fromkeys(
    ["is_owner", "is_admin", "can_review", "can_delete", "can_time_out", "can_ban"], st.booleans()
)
standings = st.builds(
    MemberPermissions, st.integers(3, 5), st.tuples(st.integers(0, 3), st.just(0)), **flags
)
odd_texts = st.text(st.characters() | st.sampled_from("`*_|\\<@>[]:#- \n\ud800\x00\u0301"))


@given(st.booleans(), standings)
def test_an_answer_needs_its_permissions_and_someone_elses_case(deletes, moderator):
    allowed = moderator.can_review and moderator.id != POST.author_id
    allowed = allowed and (moderator.can_delete or not deletes)
    assert (refuse_moderator(CASE, moderator, deletes) is None) == allowed


@given(st.sampled_from([ActionKind.TIMEOUT, ActionKind.BAN]), standings, standings)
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


@given(st.datetimes(), st.none() | st.datetimes(), st.datetimes())
def test_a_timeout_is_never_shortened(until, current, now):
    result = until if timeout_is_needed(until, current, now) else current
    assert max(result or now, now) == max(until, current or now, now)


@given(st.integers(0, 50), st.lists(st.integers(1, 50), min_size=1, max_size=6), st.randoms())
def test_undoing_timeouts_in_any_order_leaves_the_longest_that_remains(foreign, hours, order):
    def at(hour):
        return NOW + timedelta(hours=hour) if hour else None

    current, actions = at(foreign), {}
    for n, until in enumerate(map(at, hours)):
        is_applied = timeout_is_needed(until, current, NOW)
        state = ActionState.DONE if is_applied else ActionState.SKIPPED
        actions[n] = Action(n, ActionKind.TIMEOUT, state, 1, NOW, until, replaced_until=current)
        current = until if is_applied else current
    for n in order.sample(list(actions), len(actions)):
        if current == actions[n].until:
            current = timeout_after_undo(actions[n], list(actions.values()), NOW)
        actions[n] = replace(actions[n], is_undone=True)
        assert current == at(
            max([foreign, *(hours[m] for m in actions if not actions[m].is_undone)])
        )


@given(odd_texts, st.sampled_from([1, 40, 400]), st.sampled_from([1, 30]), st.booleans())
def test_any_text_fits_any_card(piece, copies, cases, is_appeal):
    text = piece * copies
    ban = Action(1, ActionKind.BAN, ActionState.DONE, 1, NOW, reason=text[:300])
    many = tuple(
        replace(
            CASE,
            number=n,
            post=replace(POST, author_id=BIG_ID - n, channel_id=BIG_ID - n, author_name=text[:80]),
            finding=replace(
                FINDING, text=text, passage="x" * n + text, words=tuple(text.split()[:12:2])
            ),
            actions=(ban,),
        )
        for n in range(cases)
    )
    appeal = Appeal(1, text[:800], NOW, AppealState.OPEN, None) if is_appeal else None
    card = Card(1, "f" * 24, 1, None, None, None, 1, True, many, appeal)
    shown = render(
        CardView(card, frozenset([POST.visibility]), Policy(spoilers=True), MemberHistory()), text
    )
    embed = shown["embed"]
    assert len(shown["content"]) <= 2000 and len(embed) <= 6000
    assert len(embed.description.encode().decode()) <= 4096
    assert all(0 < len(field.value.encode().decode()) <= 1024 for field in embed.fields)


@given(odd_texts)
def test_no_markup_survives_quoting(text):
    finding = replace(FINDING, text=text, passage=text)
    quoted = [line[2:] for line in quote(finding).split("\n") if line.startswith("> ")]
    for line in (literal(text), *quoted):
        assert not re.search(r"[\\*_~|`<>\[\]#:@\n-]", re.sub(r"\\.", "", line))


@given(st.text("ab *_\\`<>@.1", max_size=80))
def test_quoting_loses_nothing(text):
    assert plain(literal(text)) == " ".join(text.split())


@given(st.lists(st.text("a", min_size=1, max_size=40)), st.integers(30, 200))
def test_a_list_fits_and_counts_what_it_leaves_out(items, limit):
    joined = fit(items, limit)
    left_out = int(match[1]) if (match := re.search(r"and (\d+) more", joined)) else 0
    assert len(joined) <= limit and len(re.findall(r"^a+$", joined, re.M)) + left_out == len(items)


@given(st.text('=+-@ \t\r\n;,"a\x00\ud800'), st.sampled_from(",;\t"))
def test_no_cell_can_be_read_as_a_formula_whatever_the_separator(text, separator):
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerow(["1", safe_cell(text), "2"])
    for row in csv.reader(io.StringIO(file.getvalue(), newline=""), delimiter=separator):
        assert not any(cell.strip().startswith(tuple("=+-@")) for cell in row)


@given(st.lists(st.sampled_from(["red", "Fox", "foxes", "ran", "**red**", "red!"]), max_size=8))
def test_terms_match_whole_words_and_an_allowed_one_takes_only_itself(words):
    text, terms = " ".join(words), parse_terms("RED  fox")
    bare = [word.strip("*!").lower() for word in words]
    hits = sum(pair == ("red", "fox") for pair in pairwise(bare))
    assert (find_blocked(text, terms) is not None) == bool(hits)
    assert len(re.findall(r"\w+", without_allowed(text, terms))) == len(words) - 2 * hits


@pytest.mark.parametrize("unit", ["*", "a ", "\u0301", "a.", "\n", " ", '"', ";", "||a"])
def test_time_grows_in_line_with_the_text(unit):
    text = unit * 60_000
    finding = replace(FINDING, text=text, passage=text[:2000], words=("a",))
    start = time.process_time()
    quote(finding), literal(text), safe_cell(text), are_alike(finding, finding)
    without_allowed(text, ("a a",)), find_blocked(text, ("a b",))
    assert time.process_time() - start < 2  # a quadratic step would take minutes


@pytest.mark.parametrize(
    ("text", "rungs"),
    [
        ("Warn, 10 mins,1H, timeout 2 days, 4w, ban,", "warning 10-minute 1-hour 2-day 4-week ban"),
        ("90m", "90-minute"),
        (" OFF ", ""),
    ],
)
def test_a_ladder_as_people_type_it(text, rungs):
    assert [str(rung).removesuffix(" timeout") for rung in parse_ladder(text)] == rungs.split()


@given(st.text("0123456789mhdwsban ,") | odd_texts)
def test_any_ladder_is_valid_or_clearly_refused(text):
    try:
        ladder = parse_ladder(text)
    except UpstanderError as error:
        assert "warn, 1h, 1d, ban" in str(error)
    else:
        assert all(rung.length < timedelta(days=28) for rung in ladder)
        assert Policy(**Policy(ladder=ladder).model_dump(mode="json")).ladder == ladder


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 90)), max_size=40))
def test_a_run_is_one_authors_recent_messages_in_order(events):
    fragments = Fragments()
    for author, second in events:
        message_id = first_id_at(NOW + timedelta(seconds=second)) + author
        run = fragments.add((1, author), message_id, f"{author}")
        assert set(run.values()) <= {f"{author}"} and list(run) == sorted(run)
        assert len(run) <= MOST_FRAGMENTS and max(run, default=0) - min(run, default=0) <= span_of(
            WINDOW
        )
        assert time_of(message_id) == NOW + timedelta(seconds=second)


@given(st.integers(100, 1000), st.floats(0, 1, width=32))
def test_the_histogram_agrees_with_a_threshold(thousandths, score):
    threshold = thousandths / 1000
    assert count_from({bin_of(score): 1}, threshold) == (score >= threshold - 1e-9)


def test_wilsons_interval_matches_a_published_example():
    share = Share(81, 263)  # Newcombe (1998), Statistics in Medicine 17
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize("goal", [0.5, 0.7, 0.9])
def test_advice_that_is_sure_reaches_its_goal_nine_times_in_ten(goal):
    """A score s is hate with a chance of 2s - 1, so precision from t upwards is t."""
    draw, reached = random.Random(0), 0
    for _ in range(100):
        scores = [draw.uniform(0.5, 1) for _ in range(200)]
        samples = [JudgedCard(score, draw.random() < 2 * score - 1, 0.5) for score in scores]
        advice = advise(samples, {}, LIMITS, goal)
        assert advice.is_sure or goal > 0.5
        reached += advice.flag.threshold >= goal or not advice.is_sure
    assert reached >= 90


def test_verdicts_from_a_higher_threshold_do_not_flatter_a_lower_one():
    earlier = [JudgedCard(0.95, True, threshold=0.9)] * 200
    lately = [JudgedCard(0.95, True, 0.5)] * 4 + [JudgedCard(0.6, False, 0.5)] * 36
    advice = advise(earlier + lately, {}, LIMITS, 0.5)
    assert advice.current.precision == 0.1 and advice.flag.threshold == 0.9


def test_precision_to_spare_lowers_the_threshold_as_if_every_new_card_were_false():
    samples = [JudgedCard(0.9, True, 0.5)] * 100  # so at least 96% of today's 100 cards are hate
    advice = advise(samples, {900: 100, 400: 50, 300: 40, 200: 40}, LIMITS, 0.5)
    assert advice.is_sure and advice.flag.threshold == 0.3
    assert advice.flag.low == pytest.approx(Share(100, 100).low * 100 / 190)


def test_nobody_judges_what_an_app_posted_for_them():
    case = replace(CASE, post=replace(POST, invoker_id=FULL.id))
    assert "your own case" in refuse_moderator(case, FULL)
