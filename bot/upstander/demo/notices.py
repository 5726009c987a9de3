"""The bot's private messages to members, which SimCord's page of one channel cannot show."""

import re
from datetime import UTC, datetime
from typing import TypedDict

import discord
import simcord

from upstander.demo.server import DemoServer
from upstander.discord_layer.quoting import plain
from upstander_classifier import UpstanderError

_MOST_SHOWN = 20
_TIME = re.compile(r"<t:(\d+)>")


class Notice(TypedDict):
    id: str  # too large for a number in JavaScript
    to: str
    text: str
    can_appeal: bool


def latest_notices(server: DemoServer) -> list[Notice]:
    return [
        Notice(
            id=str(message.id),
            to=user.name,
            text=_as_text(server, message),
            can_appeal=bool(message.components),
        )
        for user, message in _private_messages(server)[:_MOST_SHOWN]
    ]


async def send_appeal(server: DemoServer, notice_id: str, plea: str) -> None:
    """Press the notice's button and fill in its form. A refusal comes as another notice."""
    for user, message in _private_messages(server):
        if str(message.id) == notice_id:
            form = await user.click(message, label="Appeal")
            if form.modal:
                await user.submit_modal(form, {"plea": plea})
            return
    raise UpstanderError("There is no such notice.")


def _private_messages(server: DemoServer) -> list[tuple[simcord.UserHandle, discord.Message]]:
    """Newest first."""
    written_to = server.env.backend.dm_channels
    users = [member.user for member in server.members.values() if member.id in written_to]
    found = [(user, each) for user in users for each in user.dm_channel.history(viewer=user)]
    return sorted(found, key=lambda pair: -pair[1].id)


def _as_text(server: DemoServer, message: discord.Message) -> str:
    text = message.content.replace(server.channel.mention, f"#{server.channel.name}")
    text = _TIME.sub(
        lambda at: f"{datetime.fromtimestamp(int(at[1]), UTC):%Y-%m-%d %H:%M} UTC", text
    )
    return plain(text)
