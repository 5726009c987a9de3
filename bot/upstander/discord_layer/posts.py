"""Everything in a message that members can read."""

import asyncio
import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

import aiohttp
import discord

from upstander.rules.posts import Part, Post, VisibilityScope
from upstander.rules.sources import Source

LARGEST_FILE = 64 * 1024
MOST_FILES = 3

_DOWNLOAD_SECONDS = 20
_TEXT_SUFFIXES = (".txt", ".md", ".log", ".csv")
# These repeat a thread's title, which has its own case, or show moderators what AutoMod blocked.
_ECHOES = (
    discord.MessageType.thread_created,
    discord.MessageType.thread_starter_message,
    discord.MessageType.channel_name_change,
    discord.MessageType.auto_moderation_action,
    discord.MessageType.poll_result,
)
_COMPONENT_TEXTS = ("content", "label", "placeholder", "description", "name")
_COMPONENT_CHILDREN = ("children", "options", "items")

Body = discord.Message | discord.MessageSnapshot


def post_of(message: discord.Message) -> Post:
    """A server's message, without the contents of its files."""
    assert message.guild
    author, channel = message.author, message.channel
    is_member = isinstance(author, discord.Member)
    answered = message.reference and message.reference.resolved
    if not isinstance(answered, discord.Message) or answered.author.id == message.guild.me.id:
        answered = None  # our own cards quote text that may be hidden or erased later
    metadata = message.interaction_metadata
    return Post(
        guild_id=message.guild.id,
        channel_id=channel.id,
        visibility=place_of(channel),
        message_id=message.id,
        author_id=author.id,
        author_name=author.name,
        is_webhook=message.webhook_id is not None,
        is_edit=message.edited_at is not None,
        reply_to_id=answered.id if answered else None,
        reply_author_id=answered.author.id if answered else None,
        invoker_id=metadata.user.id if metadata else None,
        parts=() if message.type in _ECHOES else _distinct(_parts(message)),
        # History has no nicknames, and a name behind one is not on show.
        display_name=author.display_name if is_member or message.webhook_id else "",
        category_id=category_of(channel),
        role_ids=role_ids_of(author) if is_member or message.webhook_id else None,
    )


def title_of(thread: discord.Thread, is_edit: bool) -> tuple[Post, Part]:
    post = Post(
        guild_id=thread.guild.id,
        channel_id=thread.id,
        visibility=place_of(thread),
        message_id=thread.id,
        author_id=thread.owner_id,
        author_name="",
        is_edit=is_edit,
        category_id=category_of(thread),
    )
    return post, Part(Source.TITLE, thread.name)


def place_of(channel: discord.abc.Snowflake) -> VisibilityScope:
    if isinstance(channel, discord.Thread):
        return VisibilityScope(channel.parent_id, channel.is_private())
    return VisibilityScope(channel.id)


def category_of(channel: object) -> int | None:
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return getattr(parent, "category_id", None)


def role_ids_of(author: discord.User | discord.Member) -> frozenset[int]:
    return frozenset(role.id for role in getattr(author, "roles", ()))


async def with_files(message: discord.Message, post: Post) -> Post:
    """Add the text files, such as the message.txt that a long paste becomes."""
    files = [(Source.FILE, file) for file in message.attachments]
    files += [(Source.FORWARD, f) for each in message.message_snapshots for f in each.attachments]
    parts = []
    for source, file in [pair for pair in files if _is_small_text(pair[1])][:MOST_FILES]:
        # A file that cannot be fetched must not cost the rest of the message its check.
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                parts.append(Part(source, _decode(await file.read())))
    return replace(post, parts=_distinct([*post.parts, *parts])) if parts else post


def _is_small_text(file: discord.Attachment) -> bool:
    is_text = (file.content_type or "").startswith("text/")
    return file.size <= LARGEST_FILE and (is_text or file.filename.lower().endswith(_TEXT_SUFFIXES))


def _decode(content: bytes) -> str:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content[:LARGEST_FILE].decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")


def _distinct(parts: Iterable[Part]) -> tuple[Part, ...]:
    return tuple(dict.fromkeys(part for part in parts if part.text.strip()))


def _parts(message: discord.Message) -> Iterator[Part]:
    # Only bots and webhooks write embeds. Any other is Discord's preview of a link.
    yield from _body_parts(message, writes_embeds=message.author.bot)
    if poll := message.poll:
        yield Part(Source.POLL, poll.question)
        yield from (Part(Source.POLL, answer.text or "") for answer in poll.answers)
    for snapshot in message.message_snapshots:
        for part in _body_parts(snapshot, writes_embeds=False):
            yield Part(Source.FORWARD, part.text)


def _body_parts(body: Body, writes_embeds: bool) -> Iterator[Part]:
    yield Part(Source.CONTENT, body.content)
    for embed in body.embeds:
        source = Source.EMBED if writes_embeds and embed.type == "rich" else Source.PREVIEW
        yield from (Part(source, text) for text in _embed_texts(embed) if text)
    for component in body.components:
        yield from (Part(Source.COMPONENT, text) for text in _component_texts(component))
    for file in body.attachments:
        name = file.filename.rsplit(".", 1)[0].replace("_", " ").replace("-", " ")
        texts = (name, file.title, file.description)
        yield from (Part(Source.ATTACHMENT, text) for text in texts if text)
    yield from (Part(Source.STICKER, sticker.name) for sticker in body.stickers)


def _embed_texts(embed: discord.Embed) -> Iterator[str | None]:
    yield from (embed.title, embed.description, embed.footer.text)
    yield from (embed.author.name, embed.provider.name)
    for field in embed.fields:
        yield from (field.name, field.value)
    for media in (embed.image, embed.thumbnail, embed.video):
        yield getattr(media, "description", None)


def _component_texts(component: object) -> Iterator[str]:
    for name in _COMPONENT_TEXTS:
        if isinstance(text := getattr(component, name, None), str):
            yield text
    children = [child for name in _COMPONENT_CHILDREN for child in getattr(component, name, ())]
    for child in filter(None, [*children, getattr(component, "accessory", None)]):
        yield from _component_texts(child)
