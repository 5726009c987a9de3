"""What each REST route does, once a request has got past the limits and the faults."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from time import perf_counter
from urllib.parse import unquote

from loopback.gateway import Gateway
from loopback.world import (
    APPLICATION_ID,
    BOT_ID,
    OWNER_ID,
    Channel,
    Json,
    Message,
    Server,
    new_id,
    user,
)

DEADLINE_SECONDS = 3
MESSAGE_CONTENT_FLAG = 1 << 19


class Refusal(Exception):
    def __init__(self, status: int, code: int) -> None:
        self.status, self.code = status, code


@dataclass
class Call:
    ids: Mapping[str, str]
    query: Mapping[str, str]
    headers: Mapping[str, str]
    body: Json


@dataclass
class Interaction:
    channel: Channel
    id: int = field(default_factory=new_id)
    sent_at: float = field(default_factory=perf_counter)
    acknowledged_after: float | None = None
    answered_after: float | None = None
    replies: list[Message] = field(default_factory=list)
    form: Json | None = None

    @property
    def text(self) -> str:
        return "\n".join(f"{reply.content} {reply.extras.get('embeds')}" for reply in self.replies)

    def reply(self, body: Json) -> Message:
        self.answered_after = self.answered_after or perf_counter() - self.sent_at
        extras = _extras(body) | {"flags": body.get("flags", 0)}
        self.replies.append(Message(new_id(), self.channel, BOT_ID, body.get("content"), extras))
        self.replies[-1].content = self.replies[-1].content or ""
        return self.replies[-1]


ROUTES: dict[tuple[str, str], Callable[["Rest", Call], object]] = {}


def _route(method: str, path: str) -> Callable:
    return lambda handler: ROUTES.setdefault((method, path), handler)


def _extras(body: Json) -> Json:
    return {name: body[name] for name in ("embeds", "components") if body.get(name) is not None}


class Rest:
    """Each handler returns JSON, as a value or as text, or None for an empty answer."""

    def __init__(self, servers: list[Server], gateway: Gateway, deadline_seconds: float) -> None:
        self.channels = {each.id: each for server in servers for each in server.channels}
        self.interactions: dict[int, Interaction] = {}
        self.private_chats: dict[int, Channel] = {}
        self.nonces: dict[str, Message] = {}
        self.sanctions: Counter[int] = Counter()  # by member, those that changed something
        self.first_shown: dict[str, float] = {}  # by a card's token and range of cases
        self.connections_left = 1000
        self.application_flags = MESSAGE_CONTENT_FLAG
        self._servers = {server.id: server for server in servers}
        self._gateway = gateway
        self._deadline_seconds = deadline_seconds

    @_route("GET", "/users/@me")
    def own_user(self, call: Call) -> Json:
        return user(BOT_ID)

    @_route("GET", "/oauth2/applications/@me")
    def application(self, call: Call) -> Json:
        return {
            "id": str(APPLICATION_ID), "name": "Upstander", "description": "", "icon": None,
            "owner": user(OWNER_ID), "bot_public": False, "bot_require_code_grant": False,
            "verify_key": "", "flags": self.application_flags,
        }  # fmt: skip

    @_route("GET", "/gateway/bot")
    def gateway(self, call: Call) -> Json:
        limit = {"total": 1000, "reset_after": 86_400_000, "max_concurrency": 1}
        limit["remaining"] = self.connections_left
        url = f"ws://{call.headers['Host']}/gateway"
        return {"url": url, "shards": 1, "session_start_limit": limit}

    @_route("PUT", "/applications/{application_id}/commands")
    def commands(self, call: Call) -> list[Json]:
        return []

    @_route("GET", "/users/@me/guilds")
    def own_servers(self, call: Call) -> list[Json]:
        later = [each for each in self._servers if each > int(call.query.get("after", 0))]
        return [{"id": str(each), "name": ""} for each in later[: int(call.query["limit"])]]

    @_route("GET", "/guilds/{guild_id}")
    def server(self, call: Call) -> Json:
        return self._server(call).json() | {"members": [], "channels": []}

    @_route("GET", "/guilds/{guild_id}/channels")
    def server_channels(self, call: Call) -> list[Json]:
        return [channel.json() for channel in self._server(call).channels]

    @_route("GET", "/channels/{channel_id}")
    def channel(self, call: Call) -> Json:
        return self._channel(call).json()

    @_route("GET", "/channels/{channel_id}/threads/archived/public")
    @_route("GET", "/channels/{channel_id}/threads/archived/private")
    def archived_threads(self, call: Call) -> Json:
        return {"threads": [], "members": [], "has_more": False}

    @_route("GET", "/channels/{channel_id}/messages")
    def history(self, call: Call) -> str:
        limit, before, after = (
            int(call.query[name]) if name in call.query else None
            for name in ("limit", "before", "after")
        )
        page = self._channel(call).history(min(limit or 50, 100), before, after)
        return f"[{','.join(message.text() for message in page)}]"

    @_route("POST", "/channels/{channel_id}/messages")
    def post(self, call: Call) -> str:
        channel, body = self._channel(call), call.body
        if body.get("enforce_nonce") and (earlier := self.nonces.get(str(body["nonce"]))):
            if earlier.is_deleted:
                raise Refusal(404, 10008)
            return earlier.text()
        message = Message(new_id(), channel, BOT_ID, body.get("content") or "", _extras(body))
        channel.messages.append(message)
        self.nonces[str(body.get("nonce"))] = message
        return self._show("MESSAGE_CREATE", message)

    @_route("GET", "/channels/{channel_id}/messages/{message_id}")
    def message(self, call: Call) -> str:
        return self._message(call).text()

    @_route("PATCH", "/channels/{channel_id}/messages/{message_id}")
    def edit(self, call: Call) -> str:
        message = self._message(call)
        message.content = call.body.get("content", message.content) or ""
        message.extras = (message.extras or {}) | _extras(call.body)
        return self._show("MESSAGE_UPDATE", message)

    @_route("DELETE", "/channels/{channel_id}/messages/{message_id}")
    def delete(self, call: Call) -> None:
        message = self._message(call)
        message.is_deleted = True
        where = {"channel_id": str(message.channel.id), "guild_id": str(message.channel.server.id)}
        self._gateway.dispatch("MESSAGE_DELETE", where | {"id": str(message.id)})

    @_route("POST", "/channels/{channel_id}/messages/bulk-delete")
    def delete_many(self, call: Call) -> None:
        channel = self._channel(call)
        found = [m for each in call.body["messages"] if (m := channel.find(int(each)))]
        for message in found:
            message.is_deleted = True
        where = {"channel_id": str(channel.id), "guild_id": str(channel.server.id)}
        self._gateway.dispatch("MESSAGE_DELETE_BULK", where | {"ids": [str(m.id) for m in found]})

    @_route("GET", "/guilds/{guild_id}/members/{user_id}")
    def member(self, call: Call) -> Json:
        server, user_id = self._server(call), int(call.ids["user_id"])
        if user_id in server.bans:
            raise Refusal(404, 10007)
        return server.member(user_id)

    @_route("PATCH", "/guilds/{guild_id}/members/{user_id}")
    def time_out(self, call: Call) -> Json:
        self.member(call)
        timeouts, user_id = self._server(call).timeouts, int(call.ids["user_id"])
        until = call.body["communication_disabled_until"]
        self.sanctions[user_id] += until not in (None, timeouts.get(user_id))
        timeouts[user_id] = until
        return self.member(call)

    @_route("GET", "/guilds/{guild_id}/bans/{user_id}")
    def ban_entry(self, call: Call) -> Json:
        bans, user_id = self._server(call).bans, int(call.ids["user_id"])
        if user_id not in bans:
            raise Refusal(404, 10026)
        return {"user": user(user_id), "reason": bans[user_id]}

    @_route("PUT", "/guilds/{guild_id}/bans/{user_id}")
    def ban(self, call: Call) -> None:
        bans, user_id = self._server(call).bans, int(call.ids["user_id"])
        self.sanctions[user_id] += user_id not in bans
        bans.setdefault(user_id, unquote(call.headers["X-Audit-Log-Reason"]))

    @_route("POST", "/users/@me/channels")
    def private_chat(self, call: Call) -> Json:
        user_id = int(call.body["recipient_id"])
        channel = self.private_chats.setdefault(user_id, Channel(None))
        self.channels[channel.id] = channel
        return {"id": str(channel.id), "type": 1, "recipients": [user(user_id)]}

    @_route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
    def acknowledge(self, call: Call) -> Json:
        interaction = self.interactions[int(call.ids["interaction_token"])]
        if interaction.acknowledged_after is not None:
            raise Refusal(400, 40060)
        if (waited := perf_counter() - interaction.sent_at) > self._deadline_seconds:
            raise Refusal(404, 10062)
        interaction.acknowledged_after = waited
        if call.body["type"] == 4:
            interaction.reply(call.body["data"])
        elif call.body["type"] == 9:
            interaction.form = call.body["data"]
        return {"interaction": {"id": str(interaction.id), "type": 2}}

    @_route("POST", "/webhooks/{webhook_id}/{webhook_token}")
    @_route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
    def follow_up(self, call: Call) -> str:
        interaction = self.interactions[int(call.ids["webhook_token"])]
        if interaction.acknowledged_after is None:
            raise Refusal(404, 10015)
        return interaction.reply(call.body).text()

    def _show(self, event: str, message: Message) -> str:
        if target := message.buttons.get("Confirm"):
            self.first_shown.setdefault(target.split(":", 2)[2], perf_counter())
        if message.channel.server:
            self._gateway.dispatch(event, message.text(is_event=True))
        return message.text()

    def _server(self, call: Call) -> Server:
        if server := self._servers.get(int(call.ids["guild_id"])):
            return server
        raise Refusal(404, 10004)

    def _channel(self, call: Call) -> Channel:
        channel = self.channels.get(int(call.ids["channel_id"]))
        if channel is None:
            raise Refusal(404, 10003)
        if not channel.is_open_to_bot:
            raise Refusal(403, 50001)
        return channel

    def _message(self, call: Call) -> Message:
        if message := self._channel(call).find(int(call.ids["message_id"])):
            return message
        raise Refusal(404, 10008)
