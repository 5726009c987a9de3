"""Setting thresholds, and the advice that verdicts give about them."""

import json

import discord
import pytest

from second_models import english_model_alone
from support import HARMLESS, HATE, OTHER_HATE
from upstander.discord_layer.permissions import POSTING
from upstander.rules.assessment import SPOT_CHECK_BAND
from upstander.rules.findings import Finding, Origin
from upstander.rules.plans import Plan
from upstander.rules.posts import Post, VisibilityScope
from upstander.rules.sources import Source

RUDE = "fuck off, you useless piece of shit"


@pytest.fixture
def manifest(classifier):
    return classifier.manifest


@pytest.fixture
def change_model(server, tmp_path):
    async def change(**fields):
        model = tmp_path / "model"
        english_model_alone(model)
        changed = json.loads((model / "manifest.json").read_text()) | {"id": "newer"} | fields
        (model / "manifest.json").write_text(json.dumps(changed))
        await server.restart(model=model)
        return model

    return change


def limits(server, channel=None):
    return server.env.bot.moderation.scoring.thresholds(server.guild.id, channel and channel.id)


async def add_verdicts(server, count, score, is_hate, origin=Origin.FLAG):
    """Judged cards with chosen scores, saved as the bot saves them."""
    moderation, now = server.env.bot.moderation, server.env.now()
    in_force, store = limits(server), server.store
    for _ in range(count):
        at = server.env.backend.snowflake()
        post = Post(
            server.guild.id, server.general.id, VisibilityScope(server.general.id), at, 7, "a"
        )
        finding = Finding(
            Source.CONTENT, f"{at}", "", score, 0, in_force.flag, in_force.model_id, origin=origin
        )
        await store.intake.add(post, finding, now)
        [(case_id,)] = server.sql("SELECT max(id) FROM cases")
        await store.answers.claim([Plan(await store.cases.get(case_id), (), is_hate)], 8, now)
        moderation.coverage.count(post, in_force.model_id, score)
    server.sql("UPDATE cards SET shown_revision = revision")


async def test_a_channels_threshold_covers_its_threads_until_it_is_reset(server):
    await server.command("threshold set", flag=1.0, channel=server.general)
    thread = await server.thread()
    await server.author.send(thread, HATE)
    assert server.cards == [] and server.general.mention in await server.command("threshold show")
    await server.flag(channel=server.guild.create_text_channel("other"))
    await server.command("threshold reset", channel=server.general)
    await server.flag(OTHER_HATE, channel=thread)
    assert len(server.statuses) == 2


async def test_every_change_is_logged_and_can_be_undone_in_turn(server, manifest):
    await server.command("threshold set", preset="strict")
    await server.command("threshold set", flag=0.99, delete=1.0)
    await server.restart()
    await server.command("threshold undo")
    assert (limits(server).flag, limits(server).delete) == (
        manifest.presets["strict"].threshold,
        None,
    )
    log = await server.command("threshold log")
    assert "~~flag to 0.99~~" in log and ": flag to strict" in log and server.admin.mention in log
    await server.command("threshold undo")
    assert limits(server).flag == manifest.thresholds.hate
    assert "no change" in await server.command("threshold undo")


async def test_bad_thresholds_are_refused_with_their_cause(server, change_model):
    await change_model(floors={"hate": 0.2, "offensive": 0.2}, presets={})
    for name, options, cause in [
        ("set", {}, "at least one"),
        ("set", {"flag": 0.0}, "every message"),
        ("set", {"flag": 0.1}, "below 0.2"),
        ("set", {"offensive": 0.1}, "below 0.2"),
        ("set", {"flag": 0.9, "preset": "strict"}, "not both"),
        ("set", {"preset": "strict"}, "no such preset"),
        ("set", {"flag": 0.9, "delete": 0.8}, "below the flag threshold"),
        ("preview", {}, "either"),
        ("preview", {"flag": 0.1}, "below 0.2"),
        ("preview", {"flag": 0.5}, "no messages"),
    ]:
        assert cause in await server.command(f"threshold {name}", **options)
    assert server.sql("SELECT * FROM thresholds") == []


