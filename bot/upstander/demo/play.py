"""Play a chat through the bot, print the cards, and then serve the page."""

import asyncio
import re
import socket
import tempfile
from collections.abc import AsyncIterator, Iterable
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

import discord
import simcord
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from upstander.demo.chat import CHAT, draw_meme
from upstander.demo.page import listen, serve_page
from upstander.demo.server import DemoServer, allow_slow_starts
from upstander.discord_layer.gateway.client import create_bot
from upstander.discord_layer.gateway.launch import start_logging
from upstander.discord_layer.quoting import plain
from upstander.rules.incidents import QUIET_TIME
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
# The chat was a while ago, so that what a visitor posts gets cards of its own.
_CHAT_AGE = QUIET_TIME + timedelta(minutes=1)
# The environment may be that of a real bot, whose database the demo must not touch.
_ONE_MACHINE = {"database_url": None, "shard_count": None, "shard_ids": None}

_console = Console(highlight=False, markup=False, emoji=False)


def play(
    replay: Iterable[Message] | None,
    model: Path | None,
    state_dir: Path | None,
    preview: bool,
    port: int | None,
) -> None:
    if state_dir and (state_dir / DATABASE_FILE).exists():
        raise UpstanderError(f"{state_dir} already holds a database. Name a new folder.")
    start_logging("warning")
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(listen(port)) if preview else None
        state_dir = state_dir or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        own = {"state_dir": state_dir, "model": model, **_ONE_MACHINE}
        try:
            asyncio.run(_play(replay, read_environment().model_copy(update=own), listener))
        except simcord.SetupError as error:
            raise UpstanderError(f"The demo cannot start: {error}") from error


async def _play(
    replay: Iterable[Message] | None, settings: Settings, listener: socket.socket | None
) -> None:
    bot = create_bot(settings)
    async with _simulate(bot) as env:
        server = DemoServer(env)
        await server.set_up()
        played = await (_play_opening(server) if replay is None else _play_chat(server, replay))
        cases = await bot.moderation.lookups.count_cases(server.guild.id)
        cards = len(server.card_ids)
        _console.print(f"\nMessages played: {played:,}. Cases: {cases:,}. Cards: {cards:,}.")
        if listener:
            await serve_page(server, listener)


@asynccontextmanager
async def _simulate(bot: discord.Client) -> AsyncIterator[simcord.Env]:
    allow_slow_starts()
    env = simcord.Env(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS)
    env.backend.advance_clock((datetime.now(UTC) - _CHAT_AGE - env.now()).total_seconds())
    await env.start()
    try:
        with env.time_context():
            yield env
    finally:
        await env.shutdown()
    env.raise_errors()


async def _play_opening(server: DemoServer) -> int:
    played = await _play_chat(server, CHAT)
    _print_message(Message("(a picture)", "lurker"))
    _print_cards(await server.post_picture("lurker", "meme.png", draw_meme()))
    raid = server.gather_raid()
    for message in raid:
        _print_message(message)
    _print_cards(await server.post(raid))
    return played + 1 + len(raid)


async def _play_chat(server: DemoServer, chat: Iterable[Message]) -> int:
    messages, played = iter(chat), 0
    while burst := list(islice(messages, 1 if played < _SHOWN_MESSAGES else _BURST)):
        if played < _SHOWN_MESSAGES:
            _print_message(burst[0])
        elif played == _SHOWN_MESSAGES:
            _console.print("From here on, only the cards are shown.", style="dim")
        _print_cards(await server.post(burst))
        played += len(burst)
    return played


def _print_message(message: Message) -> None:
    author = one_safe_line(message.author or "member")
    _console.print(Text.assemble((f"{author}: ", "bold"), one_safe_line(message.text)))


def _print_cards(cards: Iterable[discord.Embed]) -> None:
    for card in cards:
        text = card.description or ""
        wide = [
            f"{each.name}: {plain(each.value or '')}" for each in card.fields if not each.inline
        ]
        inline = [f"{each.name}: {plain(each.value or '')}" for each in card.fields if each.inline]
        lines = "\n".join([plain(text), *wide, " · ".join(inline)]).splitlines()
        body = Text("\n".join(map(one_safe_line, lines)))
        body.highlight_words([plain(words) for words in _MARKED.findall(text)], "underline")
        _console.print(Panel(body, title=card.title, title_align="left", border_style="yellow"))
