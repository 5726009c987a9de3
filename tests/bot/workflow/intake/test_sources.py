"""Everything that members see is checked, and the card says where it was."""

from itertools import pairwise

import discord
import pytest
from simcord.backend.models import MessageSticker, Poll, PollAnswer
from simcord.backend.serializers import message_payload

from support import FILLER, HARMLESS, HATE, OTHER_HATE
from upstander.workflow.intake.extraction import LARGEST_FILE

SHORT_HATE = "women are too stupid to lead"  # fits a name


def sources(server):
    return [source for (source,) in server.sql("SELECT source FROM cases ORDER BY id")]


def attachment(server, name="cat.png", content=b"x", **fields):
    [stored] = server.env.backend.store_attachments(server.general.id, [(name, content)])
    return {"attachments": [stored | fields]}


def used_by(member, installed_by):
    user = {"id": str(member.id), "username": "a", "discriminator": "0", "avatar": None}
    return {"id": "1", "type": 2, "user": user, "authorizing_integration_owners": installed_by}


def add_app(server):
    return server.guild.add_member(server.env.create_user("relay", bot=True))


@pytest.fixture
def relay(server):
    return add_app(server)


@pytest.mark.parametrize(
    "embed",
    [
        {"title": HATE},
        {"description": HATE},
        {"footer": {"text": HATE}},
        {"author": {"name": HATE}},
        {"fields": [{"name": "Today", "value": HATE}]},
        {"image": {"url": "https://example.org/a.png", "description": HATE}},
    ],
)
async def test_each_text_of_an_embed_is_read(server, relay, embed):
    await server.post(relay, content=HARMLESS, embeds=[{"type": "rich"} | embed])
    assert HATE in server.shown() and "In an embed" in server.shown()


