"""A reply is scored with the text that it answers, which is never stored."""

import pytest
from simcord.backend.serializers import message_payload

from reply_reader import PARENT, reply_reader
from upstander import Settings
from upstander.discord_layer.gateway.client import Upstander
from upstander_classifier.scoring.batcher import Batcher


async def start(server, **manifest):
    bot = Upstander(Settings(state_dir=server.state_dir), Batcher(reply_reader(**manifest)))
    await server.env.restart_bot(bot)


@pytest.fixture
async def parent(server):
    await start(server)
    return await server.guest.send(server.general, PARENT)


def post_reply(server, parent, **options):
    reference = {"message_id": str(parent.id), "channel_id": str(parent.channel.id)}
    create = server.env.backend.create_message
    return create(server.general.id, server.author.id, "so true", reference=reference, **options)


async def test_a_reply_is_flagged_with_its_context_and_never_deleted_unseen(server, parent):
    await server.command("threshold set", delete=0.8)
    await server.author.send(server.general, "true story, that")
    assert server.cards == []
    await server.author.send(server.general, "so true", reply_to=parent)
    assert len(server.cards) == 1 and "so true" in server.chat
    card = await server.env.bot.moderation.lookups.case(server.guild.id, 1)
    assert card.lead.finding.is_hateful_only_as_reply and card.lead.finding.context is None
    [(sealed,)] = server.sql("SELECT sealed FROM cases")
    assert "ten" not in str(server.store.cases._cipher.unseal(sealed).values())


async def test_an_edited_reply_has_its_context(server, parent):
    reply = await server.author.send(server.general, "hm", reply_to=parent)
    await server.author.edit(reply, "so true")
    assert len(server.cards) == 1


async def test_a_scan_and_catching_up_read_the_context(server, parent):
    await server.env.bot.on_shard_disconnect(0)
    missed = post_reply(server, parent, broadcast=False)
    assert "1 would be flagged" in await server.command("scan", channel=server.general)
    await start(server)
    assert server.sql("SELECT message_id FROM cases") == [(missed.id,)]


async def test_check_takes_the_text_replied_to(server, parent):
    await server.command("threshold set", delete=0.8)
    assert "no card" in await server.command("check", text="so true")
    answer = await server.command("check", text="so true", reply_to=PARENT)
    assert answer.startswith("This would get a card") and "deleted" not in answer
    assert "without the text replied to: 0.100" in answer


async def test_check_says_if_the_model_reads_no_context(server):
    await start(server, reads_context=False)
    answer = await server.command("check", text="so true", reply_to=PARENT)
    assert "no card" in answer and "Not read by this model" in answer


async def test_a_dismissal_holds_only_in_its_context(server, parent):
    await server.author.send(server.general, "so true", reply_to=parent)
    await server.click(server.cards[0], "Not hate")
    await server.author.send(server.general, "so true", reply_to=parent)
    assert server.statuses == ["dismissed"]
    other = await server.guest.send(server.general, "those others are rotten")
    await server.author.send(server.general, "so true", reply_to=other)
    assert server.statuses == ["dismissed", "open"]


async def test_a_confirmed_reply_brings_no_card_for_its_words_alone(server, parent):
    await server.author.send(server.general, "so true", reply_to=parent)
    await server.click(server.cards[0], "Confirm")
    await server.helper.send(server.general, "so true")
    assert server.statuses == ["confirmed"]


async def test_a_message_in_another_channel_is_no_context(server, parent):
    reply = post_reply(server, parent, broadcast=False)
    event = message_payload(server.env.backend, reply)
    elsewhere = server.guild.create_text_channel("elsewhere")
    server.env.backend.emit("MESSAGE_CREATE", event | {"channel_id": str(elsewhere.id)})
    await server.env.settle()
    assert server.cards == []


async def test_hate_that_was_dismissed_as_an_answer_is_not_excused_when_said_outright(server):
    await start(server)
    question = await server.guest.send(server.general, "what did he call you?")
    await server.author.send(server.general, "vermin", reply_to=question)
    await server.click(server.cards[0], "Not hate")
    await server.author.send(server.general, "vermin", reply_to=question)
    assert server.statuses == ["dismissed"]
    await server.author.send(server.general, "vermin")
    assert server.statuses == ["dismissed", "open"]


async def test_only_dismissals_in_two_contexts_hold_in_a_third(server, parent):
    await server.author.send(server.general, "vermin")
    await server.click(server.cards[-1], "Not hate")
    await server.author.send(server.general, "vermin", reply_to=parent)
    await server.click(server.cards[-1], "Not hate")
    third = await server.guest.send(server.general, "what is in the cellar?")
    await server.author.send(server.general, "vermin", reply_to=third)
    assert server.statuses == ["dismissed", "dismissed"]
