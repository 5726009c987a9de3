"""What the /policy commands change. Each takes the policy last, and returns its new fields."""

from collections.abc import Callable

from upstander.rules.policy import MOST_EXEMPTIONS, Policy, PolicyChanges
from upstander.rules.term_readings import reduced
from upstander.rules.terms import MOST_TERMS, Term
from upstander_classifier.errors import UpstanderError

Exists = Callable[[int], object]
Texts = tuple[str, ...]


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


def allow_terms(texts: Texts, channel_id: int | None, policy: Policy) -> PolicyChanges:
    """A term that is allowed in one channel stays blocked in the others."""
    terms = [Term(text, channel_id) for text in texts]
    return {
        "allowed_terms": _with(policy.allowed_terms, terms),
        "blocked_terms": _without(policy.blocked_terms, terms),
    }


def block_terms(texts: Texts, deletes: bool | None, policy: Policy) -> PolicyChanges:
    """If `deletes` is None, a term that is on the list already stays as it was."""
    deleting = {term.text for term in policy.blocked_terms if term.deletes}
    marked = deleting if deletes is None else set(texts if deletes else ())
    terms = [Term(text, deletes=text in marked) for text in texts]
    return {
        "allowed_terms": _without(policy.allowed_terms, terms),
        "blocked_terms": _with(policy.blocked_terms, terms),
    }


def unlist_terms(texts: Texts, channel_id: int | None, policy: Policy) -> PolicyChanges:
    """Take terms off both lists: everywhere, or only for one channel."""
    typed = {False: set(texts), True: {*texts, *map(reduced, texts)}}

    def stays(term: Term) -> bool:
        return term.text not in typed[term.is_reduced] or channel_id not in (None, term.channel_id)

    if all(map(stays, policy.allowed_terms + policy.blocked_terms)):
        raise UpstanderError("None of those is on a list. `/settings` shows both.")
    return {
        "allowed_terms": tuple(filter(stays, policy.allowed_terms)),
        "blocked_terms": tuple(filter(stays, policy.blocked_terms)),
    }


def _with(listed: tuple[Term, ...], terms: list[Term]) -> tuple[Term, ...]:
    both = {(term.text, term.channel_id): term for term in (*listed, *terms)}
    if len(both) > MOST_TERMS:
        raise UpstanderError(
            f"Nothing was saved. A list holds at most {MOST_TERMS:,} terms, "
            f"and this one would have {len(both):,}."
        )
    return tuple(both.values())


def _without(listed: tuple[Term, ...], terms: list[Term]) -> tuple[Term, ...]:
    gone = {(term.text, term.channel_id) for term in terms}
    return tuple(term for term in listed if (term.text, term.channel_id) not in gone)
