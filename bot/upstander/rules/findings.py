"""A scored text, and why it became a case."""

from dataclasses import dataclass
from enum import StrEnum

from upstander.rules.sources import Source


class Concern(StrEnum):
    HATE = "hate"
    OFFENSIVE = "offensive"
    TERM = "term"


class Origin(StrEnum):
    FLAG = "flag"
    REPORT = "report"
    SPOT_CHECK = "spot_check"


@dataclass(frozen=True, slots=True)
class Finding:
    """A scored text, and why it deserves a look."""

    source: Source
    text: str
    passage: str  # the part that matters most, as the model read it
    hate: float
    offensive: float | None
    threshold: float
    model_id: str
    concern: Concern = Concern.HATE
    origin: Origin = Origin.FLAG
    words: tuple[str, ...] | None = None  # the deciding words; None until they are worked out
