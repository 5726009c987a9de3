"""How a case looks in the review channel."""

import re

import discord
from discord.utils import format_dt

from upstander.rules.records import Action, ActionKind, ActionState, Case

_QUOTE_CHARACTERS = 900
_QUOTE_LINES = 10
_LONG_WORD = re.compile(r"(\S{30})\S{10,}")
# Direction overrides would let a member reorder what the moderator reads.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

_ACTION_NAMES = {ActionKind.DELETE: "Delete", ActionKind.TIMEOUT: "Timeout", ActionKind.BAN: "Ban"}
_HIDDEN = "*Not everyone here may read that channel. Press **Show text** to read it in private.*"


def card_heading(case: Case) -> str:
    """Who, where and the verdict. Inside an embed, a mention may show as a bare number."""
    post = case.post
    who = "A webhook" if post.is_webhook else f"<@{post.author_id}>"
    link = f"https://discord.com/channels/{post.guild_id}/{post.channel_id}/{post.message_id}"
    heading = f"{who} in <#{post.channel_id}> · [Jump to message](<{link}>)"
    if verdict := case.verdict:
        status, _ = _status(case)
        heading += f"\n**{status}** by <@{verdict.moderator_id}>, {format_dt(verdict.decided_at)}"
    return heading


def card_embed(case: Case, show_text: bool) -> discord.Embed:
    status, colour = _status(case)
    embed = discord.Embed(
        title=f"Case {case.number}: {status}",
        description=quote(case) if show_text else _HIDDEN,
        colour=colour,
        timestamp=case.created_at,
    )
    # The name outlives the mention, which turns into a number once its member has left.
    embed.add_field(name="Author", value=_literal(case.post.author_name))
    embed.add_field(name="Score", value=f"**{case.hate:.3f}** (flags at {case.threshold:g})")
    if actions := {action.kind: action for action in case.actions}.values():  # the latest of each
        embed.add_field(name="Actions", value="\n".join(map(_describe, actions)), inline=False)
    embed.set_footer(text="Edited message" if case.post.is_edit else "New message")
    return embed


def quote(case: Case) -> str:
    text, note = case.post.text.strip(), []
    if len(text) > _QUOTE_CHARACTERS or len(text.splitlines()) > _QUOTE_LINES:
        note = [f"The part that scored highest, of {len(text):,} characters."]
        text = _LONG_WORD.sub(r"\1…", case.passage)[:_QUOTE_CHARACTERS]
    return "\n".join([*(_literal(line) for line in text.splitlines() if line.strip()), *note])


def _literal(line: str) -> str:
    """A member's words as code, where links, mentions and styling do nothing."""
    # A backtick cannot be escaped inside code, so a look-alike stands in for it.
    return f"`{_UNPRINTABLE.sub('', line).replace('`', 'ˋ') or ' '}`"


def _status(case: Case) -> tuple[str, discord.Colour]:
    if case.verdict is None:
        return "Possible hate speech", discord.Colour.orange()
    if case.verdict.is_hate:
        return "Confirmed as hate", discord.Colour.red()
    return "Not hate", discord.Colour.green()


def _describe(action: Action) -> str:
    name = _ACTION_NAMES[action.kind]
    match action.state, action.kind:
        case ActionState.PENDING, _:
            return f"⏳ {name} is waiting for Discord."
        case ActionState.FAILED, _:
            return f"⚠️ {name} failed. {action.failure}"
        case ActionState.SKIPPED, ActionKind.DELETE:
            return "Discord does not let anyone delete this kind of message."
        case ActionState.SKIPPED, _:
            return f"{name} not applied: a longer one stands, or its time had passed."
        case _, ActionKind.TIMEOUT if action.until:
            return f"Timed out until {format_dt(action.until)}."
        case _, ActionKind.BAN:
            return "Banned."
        case _:
            return "Message deleted."
