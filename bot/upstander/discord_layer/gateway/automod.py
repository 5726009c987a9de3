"""The bot's own AutoMod rule, and the messages that any rule has blocked."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import discord

from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.messages import category_of, visibility_of
from upstander.rules.automod import KeywordRule
from upstander.rules.posts import Part, Post
from upstander.rules.sources import Source
from upstander.workflow.platform import Refused

RULE_NAME = "Upstander: blocked terms"

_MOST_KEYWORD_RULES = 6
_REASON = "Set by /policy"
_BITS_AFTER_TIME = 22


@dataclass
class DiscordAutoMod:
    _guild: Callable[[int], discord.Guild]

    def check_permission(self, guild_id: int) -> None:
        if not self._guild(guild_id).me.guild_permissions.manage_guild:
            raise Refused("My role needs the Manage Server permission to work with AutoMod.")

    def has_role(self, guild_id: int, role_id: int) -> bool:
        return self._guild(guild_id).get_role(role_id) is not None

    def channels_in(self, guild_id: int, channel_id: int) -> set[int]:
        channel = self._guild(guild_id).get_channel_or_thread(channel_id)
        if isinstance(channel, discord.CategoryChannel):
            return {channel.id, *(each.id for each in channel.channels)}
        return {channel.id} if channel else set()

    async def set_rule(self, guild_id: int, rule: KeywordRule | None) -> None:
        guild, keyword = self._guild(guild_id), discord.AutoModRuleTriggerType.keyword
        with translate_errors():
            found = [
                each for each in await guild.fetch_automod_rules() if each.trigger.type is keyword
            ]
            ours = next((each for each in found if each.creator_id == guild.me.id), None)
            if rule is None:
                if ours:
                    await ours.delete(reason=_REASON)
                return
            trigger = discord.AutoModTrigger(
                type=keyword, keyword_filter=list(rule.keywords), allow_list=list(rule.allowed)
            )
            roles = [discord.Object(each) for each in sorted(rule.exempt_roles)]
            channels = [discord.Object(each) for each in sorted(rule.exempt_channels)]
            if ours:
                await ours.edit(
                    trigger=trigger,
                    enabled=True,
                    exempt_roles=roles,
                    exempt_channels=channels,
                    reason=_REASON,
                )
                return
            if len(found) >= _MOST_KEYWORD_RULES:
                raise Refused(f"A server may have only {_MOST_KEYWORD_RULES} keyword rules.")
            await guild.create_automod_rule(
                name=RULE_NAME,
                event_type=discord.AutoModRuleEventType.message_send,
                trigger=trigger,
                actions=[
                    discord.AutoModRuleAction(type=discord.AutoModRuleActionType.block_message)
                ],
                enabled=True,
                exempt_roles=roles,
                exempt_channels=channels,
                reason=_REASON,
            )


def blocked_post(event: discord.AutoModAction) -> tuple[Post, Part] | None:
    """None for a rule's other actions, each of which has an event of its own."""
    is_block = event.action.type is discord.AutoModRuleActionType.block_message
    if not (is_block and event.channel_id and event.content.strip()):
        return None
    channel = event.channel
    # It never became a message, so it gets an id with the right time in it.
    serial = zlib.crc32(f"{event.user_id} {event.content!a}".encode()) % 2**_BITS_AFTER_TIME
    post = Post(
        guild_id=event.guild_id,
        channel_id=event.channel_id,
        visibility=visibility_of(channel or discord.Object(event.channel_id)),
        message_id=discord.utils.time_snowflake(discord.utils.utcnow()) + serial,
        author_id=event.user_id,
        author_name="",
        has_unknown_parent=channel is None,
        category_id=category_of(channel),
    )
    return post, Part(Source.BLOCKED, event.content)
