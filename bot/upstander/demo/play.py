"""Play a chat through the bot, print the cards, and serve the browser preview."""

import asyncio
import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

import discord
import simcord
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from upstander.demo.server import DemoServer, allow_slow_starts
from upstander.discord_layer.gateway.client import create_bot
from upstander.discord_layer.gateway.launch import start_logging
from upstander.discord_layer.quoting import plain
from upstander.settings import Settings, read_environment
from upstander.store import DATABASE_FILE
from upstander.terminal import one_safe_line
from upstander_classifier import UpstanderError
from upstander_classifier.message_files import Message

# The first messages go one at a time, each followed by its card. The rest go in bursts.
_SHOWN_MESSAGES = 20
_BURST = 200
_SETTLE_SECONDS = 600
_MARKED = re.compile(r"__\*\*(.+?)\*\*__")

_INSTRUCTIONS = """
Open the server in your browser:
  {url}
You are "moderator": click a card's buttons, or type /help.
Nobody may judge their own case, so switch the viewer to "member" to try messages of your own.
Press Ctrl+C to stop."""


def play(
    chat: Iterable[Message],
    model: Path | None,
    state_dir: Path | None,
    preview: bool,
    port: int | None,
) -> None:
    if state_dir and (state_dir / DATABASE_FILE).exists():
        raise UpstanderError(f"{state_dir} already holds a database. Name a new folder.")
    start_logging("warning")
    with tempfile.TemporaryDirectory() as temporary, suppress(KeyboardInterrupt):
        own = {"state_dir": state_dir or Path(temporary), "model": model}
        try:
            asyncio.run(_play(chat, read_environment().model_copy(update=own), preview, port))
        except simcord.SetupError as error:  # such as a port that is in use
            raise UpstanderError(f"The demo cannot start: {error}") from error


async def _play(
    chat: Iterable[Message], settings: Settings, preview: bool, port: int | None
) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    bot = create_bot(settings)
    allow_slow_starts()
    async with simcord.run(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS) as env:
        server = DemoServer(env)
        await server.set_up()
        messages, played = iter(chat), 0
        while burst := list(islice(messages, 1 if played < _SHOWN_MESSAGES else _BURST)):
            if played < _SHOWN_MESSAGES:
                author = one_safe_line(burst[0].author or "member")
                console.print(Text.assemble((f"{author}: ", "bold"), one_safe_line(burst[0].text)))
            elif played == _SHOWN_MESSAGES:
                console.print("From here on, only the cards are shown.", style="dim")
            for card in await server.post(burst):
                console.print(_as_panel(card))
            played += len(burst)
        cases = await bot.moderation.lookups.count_cases(server.guild.id)
        cards = server.card_count
        console.print(f"\nMessages played: {played:,}. Cases: {cases:,}. Cards: {cards:,}.")
        if preview:
            viewers = [server.moderator, server.member]
            async with env.preview(
                server.channel, viewers=viewers, layout="channel", port=port
            ) as page:
                print(_INSTRUCTIONS.format(url=page.url), flush=True)
                await page.wait_closed()


def _as_panel(card: discord.Embed) -> Panel:
    fields = [f"{field.name}: {field.value}" for field in card.fields]
    lines = [card.description or "", "   ".join(fields)]
    body = Text("\n".join(one_safe_line(plain(line)) for line in lines))
    body.highlight_words([plain(w) for w in _MARKED.findall(card.description or "")], "underline")
    return Panel(body, title=card.title, title_align="left", border_style="yellow")
