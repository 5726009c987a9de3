"""Which files are pictures, and the parts that a picture becomes."""

import re
from collections.abc import Sequence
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


def reported_parts(post: Post, ranked: Sequence[ScoredText]) -> list[ScoredText]:
    """Every picture, unless they are only the previews of links among the author's words."""
    first, pictures = post.parts[0], worst_of_each_picture(ranked)
    has_words = first.source is Source.CONTENT and bool(_LINK.sub("", first.text).strip())
    are_previews = all(file.source is Source.PREVIEW for file in filter(is_picture, post.files))
    if pictures and not (has_words and are_previews):
        return [with_all_text(each) for each in pictures]
    return [next(each for each in ranked if (each.source, each.text) == (first.source, first.text))]


def worst_of_each_picture(ranked: Sequence[ScoredText]) -> list[ScoredText]:
    worst: dict[Picture, ScoredText] = {}
    for scored in ranked:
        if scored.picture:
            worst.setdefault(scored.picture, scored)
    return list(worst.values())


def with_all_text(scored: ScoredText) -> ScoredText:
    """For a case that is about a whole picture, and not one flagged message in it."""
    return replace(scored, text=scored.picture.text) if scored.picture else scored
