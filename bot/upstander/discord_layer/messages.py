"""Turn discord.py's messages and threads into posts, with every text that members can read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import discord

from upstander.discord_layer.media import Body, every_component, files_of
from upstander.rules.posts import Part, Post, VisibilityScope, distinct_parts
from upstander.rules.sources import Source

# These repeat a thread's title, which has its own case, or show moderators what AutoMod blocked.
_ECHOES = (
    discord.MessageType.thread_created,
    discord.MessageType.thread_starter_message,
    discord.MessageType.channel_name_change,
    discord.MessageType.auto_moderation_action,
    discord.MessageType.poll_result,
)
_COMPONENT_TEXTS = ("content", "label", "placeholder", "description", "name")
_SITE = re.compile(r"https?://(?:www\.)?([\w.-]*\w)", re.IGNORECASE)
_LONGEST_JOINED = 600  # a longer text has sense enough of its own


def post_of(message: discord.Message, channel: discord.abc.Snowflake | None = None) -> Post:
    """A server's message, without the contents of its files.

    Pass an interaction's `channel`, which describes even a thread that the bot cannot see.
    """
    assert message.guild
    author, channel = message.author, channel or message.channel
    is_member = isinstance(author, discord.Member)
    replied_to = _replied_to(message) if message.reference else None
    context = (replied_to.content or _first_text(replied_to)) if replied_to else None
    metadata = message.interaction_metadata
    post = Post(
        guild_id=message.guild.id,
        channel_id=channel.id,
        visibility=visibility_of(channel),
        message_id=message.id,
        author_id=author.id,
        author_name=author.name,
        is_webhook=message.webhook_id is not None,
        is_edit=message.edited_at is not None,
        reply_to_id=replied_to.id if replied_to else None,
        reply_author_id=_speaker_id(replied_to) if replied_to else None,
        joined_at=author.joined_at if isinstance(author, discord.Member) else None,
        invoker_id=metadata.user.id if metadata else None,
        parts=() if message.type in _ECHOES else distinct_parts(_parts(message, context)),
        files=() if message.type in _ECHOES else files_of(message),
        edited_at=message.edited_at,
        has_unknown_parent=isinstance(channel, discord.PartialMessageable),
        # History lacks nicknames, and a username that a nickname hides is not scored.
        display_name=author.display_name if is_member or message.webhook_id else "",
        category_id=category_of(channel),
        role_ids=role_ids_of(author) if is_member or message.webhook_id else None,
    )
    if metadata and metadata.is_user_integration() and not metadata.is_guild_integration():
        return _as_own_post(post, metadata.user)
    return post


def title_of(thread: discord.Thread, is_edit: bool) -> tuple[Post, Part]:
    post = Post(
        guild_id=thread.guild.id,
        channel_id=thread.id,
        visibility=visibility_of(thread),
        message_id=thread.id,
        author_id=thread.owner_id,
        author_name="",
        is_edit=is_edit,
        category_id=category_of(thread),
    )
    return post, Part(Source.TITLE, thread.name)


def visibility_of(channel: discord.abc.Snowflake) -> VisibilityScope:
    if isinstance(channel, discord.Thread):
        return VisibilityScope(channel.parent_id, channel.is_private())
    return VisibilityScope(channel.id)


def category_of(channel: object) -> int | None:
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return getattr(parent, "category_id", None)


def role_ids_of(author: discord.User | discord.Member) -> frozenset[int]:
    return frozenset(role.id for role in getattr(author, "roles", ()))


def _as_own_post(post: Post, member: discord.User) -> Post:
    """A member answers for what an app of their own posts when they use it."""
    return replace(
        post,
        author_id=member.id,
        author_name=member.name,
        is_webhook=False,
        invoker_id=None,
        display_name="",
        role_ids=None,
    )


def _replied_to(message: discord.Message) -> discord.Message | None:
    """The message that Discord sent along with a reply, if the same people can read both."""
    assert message.guild and message.reference
    found = message.reference.resolved
    if message.type is not discord.MessageType.reply or not isinstance(found, discord.Message):
        return None
    is_beside_it = message.reference.channel_id == message.channel.id
    # Our own cards quote text that may be hidden or erased later.
    return found if is_beside_it and found.author.id != message.guild.me.id else None


def _speaker_id(message: discord.Message) -> int:
    """An app may be posting the words of the member who used it."""
    metadata = message.interaction_metadata
    return metadata.user.id if metadata else message.author.id


def _first_text(message: discord.Message) -> str | None:
    return next((part.text for part in _parts(message) if part.text.strip()), None)


def _parts(message: discord.Message, context: str | None = None) -> Iterator[Part]:
    # Only bots and webhooks write embeds. Any other is Discord's preview of a link.
    yield from _body_parts(message, writes_embeds=message.author.bot, context=context)
    if poll := message.poll:
        yield Part(Source.POLL, poll.question)
        for answer in poll.answers:
            yield Part(Source.POLL, answer.text or "")
            yield Part(Source.POLL, _joined(poll.question, answer.text))
    for snapshot in message.message_snapshots:
        for part in _body_parts(snapshot, writes_embeds=False):
            yield Part(Source.FORWARD, part.text)


def _body_parts(body: Body, writes_embeds: bool, context: str | None = None) -> Iterator[Part]:
    yield Part(Source.CONTENT, body.content, context)
    for embed in body.embeds:
        source = Source.EMBED if writes_embeds and embed.type == "rich" else Source.PREVIEW
        addresses = _embed_links(embed) if source is Source.EMBED else _other_sites(embed, body)
        texts = [*_embed_texts(embed), _new_links(addresses, body)]
        yield from (Part(source, text) for text in texts if text)
    if body.components:
        controls = [each for component in body.components for each in every_component(component)]
        labels = [text for each in controls for text in _component_texts(each)]
        links = _new_links(map(_component_link, controls), body)
        yield from (Part(Source.COMPONENT, text) for text in [*labels, _joined(*labels), links])
    for file in body.attachments:
        name = file.filename.rsplit(".", 1)[0].replace("_", " ").replace("-", " ")
        about = (name, file.title, file.description)
        yield from (Part(Source.ATTACHMENT, text) for text in about if text)
    yield from (Part(Source.STICKER, sticker.name) for sticker in body.stickers)


def _joined(*texts: str | None) -> str:
    """Short texts that people read as one, such as a poll's question and one answer."""
    joined = "\n".join(filter(None, texts))
    return joined if len(joined) <= _LONGEST_JOINED else ""