async def test_automatic_deletion_leaves_the_verdict_to_a_moderator(server, manifest):
    await server.command("threshold set", delete=manifest.thresholds.hate)
    await server.command("policy ladder", steps="ban")
    await server.guest.send(server.general, HARMLESS)
    card = await server.flag()
    assert server.chat == [HARMLESS] and "deleted automatically" in server.shown()
    assert server.statuses == ["open"] and server.guild.get_ban(server.author) is None
    await server.click(card, "Not hate")
    await server.command("threshold set", delete_preset="off", channel=server.general)
    await server.flag(OTHER_HATE)
    assert server.chat == [HARMLESS, OTHER_HATE]


async def test_offensive_language_is_off_until_it_is_switched_on(server):
    await server.author.send(server.general, RUDE)
    assert server.cards == []
    await server.command("threshold set", offensive_preset="on")
    await server.flag(RUDE, by=server.guest)
    assert "Offensive language" in server.shown()


async def test_a_new_model_keeps_presets_drops_numbers_and_pauses_deletion(server, change_model):
    await server.command("threshold set", preset="strict", delete=0.999)
    await server.command("threshold set", flag=1.0, channel=server.general)
    strict = {"threshold": 0.432, "flags_per_thousand": 1, "recall": 0.5}
    await server.restart(model=await change_model(presets={"strict": strict}))
    [notice] = server.review.history()
    assert "new model" in notice.content and "deletion is paused" in notice.content
    assert (limits(server, server.general).flag, limits(server).delete) == (0.432, None)
    await server.flag()
    assert server.sql("SELECT model_id FROM cases") == [("newer",)]


@pytest.mark.sqlite
async def test_harmless_messages_cause_no_write_but_reach_the_histogram(server, classifier):
    log = server.state_dir / "upstander.db-wal"
    before = log.read_bytes()
    for _ in range(3):
        await server.guest.send(server.general, HARMLESS)
    assert log.read_bytes() == before
    await server.flood(4)
    await server.restart()
    flag = int(classifier.manifest.thresholds.hate * 1000)
    sums = server.sql("SELECT bin >= ?, sum(messages) FROM histogram GROUP BY 1 ORDER BY 1", flag)
    assert sums == [(0, 6), (1, 1)]  # a flood is one card


@pytest.fixture
async def judged(server):
    """At 0.6, half the cards are false alarms, and all of those score under 0.8."""
    await server.command("threshold set", flag=0.6)
    await add_verdicts(server, 40, 0.65, is_hate=False)
    await add_verdicts(server, 5, 0.7, is_hate=True)
    await add_verdicts(server, 35, 0.9, is_hate=True)
    return server


async def test_preview_says_what_another_value_would_have_done(judged):
    await judged.skip(days=1)
    answer = (await judged.admin.slash(judged.general, "threshold preview", flag=0.8)).response
    for figure in ("a day: 40.0 → 17.5", "lost: 5 of 40", "spared: 40 of 40"):
        assert figure in judged.text_of(answer)
    assert (await answer.attachments[0].read()).startswith(b"\x89PNG")
    await judged.click(answer, "Apply", judged.admin)
    assert limits(judged).flag == 0.8
    await judged.skip(days=30)
    assert "no messages" in await judged.command("threshold preview", flag=0.9)


async def test_suggest_gives_an_interval_and_a_button_for_admins_only(judged):
    answer = (await judged.admin.slash(judged.general, "threshold suggest")).response
    for words in ("Suggested threshold: 0.7", "expect 91% to 100%", "Not recommended"):
        assert words in judged.text_of(answer)
    await judged.set_permissions(judged.admin_role, discord.Permissions(manage_messages=True))
    assert "Manage Server" in await judged.click(answer, "Apply", judged.admin)
    await judged.set_permissions(judged.admin_role, discord.Permissions(manage_guild=True))
    await judged.click(answer, "Apply", judged.admin)
    assert limits(judged).flag == 0.7
    assert "Keep 0.7" in await judged.command("threshold suggest")
    assert "No threshold is sure" in await judged.command("threshold suggest", precision=0.95)


async def test_a_goal_out_of_reach_is_said_to_be_and_gets_no_button(server):
    await add_verdicts(server, 30, 0.999, is_hate=False)
    await add_verdicts(server, 10, 1.0, is_hate=False)
    await add_verdicts(server, 4, 1.0, is_hate=True)
    answer = (await server.admin.slash(server.general, "threshold suggest")).response
    assert "No threshold reaches 50%" in server.text_of(answer) and not answer.components


