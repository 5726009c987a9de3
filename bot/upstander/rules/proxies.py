"""Recognise the copy that a proxy bot, such as PluralKit or Tupperbox, makes of a message.

Such a bot posts the text again by webhook, without its tag, and deletes the original.
"""

import re
from dataclasses import replace
from datetime import timedelta

from upstander.rules.posts import Part, Post, distinct_parts
from upstander.rules.snowflakes import span_of
from upstander.rules.sources import Source

LONGEST_DELAY = timedelta(seconds=15)

_DELAY_SPAN = span_of(LONGEST_DELAY)
_LONGEST_TAG = 40
# A webhook cannot reply, so one proxy quotes the other message in lines above the text.
_REPLY_QUOTE = re.compile(r"\A(?:>[^\n]*\n){1,3}(?:(?:<@\d+>|@\S)[^\n]*\(<?https://[^\n]*\n)?")


def could_be_copy(copy: Post, original: Post) -> bool:
    if not 0 < copy.message_id - original.message_id <= _DELAY_SPAN:
        return False
    if content_of(copy):
        return _own_words(copy, original) is not None
    names = [[file.name for file in post.files if file.name] for post in (copy, original)]
    return bool(names[0]) and names[0] == names[1] and len(content_of(original)) <= _LONGEST_TAG


def as_members_post(copy: Post, original: Post) -> Post:
    """The copy as its real author's, without what it quotes of the message that it replies to."""
    words = _own_words(copy, original) or _REPLY_QUOTE.sub("", content_of(copy))
    context = original.parts[0].context if original.parts else None
    others = [part for part in copy.parts if part.source not in (Source.CONTENT, Source.EMBED)]
    return replace(
        copy,
        author_id=original.author_id,
        author_name=original.author_name,
        role_ids=original.role_ids,
        joined_at=original.joined_at,
        is_webhook=False,
        reply_to_id=original.reply_to_id,
        reply_author_id=original.reply_author_id,
        parts=distinct_parts([Part(Source.CONTENT, words, context), *others]),
    )


def content_of(post: Post) -> str:
    return next((part.text for part in post.parts if part.source is Source.CONTENT), "")


def _own_words(copy: Post, original: Post) -> str | None:
    """The copy's text, if the original or one of its lines is that text with a tag."""
    typed, posted = content_of(original), content_of(copy)
    for words in (posted.strip(), _REPLY_QUOTE.sub("", posted).strip()):
        for tagged in (typed, *typed.splitlines()):
            if words and 0 <= len(tagged) - len(words) <= _LONGEST_TAG and words in tagged:
                return words
    return None
