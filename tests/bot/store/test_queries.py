"""Each part of the store, through its own methods. Nothing here depends on SQLite."""

from dataclasses import replace
from datetime import timedelta

import pytest

from upstander.rules.access import ChannelAccess
from upstander.rules.actions import ActionKind, ActionState
from upstander.rules.cases import AppealState, MemberHistory, Status
from upstander.rules.findings import Origin
from upstander.rules.gaps import Gap
from upstander.rules.plans import Plan, plan_undo
from upstander.rules.policy import Sanction
from upstander.rules.posts import VisibilityScope
from upstander.rules.sources import Source
from upstander.rules.thresholds import ThresholdKind, ThresholdSetting
from upstander.store.database import day_of
from upstander.store.figures import Scope
from upstander.store.intake import REPORTS_AN_HOUR, Outcome
from upstander.store.outages import Outage
from upstander.store.progress import Bin
from upstander_classifier import UpstanderError


async def carry_out(store, stock, plan):
    assert await store.answers.claim([plan], stock.moderator_id, stock.now) == {}
    case = await store.cases.get(plan.case.id)
    assert await store.answers.pending(stock.guild_id) == [case.id]
    assert await store.answers.guilds_with_pending() == [stock.guild_id]
    for action in case.pending:
        await store.answers.mark_attempt(action, stock.now)
        case = await store.answers.finish(case, action, ActionState.DONE)
    return case


async def test_a_case_comes_back_as_it_was_saved(store, stock):
    post, finding = stock.sighting("words", earlier_ids=(2**62, 5), is_edit=True, reply_to_id=9)
    assert (
        await store.intake.add(post, finding, stock.now, lambda _: [ActionKind.DELETE])
        is Outcome.NEW_CARD
    )
    assert await store.intake.add(post, finding, stock.now) is Outcome.KNOWN
    [case] = await store.cases.by_author(stock.author_id, stock.guild_id, 5)
    assert (case.post, case.finding, case.created_at, case.number) == (post, finding, stock.now, 1)
    assert [action.kind for action in case.pending] == [ActionKind.DELETE]
    await store.cases.save_explanation(case, replace(finding, words=("words",)))
    assert (await store.cases.get(case.id)).finding.words == ("words",)
    assert await store.cases.with_words_of(stock.author_id, 1)
    assert await stock.add("a name", source=Source.NAME) is Outcome.JOINED
    assert await stock.add("a name", source=Source.NAME) is Outcome.KNOWN


async def test_reports_are_listed_once_and_limited(store, stock):
    post, finding = stock.sighting("words")
    for reporter_id in (2**62, 2**62, 8):
        await store.intake.report(post, finding, reporter_id, stock.now)
    card = await store.cards.of_case(stock.guild_id, 1)
    assert sorted(card.lead.reporter_ids) == [8, 2**62]
    assert await store.cases.reports_by(8) == [(stock.guild_id, stock.now)]
    for _ in range(REPORTS_AN_HOUR):
        post, finding = stock.sighting("more")
        outcome = await store.intake.report(post, finding, 8, stock.now)
    assert outcome is Outcome.OVER_LIMIT


async def test_a_card_is_pending_until_its_latest_revision_is_shown(store, stock):
    cards, guild_id = store.cards, stock.guild_id
    case = await stock.case("same words")
    card = await cards.next_pending(guild_id, (), prefer_new=False)
    assert card == await cards.find(guild_id, card.token) and len(card.token) == 24
    assert await cards.next_pending(guild_id, {card.id}, prefer_new=True) is None
    await cards.mark_attempt(card, stock.review_id, stock.now)
    await cards.mark_shown(card, 2**62, card.revision)
    assert await cards.guilds_with_pending() == []
    assert await stock.add("same words") is Outcome.JOINED
    assert await cards.guilds_with_pending() == [guild_id]
    for lose in (
        lambda: cards.post_again(guild_id, [2**62]),
        lambda: cards.recall_open(guild_id, []),
    ):
        await cards.mark_attempt(card, stock.review_id, stock.now)
        await lose()
        again = await cards.next_pending(guild_id, (), prefer_new=True)
        assert again.token != card.token and again.channel_id is None and len(again.cases) == 2
    for _ in range(2):
        await cards.note_exposure(guild_id, stock.review_id, case.post.visibility)
    assert await cards.exposures(guild_id) == {stock.review_id: {case.post.visibility}}
    await cards.withdraw_text(guild_id, stock.review_id, case.post.visibility)
    assert await cards.exposures(guild_id) == {}
    assert (await cards.of_case(guild_id, 1)).revision > again.revision


@pytest.mark.parametrize("grant", [True, False])
async def test_a_sanction_and_its_appeal(store, stock, grant):
    timeout, since = Sanction(ActionKind.TIMEOUT, 60), stock.now - timedelta(days=1)
    plan = Plan(await stock.case("words"), (ActionKind.TIMEOUT,), True, timeout, "a reason")
    case = await carry_out(store, stock, plan)
    [action] = await store.cases.sanctions_of(case, ActionKind.TIMEOUT)
    assert (action.until, action.reason) == (stock.now + timedelta(hours=1), "a reason")
    assert await store.cases.of_same_act(case) == [case]
    history = await store.cases.record_of(stock.guild_id, stock.author_id, since)
    assert history == MemberHistory(1, (1,), 1)
    await store.appeals.add(action.id, stock.author_id, "sorry", stock.now)
    with pytest.raises(UpstanderError, match="already appealed"):
        await store.appeals.check(action.id, stock.author_id)
    [waiting] = await store.cards.queue(stock.guild_id, 0, 5)
    if grant:
        await carry_out(store, stock, plan_undo(case, is_pardon=True))
    else:
        assert await store.appeals.deny(waiting.card.appeal, case.id, 1, stock.now) is None
    assert await store.retention.request_erasure(stock.author_id, stock.now) == (1, 0)
    [appeal] = await store.appeals.of_case(case)
    assert (appeal.state, appeal.text) == (
        AppealState.GRANTED if grant else AppealState.DENIED,
        None,
    )
    assert await store.cards.count_open(stock.guild_id) == 0


