"""The loopback Discord as a whole, and what its members and admins can do."""

import asyncio
import random
from collections.abc import Callable, Sequence
from datetime import datetime
from time import monotonic
from typing import Self

from aiohttp import web
from aiohttp.test_utils import TestServer

from loopback.front import Front
from loopback.gateway import Gateway
from loopback.rest import DEADLINE_SECONDS, Interaction, Rest
from loopback.world import (
    APPLICATION_ID,
    MODERATOR,
    MODERATOR_ID,
    Channel,
    Json,
    Message,
    Server,
    new_id,
    user,
)
from support import PATIENCE

_OPTION_TYPES = {str: 3, int: 4, bool: 5, Channel: 7, float: 10}


async def until(
    is_true: Callable[[], object], seconds: float = PATIENCE, pause: float = 0.05
) -> None:
    deadline = monotonic() + seconds
    while not is_true():
        if monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds:g} seconds.")
        await asyncio.sleep(pause)


class Discord:
    def __init__(
        self,
        servers: int = 1,
        chats: int = 1,
        seed: int = 0,
        deadline_seconds: float = DEADLINE_SECONDS,
    ) -> None:
        """Tests lengthen the deadline for answering a click, which a busy machine would miss."""
        self.servers = [Server(number, chats) for number in range(servers)]
        self.gateway = Gateway(self.servers)
        self.rest = Rest(self.servers, self.gateway, deadline_seconds)
        self.front = Front(self.rest, seed)
        self.repeat_rate = 0.0
        self.repeats = 0
        self._random = random.Random(seed)
        self._files: list[bytes] = []
        self.downloads = 0

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10_000_000)
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_get("/files/{number}", self._file)
        self.front.add_to(app)
        self._site = TestServer(app, host="127.0.0.1")
        await self._site.start_server(access_log=None)
        self.port = self._site.port
        return self

    async def __aexit__(self, *error: object) -> None:
        self.gateway.drop(may_resume=False)
        await self._site.close()

    def say(
        self,
        channel: Channel,
        text: str,
        author_id: int = 1000,
        at: datetime | None = None,
        file: str | None = None,
        pictures: Sequence[bytes] = (),
    ) -> Message:
        files = [self._attach(file.encode(), "message.txt", "text/plain")] if file else []
        files += [self._attach(picture, "picture.png", "image/png") for picture in pictures]
        extras = {"attachments": files} if files else None
        message = Message(new_id(at), channel, author_id, text, extras)
        channel.messages.append(message)
        self._dispatch("MESSAGE_CREATE", message.text(is_event=True))
        return message

    def click(self, message: Message, label: str, by: int = MODERATOR_ID) -> Interaction:
        data = {"custom_id": message.buttons[label], "component_type": 2}
        return self._interact(message.channel, 3, data, by, message=message.json())

    def submit(self, opened: Interaction, by: int, **texts: str) -> Interaction:
        """Fill in the form that a click has opened."""
        fields = [
            {"type": 18, "component": {"type": 4, "custom_id": name, "value": text}}
            for name, text in texts.items()
        ]
        data = {"custom_id": opened.form["custom_id"], "components": fields}
        return self._interact(opened.channel, 5, data, by)

    async def command(self, server: Server, line: str, **options: object) -> Interaction:
        """Run a slash command as a moderator, and wait for its answer."""
        name, *subcommand = line.split()
        channels = {str(c.id): c.json() for c in options.values() if isinstance(c, Channel)}
        given = [
            {
                "name": option,
                "type": _OPTION_TYPES[type(value)],
                "value": str(value.id) if isinstance(value, Channel) else value,
            }
            for option, value in options.items()
        ]
        if subcommand:
            given = [{"name": subcommand[0], "type": 1, "options": given}]
        resolved = {"channels": {key: c | {"permissions": "0"} for key, c in channels.items()}}
        data = {"id": "1", "name": name, "type": 1, "options": given, "resolved": resolved}
        interaction = self._interact(server.chats[0], 2, data)
        await until(lambda: interaction.replies)
        return interaction

    async def set_up(self) -> None:
        for start in range(0, len(self.servers), 20):
            batch = self.servers[start : start + 20]
            await asyncio.gather(*(self.command(s, "setup", channel=s.review) for s in batch))

    def let_bot_see(self, channel: Channel, is_open: bool) -> None:
        channel.is_open_to_bot = is_open
        self.gateway.dispatch("CHANNEL_UPDATE", channel.json())

    def delete_review(self, server: Server) -> None:
        server.channels.remove(server.review)
        del self.rest.channels[server.review.id]
        self.gateway.dispatch("CHANNEL_DELETE", server.review.json())

    def create_review(self, server: Server) -> None:
        server.review = review = Channel(server, is_private=True)
        server.channels.append(review)
        self.rest.channels[review.id] = review
        self.gateway.dispatch("CHANNEL_CREATE", review.json())

    def _interact(
        self, channel: Channel, kind: int, data: Json, by: int = MODERATOR_ID, **more: Json
    ) -> Interaction:
        interaction, server = Interaction(channel), channel.server
        self.rest.interactions[interaction.id] = interaction
        event = {
            "id": str(interaction.id), "token": str(interaction.id), "type": kind, "version": 1,
            "application_id": str(APPLICATION_ID), "data": data, "channel_id": str(channel.id),
            "locale": "en-GB", "attachment_size_limit": 10_000_000,
            "authorizing_integration_owners": {},
        }  # fmt: skip
        if server:
            event |= {
                "guild_id": str(server.id), "channel": channel.json(), "context": 0,
                "member": server.member(by) | {"permissions": str(MODERATOR.value)},
                "app_permissions": str(server.bot_permissions.value),
            }  # fmt: skip
        else:
            chat = {"id": str(channel.id), "type": 1, "recipients": [user(by)]}
            event |= {"channel": chat, "context": 1, "user": user(by)}
        self._dispatch("INTERACTION_CREATE", event | more)
        return interaction

    def _dispatch(self, name: str, data: Json | str) -> None:
        self.gateway.dispatch(name, data)
        if self.repeat_rate and self._random.random() < self.repeat_rate:
            self.repeats += 1
            delay = self._random.choice([0, 0.01, 1])
            asyncio.get_running_loop().call_later(delay, self.gateway.dispatch, name, data)

    def _attach(self, content: bytes, name: str, content_type: str) -> Json:
        self._files.append(content)
        url = f"http://127.0.0.1:{self.port}/files/{len(self._files) - 1}"
        return {
            "id": str(new_id()), "filename": name, "size": len(content), "url": url,
            "proxy_url": url, "content_type": content_type,
        }  # fmt: skip

    async def _file(self, request: web.Request) -> web.Response:
        self.downloads += 1
        return web.Response(body=self._files[int(request.match_info["number"])])
