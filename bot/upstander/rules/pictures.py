"""Which files are pictures, and the parts that a picture becomes."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from upstander.rules.findings import ScoredText
from upstander.rules.posts import File, Part, Post
from upstander.rules.sources import Source
from upstander_classifier.images import PICTURE_SUFFIXES, Picture

_LONGEST_CAPTION = 1000
_LINK = re.compile(r"https?://\S+", re.IGNORECASE)


def is_picture(file: File) -> bool:
    suffix = PurePosixPath(file.name.lower()).suffix
    return file.content_type.startswith("image/") or suffix in PICTURE_SUFFIXES


def parts_of(picture: Picture, file: File) -> tuple[Part, ...]:
    """One with no text is a part too, since it may be one that moderators have confirmed."""
    caption = file.caption[:_LONGEST_CAPTION]
    texts = dict.fromkeys(picture.texts or [""])
    return tuple(Part(Source.PICTURE, text, picture=picture, caption=caption) for text in texts)


def reported_part(post: Post, worst: Picture | None) -> Part:
    """The picture, unless it is only the preview of a link among the author's words."""
    first = post.parts[0]
    has_words = first.source is Source.CONTENT and bool(_LINK.sub("", first.text).strip())
    are_previews = all(file.source is Source.PREVIEW for file in filter(is_picture, post.files))
    if worst is None or (has_words and are_previews):
        return first
    return next(part for part in post.parts if part.picture is worst)


def with_all_text(scored: ScoredText) -> ScoredText:
    """For a case that is about a whole picture, and not one flagged message in it."""
    return replace(scored, text=scored.picture.text) if scored.picture else scored
