"""What a server's admins have chosen, apart from thresholds."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from pydantic import BaseModel, field_validator

from upstander.rules.actions import ActionKind
from upstander.rules.posts import Post
from upstander.rules.term_lists import TermLists
from upstander.rules.terms import Term
from upstander_classifier.errors import UpstanderError

LONGEST_TIMEOUT_MINUTES = 28 * 24 * 60  # Discord's limit
MOST_EXEMPTIONS = 100
MOST_RUNGS = 10

PolicyChanges = dict[str, object]  # new values, by the name of Policy's field

_CLOCK_SLACK_MINUTES = 5
_UNITS = {"week": 7 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}
_LENGTH = re.compile(r"(?:time ?out )?(\d{1,6}) ?([a-z]+)")


@dataclass(frozen=True, slots=True)
class Sanction:
    kind: ActionKind
    minutes: int = 0

    def __str__(self) -> str:
        if self.kind is not ActionKind.TIMEOUT:
            return "warning" if self.kind is ActionKind.WARN else self.kind.value
        unit = next(name for name, size in _UNITS.items() if self.minutes % size == 0)
        return f"{self.minutes // _UNITS[unit]}-{unit} timeout"

    @classmethod
    def of_length(cls, length: timedelta) -> "Sanction":
        minutes = round(length / timedelta(minutes=1))
        is_longest = minutes >= LONGEST_TIMEOUT_MINUTES - _CLOCK_SLACK_MINUTES
        return cls(ActionKind.TIMEOUT, LONGEST_TIMEOUT_MINUTES if is_longest else minutes)

    @property
    def length(self) -> timedelta:
        # A host whose clock runs ahead would otherwise ask for more than Discord allows.
        return timedelta(minutes=min(self.minutes, LONGEST_TIMEOUT_MINUTES - _CLOCK_SLACK_MINUTES))


class Policy(BaseModel, frozen=True):
    exempt_channels: frozenset[int] = frozenset()  # categories too
    exempt_roles: frozenset[int] = frozenset()
    allowed_terms: tuple[Term, ...] = ()
    blocked_terms: tuple[Term, ...] = ()
    automod: bool | None = None  # None: off. False: off, and its rule is still to be removed
    was_told_of_doubtful_terms: bool = False
    ping_role: int | None = None
    readers_role: int | None = None  # held by everyone who reads the review channel
    outsiders: frozenset[int] = frozenset()  # roles and members that do not read it
    ladder: tuple[Sanction, ...] = ()
    strike_days: int = 90
    hold_score: float | None = None
    hold_model_id: str | None = None  # a score means nothing to another model
    spoilers: bool = False
    notices: bool = True
    names: bool = True
    pictures: bool = True
    spot_checks: int = 0  # a day
    text_days: int | None = None  # None: as long as the host allows

    @field_validator("allowed_terms", "blocked_terms", mode="before")
    @classmethod
    def _read_format_3(cls, terms: list[object]) -> list[object]:
        return [Term(each, is_reduced=True) if isinstance(each, str) else each for each in terms]

    @cached_property
    def terms(self) -> TermLists:
        return TermLists(self.allowed_terms, self.blocked_terms)

    def exempts(self, post: Post) -> bool:
        if not self.exempt_roles.isdisjoint(post.role_ids or ()):
            return True
        return self.exempts_channel(post.channel_id, post.visibility.channel_id, post.category_id)

    def exempts_channel(self, channel_id: int, parent_id: int, category_id: int | None) -> bool:
        return not self.exempt_channels.isdisjoint((channel_id, parent_id, category_id))

    def strikes_since(self, now: datetime) -> datetime:
        return now - timedelta(days=self.strike_days)

    def rung(self, earlier_strikes: int) -> Sanction | None:
        """What the next strike brings. The last rung repeats."""
        return self.ladder[min(earlier_strikes, len(self.ladder) - 1)] if self.ladder else None

    def keeps_text_for(self, host_days: int) -> int:
        return min(self.text_days or host_days, host_days)


def parse_ladder(text: str) -> tuple[Sanction, ...]:
    """Read rungs such as "warn, 1h, 1d, ban", or "off"."""
    rungs = [rung.strip() for rung in text.lower().split(",") if rung.strip()]
    if rungs == ["off"]:
        return ()
    if not 1 <= len(rungs) <= MOST_RUNGS:
        raise UpstanderError(f"A ladder has 1 to {MOST_RUNGS} steps, such as `warn, 1h, 1d, ban`.")
    return tuple(_parse_rung(rung, number) for number, rung in enumerate(rungs, start=1))


def _parse_rung(rung: str, number: int) -> Sanction:
    if rung in ("warn", "warning", "kick", "ban"):
        return Sanction(ActionKind(rung.removesuffix("ing")))
    if match := _LENGTH.fullmatch(rung):
        unit = match[2].removesuffix("s").replace("hr", "h")
        for name, size in _UNITS.items():
            minutes = int(match[1]) * size
            if unit and name.startswith(unit) and 1 <= minutes <= LONGEST_TIMEOUT_MINUTES:
                return Sanction(ActionKind.TIMEOUT, minutes)
    raise UpstanderError(
        f"Step {number} must be `warn`, `kick`, `ban` or a timeout from `1m` to `28d`. "
        "Put commas between steps, as in `warn, 1h, 1d, ban`."
    )
