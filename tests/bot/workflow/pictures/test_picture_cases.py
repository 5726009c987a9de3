"""A picture's case: who decides, who sees the copy, how long it is kept, and its repeats."""

import base64
import json

import pytest

from drawn_pictures import encode, meme, scenery, screenshot, shrink
from support import HARMLESS, HATE, OTHER_HATE


def kept(server):
    """How many hashes and how many copies are stored."""
    return server.sql("SELECT count(sealed_hash), count(sealed_preview) FROM pictures")[0]


def smaller(image):
    return encode(shrink(image, 0.7), "JPEG", quality=60)


async def confirm_reported(server, message):
    await server.report(message)
    await server.click(server.cards[-1], "Confirm")


async def press_in_privacy(server, *labels):
    message = (await server.author.slash(server.general, "privacy")).response
    for label in labels:
        message = await server.ask(message, label, server.author)
    return message


async def test_nothing_automatic_follows_a_picture(server, send, hateful, classifier):
    lowest = classifier.manifest.thresholds.hate
    await server.command("threshold set", delete=lowest)
    await server.command("policy hold", score=lowest)
    await server.command("policy block", terms="ruining", delete=True)
    await send(hateful)
    assert len(server.cards) == len(server.chat) == 1
    assert server.sql("SELECT * FROM actions") == []
    await server.click(server.cards[0], "Confirm")
    assert "Remove copies…" not in server.enabled_buttons()


async def test_a_moderator_decides_whether_it_is_a_strike(server, send, hateful):
    await server.command("policy ladder", steps="1d")
    await send(hateful)
    assert "It would be strike 1: 1-day timeout" in server.shown()
    for label, strikes in [("Confirm with strike", 1), ("Confirm and delete", 0), ("Timeout", 1)]:
        await server.click(server.cards[0], label)
        assert server.chat == [] and await server.strikes() == strikes
        assert bool(await server.timeout_left()) == bool(strikes)
        assert ("a strike" if strikes else "no strike") in server.shown()
        await server.click(server.cards[0], "Undo")
        assert await server.strikes() == 0


async def test_a_strike_that_reaches_a_ban_asks_first(server, send, hateful):
    await server.command("policy ladder", steps="ban")
    await send(hateful)
    await server.ban(server.cards[0], label="Confirm with strike")
    assert "Banned" in server.shown() and await server.strikes() == 1


async def test_the_copy_is_encrypted_and_shown_only_in_private(server, send, reader, hateful):
    preview = (await reader.read(hateful)).preview
    await server.author.delete(await send(hateful))
    [copy] = (shown := await server.ask(server.cards[0], "Show picture")).attachments
    assert shown.ephemeral and await copy.read() == preview
    assert not any(m.attachments for m in server.review.history() if not m.flags.ephemeral)
    assert not server.cards[0].embeds[0].image and not server.cards[0].embeds[0].thumbnail
    on_disk = b"".join(path.read_bytes() for path in server.state_dir.iterdir())
    assert preview[1000:1032] not in on_disk and b"immigrants" not in on_disk


async def test_the_copy_is_for_moderators_who_can_read_its_channel(server, send, hateful):
    readers = [server.admin_role, server.guest_role, server.author, server.bot_role]
    await send(hateful, content="a caption", channel=server.private_channel("lounge", *readers))
    assert "immigrants" not in server.shown() and "a caption" not in server.shown()
    for member in (server.mod, server.guest):
        refusal = await server.ask(server.cards[0], "Show picture", member)
        assert "Only moderators who can read" in refusal.content and not refusal.attachments
    assert (await server.ask(server.cards[0], "Show picture", server.admin)).attachments


async def test_each_flagged_picture_of_a_message_is_kept_on_one_card(server, send, hateful):
    await server.command("policy options", spoilers=True)
    await send(hateful, hateful, encode(meme(OTHER_HATE, background=scenery(2))))
    [card] = server.cards
    copies = (await server.ask(card, "Show picture")).attachments
    assert [copy.filename for copy in copies] == ["SPOILER_case-1.jpg", "SPOILER_case-2.jpg"]


async def test_a_raid_of_memes_is_a_raid_and_spares_those_who_show_it_to_moderators(
    server, send, hateful
):
    raiders = [server.join(f"raider{n}") for n in range(5)]
    for raider in raiders:
        await send(hateful, by=raider)
    evidence = encode(screenshot([("kev", OTHER_HATE)]))
    await send(evidence, by=server.guest)
    await send(hateful, content="mods, they keep posting this")
    assert "Possible raid" in server.shown(0) and "5 accounts" in server.shown(0)
    assert "a raid, or reports of one" in server.shown(1) and "2 accounts" in server.shown(1)


