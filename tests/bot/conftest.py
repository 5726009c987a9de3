import random
import string
from datetime import timedelta

import discord
import pytest
import simcord

import postgres_server
from support import HATE, PATIENCE, query
from upstander import Settings, create_bot
from upstander.demo.server import allow_slow_starts, grant_invite_permissions, inject_message
from upstander.discord_layer.gateway.client import RETRY_SECONDS
from upstander.discord_layer.permissions import MODERATING
from upstander.discord_layer.quoting import plain
from upstander.rules.incidents import QUIET_TIME
from upstander.settings import reveal

allow_slow_starts()


class Server:
    """A simulated server, whose bot holds just the permissions of its invite link."""

    def __init__(self, env, state_dir):
        self.env, self.state_dir = env, state_dir
        self.random = random.Random(0)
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

    def join_long_ago(self, name, *roles):
        member = self.join(name, *roles)
        joined_at = self.env.now() - timedelta(days=30)
        self.env.backend.get_member(self.guild.id, member.id).joined_at = joined_at.isoformat()
        return member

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

    async def flag_distinct(self, count, by=None):
        """Raise a card each, whatever the model: a blocked term among nonsense, after a pause."""
        await self.command("policy block", terms="zorblat")
        for _ in range(count):
            inject_message(self.env, self.general.id, (by or self.author).id, self.blocked_text())
            await self.env.settle()
            self.end_sprees()
        return self.cards[-count:]

    def blocked_text(self):
        """Like no other text, and flagged once "zorblat" is blocked."""
        return "zorblat " + "".join(self.random.choices(string.ascii_lowercase, k=20))

    async def spree(self, count, by=None):
        """Post varied flagged messages by one author, and return the latest card."""
        await self.command("policy block", terms="zorblat")
        for _ in range(count):
            await (by or self.author).send(self.general, self.blocked_text())
        return self.cards[-1]

    async def raid(self, accounts, messages_each=1):
        await self.command("policy block", terms="zorblat")
        raiders = [self.join(f"raider{n}") for n in range(accounts)]
        for raider in raiders * messages_each:
            await raider.send(self.general, self.blocked_text())
        return raiders

    async def ask(self, card, label, by=None):
        """Press a button, and return the private message that it brings."""
        result = await (by or self.mod).click(card, label=self.label(card, label))
        return result.followups[-1] if result.followups else result.response

    async def appeal(self, by=None, at=0):
        user = (by or self.author).user
        form = await user.click(self.inbox(by)[at], label="Appeal")
        await user.submit_modal(form, {"plea": "I was quoting someone"})
        return self.cards[-1]

    async def strikes(self, actor=None):
        history, _ = await self.env.bot.moderation.lookups.member(
            self.guild.id, (actor or self.author).id, 1
        )
        return history.strikes

    async def stale_copy(self, card):
        """A card's buttons as they are now, for a click that crosses a later edit."""
        view = discord.ui.View.from_message(card, timeout=None)
        view.stop()
        return await self.env.bot.get_channel(self.review.id).send("A copy", view=view)

    def end_sprees(self):
        """Let the time pass after which a flagged message starts a new card."""
        self.jump(seconds=QUIET_TIME.total_seconds() + 1)

    async def flood(self, count, text=HATE):
        raiders = [self.join(f"raider{n}") for n in range(count)]
        for n, raider in enumerate(raiders):
            inject_message(self.env, self.general.id, raider.id, f"{text} {n}!")
        await self.env.settle()
        return raiders

    async def post(self, by=None, channel=None, content="", **fields):
        """Post what SimCord's own users cannot."""
        message = self.env.backend.create_message(
            (channel or self.general).id, (by or self.author).id, content, **fields
        )
        await self.env.settle()
        return message

    async def thread(self, name="side", parent=None):
        parent = parent or self.general
        await self.env.settle()
        self.env.backend.create_thread(parent.id, name, self.author.id)
        await self.env.settle()
        return parent.threads[-1]

    async def choose(self, card, action, reason="", by=None):
        by = by or self.mod
        form = await by.click(card, label="More…")
        return reply(await by.submit_modal(form, {"action": [action], "reason": reason}))

    async def ban(self, card, by=None, label="Ban"):
        [question] = (await (by or self.mod).click(card, label=self.label(card, label))).followups
        return await self.click(question, "Yes, ban", by)

    async def report(self, message, by=None, channel=None):
        menu = (by or self.guest).context_menu
        return reply(await menu(channel or self.general, "Report to moderators", message))

    async def member(self, actor):
        return await self.env.bot.get_guild(self.guild.id).fetch_member(actor.id)

    async def timeout_left(self, actor=None):
        until = (await self.member(actor or self.author)).timed_out_until
        return until and until - self.env.now()

    def inbox(self, actor=None):
        return (actor or self.author).user.dm_channel.history()

    async def skip(self, **length):
        self.jump(**length)
        await self.wait_for_retry()

    def jump(self, **length):
        """Move the clock, without owing the bot an upkeep for every half minute of it."""
        self.env.backend.clock.advance(timedelta(**length).total_seconds())
        self.env.bot._upkeep._next_iteration = self.env.now()

    async def click(self, card, label, by=None):
        return reply(await (by or self.mod).click(card, label=self.label(card, label)))

    def label(self, card, start):
        """The whole label of the button that starts with these words."""
        stored = self.env.backend.get_message(getattr(card, "message", card).channel.id, card.id)
        labels = (each.get("label", "") for row in stored.components for each in row["components"])
        return next((label for label in labels if label.startswith(start)), start)

    async def restart(self, **settings):
        await self.env.restart_bot(create_bot(Settings(state_dir=self.state_dir, **settings)))

    async def wait_for_retry(self):
        await self.env.advance_time(RETRY_SECONDS + 1)

    async def set_permissions(self, role, permissions):
        self.env.backend.edit_role(self.guild.id, role.id, {"permissions": permissions.value})
        await self.env.settle()

    @property
    def store(self):
        return self.env.bot.moderation._store

    @property
    def cards(self):
        return [
            message
            for message in self.review.history()
            if message.embeds and not message.flags.ephemeral
        ]

    @property
    def chat(self):
        """What members have said in #general, and is still there."""
        return [m.content for m in self.general.history() if m.author != self.env.bot.user]

    def shown(self, at=-1):
        return text_of(self.cards[at])

    def enabled_buttons(self):
        return [
            b.label for row in self.cards[-1].components for b in row.children if not b.disabled
        ]

    def text_of(self, message):
        return text_of(message)

    @property
    def statuses(self):
        return [status for (status,) in self.sql("SELECT status FROM cases ORDER BY id")]

    def sql(self, statement, *values):
        if url := reveal(self.env.bot.settings.database_url):
            return postgres_server.query(url, statement, *values)
        return query(self.state_dir, statement, *values)

    @property
    def verdicts(self):
        return self.sql("SELECT verdict, moderator_id FROM verdicts")


def text_of(message):
    """A message as it reads, without the marks on its deciding words."""
    parts = [message.content]
    for embed in message.embeds:
        fields = [f"{field.name}: {field.value}" for field in embed.fields]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    return plain("\n".join(filter(None, parts)))


def reply(result):
    """The private answer to a command or click, or None."""
    # A click that is only acknowledged has the clicked message as its response.
    is_click = result._interaction.source_message_id is not None and not result.ephemeral
    answers = [m for m in (None if is_click else result.response, *result.followups) if m]
    assert all(answer.ephemeral for answer in answers)
    return text_of(answers[-1]) if answers else None


@pytest.fixture
async def env(tmp_path, monkeypatch, chosen_database):
    # On a busy machine any click could be told that it is not saved yet. tests/cli covers that.
    monkeypatch.setattr("upstander.discord_layer.replies.SPIN_SECONDS", PATIENCE)
    if chosen_database:
        (tmp_path / "state").mkdir()  # some tests look at what is in it
    bot = create_bot(Settings(state_dir=tmp_path / "state"))
    env = simcord.Env(bot, shard_count=1, settle_timeout=PATIENCE)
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
