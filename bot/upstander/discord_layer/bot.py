"""What commands, clicks and events can reach through their client."""

import discord

from upstander.discord_layer.locales import MemberLocales
from upstander.discord_layer.throttle import Throttle
from upstander.settings import Settings
from upstander.workflow.moderation import Moderation


class Bot(discord.AutoShardedClient):
    settings: Settings
    throttle: Throttle
    locales: MemberLocales
    moderation: Moderation


Interaction = discord.Interaction[Bot]
