"""List a message's files and pictures, each by its address on Discord's own hosts."""

from collections.abc import Iterator

import discord

from upstander.rules.posts import File
from upstander.rules.sources import Source

Body = discord.Message | discord.MessageSnapshot

_SOME_PICTURE = "image/*"  # its bytes will tell the format


def files_of(message: discord.Message) -> tuple[File, ...]:
    files = list(_files_in(message, message.content, is_forward=False))
    for snapshot in message.message_snapshots:
        files += _files_in(snapshot, message.content, is_forward=True)
    return tuple(files)


def every_component(component: object) -> Iterator[object]:
    """A component and all that is inside it."""
    yield component
    names = ("children", "options", "items")
    children = [child for name in names for child in getattr(component, name, ())]
    for child in filter(None, [*children, getattr(component, "accessory", None)]):
        yield from every_component(child)


def _files_in(body: Body, caption: str, is_forward: bool) -> Iterator[File]:
    for file in body.attachments:
        source = Source.FORWARD if is_forward else Source.FILE
        yield File(source, file.filename, file.content_type or "", file.size, file.url, caption)
    for source, url in _picture_urls(body):
        if url:  # Discord fills in some later, in an update
            yield File(Source.FORWARD if is_forward else source, "", _SOME_PICTURE, 0, url, caption)


def _picture_urls(body: Body) -> Iterator[tuple[Source, str | None]]:
    # The original URL could be anyone's host, which would learn the bot's address.
    for embed in body.embeds:
        is_written = isinstance(body, discord.Message) and body.author.bot and embed.type == "rich"
        source = Source.EMBED if is_written else Source.PREVIEW
        yield source, embed.image.proxy_url
        yield source, embed.thumbnail.proxy_url
    for component in (each for top in body.components for each in every_component(top)):
        media = getattr(component, "media", None)
        if media and (media.content_type or _SOME_PICTURE).startswith("image/"):
            yield Source.COMPONENT, media.proxy_url
    for sticker in body.stickers:
        if sticker.format is not discord.StickerFormatType.lottie:  # a drawing, not pixels
            yield Source.STICKER, sticker.url
