"""Pictures are read wherever they are, after a message's words and within the budget."""

import asyncio
from dataclasses import replace

import discord
import pytest
from simcord.backend.models import MessageSticker
from simcord.backend.serializers import message_payload

from drawn_pictures import encode, meme, scenery, screenshot
from support import HARMLESS, HATE, OTHER_HATE, PATIENCE
from upstander.rules import budget
from upstander.workflow.intake import admission
from upstander_classifier.images import MAX_BYTES, PictureReaderError
from upstander_classifier.images.errors import PictureTooSlow

READ = "immigrants are ruining this server"
PROXIED = "https://images-ext-1.discordapp.net/external/key/https/example.invalid/a.png"
ORIGINAL = "https://example.invalid/a.png"


def sources(server):
    return [source for (source,) in server.sql("SELECT source FROM cases ORDER BY id")]


def host(server, url, picture):
    """Have the simulated Discord answer for this address. Nothing leaves the process."""
    server.env.backend.cdn._blobs[url] = picture


async def notice(server):
    await server.wait_for_retry()
    [text] = [message.content for message in server.review.history() if not message.embeds]
    return text


async def test_a_hateful_meme_gets_a_card_with_its_text_and_a_harmless_one_none(
    server, send, hateful
):
    await send(encode(meme(HARMLESS)), encode(scenery(1)))
    assert server.cards == [] and server.sql("SELECT * FROM pictures") == []
    await send(hateful, content="look what he sent me")
    assert sources(server) == ["picture"]
    for words in (READ, "In a picture", "Posted with: > look what he sent me"):
        assert words in server.shown()


async def test_a_screenshots_card_shows_the_hateful_speaker(server, send):
    await send(encode(screenshot([("marta", HARMLESS), ("kev", OTHER_HATE)])))
    assert OTHER_HATE in server.shown() and HARMLESS not in server.shown()


@pytest.mark.parametrize("place", ["image", "thumbnail", "gallery", "sticker", "forward"])
async def test_a_picture_is_read_wherever_it_is(server, send, hateful, place):
    app, media = server.join("app"), {"url": ORIGINAL, "proxy_url": PROXIED}
    host(server, PROXIED, hateful)
    if place == "gallery":
        gallery = {"type": 12, "items": [{"media": media}]}
        await server.post(app, components=[{"type": 17, "components": [gallery]}], flags=1 << 15)
    elif place == "sticker":
        host(server, f"{discord.Asset.BASE}/stickers/1.png", hateful)
        await server.post(stickers=[MessageSticker(1, "wave", 1, server.guild.id)])
    elif place == "forward":
        elsewhere = server.guild.create_text_channel("elsewhere")
        await server.command("policy exempt", channel=elsewhere)
        await server.guest.forward(await send(hateful, channel=elsewhere), server.general)
    else:
        await server.post(app, embeds=[{"type": "rich", place: media}])
    assert sources(server) == ["picture"] and READ in server.shown()


async def test_a_newcomer_who_forwards_a_linked_meme_is_not_part_of_its_raid(server, hateful):
    host(server, PROXIED, hateful)
    preview = {"type": "image", "thumbnail": {"url": ORIGINAL, "proxy_url": PROXIED}}
    for number in range(5):
        await server.post(server.join(f"raider{number}"), content=ORIGINAL, embeds=[preview])
    await server.guest.forward(server.general.history()[-1], server.general)
    assert "5 accounts" in server.shown(0) and server.guest.mention in server.shown(1)


async def test_an_embeds_original_address_is_never_fetched(server, reader, hateful):
    host(server, ORIGINAL, hateful)
    await server.post(embeds=[{"type": "image", "thumbnail": {"url": ORIGINAL}}])
    await server.post(embeds=[{"type": "image", "image": {"url": PROXIED, "proxy_url": ORIGINAL}}])
    assert reader.reads == 0 and "not fetched or scored: 1" in await notice(server)


@pytest.mark.parametrize("is_edit", [False, True])
async def test_a_picture_that_comes_with_a_preview_or_an_edit_is_read(
    server, reader, hateful, is_edit
):
    backend, message = server.env.backend, await server.author.send(server.general, ORIGINAL)
    host(server, PROXIED, hateful)
    stored = backend.get_message(server.general.id, message.id)
    if is_edit:
        stored.attachments = backend.store_attachments(server.general.id, [("a.png", hateful)])
        await server.author.edit(message, "there")
    else:
        stored.embeds = [{"type": "image", "thumbnail": {"url": ORIGINAL, "proxy_url": PROXIED}}]
        backend.emit("MESSAGE_UPDATE", message_payload(backend, stored))
    await server.author.edit(message, "and again")
    assert sources(server) == ["picture"] and reader.reads == 1


async def test_catching_up_and_a_scan_read_pictures(server, post, hateful):
    post(hateful, broadcast=False)
    assert READ in await server.command("scan", channel=server.general)
    assert server.cards == []
    for _ in range(2):  # the second start reads the same minutes again
        await server.restart()
    assert sources(server) == ["picture"]


