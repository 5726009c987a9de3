"""Where a text can be, and what a case from there may lead to."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class SourceRules:
    is_own_words: bool = False  # False: the member may be passing it on in order to report it
    is_in_message: bool = True  # False: deleting a message would not remove it
    may_strike: bool = False
    may_auto_delete: bool = False
    strikes_on_request: bool = False  # whether it is a strike is for a moderator to say


class Source(StrEnum):
    """Where a text was."""

    CONTENT = "content"
    EMBED = "embed"
    POLL = "poll"
    COMPONENT = "component"
    ATTACHMENT = "attachment"
    FILE = "file"
    STICKER = "sticker"
    FORWARD = "forward"
    PREVIEW = "preview"
    PICTURE = "picture"  # attached, embedded, forwarded or a sticker
    SPREAD = "spread"
    TITLE = "title"
    NAME = "name"
    BLOCKED = "blocked"  # AutoMod stopped it, so it never became a message

    @property
    def rules(self) -> SourceRules:
        return _SOURCE_RULES.get(self, _UNLISTED)


_UNLISTED = SourceRules()  # a new source brings neither a strike nor automatic deletion
_WRITTEN = SourceRules(is_own_words=True, may_strike=True, may_auto_delete=True)
_LABEL = SourceRules(is_own_words=True, is_in_message=False, may_strike=True)
_SOURCE_RULES = {
    Source.CONTENT: _WRITTEN,
    Source.EMBED: _WRITTEN,
    Source.POLL: _WRITTEN,
    Source.COMPONENT: _WRITTEN,
    Source.ATTACHMENT: _WRITTEN,
    Source.FILE: _WRITTEN,
    Source.STICKER: _WRITTEN,
    Source.FORWARD: SourceRules(),
    Source.PREVIEW: SourceRules(),
    Source.PICTURE: SourceRules(strikes_on_request=True),
    # Joining messages is a guess, so a person looks first.
    Source.SPREAD: SourceRules(is_own_words=True, may_strike=True),
    Source.TITLE: _LABEL,
    Source.NAME: _LABEL,
    Source.BLOCKED: _LABEL,
}
