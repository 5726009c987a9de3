"""Tell each server once which of its terms may have lost symbols when they were saved."""

from dataclasses import dataclass

from upstander.rules.policy import Policy
from upstander.store import Store
from upstander.workflow.delivery.outbox import Outbox

_LIST_CHARACTERS = 600


@dataclass
class DoubtfulTerms:
    _store: Store
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._untold: set[int] | None = None  # no such term is added later, so look only once

    async def announce(self) -> None:
        guilds = self._store.guilds
        if self._untold is None:
            self._untold = {each for each in await guilds.ids() if _notice(guilds.policy(each))}
        for guild_id in list(self._untold):
            if guild_id not in self._untold:  # another upkeep has it
                continue
            self._untold.remove(guild_id)
            notice = _notice(guilds.policy(guild_id))
            if notice and not await self._outbox.announce(guild_id, notice):
                self._untold.add(guild_id)
            elif notice:
                await guilds.change_policy(guild_id, lambda _: {"was_told_of_doubtful_terms": True})


def _notice(policy: Policy) -> str | None:
    if policy.was_told_of_doubtful_terms:
        return None
    lines = []
    for name, terms in (("Blocked", policy.blocked_terms), ("Allowed", policy.allowed_terms)):
        # Such a term has only letters, digits and spaces, so it needs no escaping.
        if listed := ", ".join(term.text for term in terms if term.is_doubtful):
            shown = listed[:_LIST_CHARACTERS] + ("…" if listed[_LIST_CHARACTERS:] else "")
            lines.append(f"{name}: ||{shown}||")
    if not lines:
        return None
    return "\n".join(
        [
            "Admins, please check these terms. They were saved without symbols, accents or emoji, "
            "so `c++` became `c`. Terms are now saved as typed.",
            *lines,
            "If one is not what you meant, `/policy unlist` it and add it again. "
            "`/settings` shows them all.",
        ]
    )