def _embed_texts(embed: discord.Embed) -> Iterator[str | None]:
    yield from (embed.title, embed.description, embed.footer.text)
    yield _joined(embed.title, embed.description)
    yield from (embed.author.name, embed.provider.name)
    for field in embed.fields:
        yield from (field.name, field.value, _joined(field.name, field.value))
    for media in (embed.image, embed.thumbnail, embed.video):
        yield getattr(media, "description", None)


def _component_texts(component: object) -> Iterator[str]:
    for name in _COMPONENT_TEXTS:
        if isinstance(text := getattr(component, name, None), str):
            yield text


def _embed_links(embed: discord.Embed) -> Iterator[str | None]:
    yield embed.url
    for each in (embed.author, embed.provider, embed.image, embed.thumbnail, embed.video):
        yield each.url


def _other_sites(preview: discord.Embed, body: Body) -> Iterator[str]:
    """A preview repeats the site of its link, which must not get round that link's dismissal."""
    typed = tuple(f".{site.lower()}" for site in _SITE.findall(body.content))
    for link in filter(None, _embed_links(preview)):
        if (site := _SITE.match(link)) and not f".{site[1].lower()}".endswith(typed):
            yield link


def _component_link(component: object) -> str | None:
    return getattr(getattr(component, "media", component), "url", None)


def _new_links(links: Iterable[str | None], body: Body) -> str:
    """The addresses that the message's words do not hold. One may be of a blocked site."""
    new = (link for link in links if link and _SITE.match(link) and link not in body.content)
    return "\n".join(dict.fromkeys(new))
