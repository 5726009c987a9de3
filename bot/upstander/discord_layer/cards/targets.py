"""What a card's button names: the card, the cases that it showed and, for Undo, one answer."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from upstander.rules.cases import Card, Status

_TARGET = re.compile(r"([0-9a-f]+)(?::(\d+)-(\d+))?(?::(\d+))?")


class Reach(Enum):
    """How far a click goes past the cases on show. It never reaches another author."""

    SHOWN = auto()
    OPEN_ACTS = auto()  # all cases of the authors who have an open one on show
    ALL_ACTS = auto()  # all cases of every author on show


@dataclass(frozen=True, slots=True)
class Target:
    token: str
    first: int = 0
    last: int | None = None  # None: a button from before cards could hold several cases
    detail: int | None = None  # an answer, a page or a number of hours

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls(card.token, card.cases[0].number, card.cases[-1].number)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        if not (match := _TARGET.fullmatch(text)):
            return None
        token, first, last, detail = match.groups()
        return cls(
            token, int(first or 0), int(last) if last else None, int(detail) if detail else None
        )

    def __str__(self) -> str:
        numbers = "" if self.last is None else f":{self.first}-{self.last}"
        return f"{self.token}{numbers}" + ("" if self.detail is None else f":{self.detail}")

    def with_detail(self, detail: int | None) -> Self:
        return replace(self, detail=detail)

    def narrow(self, card: Card, reach: Reach = Reach.SHOWN) -> Card:
        """The card with just the cases in reach, so that a click spares those who joined later."""
        last = card.cases[0].number if self.last is None else self.last
        shown = [case for case in card.cases if self.first <= case.number <= last]
        # A case may have moved here since, from another card.
        if self.first != last:
            shown = [case for case in shown if case.moved_at_number <= last]
        if reach is not Reach.SHOWN:
            ids = {case.id for case in shown}
            authors = {
                case.post.author_id
                for case in shown
                if reach is Reach.ALL_ACTS or case.status is Status.OPEN
            }
            shown = [c for c in card.cases if c.id in ids or c.post.author_id in authors]
        return replace(card, cases=tuple(shown))
