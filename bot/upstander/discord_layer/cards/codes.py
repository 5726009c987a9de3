"""Tell a moderator what the codes in a text mean."""

import discord

from upstander.discord_layer.quoting import as_spoiler, fit, literal
from upstander.rules.findings import ScoredText
from upstander_classifier.glossary import Code, codes_behind

_MOST_CODES = 3
_LONGEST_SEARCHED = 4000


def add_codes(embed: discord.Embed, scored: ScoredText, spoiler: bool = False) -> None:
    """Call this only where the text itself is shown, since a code gives it away."""
    passage = scored.passage[:_LONGEST_SEARCHED]
    text = scored.text if len(scored.text) <= _LONGEST_SEARCHED else passage
    codes = codes_behind(text, _spans(text, scored.words or ()), passage)[:_MOST_CODES]
    if lines := [as_spoiler(_explain(code), spoiler) for code in codes]:
        embed.add_field(name="Coded language", value=fit(lines, 800), inline=False)


def _explain(code: Code) -> str:
    term, meaning = literal(code.term), literal(code.meaning, 250)
    if not code.ambiguous:
        return f"**{term}**: {meaning}"
    innocent = f" Innocent uses: {literal(code.innocent, 200)}" if code.innocent else ""
    return f"**{term}** can mean: {meaning}{innocent}"


def _spans(text: str, deciding: tuple[str, ...]) -> list[tuple[int, int]]:
    spans, at = [], 0
    for word in deciding:
        if (start := text.find(word, at)) >= 0:
            at = start + len(word)
            spans.append((start, at))
    return spans