async def test_a_channels_access_is_kept_while_it_has_a_case_with_text(store, stock):
    guild_id, visibility = stock.guild_id, store.visibility
    for channel_id, days_ago in ((11, 9), (12, 2), (13, 2), (14, 0)):
        post, finding = stock.sighting(f"words {channel_id}")
        post = replace(post, visibility=VisibilityScope(channel_id))
        await store.intake.add(post, finding, stock.now - timedelta(days_ago))
    for channel_id in (11, 12, 13, 14, 15):
        await visibility.save_access(guild_id, channel_id, ChannelAccess({}, {}, False))
    await store.retention.expire(guild_id, stock.now - timedelta(5), stock.now)
    await visibility.drop_unused_access(guild_id)
    await visibility.load()
    assert set(visibility.saved_access(guild_id)) == {12, 13, 14}


async def test_figures_count_each_card_once(store, stock):
    day, scope = day_of(stock.now), Scope(stock.guild_id, "model", None, (5,))
    post, finding = stock.sighting("same words")
    await store.intake.add(post, replace(finding, hate=0.9007), stock.now)
    await stock.add("same words")
    plans = [Plan(case, (), True) async for case in store.cases.latest_first(stock.guild_id)]
    await store.answers.claim(plans, 1, stock.now + timedelta(minutes=1))
    for _ in range(2):
        counts = {Bin(guild_id, day, "model", 1, 900): 3 for guild_id in (stock.guild_id, 404)}
        await store.progress.save({}, [], counts, now_id=1)
    figures = store.figures
    assert await figures.scores(scope, day) == ({900: 6}, day)
    assert await figures.messages(stock.guild_id, day) == 6
    assert [(card.score, card.is_hate) for card in await figures.samples(scope)] == [(0.9007, True)]
    assert +await figures.cards_on(stock.guild_id, day) == {(Origin.FLAG, Status.CONFIRMED): 1}
    assert await figures.review_seconds(stock.guild_id, day) == [60]
    assert await store.intake.last_spot_check(stock.guild_id, stock.now - timedelta(1)) is None
    await store.retention.expire(stock.guild_id, stock.now, stock.now + timedelta(days=90))
    assert await figures.messages(stock.guild_id, 0) == 0


async def test_gaps_grow_and_shrink_and_outages_keep_their_start(store, stock):
    progress, guild_id = store.progress, stock.guild_id
    first, later, other = Gap(guild_id, 1, 10, 20), Gap(guild_id, 1, 30, 40), Gap(guild_id, 2, 5, 9)
    await progress.save({}, [first, later, other, replace(first, before_id=15)], {}, now_id=50)
    assert await progress.next_gaps(guild_id) == [other, first]
    await progress.narrow(other, None)
    await progress.narrow(first, 12)
    assert await progress.next_gaps(guild_id) == [replace(first, before_id=12)]
    assert await progress.backlog() == (0, 0, 2) and await progress.guilds_behind() == [guild_id]
    for since_id, channel_id in ((7, 0), (9, 0), (8, 2)):
        await store.outages.note(guild_id, since_id, channel_id)
    assert await store.outages.untold(guild_id) == Outage(7, [2])
    await store.outages.mark_told(guild_id)
    assert await store.outages.untold(guild_id) is None


async def test_a_mark_moves_back_only_from_the_future(store, stock):
    for mark, now_id, saved in ((50, 50, 50), (20, 60, 50), (9000, 9000, 9000), (70, 70, 70)):
        await store.progress.save({stock.guild_id: mark}, [], {}, now_id)
        assert await store.progress.marks(stock.guild_id) == (1, saved)


async def test_threshold_changes_are_undone_a_command_at_a_time(store, stock):
    thresholds, guild_id = store.thresholds, stock.guild_id
    both = {ThresholdKind.FLAG: 0.7, ThresholdKind.DELETE: 0.9}
    for levels in ({ThresholdKind.FLAG: "balanced"}, both):
        settings = [ThresholdSetting(k, None, v, "m", 1, stock.now) for k, v in levels.items()]
        await thresholds.change(guild_id, settings)
    assert {each.kind: each.level for each in await thresholds.undo(guild_id, 2)} == both
    assert [each.level for each in thresholds.chosen(guild_id).values()] == ["balanced"]
    assert [len(await thresholds.undo(guild_id, 2)) for _ in range(2)] == [1, 0]
    assert len(await thresholds.log(guild_id, 10)) == 3


async def test_a_server_that_removed_the_bot_is_purged(store, stock):
    guilds = store.guilds
    assert [await guilds.claim_greeting(5, stock.now) for _ in range(2)] == [True, False]
    assert await guilds.unaware_of("new") == [stock.guild_id]
    await guilds.mark_aware(stock.guild_id, "new")
    assert await guilds.unaware_of("new") == []
    for text in ("same words", "same words", "other"):
        await stock.add(text)
    await guilds.note_membership(range(100_000), stock.now)
    assert await store.retention.purge_removed(stock.now) == [stock.guild_id]
    assert await guilds.ids() == [5] and await store.cases.count(stock.guild_id) == 0
