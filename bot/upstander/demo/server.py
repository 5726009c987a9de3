"""A SimCord server with one channel, which the chat and the cards share."""

from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from typing import Any

import discord
import simcord

from upstander.demo.chat import RAID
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


def inject_message(
    env: simcord.Env, channel_id: int, author_id: int, text: str, reply_to: int | None = None
) -> int:
    """SimCord's own users stop at 2,000 characters, and wait for the bot after each message."""
    reference = None
    if reply_to in env.backend.messages.get(channel_id, ()):
        reference = {"channel_id": str(channel_id), "message_id": str(reply_to)}
    posted = env.backend.create_message(
        channel_id, author_id, "-", reference=reference, broadcast=False
    )
    posted.content = text
    env.backend.announce_message_create(posted)
    return posted.id


class DemoServer:
    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        env.backend.edit_bot_profile("Upstander")
        self.guild = guild = env.create_guild("Upstander demo")
        bot_role = grant_invite_permissions(env, guild)
        managing = MODERATING | discord.Permissions(manage_guild=True)
        admins = guild.create_role("Admin", permissions=managing)  # each new role ranks lowest
        moderators = guild.create_role("Moderator", permissions=managing)
        self._member_role = guild.create_role("Member")
        # /setup refuses a channel that @everyone can read, so roles let people in.
        can_see = discord.PermissionOverwrite(view_channel=True)
        self.channel = guild.create_text_channel(
            "general",
            overwrites={
                guild.default_role: discord.PermissionOverwrite(view_channel=False),
                **dict.fromkeys((self._member_role, moderators, admins, bot_role), can_see),
            },
        )
        self._titles: dict[int, str | None] = {}  # of each card, when it was last returned
        self._posted: dict[tuple[int, str | None], int] = {}  # Discord's ids, by a file's own
        self._raiders = 0
        self.members: dict[str, simcord.MemberActor] = {}
        self._viewer_roles = {"moderator": moderators, "member": self._member_role, "admin": admins}
        self.viewers = [
            self._join_long_ago(name, role) for name, role in self._viewer_roles.items()
        ]
        self.moderator, self.member, _ = self.viewers
        self._authors = {"member": self.member}

    async def set_up(self) -> None:
        await self.env.settle()
        await self.moderator.slash(self.channel, "setup", channel=self.channel)

    async def post(self, messages: Iterable[Message]) -> list[discord.Embed]:
        """Post messages all at once, and return the cards that they raise or add to."""
        last = 0
        for message in messages:
            author = self.author(message.author or f"member{len(self._authors)}")
            reply_to = self._posted.get((message.chat, message.reply_to))
            last = inject_message(self.env, self.channel.id, author.id, message.text, reply_to)
            if message.id:
                self._posted[message.chat, message.id] = last
        await self.env.settle()
        return self._changed_cards(last)

    async def post_picture(self, author: str, name: str, content: bytes) -> list[discord.Embed]:
        poster = self.author(author)
        posted = await poster.send(self.channel, attachments=[(name, content)])
        return self._changed_cards(posted.id)

    def gather_raid(self) -> list[Message]:
        """Let new accounts join, and return what they are about to post."""
        raid = []
        for text in RAID:
            self._raiders += 1
            name = f"raider{self._raiders}"
            self._authors[name] = self._join(name, self._member_role)
            raid.append(Message(text, name))
        return raid

    def _changed_cards(self, after: int) -> list[discord.Embed]:
        messages = self.env.backend.messages[self.channel.id]
        new = list(takewhile(lambda message: message.id > after, reversed(messages.values())))
        self._titles.update((card.id, None) for card in reversed(new) if card.embeds)
        changed = []
        for card_id, title in list(self._titles.items()):
            if card_id not in messages or not messages[card_id].embeds:  # it joined a raid's card
                del self._titles[card_id]
            elif (embed := messages[card_id].embeds[0])["title"] != title:  # it counts the cases
                self._titles[card_id] = embed["title"]
                changed.append(discord.Embed.from_dict(embed))
        return changed

    @property
    def card_ids(self) -> list[int]:
        return list(self._titles)

    def author(self, name: str) -> simcord.MemberActor:
        """A chat's authors are its regulars. As newcomers, any five would make a raid."""
        if name not in self._authors:
            self._authors[name] = self._join_long_ago(name, self._member_role)
        return self._authors[name]

    def readmit_viewers(self) -> None:
        """A viewer who was kicked, or whose ban is lifted, joins again."""
        present = self.guild.member_ids()
        for viewer in self.viewers:
            if viewer.id not in present and not self.guild.get_ban(viewer):
                self.guild.add_member(viewer.user, roles=[self._viewer_roles[viewer.name]])

    def _join(self, name: str, role: simcord.RoleHandle) -> simcord.MemberActor:
        member = self.guild.add_member(self.env.create_user(name[:32]), roles=[role])
        self.members[member.name] = member
        return member

    def _join_long_ago(self, name: str, role: simcord.RoleHandle) -> simcord.MemberActor:
        member = self._join(name, role)
        joined_at = self.env.now() - 2 * NEWCOMER_FOR
        self.env.backend.get_member(self.guild.id, member.id).joined_at = joined_at.isoformat()
        return member