async def test_a_reported_picture_shows_all_that_was_read(server, send):
    chat = screenshot([("marta", HARMLESS), ("kev", "after dinner then")])
    await server.report(await send(encode(chat), content="lol"))
    for words in (HARMLESS, "after dinner then", "Posted with: > lol"):
        assert words in server.shown()
    assert "Show picture" in server.enabled_buttons()


@pytest.mark.parametrize("reporter", ["guest", "mod"])
async def test_every_picture_of_a_reported_message_is_kept_and_recognised(server, send, reporter):
    pictures = [encode(scenery(seed)) for seed in (1, 3, 4)]
    message = await send(*pictures, pictures[0])
    for _ in range(2):
        answer = await server.report(message, getattr(server, reporter))
    assert ("Case 1 and 2 more" in answer) == (reporter == "mod")
    [card] = server.cards
    assert len((await server.ask(card, "Show picture")).attachments) == 3
    await server.click(card, "Confirm")
    await send(pictures[2], by=server.guest)
    assert "Repeat of confirmed hate" in server.shown()


async def test_reported_words_are_not_replaced_by_their_links_preview(server):
    backend = server.env.backend
    [file] = backend.store_attachments(server.general.id, [("a.png", encode(scenery(1)))])
    embeds = [{"type": "link", "thumbnail": file}]
    for content in (f"{HARMLESS} https://a.invalid", "https://a.invalid"):
        await server.post(content=content, embeds=embeds)
        await server.report(server.general.history()[-1])
    assert server.sql("SELECT source FROM cases ORDER BY id") == [("content",), ("picture",)]


@pytest.mark.parametrize("caption", ["", "when the raid starts"])
async def test_a_confirmed_picture_is_recognised_after_its_copy_has_expired(
    server, other_server, send, caption
):
    image = meme(caption, background=scenery(3))
    await confirm_reported(server, await send(encode(image)))
    old_card = await server.stale_copy(server.cards[0])
    await server.skip(days=31)
    assert kept(server) == (1, 0) and "Show picture" not in server.enabled_buttons()
    assert "expired" in await server.click(old_card, "Show picture")
    await server.restart()

    await send(encode(scenery(4)), encode(meme("dinner is ready", background=scenery(3))))
    await send(smaller(image), by=other_server.author, channel=other_server.general)
    assert len(server.statuses) == 1
    await send(smaller(image), by=server.guest)
    assert "Repeat of confirmed hate" in server.shown() and len(server.chat) == 2
    assert (caption or "I read no text") in server.shown()


@pytest.mark.parametrize("change", ["undo", "dismiss the repeat"])
async def test_the_latest_verdict_on_a_picture_counts(server, send, change):
    image = scenery(3)
    await confirm_reported(server, await send(encode(image)))
    if change == "undo":
        await server.click(server.cards[0], "Undo")
    else:
        await send(smaller(image))
        await server.click(server.cards[1], "Not hate")
    cases = len(server.statuses)
    await send(encode(image), by=server.guest)
    assert len(server.statuses) == cases


async def test_a_dismissal_covers_that_picture_and_not_its_words(server, send, hateful):
    await send(hateful)
    await server.click(server.cards[0], "Not hate")
    await send(hateful)
    assert len(server.statuses) == 1
    await send(encode(meme(*HATE.split(", "), background=scenery(5))))
    assert len(server.statuses) == 2


@pytest.mark.parametrize("days", [0, 31])
async def test_erasure_takes_the_copy_and_the_hash(server, send, reader, days):
    picture = encode(scenery(3))
    await confirm_reported(server, await send(picture))
    [stored] = server.sql("SELECT sealed_hash, substr(sealed_preview, 1000, 32) FROM pictures")
    await server.skip(days=days)
    await press_in_privacy(server, "Erase my text", "Yes, erase")
    assert kept(server) == (0, 0) and not reader._cache
    on_disk = b"".join(path.read_bytes() for path in server.state_dir.iterdir())
    assert not any(piece in on_disk for piece in stored)
    await send(picture, by=server.guest)
    assert len(server.statuses) == 1


async def test_a_members_export_holds_their_picture(server, send, reader, hateful):
    await send(hateful, content="look")
    [file] = (await press_in_privacy(server, "Export my data")).attachments
    [case], picture = json.loads(await file.read())["cases"], await reader.read(hateful)
    assert base64.b64decode(case["picture"].partition(",")[2]) == picture.preview
    assert (case["picture_hash"], case["posted_with"]) == (picture.hash.to_bytes().hex(), "look")
