"""What the real process does about Discord's daily connections, and about a lost session."""

from loopback.service import until
from support import query


async def test_a_bot_that_is_running_out_of_connections_waits(discord, bot):
    discord.rest.connections_left = 5
    await bot.launch("run")
    await bot.logged("5 of its 1000 daily connections left")
    assert (await bot.stop()).returncode == 0 and discord.gateway.identifies == []


async def test_a_server_that_removed_the_bot_during_a_lost_session_is_noticed(discord, bot):
    await bot.start()
    await discord.set_up()
    discord.gateway.drop(may_resume=False)
    lost = discord.gateway._servers.pop()
    removed = "SELECT id FROM guilds WHERE removed_at IS NOT NULL"
    await until(lambda: query(bot.state_dir, removed) == [(lost.id,)])
