"""/policy allow, block and unlist: terms that are typed, pasted or uploaded."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, Form, on_click, view_of
from upstander.discord_layer.commands.term_words import list_terms
from upstander.discord_layer.commands.tree import ADMINS, ChannelOrCategory, may_refuse, require
from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.quoting import counted
from upstander.discord_layer.replies import acknowledge, guild_of, tell
from upstander.rules.policy import Policy, PolicyChanges
from upstander.rules.policy_changes import allow_terms, block_terms, unlist_terms
from upstander.rules.terms import LARGEST_LIST, Term, parse_terms, read_term_file
from upstander_classifier.errors import UpstanderError

Typed = app_commands.Range[str, 1, 6000]

_HELP = {
    "terms": "With commas between them. A * at either end stands for the rest of a word",
    "file": "A text, CSV or JSON file of terms",
}
_CHANGES: dict[str, Callable[[tuple[str, ...], Any, Policy], PolicyChanges]] = {
    "allow": allow_terms,
    "block": block_terms,
    "unlist": unlist_terms,
}
_PASTE_CHARACTERS = 4000
_LIST_CHARACTERS = 500


@app_commands.command(description="Ignore these terms. The rest of a message is still checked")
@app_commands.describe(channel="Only in this channel or category", **_HELP)
@may_refuse
async def allow(
    interaction: Interaction,
    terms: Typed | None = None,
    file: discord.Attachment | None = None,
    channel: ChannelOrCategory | None = None,
) -> None:
    await _take(interaction, "allow", channel.id if channel else None, terms, file)


@app_commands.command(description="Raise a card for these terms, whatever the score")
@app_commands.describe(delete="Also delete the message at once", **_HELP)
@may_refuse
async def block(
    interaction: Interaction,
    terms: Typed | None = None,
    file: discord.Attachment | None = None,
    delete: bool | None = None,
) -> None:
    await _take(interaction, "block", delete, terms, file)


@app_commands.command(description="Take terms off the allowed and blocked lists")
@app_commands.describe(channel="Only for this channel or category", **_HELP)
@may_refuse
async def unlist(
    interaction: Interaction,
    terms: Typed | None = None,
    file: discord.Attachment | None = None,
    channel: ChannelOrCategory | None = None,
) -> None:
    await _take(interaction, "unlist", channel.id if channel else None, terms, file)


@on_click("paste_terms")
async def paste(interaction: Interaction, argument: str) -> None:
    """A command's option cannot hold line breaks, and a form can."""
    require(interaction, ADMINS)
    change, option = argument.split(":")
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="terms", style=discord.TextStyle.paragraph, max_length=_PASTE_CHARACTERS
    )

    async def submit(submitted: Interaction) -> None:
        await acknowledge(submitted, thinking=True)
        require(submitted, ADMINS)
        await _save(submitted, change, int(option) if option else None, parse_terms(field.value))

    fields: dict[str, discord.ui.Item[Any]] = {"One a line, or with commas between them": field}
    await interaction.response.send_modal(Form(f"Terms to {change}", fields, submit))


async def _take(
    interaction: Interaction,
    change: str,
    option: int | None,
    typed: str | None,
    file: discord.Attachment | None,
) -> None:
    """`option` is the command's channel, or whether to delete."""
    if typed is None and file is None:
        argument = f"{change}:{'' if option is None else int(option)}"
        button = Button("paste_terms", argument, "Paste a list")
        await tell(interaction, "Give `terms` or a `file`, or paste a list.", view=view_of(button))
        return
    texts = parse_terms(typed) if typed else ()
    if file:
        if file.size > LARGEST_LIST:
            raise UpstanderError(f"A list of terms may have {LARGEST_LIST // 1024} KB.")
        with translate_errors():
            texts += read_term_file(file.filename, await file.read())
    await _save(interaction, change, option, texts)


async def _save(
    interaction: Interaction, change: str, option: int | None, texts: tuple[str, ...]
) -> None:
    moderation, guild_id = interaction.client.moderation, guild_of(interaction).id
    changes = partial(_CHANGES[change], texts, option)
    old, new = await moderation.servers.change_policy(guild_id, changes)
    lines = [
        *_difference("allowed", old.allowed_terms, new.allowed_terms),
        *_difference("blocked", old.blocked_terms, new.blocked_terms),
    ]
    await tell(interaction, "\n".join(lines) or "Nothing changed, since it was already so.")


def _difference(name: str, old: tuple[Term, ...], new: tuple[Term, ...]) -> Iterable[str]:
    before, still_listed = set(old), {(term.text, term.channel_id) for term in new}
    if added := [term for term in new if term not in before]:
        yield f"Now {name}, {counted(len(added), 'term')}: {list_terms(added, _LIST_CHARACTERS)}"
    if gone := [term for term in old if (term.text, term.channel_id) not in still_listed]:
        yield f"No longer {name}: {list_terms(gone, _LIST_CHARACTERS)}"
