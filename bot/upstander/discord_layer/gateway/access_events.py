"""Follow the changes to who can read what."""

import discord
from discord.abc import GuildChannel

from upstander.discord_layer.bot import Bot
from upstander.discord_layer.permissions import access_of, person_of


class AccessEvents(Bot):
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        if access_of(before) != access_of(after):
            self.moderation.visibility.checks.wake(after.guild.id)
        self.moderation.outbox.wake(after.guild.id)  # the review channel may be open again

    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        visibility = self.moderation.visibility
        await visibility.note_deleted(channel.guild.id, channel.id, access_of(channel))

    async def on_guild_role_create(self, role: discord.Role) -> None:
        self.moderation.visibility.checks.wake(role.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            self.moderation.visibility.checks.wake(after.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self.moderation.visibility.checks.wake(role.guild.id)

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.owner_id != after.owner_id:
            self.moderation.visibility.checks.wake(after.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        # Discord sends this only for the bot, whose new role may open a channel with cards.
        self.moderation.visibility.checks.wake(member.guild.id)

    async def check_vouching(self, member: discord.Member) -> None:
        """A member's roles arrive only when they act, so that is when an admin's word is tested."""
        await self.moderation.servers.check_vouching(member.guild.id, person_of(member))