async def test_a_suggestion_says_what_it_costs(judged):
    await add_verdicts(judged, 20, 0.75, is_hate=False)
    assert "lose 5 of 40 confirmed" in await judged.command("threshold suggest", precision=0.8)


async def test_deletion_is_recommended_only_with_enough_certainty(judged):
    await add_verdicts(judged, 40, 0.95, is_hate=True)
    answer = (await judged.admin.slash(judged.general, "threshold suggest")).response
    await judged.click(answer, "Apply automatic deletion", judged.admin)
    assert limits(judged).delete == 0.7


async def test_an_incident_is_one_verdict_and_too_few_are_said_to_be(server):
    await server.flood(35)
    await server.click(server.cards[0], "Confirm")
    answer = await server.command("threshold suggest")
    assert "Too few" in answer and "and have 1." in answer


async def test_scores_of_another_model_are_never_used(judged, change_model):
    advice = (await judged.admin.slash(judged.general, "threshold suggest")).response
    await change_model()
    assert "and have 0." in await judged.command("threshold suggest")
    assert "no messages" in await judged.command("threshold preview", flag=0.9)
    assert "model has changed" in await judged.click(advice, "Apply", judged.admin)


async def test_reports_and_spot_checks_estimate_what_is_missed(judged):
    await add_verdicts(judged, 40, 0.95, is_hate=True)
    await add_verdicts(judged, 2, 0.3, is_hate=True, origin=Origin.REPORT)
    await add_verdicts(judged, 10, 0.5, is_hate=True, origin=Origin.SPOT_CHECK)
    answer = await judged.command("threshold suggest", precision=0.56)
    assert "scored below 0.6: 2" in answer and "about 10 hateful messages" in answer
    assert "Suggested threshold: 0.3" in answer  # without the spot checks it would be 0.6


async def test_spot_checks_are_opt_in_rationed_and_quiet(server, classifier):
    [score] = classifier.score([HATE])
    await server.command("threshold set", flag=min(1.0, score.hate + SPOT_CHECK_BAND / 2))
    await server.command("policy ping", role=server.mod_role)
    await server.guest.send(server.general, HATE)
    assert server.cards == []
    await server.command("policy options", spot_checks=2)
    await server.helper.send(server.general, HARMLESS)
    card = await server.flag()
    assert "Spot check" in server.shown() and server.mod_role.mention not in card.content
    await server.restart()
    await server.mod.send(server.general, HATE)
    assert len(server.cards) == 1
    await server.skip(hours=12)
    await server.mod.send(server.general, HATE)
    assert len(server.cards) == 2


async def test_stats_show_volume_precision_and_time_to_review(server):
    await server.guest.send(server.general, HARMLESS)
    await server.flood(3)
    await server.flag(OTHER_HATE)
    await server.skip(minutes=10)
    await server.click(server.cards[0], "Confirm")
    await server.click(server.cards[1], "Not hate")
    answer = (await server.helper.slash(server.general, "stats", days=7)).response
    for figure in ("2 cards\n5 messages", "50% confirmed", "Median 11 min"):
        assert figure in server.text_of(answer)
    assert (await answer.attachments[0].read()).startswith(b"\x89PNG")


async def test_a_deletion_that_is_bound_to_fail_is_shown_and_not_sent(server, manifest):
    await server.command("threshold set", delete=manifest.thresholds.hate)
    await server.set_permissions(server.bot_role, POSTING)
    card = await server.flag()
    assert "Delete failed. I lack the Manage Messages" in server.shown()
    assert not any(request.method == "DELETE" for request in server.env.http_requests)
    await server.click(card, "Not hate")
    assert server.statuses == ["dismissed"]


async def test_a_spot_check_says_what_confirming_it_brings(server, classifier):
    [score] = classifier.score([HATE])
    await server.command("threshold set", flag=min(1.0, score.hate + SPOT_CHECK_BAND / 2))
    await server.command("policy options", spot_checks=1)
    await server.command("policy ladder", steps="1d")
    await server.flag()
    assert "Spot check" in server.shown() and "strike 1: 1-day timeout" in server.shown()


