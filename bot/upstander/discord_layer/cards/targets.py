"""What a card's button names: the card, the cases that it showed and, for Undo, one answer."""

import re
from dataclasses import dataclass, replace
from typing import Self

from upstander.rules.cases import Card, Status

_TARGET = re.compile(r"([0-9a-f]+)(?::(\d+)-(\d+))?(?::(\d+))?")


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

    def narrow(self, card: Card, whole_acts: bool = False) -> Card:
        """The card with just the cases on show, so that a click reaches nobody who joined later.

        With `whole_acts`, also all else that is open against their authors.
        """
        last = card.cases[0].number if self.last is None else self.last
        shown = [case for case in card.cases if self.first <= case.number <= last]
        # A case may have moved here since, from another card.
        if self.first != last:
            shown = [case for case in shown if case.moved_at_number <= last]
        if whole_acts:
            ids = {case.id for case in shown}
            authors = {case.post.author_id for case in shown if case.status is Status.OPEN}
            shown = [c for c in card.cases if c.id in ids or c.post.author_id in authors]
        return replace(card, cases=tuple(shown))
