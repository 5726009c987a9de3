import discord
import pytest
import simcord

from support import HATE, query
from upstander import Settings, create_bot
from upstander.demo.server import grant_invite_permissions
from upstander.discord_layer.client import RETRY_SECONDS
from upstander.discord_layer.permissions import MODERATING


class Server:
    """A simulated server, whose bot holds just the permissions of its invite link."""

    def __init__(self, env, state_dir):
        self.env, self.state_dir = env, state_dir
        self.guild = guild = env.create_guild()
        self.bot_role = grant_invite_permissions(env, guild)
        manager = MODERATING | discord.Permissions(manage_guild=True)
        self.admin_role = guild.create_role("Admin", permissions=manager)
        self.mod_role = guild.create_role("Mod", permissions=MODERATING)
        helper_role = guild.create_role(
            "Helper", permissions=discord.Permissions(manage_messages=True)
        )
        self.guest_role = guild.create_role("Guest")
        self.readers = [self.admin_role, self.mod_role, helper_role, self.guest_role]
        self.general = guild.create_text_channel("general")
        self.review = self.private_channel("review", *self.readers, self.bot_role)
        self.admin = self.join("admin", self.admin_role)
        self.mod = self.join("mod", self.mod_role)
        self.helper = self.join("helper", helper_role)
        self.guest = self.join("guest", self.guest_role)
        self.author = self.join("author")

    def join(self, name, *roles):
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def private_channel(self, name, *readers):
        overwrites = {reader: discord.PermissionOverwrite(view_channel=True) for reader in readers}
        overwrites[self.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        return self.guild.create_text_channel(name, overwrites=overwrites)

    async def command(self, name, by=None, /, **options):
        return reply(await (by or self.admin).slash(self.general, name, **options))

    async def set_up(self):
        await self.env.settle()
        return await self.command("setup", channel=self.review)

    async def flag(self, text=HATE, by=None, channel=None):
        """Post hate, and return its card."""
        await (by or self.author).send(channel or self.general, text)
        return self.cards[-1]

    async def click(self, card, label, by=None):
        return reply(await (by or self.mod).click(card, label=label))

    async def restart(self, **settings):
        await self.env.restart_bot(create_bot(Settings(state_dir=self.state_dir, **settings)))

    async def wait_for_retry(self):
        await self.env.advance_time(RETRY_SECONDS + 1)

    async def set_permissions(self, role, permissions):
        self.env.backend.edit_role(self.guild.id, role.id, {"permissions": permissions.value})
        await self.env.settle()

    @property
    def cards(self):
        return [message for message in self.review.history() if message.embeds]

    @property
    def chat(self):
        """What members have said in #general, and is still there."""
        return [m.content for m in self.general.history() if m.author != self.env.bot.user]

    def shown(self, at=-1):
        embed = self.cards[at].embeds[0]
        parts = [
            self.cards[at].content,
            embed.title,
            embed.description,
            *(f.value for f in embed.fields),
            embed.footer.text,
        ]
        return "\n".join(parts)

    def enabled_buttons(self):
        return [
            b.label for row in self.cards[-1].components for b in row.children if not b.disabled
        ]

    def sql(self, statement, *values):
        return query(self.state_dir, statement, *values)

    @property
    def verdicts(self):
        return self.sql("SELECT verdict, moderator_id FROM verdicts")


def reply(result):
    """The private answer to a command or click, or None."""
    answers = [m for m in (result.response, *result.followups) if m and not m.embeds]
    assert all(answer.ephemeral for answer in answers)
    return answers[-1].content if answers else None


@pytest.fixture
async def env(tmp_path):
    bot = create_bot(Settings(state_dir=tmp_path / "state"))
    env = simcord.Env(bot, shard_count=1, settle_timeout=25)
    await env.start()
    yield env
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def new_server(env, tmp_path):
    server = Server(env, tmp_path / "state")
    await env.settle()
    return server


@pytest.fixture
async def server(new_server):
    await new_server.set_up()
    return new_server


@pytest.fixture
async def other_server(server):
    other = Server(server.env, server.state_dir)
    await other.set_up()
    return other