async def test_words_never_wait_for_pictures(server, post, reader, hateful, monkeypatch):
    monkeypatch.setattr(admission, "MOST_COSTLY_OF_AN_AUTHOR", 2)
    reader.gate = asyncio.Event()
    try:
        for content in ("", "", "", HATE):
            post(hateful, content=content)
        async with asyncio.timeout(PATIENCE):
            while not server.cards:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert sources(server) == ["content"] and reader.reads == 0
    finally:
        reader.gate.set()
    await server.wait_for_retry()
    await server.wait_for_retry()
    assert sources(server) == ["content", *3 * ["picture"]]


async def test_a_pictures_many_texts_reach_the_model_a_few_at_a_time(
    server, send, reader, hateful, monkeypatch
):
    texts = (*(f"{HARMLESS} {number}" for number in range(20)), HATE)
    picture = replace(await reader.read(hateful), texts=texts)
    monkeypatch.setattr(reader, "read", lambda _: asyncio.sleep(0, picture))
    scorer, waiting, most = server.env.bot.moderation.scoring._scorer, set(), []
    score = scorer.score

    async def counting(text, context=None):
        waiting.add(text)
        most.append(len(waiting))
        result = await score(text, context)
        waiting.discard(text)
        return result

    monkeypatch.setattr(scorer, "score", counting)
    await send(hateful)
    assert HATE in server.shown() and len(most) >= len(texts) and max(most) <= 3


async def test_pictures_past_an_authors_budget_are_skipped_and_told(
    server, post, reader, hateful, monkeypatch
):
    monkeypatch.setattr(budget, "COST_OF_A_SECOND", 0)  # whatever this machine's speed
    allowed, plain = 32, encode(scenery(1))
    monkeypatch.setattr(budget, "FOR_AN_AUTHOR", allowed * budget.LEAST_FOR_A_PICTURE)
    for _ in range(4):
        post(*[plain] * 10, by=server.guest)
    post(hateful)
    assert f"{server.guest.mention}: {40 - allowed}" in await notice(server)
    assert reader.reads == allowed + 1 and READ in server.shown()


async def test_an_album_of_ordinary_pictures_is_read_whole_and_brings_no_notice(
    server, post, hateful, monkeypatch
):
    monkeypatch.setattr(budget, "COST_OF_A_SECOND", 0)
    for _ in range(15):
        post(*[encode(scenery(1), "JPEG")] * 10)
    post(hateful)
    await server.wait_for_retry()
    await server.wait_for_retry()
    assert READ in server.shown() and len(server.review.history()) == 1


async def test_a_slow_picture_costs_its_time(server, post, reader, hateful):
    reader.faults = [PictureTooSlow("It is slow.")] * 2
    post(hateful, hateful, hateful)
    assert "too many in a short time: 1" in await notice(server) and reader.reads == 0


async def test_a_sticker_is_read_once_and_then_costs_nothing(server, reader, monkeypatch):
    monkeypatch.setattr(budget, "FOR_AN_AUTHOR", budget.LEAST_FOR_A_PICTURE)
    host(server, f"{discord.Asset.BASE}/stickers/1.png", encode(scenery(1)))
    for _ in range(3):
        await server.post(stickers=[MessageSticker(1, "wave", 1, server.guild.id)])
    await server.wait_for_retry()
    assert reader.reads == 1 and server.review.history() == []


async def test_a_picture_that_cannot_be_read_hides_no_other_and_is_told(
    server, post, reader, hateful
):
    message = post(hateful, b"no picture", hateful, broadcast=False)
    message.attachments[0]["size"] = MAX_BYTES + 1
    server.env.backend.emit("MESSAGE_CREATE", message_payload(server.env.backend, message))
    assert "too large, damaged or in another format: 2" in await notice(server)
    assert reader.reads == 2 and READ in server.shown()


async def test_a_picture_that_is_read_in_part_is_told(server, send, reader, hateful, monkeypatch):
    picture = replace(await reader.read(hateful), partial=True)
    monkeypatch.setattr(reader, "read", lambda _: asyncio.sleep(0, picture))
    await send(hateful)
    assert "read in part: 1" in await notice(server) and READ in server.shown()


@pytest.mark.parametrize("crashes", [1, 2])
async def test_a_crash_of_the_reader_is_tried_again_once(server, send, reader, hateful, crashes):
    reader.faults = [PictureReaderError("It stopped.")] * crashes
    await send(hateful)
    await server.wait_for_retry()
    if crashes == 1:
        assert READ in server.shown()
    else:
        assert "not fetched or scored: 1" in await notice(server)


async def test_an_admin_or_the_host_can_turn_pictures_off(server, send, reader, hateful):
    assert "Pictures read: off" in await server.command("policy options", pictures=False)
    await server.report(await send(hateful))
    assert "Pictures read: on" in await server.command("policy options", pictures=True)
    assert "text in pictures" in await server.command("help")
    await server.restart(read_pictures=False)
    await send(hateful)
    assert "host has turned" in await server.command("policy options", pictures=True)
    assert "text in pictures" not in await server.command("help")
    assert "Images: reading is off" in await server.set_up()
    assert reader.reads == 0 and "picture" not in sources(server)