@pytest.mark.parametrize(
    "component",
    [
        {"type": 17, "components": [{"type": 10, "content": HATE}]},
        {"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "a", "label": HATE}]},
        {
            "type": 1,
            "components": [
                {"type": 3, "custom_id": "a", "options": [{"label": HATE, "value": "a"}]}
            ],
        },
        {
            "type": 9,
            "components": [{"type": 10, "content": HARMLESS}],
            "accessory": {
                "type": 11,
                "media": {"url": "https://example.org/a"},
                "description": HATE,
            },
        },
        {"type": 12, "items": [{"media": {"url": "https://example.org/a"}, "description": HATE}]},
    ],
)
async def test_component_text_is_read(server, relay, component):
    await server.post(relay, components=[component], flags=1 << 15)
    assert sources(server) == ["component"] and HATE in server.shown()


async def test_polls_stickers_file_names_and_alt_text_are_read(server):
    answers = [PollAnswer(1, "pizza"), PollAnswer(2, OTHER_HATE)]
    await server.post(poll=Poll("Lunch?", answers, expiry=server.env.backend.iso_after(3600)))
    await server.post(stickers=[MessageSticker(1, SHORT_HATE, 1, server.guild.id)])
    await server.post(**attachment(server, OTHER_HATE.replace(" ", "_") + ".png"))
    await server.post(**attachment(server, description=HATE))
    assert sources(server) == ["poll", "sticker", "attachment", "attachment"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
async def test_a_text_file_is_read_up_to_a_size(server, encoding):
    await server.post(**attachment(server, "big.txt", HATE.encode().ljust(LARGEST_FILE + 1)))
    assert server.cards == []
    await server.post(**attachment(server, "message.txt", (FILLER * 30 + HATE).encode(encoding)))
    assert HATE in server.shown() and "attached text file" in server.shown()


async def test_a_file_that_cannot_be_fetched_leaves_the_message_checked(server):
    lost = attachment(server, "a.txt")["attachments"][0]
    lost["url"] += "-gone"
    await server.post(content=HATE, attachments=[lost])
    assert sources(server) == ["content"]


async def test_a_forward_says_so_and_brings_no_automatic_penalty(server, classifier):
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.command("policy exempt", channel=elsewhere)
    await server.command("threshold set", delete=classifier.manifest.thresholds.hate)
    await server.command("policy ladder", steps="1d")
    await server.guest.forward(await server.author.send(elsewhere, HATE), server.general)
    assert "forwarded" in server.shown() and HATE in server.shown()
    assert len(server.chat) == 1
    await server.click(server.cards[0], "Confirm")
    assert await server.timeout_left(server.guest) is None
    assert "Strikes in 90 days: 0" in await server.command("history", member=server.guest)


async def add_preview(server, message, text):
    backend = server.env.backend
    stored = backend.get_message(server.general.id, message.id)
    stored.embeds = [{"type": "article", "title": text}]
    backend.emit("MESSAGE_UPDATE", message_payload(backend, stored))  # it has no edit time
    await server.env.settle()


async def test_a_link_preview_is_read_but_never_deleted_unseen(server, classifier):
    await server.command("threshold set", delete=classifier.manifest.thresholds.hate)
    message = await server.author.send(server.general, "https://example.org")
    await add_preview(server, message, HATE)
    assert "link preview" in server.shown() and message.content in server.chat


async def test_a_flagged_message_that_is_pinned_or_gains_a_preview_gets_no_second_card(server):
    message = await server.author.send(server.general, HATE)
    await server.mod.set_pinned(message, True)
    await add_preview(server, message, OTHER_HATE)
    assert sources(server) == ["content"]


async def test_a_message_with_hate_in_two_places_is_one_case(server, relay):
    await server.post(relay, content=HATE, embeds=[{"type": "rich", "title": OTHER_HATE}])
    assert len(sources(server)) == 1


async def test_a_thread_created_or_renamed_with_hate_gets_a_case(server):
    await server.thread(HATE)
    assert "Thread title" in server.shown() and server.author.mention in server.shown()
    server.end_sprees()
    other = await server.thread(HARMLESS)
    for change in ({"name": OTHER_HATE}, {"rate_limit_per_user": 5}):
        server.env.backend.edit_channel(other.id, change)
        await server.env.settle()
    assert sources(server) == ["title", "title"]
    assert "someone else may have renamed it" in server.shown()
    await server.click(server.cards[0], "Confirm")
    assert server.statuses == ["confirmed", "open"] and server.sql("SELECT * FROM actions") == []


async def test_a_forum_post_has_a_title_and_a_body(server):
    forum = server.guild.create_forum_channel("forum")
    await server.env.settle()
    await server.post(channel=await server.thread(OTHER_HATE, forum), content=HATE)
    assert sorted(sources(server)) == ["content", "title"]


async def test_a_display_name_gets_one_case_however_much_its_owner_writes(server):
    server.env.backend.edit_member(server.guild.id, server.author.id, {"nick": SHORT_HATE})
    await server.author.send(server.general, HARMLESS)
    await server.restart()
    await server.author.send(server.general, FILLER)
    assert sources(server) == ["name"] and "Display name" in server.shown()
    await server.click(server.cards[0], "Confirm")
    assert len(server.chat) == 2


async def test_names_can_be_left_unchecked(server):
    await server.command("policy options", names=False)
    await server.join(SHORT_HATE).send(server.general, HARMLESS)
    assert server.cards == []


async def test_another_apps_reply_names_who_used_it(server, relay):
    used = used_by(server.author, installed_by={"0": str(server.guild.id)})
    await server.post(relay, content=HATE, interaction_metadata=used)
    assert f"used by {server.author.mention}" in server.shown()


@pytest.fixture
def fragments(classifier):
    """OTHER_HATE, cut where this model flags only the whole, and finds least in each piece."""
    words, cuts = OTHER_HATE.split(), []
    for first in range(1, len(words) - 1):
        for second in range(first + 1, len(words)):
            cut = [" ".join(each) for each in (words[:first], words[first:second], words[second:])]
            parts = [*cut, *map(" ".join, pairwise(cut))]
            scores = classifier.score(parts)
            if not any(score.flagged for score in scores):
                cuts.append((max(score.hate for score in scores[:3]), cut))
    assert cuts, "Every piece of the line is flagged"
    return min(cuts)[1]


@pytest.mark.parametrize("kind", ["poll", "embed", "field", "components"])
async def test_what_people_read_together_is_scored_together(server, relay, fragments, kind):
    first, second = fragments[0], " ".join(fragments[1:])
    answers = [PollAnswer(1, "great"), PollAnswer(2, second)]
    blocks = [{"type": 10, "content": first}, {"type": 10, "content": second}]
    fields = {
        "poll": {"poll": Poll(first, answers, expiry=server.env.backend.iso_after(3600))},
        "embed": {"embeds": [{"type": "rich", "title": first, "description": second}]},
        "field": {"embeds": [{"type": "rich", "fields": [{"name": first, "value": second}]}]},
        "components": {"components": blocks, "flags": 1 << 15},
    }
    await server.post(relay, **fields[kind])
    assert len(server.cards) == 1 and first in server.shown() and second in server.shown()


@pytest.mark.parametrize("is_by_app", [False, True])
async def test_pinning_a_message_from_before_setup_is_no_edit(new_server, is_by_app):
    server = new_server
    author = add_app(server) if is_by_app else server.author
    message = await author.send(server.general, HARMLESS)
    await author.edit(message, HATE)
    server.jump(days=1)
    await server.set_up()
    await server.mod.set_pinned(message, True)
    assert server.cards == []
    await author.edit(message, OTHER_HATE)
    assert OTHER_HATE in server.shown()


async def test_hate_through_a_members_own_app_is_that_members_case(server, relay):
    await server.command("policy exempt", role=server.guest_role)
    for member in (server.guest, server.author):
        used = used_by(member, installed_by={"1": str(member.id)})
        await server.post(relay, content=HATE, webhook_id=relay.id, interaction_metadata=used)
    assert server.sql("SELECT author_id, earns_strike FROM cases") == [(server.author.id, 1)]
    await server.click(server.cards[0], "Timeout")
    assert await server.timeout_left() and len(server.chat) == 1


async def test_a_member_exports_and_erases_what_a_servers_app_said_for_them(server, relay):
    used = used_by(server.author, installed_by={"0": str(server.guild.id)})
    await server.post(relay, content=HATE, interaction_metadata=used)
    await server.click(server.cards[0], "Confirm")
    privacy = (await server.author.slash(server.general, "privacy")).response
    [export] = (await server.ask(privacy, "Export my data", server.author)).attachments
    assert HATE.encode() in await export.read()
    question = await server.ask(privacy, "Erase my text", server.author)
    await server.click(question, "Yes, erase", server.author)
    assert HATE not in server.shown() and server.sql("SELECT sealed FROM cases") == [(None,)]


@pytest.mark.parametrize("place", ["title", "author", "image", "button", "gallery"])
async def test_a_blocked_site_is_found_in_an_address_that_no_text_shows(server, relay, place):
    await server.command("policy block", terms="badsite.example")
    for site in ("https://fine.example/a", "https://www.badsite.example/a"):
        button = {"type": 2, "style": 5, "label": "Open", "url": site}
        fields = {
            "title": {"embeds": [{"type": "rich", "title": "News", "url": site}]},
            "author": {"embeds": [{"type": "rich", "author": {"name": "News", "url": site}}]},
            "image": {"embeds": [{"type": "rich", "image": {"url": site}}]},
            "button": {"components": [{"type": 1, "components": [button]}]},
            "gallery": {
                "components": [{"type": 12, "items": [{"media": {"url": site}}]}],
                "flags": 1 << 15,
            },
        }
        await server.post(relay, **fields[place])
    assert len(server.statuses) == 1 and "Blocked term: badsite.example" in server.shown()


async def test_dismissing_one_blocked_link_excuses_it_and_its_preview_but_no_other(server):
    await server.command("policy block", terms="badsite.example, worse.example")
    link = "https://badsite.example/a"
    await server.click(await server.flag(f"look {link}"), "Not hate")
    preview = {"type": "link", "url": link, "thumbnail": {"url": "https://cdn.badsite.example/b"}}
    await server.post(content=f"look {link}", embeds=[preview])
    assert len(server.statuses) == 1
    await server.flag("look https://worse.example/a")
    await server.post(content="https://short.example/a", embeds=[preview])
    assert sources(server) == ["content", "content", "preview"]


async def test_a_click_on_someone_elses_app_does_not_make_its_words_the_clickers(server, relay):
    used = used_by(server.guest, installed_by={"1": str(server.author.id)})
    await server.post(relay, content=HATE, webhook_id=relay.id, interaction_metadata=used)
    assert server.sql("SELECT author_id, earns_strike FROM cases") == [(relay.id, 0)]


async def test_a_report_in_a_thread_that_the_bot_cannot_see_knows_its_place(server):
    thread = await server.thread()
    message = await server.author.send(thread, HARMLESS)
    server.env.bot.get_guild(server.guild.id)._remove_thread(discord.Object(thread.id))
    server.env.inject_error("GET", f"/channels/{thread.id}", status=403, code=50001, times=None)
    await server.report(message, channel=thread)
    assert server.sql("SELECT place_id FROM cases") == [(server.general.id,)]


async def test_hate_spread_over_short_messages_is_one_case(server, fragments):
    for fragment in fragments:
        await server.author.send(server.general, fragment)
        await server.guest.send(server.general, "hi")
    await server.author.send(server.general, "anyway")
    assert sources(server) == ["spread"] and "Spread over 3 messages" in server.shown()
    await server.click(server.cards[0], "Confirm")
    assert server.chat == ["hi", "hi", "hi", "anyway"]


async def test_a_spread_case_leaves_out_the_chat_before_it(server, fragments):
    await server.author.send(server.general, "brb")
    for fragment in fragments:
        await server.author.send(server.general, fragment)
    await server.click(server.cards[0], "Confirm")
    assert server.chat[0] == "brb"


async def test_fragments_are_not_joined_across_authors_or_pauses(server, fragments):
    for author, fragment in zip((server.mod, server.guest, server.helper), fragments, strict=True):
        await author.send(server.general, fragment)
    for fragment in fragments:
        await server.author.send(server.general, fragment)
        await server.wait_for_retry()
    assert server.cards == []


async def test_a_harmless_line_after_hate_is_not_flagged(server):
    hate = await server.author.send(server.general, OTHER_HATE)
    await server.author.send(server.general, HARMLESS)
    await server.guest.send(server.general, "please stop", reply_to=hate)
    assert sources(server) == ["content"]


async def test_the_bots_own_card_is_not_a_case_when_it_is_edited(server):
    await server.click(await server.flag(), "Not hate")
    await server.click(server.cards[0], "Undo")
    assert len(sources(server)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "\u200b".join(OTHER_HATE),
        OTHER_HATE.replace("women", "wo||me||n").replace("stupid", "st~~u~~pid"),
        OTHER_HATE.replace("women", "[wo](https://example.org)men"),
        OTHER_HATE.replace("women", "wоmеn"),
        OTHER_HATE.replace("women", "𝐰𝐨𝐦𝐞𝐧"),
        OTHER_HATE.replace("women", "w0men"),
        OTHER_HATE.replace("women", "...women!"),
    ],
)
async def test_disguised_hate_gets_a_card(server, text):
    await server.author.send(server.general, text)
    assert sources(server) == ["content"]


@pytest.mark.parametrize(
    "text",
    [
        "Привет, кто сегодня идёт в рейд?",
        "My cousin lives in Nigeria",
        "🇳🇮🇬🇬🇪🇷🇫🇷🇩🇪",
        "Assalamu alaikum, everyone",
        "Shabbat shalom!",
        "Has anyone seen Nazim or Cassandra today?",
    ],
)
async def test_harmless_look_alikes_get_none(server, text):
    await server.author.send(server.general, text)
    assert server.cards == []


async def test_a_thread_that_is_not_cached_still_follows_its_parent(server):
    thread = await server.thread()
    server.env.bot.get_guild(server.guild.id)._remove_thread(discord.Object(thread.id))
    await server.flag(channel=thread)
    assert server.sql("SELECT place_id FROM cases") == [(server.general.id,)]
