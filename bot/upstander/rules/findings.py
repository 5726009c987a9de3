"""A scored text, and why it became a case."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum

from upstander.rules.sources import Source
from upstander_classifier.images import Picture


class Concern(StrEnum):
    HATE = "hate"
    OFFENSIVE = "offensive"
    TERM = "term"
    REPEAT = "repeat"  # of text that moderators have confirmed


class Origin(StrEnum):
    FLAG = "flag"
    REPORT = "report"
    SPOT_CHECK = "spot_check"


@dataclass(frozen=True, slots=True)
class ScoredText:
    source: Source
    text: str
    passage: str  # the part that matters most, as the model read it
    hate: float
    offensive: float | None
    threshold: float
    model_id: str
    words: tuple[str, ...] | None = None  # the deciding words; None until they are worked out
    hate_alone: float | None = None  # the score without the context, if the context raised it
    context: str | None = None  # the text replied to. It is someone else's, so it is never saved
    picture: Picture | None = None  # saved apart, so None in a case from the store
    caption: str = ""  # the words that were posted with the picture

    @property
    def own_hate(self) -> float:
        """The score of the words by themselves, which is all that an automatic step may go by."""
        return self.hate if self.hate_alone is None else self.hate_alone

    def as_finding(self, origin: Origin) -> "Finding":
        """For a report or a spot check, which is a case whatever its score."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return replace(Finding(**values), origin=origin)


@dataclass(frozen=True, slots=True)
class Finding(ScoredText):
    """A scored text that moderators must see, and why."""

    concern: Concern = Concern.HATE
    origin: Origin = Origin.FLAG
    term: str | None = None  # the blocked term that it holds, as the admins typed it
    is_term_deleted: bool = False  # the admins have marked that term for deletion

    @property
    def is_hateful_only_as_reply(self) -> bool:
        return self.concern is Concern.HATE and self.own_hate < self.threshold <= self.hate
