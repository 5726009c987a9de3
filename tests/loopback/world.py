"""Servers, channels and messages, and the JSON in which Discord describes them."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from time import perf_counter
from typing import Any

from discord import Permissions

from upstander.discord_layer.permissions import INVITED_WITH, MODERATING
from upstander.rules.shards import TIME_SHIFT
from upstander.rules.snowflakes import first_id_at

Json = dict[str, Any]

APPLICATION_ID, BOT_ID, OWNER_ID, MODERATOR_ID = 42, 7, 8, 9
VIEW = Permissions(view_channel=True).value
MODERATOR = MODERATING | Permissions(manage_guild=True) | Permissions.text()

_EVERYONE = Permissions(view_channel=True, send_messages=True, read_message_history=True)
_LONG_AGO = "2025-01-01T00:00:00.000000+00:00"
_FIRST_SERVER = 120_000_000_000
_last_id = 0


def new_id(at: datetime | None = None) -> int:
    """Ids only grow, so `at` can date a message back no further than the one before it."""
    global _last_id
    _last_id = max(_last_id + 1, first_id_at(at or datetime.now(UTC)))
    return _last_id


def user(user_id: int) -> Json:
    name = "Upstander" if user_id == BOT_ID else f"member{user_id}"
    return {
        "id": str(user_id), "username": name, "global_name": None, "discriminator": "0",
        "avatar": None, "public_flags": 0, "bot": user_id == BOT_ID,
    }  # fmt: skip


def membership(*role_ids: int) -> Json:
    return {
        "roles": [str(each) for each in role_ids], "joined_at": _LONG_AGO, "nick": None,
        "avatar": None, "flags": 0, "deaf": False, "mute": False, "pending": False,
    }  # fmt: skip


_PLAIN = json.dumps({
    "type": 0, "timestamp": _LONG_AGO, "edited_timestamp": None, "tts": False, "pinned": False,
    "mention_everyone": False, "mentions": [], "mention_roles": [], "flags": 0,
    "attachments": [], "embeds": [], "components": [],
})[1:-1]  # fmt: skip
_MEMBER = json.dumps(membership())
_AUTHOR = json.dumps(user(0)).replace('"0"', '"%d"', 1).replace("member0", "member%d")


@dataclass(slots=True)
class Message:
    id: int
    channel: "Channel"
    author_id: int
    content: str
    extras: Json | None = None  # embeds, components or attachments
    is_deleted: bool = False
    sent_at: float = field(default_factory=perf_counter)

    def text(self, is_event: bool = False) -> str:
        """Written by hand, so that a flood costs this server little of the bot's CPU."""
        author_id, server = self.author_id, self.channel.server
        author = json.dumps(user(BOT_ID)) if author_id == BOT_ID else _AUTHOR % (2 * (author_id,))
        rest = ""
        if is_event and server:
            is_special = author_id == BOT_ID or author_id in server.newcomers
            member = json.dumps(server.member(author_id)) if is_special else _MEMBER
            rest = f', "guild_id": "{server.id}", "member": {member}'
        if self.extras:  # of two equal keys, the later one wins
            rest += f", {json.dumps(self.extras)[1:-1]}"
        return (
            f'{{"id": "{self.id}", "channel_id": "{self.channel.id}", "author": {author}, '
            f'"content": {json.dumps(self.content)}, {_PLAIN}{rest}}}'
        )

    def json(self) -> Json:
        return json.loads(self.text())

    @property
    def buttons(self) -> dict[str, str]:
        """The custom id for each label, which for Confirm is just its first word."""
        rows = (self.extras or {}).get("components", ())
        return {
            each["label"].removesuffix(" and delete"): each["custom_id"]
            for row in rows
            for each in row["components"]
        }


