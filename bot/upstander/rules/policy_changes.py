"""What the /policy commands change. Each takes the policy last, and returns its new fields."""

from collections.abc import Callable

from upstander.rules.policy import MOST_EXEMPTIONS, Policy, PolicyChanges
from upstander.rules.terms import MOST_TERMS, parse_terms
from upstander_classifier.errors import UpstanderError

Exists = Callable[[int], object]


def add_exemptions(
    channels: set[int], roles: set[int], has_channel: Exists, has_role: Exists, policy: Policy
) -> PolicyChanges:
    # Deleted roles cannot be picked for /policy watch, so they drop out here.
    kept_roles = set(filter(has_role, policy.exempt_roles)) | roles
    kept_channels = policy.exempt_channels | channels
    if len(kept_channels) > MOST_EXEMPTIONS:
        kept_channels = frozenset(filter(has_channel, kept_channels))
    if max(len(kept_channels), len(kept_roles)) > MOST_EXEMPTIONS:
        raise UpstanderError(f"At most {MOST_EXEMPTIONS} channels and as many roles are exempt.")
    return {"exempt_channels": kept_channels, "exempt_roles": kept_roles}


def remove_exemptions(channels: set[int], roles: set[int], policy: Policy) -> PolicyChanges:
    if not (channels <= policy.exempt_channels and roles <= policy.exempt_roles):
        raise UpstanderError("That is not exempt itself. `/settings` lists what is.")
    return {
        "exempt_channels": policy.exempt_channels - channels,
        "exempt_roles": policy.exempt_roles - roles,
    }


def move_terms(text: str, onto: str | None, policy: Policy) -> PolicyChanges:
    """Take terms off both lists, and put them on the list that `onto` names, if any."""
    terms = dict.fromkeys(parse_terms(text))
    before = {"allowed_terms": policy.allowed_terms, "blocked_terms": policy.blocked_terms}
    after = {name: tuple(t for t in each if t not in terms) for name, each in before.items()}
    if onto:
        after[onto] += tuple(terms)
        if len(after[onto]) > MOST_TERMS:
            raise UpstanderError(f"A list holds at most {MOST_TERMS} terms.")
    elif after == before:
        raise UpstanderError("None of those is on a list. `/settings` shows both.")
    return dict(after)
