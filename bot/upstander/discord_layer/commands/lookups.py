"""/queue, /case and /history."""

import math
from typing import Any

import discord
from discord import app_commands
from discord.utils import format_dt

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards import words
from upstander.discord_layer.cards.buttons import Button, on_click, view_of
from upstander.discord_layer.cards.interactions import private_card
from upstander.discord_layer.cards.roster import excerpt
from upstander.discord_layer.commands.tree import MODERATORS, may_refuse, only_for, require
from upstander.discord_layer.permissions import can_read
from upstander.discord_layer.quoting import counted, fit, literal
from upstander.discord_layer.replies import BLURPLE, acknowledge, guild_of, tell
from upstander.rules.actions import SANCTIONS
from upstander.rules.cases import Card, Case
from upstander_classifier.errors import UpstanderError

_QUEUE_PAGE = 8
_HISTORY_LINES = 10
_OWN = "You cannot look up your own cases here. `/privacy` gives you your data."


@app_commands.command(description="Page through the open cases, worst first")
@only_for(MODERATORS)
async def queue(interaction: Interaction) -> None:
    await tell(interaction, **await _queue_page(interaction, 0))


@on_click("queue")
async def turn_page(interaction: Interaction, page: str) -> None:
    await acknowledge(interaction)
    require(interaction, MODERATORS)
    await interaction.edit_original_response(**await _queue_page(interaction, int(page)))


async def _queue_page(interaction: Interaction, page: int) -> dict[str, Any]:
    lookups, guild_id = interaction.client.moderation.lookups, guild_of(interaction).id
    total = await lookups.count_open(guild_id)
    pages = max(1, math.ceil(total / _QUEUE_PAGE))
    page = max(0, min(page, pages - 1))
    waiting = await lookups.queue(guild_id, page * _QUEUE_PAGE, _QUEUE_PAGE)
    embed = discord.Embed(
        title=f"{counted(total, 'open card')}, worst first" if total else "Nothing is waiting",
        description=fit((_queue_entry(interaction, *each) for each in waiting), 4096, "\n\n"),
        colour=BLURPLE,
    )
    embed.set_footer(text=f"Page {page + 1:,} of {pages:,} · /case opens one here")
    previous = Button("queue", page - 1, "Previous", disabled=page == 0)
    following = Button("queue", page + 1, "Next", disabled=page + 1 == pages)
    return {"embed": embed, "view": view_of(previous, following)}


def _queue_entry(interaction: Interaction, card: Card, open_cases: int) -> str:
    case = card.lead
    name = f"Appeal against case {case.number}" if card.appeal else f"Case {case.number}"
    if open_cases > 1:
        name += f", with {open_cases - 1} more"
    link = words.card_link(card)
    since = card.appeal.created_at if card.appeal else case.created_at
    facts = [f"**[{name}]({link})**" if link else f"**{name}**"]
    if not card.appeal:
        facts += [f"{case.finding.hate:.3f}", words.status_of(case)]
    return " · ".join([*facts, format_dt(since, "R")]) + excerpt(interaction, case)


@app_commands.command(description="Open one case, with its buttons")
@app_commands.describe(number="The number on its card")
@only_for(MODERATORS)
@may_refuse
async def case(interaction: Interaction, number: app_commands.Range[int, 1]) -> None:
    card = await interaction.client.moderation.lookups.case(guild_of(interaction).id, number)
    if card.lead.post.author_id == interaction.user.id:
        raise UpstanderError(_OWN)
    await show_case(interaction, card)


async def show_case(interaction: Interaction, card: Card) -> None:
    shown = await private_card(interaction, card)
    heading, *lines = shown.pop("content").split("\n")
    if link := words.card_link(card):
        heading += f" · [Jump to card](<{link}>)"
    if reporters := card.lead.reporter_ids:  # not on the card, which the author might read
        lines.append(f"Reported by {fit((f'<@{each}>' for each in reporters), 500, ' ')}")
    await tell(interaction, "\n".join([heading, *lines]), **shown)


@app_commands.command(description="Show a member's cases and strikes")
@app_commands.describe(member="Someone in the server, or the id of someone who has left")
@only_for(MODERATORS)
@may_refuse
async def history(interaction: Interaction, member: discord.User) -> None:
    if member.id == interaction.user.id:
        raise UpstanderError(_OWN)
    moderation, guild_id = interaction.client.moderation, guild_of(interaction).id
    policy = moderation.servers.policy(guild_id)
    past, cases = await moderation.lookups.member(guild_id, member.id, _HISTORY_LINES)
    entries = (_history_entry(interaction, each) for each in cases)
    embed = discord.Embed(
        title=f"Latest cases of {literal(member.name)}",
        description=fit(entries, 4096, "\n\n") or "None.",
        colour=BLURPLE,
    )
    embed.add_field(name="Confirmed", value=past.confirmed)
    embed.add_field(name=f"Strikes in {counted(policy.strike_days, 'day')}", value=past.strikes)
    if rung := policy.rung(past.strikes):
        embed.add_field(name="The next brings", value=f"A {rung}")
    await tell(interaction, embed=embed)


def _history_entry(interaction: Interaction, case: Case) -> str:
    facts = [f"**Case {case.number}**", format_dt(case.created_at, "d"), words.status_of(case)]
    facts += map(words.sanction_of, case.in_force(*SANCTIONS))
    entry = " · ".join(facts) + excerpt(interaction, case)
    reasons = [action.reason for action in case.actions if action.reason and not action.is_undone]
    if reasons and can_read(interaction, case.post.visibility):  # it may quote the text
        entry += f"\nReason: {literal(reasons[-1], 60)}"
    return entry
