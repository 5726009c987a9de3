"""A SimCord server with one channel, which the chat and the cards share."""

from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from typing import Any

import discord
import simcord

from upstander.discord_layer.permissions import INVITED_WITH, MODERATING
from upstander.rules.incidents import NEWCOMER_FOR
from upstander_classifier.message_files import Message


@cache
def allow_slow_starts() -> None:
    """SimCord gives a bot five seconds to start, whatever its `settle_timeout` says."""
    settle = simcord.Env._settle_internal

    async def patiently(env: simcord.Env, **options: Any) -> None:
        options.pop("timeout", None)
        await settle(env, **options)

    simcord.Env._settle_internal = patiently  # type: ignore[method-assign, assignment]


def grant_invite_permissions(env: simcord.Env, guild: simcord.GuildHandle) -> simcord.RoleHandle:
    """SimCord gives a bot nearly every permission; cut its role down to the invite link's."""
    role = guild.roles[env.backend.bot_user.name]
    env.backend.edit_role(guild.id, role.id, {"permissions": INVITED_WITH.value})
    return role


def inject_message(env: simcord.Env, channel_id: int, author_id: int, text: str) -> int:
    """SimCord's own users stop at 2,000 characters, and wait for the bot after each message."""
    posted = env.backend.create_message(channel_id, author_id, "-", broadcast=False)
    posted.content = text
    env.backend.announce_message_create(posted)
    return posted.id


class DemoServer:
    def __init__(self, env: simcord.Env) -> None:
        self._env = env
        env.backend.edit_bot_profile("Upstander")
        self.guild = guild = env.create_guild("Upstander demo")
        bot_role = grant_invite_permissions(env, guild)
        moderators = guild.create_role(
            "Moderator", permissions=MODERATING | discord.Permissions(manage_guild=True)
        )
        self._member_role = guild.create_role("Member")  # each new role ranks lowest
        # /setup refuses a channel that @everyone can read, so roles let people in.
        can_see = discord.PermissionOverwrite(view_channel=True)
        self.channel = guild.create_text_channel(
            "general",
            overwrites={
                guild.default_role: discord.PermissionOverwrite(view_channel=False),
                self._member_role: can_see,
                moderators: can_see,
                bot_role: can_see,
            },
        )
        self.moderator = guild.add_member(env.create_user("moderator"), roles=[moderators])
        self._titles: dict[int, str | None] = {}  # of each card, when it was last returned
        self._members: dict[str, simcord.MemberActor] = {}
        self.member = self.author("member")

    async def set_up(self) -> None:
        await self._env.settle()
        await self.moderator.slash(self.channel, "setup", channel=self.channel)

    async def post(self, messages: Iterable[Message]) -> list[discord.Embed]:
        """Post messages all at once, and return the cards that they raise or add to."""
        last = 0
        for message in messages:
            author = self.author(message.author or f"member{len(self._members)}")
            last = inject_message(self._env, self.channel.id, author.id, message.text)
        await self._env.settle()
        newest_first = reversed(self._env.backend.messages[self.channel.id].values())
        new = list(takewhile(lambda message: message.id != last, newest_first))
        self._titles.update((card.id, None) for card in reversed(new) if card.embeds)
        changed = []
        for card_id, title in self._titles.items():
            [embed] = self._env.backend.get_message(self.channel.id, card_id).embeds
            if embed["title"] != title:  # it counts the card's cases
                self._titles[card_id] = embed["title"]
                changed.append(discord.Embed.from_dict(embed))
        return changed

    @property
    def card_count(self) -> int:
        return len(self._titles)

    def author(self, name: str) -> simcord.MemberActor:
        if name not in self._members:
            user = self._env.create_user(name[:32])
            self._members[name] = self.guild.add_member(user, roles=[self._member_role])
            # A chat's authors are its regulars. As newcomers, any five would make a raid.
            joined_at = self._env.now() - 2 * NEWCOMER_FOR
            self._env.backend.get_member(self.guild.id, user.id).joined_at = joined_at.isoformat()
        return self._members[name]