@dataclass(eq=False)
class Channel:
    server: "Server | None"  # None: a private chat
    is_private: bool = False
    is_open_to_bot: bool = True
    id: int = field(default_factory=new_id)
    messages: list[Message] = field(default_factory=list)

    def find(self, message_id: int) -> Message | None:
        at = self._position(message_id)
        found = self.messages[at : at + 1]
        return next((m for m in found if m.id == message_id and not m.is_deleted), None)

    def history(self, limit: int, before: int | None, after: int | None) -> list[Message]:
        """Newest first, as Discord answers either way."""
        if after is not None:
            return list(
                islice(self._kept(range(self._position(after + 1), len(self.messages))), limit)
            )[::-1]
        end = self._position(before) if before else len(self.messages)
        return list(islice(self._kept(reversed(range(end))), limit))

    def json(self) -> Json:
        assert self.server
        overwrites = []
        if self.is_private:
            overwrites = [_overwrite(self.server.id, False), _overwrite(self.server.staff_id, True)]
            overwrites.append(_overwrite(self.server.bot_role_id, self.is_open_to_bot))
        return {
            "id": str(self.id), "guild_id": str(self.server.id), "type": 0, "position": 0,
            "name": "review" if self.is_private else "chat", "permission_overwrites": overwrites,
            "last_message_id": str(self.messages[-1].id) if self.messages else None,
        }  # fmt: skip

    def _kept(self, positions: Any) -> Iterator[Message]:
        return (self.messages[at] for at in positions if not self.messages[at].is_deleted)

    def _position(self, message_id: int) -> int:
        return bisect_left(self.messages, message_id, key=lambda message: message.id)


class Server:
    def __init__(self, number: int, chats: int) -> None:
        self.id = (_FIRST_SERVER + number) << TIME_SHIFT  # so servers take the shards in turn
        self.staff_id, self.bot_role_id = new_id(), new_id()
        self.chats = [Channel(self) for _ in range(chats)]
        self.review = Channel(self, is_private=True)
        self.channels = [*self.chats, self.review]
        self.bot_permissions = INVITED_WITH
        self.timeouts: dict[int, str | None] = {}
        self.bans: dict[int, str] = {}
        self.newcomers: dict[int, str] = {}  # when each joined; all others did long ago

    @property
    def cards(self) -> list[Message]:
        return [m for m in self.review.messages if m.buttons and not m.is_deleted]

    @property
    def notices(self) -> list[str]:
        return [m.content for m in self.review.messages if not m.buttons]

    def member(self, user_id: int) -> Json:
        roles = {BOT_ID: [self.bot_role_id], MODERATOR_ID: [self.staff_id]}.get(user_id, [])
        timeout = {"communication_disabled_until": self.timeouts.get(user_id)}
        joined = {"joined_at": self.newcomers.get(user_id, _LONG_AGO)}
        return membership(*roles) | timeout | joined | {"user": user(user_id)}

    def json(self) -> Json:
        own = {"managed": True, "tags": {"bot_id": str(BOT_ID)}}
        return {
            "id": str(self.id), "name": f"Server {self.id}", "owner_id": str(OWNER_ID),
            "unavailable": False, "member_count": 1000, "members": [self.member(BOT_ID)],
            "channels": [channel.json() for channel in self.channels], "threads": [],
            "roles": [
                _role(self.id, 0, _EVERYONE),
                _role(self.staff_id, 1, MODERATOR),
                _role(self.bot_role_id, 2, self.bot_permissions) | own,
            ],
        }  # fmt: skip


def _role(role_id: int, position: int, permissions: Permissions) -> Json:
    return {
        "id": str(role_id), "name": f"role {position}", "position": position,
        "permissions": str(permissions.value), "colors": {"primary_color": 0},
    }  # fmt: skip


def _overwrite(role_id: int, may_view: bool) -> Json:
    allow, deny = (VIEW, 0) if may_view else (0, VIEW)
    return {"id": str(role_id), "type": 0, "allow": str(allow), "deny": str(deny)}
