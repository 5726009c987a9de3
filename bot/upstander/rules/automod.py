"""The AutoMod rule that stops terms marked for deletion before anyone sees them."""

from collections.abc import Callable
from dataclasses import dataclass

from upstander.rules.policy import Policy
from upstander.rules.term_lists import TermLists
from upstander_classifier.errors import UpstanderError

# Discord's limits for one rule.
_MOST_ALLOWED, _MOST_ROLES, _MOST_CHANNELS = 100, 20, 50


@dataclass(frozen=True, slots=True)
class KeywordRule:
    keywords: tuple[str, ...]
    allowed: tuple[str, ...]
    exempt_roles: frozenset[int]
    exempt_channels: frozenset[int]


class TooManyExemptions(UpstanderError):
    """A rule without them all would block what the admins have exempted."""


def keyword_rule(
    policy: Policy, has_role: Callable[[int], bool], channels_in: Callable[[int], set[int]]
) -> KeywordRule | None:
    """None if no rule is wanted. `channels_in` gives a channel, or a category and all in it."""
    # AutoMod would take the last star of "f***" for a wildcard, so the bot alone deletes that.
    deleting = [t for t in policy.blocked_terms if t.deletes and t.core == t.core.strip("*")]
    if not (policy.automod and deleting):
        return None
    blocked = TermLists((), deleting)
    excusing = [term for term in policy.allowed_terms if blocked.find_blocked(term.core)]
    # AutoMod cannot allow a term in one channel, so the bot alone deletes there.
    places = policy.exempt_channels | {term.channel_id for term in excusing if term.channel_id}
    rule = KeywordRule(
        keywords=tuple(term.text for term in deleting),
        allowed=tuple(term.text for term in excusing if not term.channel_id),
        exempt_roles=frozenset(filter(has_role, policy.exempt_roles)),
        exempt_channels=frozenset(each for place in places for each in channels_in(place)),
    )
    for name, listed, most in (
        ("allowed terms", rule.allowed, _MOST_ALLOWED),
        ("exempt roles", rule.exempt_roles, _MOST_ROLES),
        ("exempt channels", rule.exempt_channels, _MOST_CHANNELS),
    ):
        if len(listed) > most:
            raise TooManyExemptions(f"AutoMod takes {most} {name}, and this needs {len(listed)}.")
    return rule