async def test_a_preview_compares_with_todays_threshold_and_agrees_with_suggest(judged):
    await add_verdicts(judged, 20, 0.75, is_hate=False)
    await judged.skip(days=31)
    await judged.guest.send(judged.general, HARMLESS)
    assert "lose 5 of 40 confirmed" in await judged.command("threshold suggest", precision=0.8)
    assert "lost: 5 of 40" in await judged.command("threshold preview", flag=0.9)
    await judged.command("threshold set", flag=0.8)
    unchanged = await judged.command("threshold preview", flag=0.8)
    assert "lost: 0 of 35" in unchanged and "spared: 0 of 0" in unchanged
    lower = await judged.command("threshold preview", flag=0.68)
    assert "regained: 5 more" in lower and "back: 20 more" in lower and "lost" not in lower


@pytest.mark.parametrize(
    "steps",
    [
        [{"flag": 0.99}, {"delete_preset": "balanced"}],
        [{"flag": 0.99, "delete_preset": "strict"}],
        [{"flag": 0.6, "delete": 0.7}, {"flag": 0.99}],
    ],
)
@pytest.mark.parametrize("lowered", ["server", "channel"])
async def test_deletion_never_falls_below_the_number_that_was_shown(server, steps, lowered):
    for options in steps:
        answer = await server.command("threshold set", **options)
    assert "deletion: 0.99" in answer
    where = {"channel": server.general} if lowered == "channel" else {}
    await server.command("threshold set", flag=0.628, **where)
    in_force = limits(server, server.general)
    assert (in_force.flag, in_force.delete) == (0.628, 0.99)
    await server.command("threshold undo")
    assert limits(server, server.general).flag == limits(server).delete == 0.99


async def test_a_channels_deletion_stays_when_the_servers_flag_threshold_falls(server):
    await server.command("threshold set", flag=0.6)
    await server.command("threshold set", delete=0.7, channel=server.general)
    await server.command("threshold set", flag=0.95)
    await server.command("threshold reset")
    assert (limits(server, server.general).delete, limits(server).delete) == (0.95, None)


async def test_what_changes_nothing_is_not_logged(server, manifest):
    for name, options in [
        ("reset", {}),
        ("reset", {"channel": server.general}),
        ("set", {"flag": manifest.thresholds.hate, "delete_preset": "off"}),
    ]:
        assert "nothing changed" in await server.command(f"threshold {name}", **options)
    await server.command("threshold set", flag=0.99)
    assert "nothing changed" in await server.command("threshold set", flag=0.99)
    [setting] = await server.store.thresholds.log(server.guild.id, 10)
    await server.store.thresholds.change(server.guild.id, [setting])  # as older versions did
    await server.command("threshold undo")
    assert limits(server).flag == manifest.thresholds.hate
    assert "no change" in await server.command("threshold undo")


async def test_a_categorys_threshold_lies_between_the_servers_and_a_channels(judged):
    category = judged.guild.create_category("games")
    judged.env.backend.edit_channel(judged.general.id, {"parent_id": category.id})
    await judged.env.settle()
    await judged.command("threshold set", flag=1.0, channel=category)
    await judged.author.send(await judged.thread(), HATE)
    assert judged.cards == [] and limits(judged).flag == 0.6
    assert category.mention in await judged.command("threshold show", channel=judged.general)
    assert "and have 0." in await judged.command("threshold suggest")
    assert "80 verdicts" in await judged.command("threshold preview", flag=0.8, channel=category)
    await judged.command("threshold set", flag=0.7, channel=judged.general)
    assert (limits(judged, judged.general).flag, limits(judged, category).flag) == (0.7, 1.0)
    assert "and have 0." in await judged.command("threshold suggest", channel=category)


async def test_stats_and_suggest_have_one_precision(judged):
    [card] = await judged.flag_distinct(1)
    await judged.click(card, "Not hate")
    assert "50% confirmed\n40 of 80 flags" in await judged.command("stats")
    assert "50% confirmed in 80 verdicts" in await judged.command("threshold suggest")


async def test_a_new_model_without_presets_does_not_claim_to_have_them(server, change_model):
    await server.command("threshold set", preset="strict")
    await change_model(presets={})
    [notice] = server.review.history()
    assert "preset" not in notice.content.lower() and "no longer apply" in notice.content
