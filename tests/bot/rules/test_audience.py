"""The rules of who may read, against discord.py's own reckoning of permissions."""

import random
from itertools import combinations

import discord
import pytest

from upstander.discord_layer.permissions import access_of, person_of, roles_of
from upstander.rules.access import (
    ADMINISTRATOR,
    CONNECT,
    MANAGE_THREADS,
    READ_HISTORY,
    VIEW_CHANNEL,
    may_read,
)
from upstander.rules.audience import Audience

EVERYONE, OWNER, BOT, BOT_ROLE, REVIEW, SOURCE = 1, 2, 3, 4, 5, 6
ROLES, MEMBERS, UNNAMED = [10, 11, 12, 13], [20, 21], 22
MOD, MEMBER, MUTED, QUARANTINE = ROLES
BITS = (VIEW_CHANNEL, READ_HISTORY, CONNECT, MANAGE_THREADS)
USUAL = VIEW_CHANNEL | READ_HISTORY | CONNECT
SEND = discord.Permissions(send_messages=True).value
PRIVATE = {EVERYONE: (0, VIEW_CHANNEL), MOD: (VIEW_CHANNEL, 0), BOT_ROLE: (VIEW_CHANNEL, 0)}


def member_json(member_id, roles=()):
    user = {"id": member_id, "username": "a", "discriminator": "0", "avatar": None}
    return {"user": user, "roles": list(roles), "flags": 0}


def channel_json(channel_id, overwrites, is_voice=False):
    listed = [
        {"id": target, "type": int(target in (*MEMBERS, OWNER, BOT)), "allow": allow, "deny": deny}
        for target, (allow, deny) in overwrites.items()
    ]
    voice = {"type": 2, "bitrate": 1, "user_limit": 0} if is_voice else {"type": 0}
    return {"id": channel_id, "name": "a", "position": 0, "permission_overwrites": listed} | voice


def build(permissions, review, source, is_voice=False):
    state = discord.Client(intents=discord.Intents(guilds=True))._connection
    state.user = discord.ClientUser(state=state, data=member_json(BOT)["user"])
    roles = [
        {"id": role, "name": "a", "permissions": permissions.get(role, 0)}
        for role in (EVERYONE, *ROLES)
    ]
    data = {
        "id": EVERYONE,
        "owner_id": OWNER,
        "roles": [*roles, {"id": BOT_ROLE, "name": "a", "managed": True, "tags": {"bot_id": BOT}}],
        "members": [member_json(BOT, [BOT_ROLE])],
        "channels": [channel_json(REVIEW, review), channel_json(SOURCE, source, is_voice)],
    }
    return discord.Guild(data=data, state=state)


def random_guild(chance):
    def bits(share):
        return sum(bit for bit in BITS if chance.random() < share)

    def overwrites(denied):
        targets = [EVERYONE, BOT_ROLE, OWNER, *ROLES, *MEMBERS]
        chance.shuffle(targets)
        pairs = {each: (bits(0.5), bits(denied)) for each in targets if chance.random() < 0.35}
        return {each: (allow & ~deny, deny) for each, (allow, deny) in pairs.items()}

    permissions = {role: bits(0.4) | ADMINISTRATOR * (chance.random() < 0.1) for role in ROLES}
    permissions[EVERYONE] = bits(0.85)
    review = overwrites(0.3) | ({EVERYONE: (0, VIEW_CHANNEL)} if chance.random() < 0.7 else {})
    return build(permissions, review, overwrites(0.15), is_voice=chance.random() < 0.3)


def possible_members(guild):
    return [
        discord.Member(data=member_json(member_id, roles), guild=guild, state=guild._state)
        for member_id in (*MEMBERS, UNNAMED, OWNER)
        for count in range(len(ROLES) + 1)
        for roles in combinations(ROLES, count)
    ]


def discord_lets_read(member, in_private_thread):
    source = member.guild.get_channel(SOURCE)
    held = source.permissions_for(member)
    return (
        held.view_channel
        and held.read_message_history
        and (held.connect or not isinstance(source, discord.VoiceChannel))
        and (held.manage_threads or not in_private_thread)
    )


def audience_of(guild, **vouched):
    return Audience(roles_of(guild), access_of(guild.get_channel(REVIEW)), **vouched)


def is_shown(guild, in_private_thread=False, **vouched):
    source = access_of(guild.get_channel(SOURCE))
    return audience_of(guild, **vouched).may_see(source, in_private_thread)


def test_one_member_may_read_just_what_discord_allows():
    chance = random.Random(0)
    for _ in range(100):
        guild, is_private = random_guild(chance), chance.random() < 0.3
        source, roles = access_of(guild.get_channel(SOURCE)), roles_of(guild)
        for member in possible_members(guild):
            expected = discord_lets_read(member, is_private)
            assert may_read(person_of(member), source, is_private, roles) == expected


def test_a_card_shows_text_exactly_when_every_possible_reader_may_read_it():
    chance, shown = random.Random(1), 0
    for number in range(600):
        guild, is_private = random_guild(chance), chance.random() < 0.2
        review = guild.get_channel(REVIEW)
        readers = [m for m in possible_members(guild) if review.permissions_for(m).view_channel]
        is_public = review.permissions_for(guild.default_role).view_channel
        is_safe = all(discord_lets_read(each, is_private) for each in readers)
        assert is_shown(guild, is_private) == (is_safe and not is_public), number
        shown += is_safe and not is_public
    assert 100 < shown < 500


def test_no_text_leaks_while_an_admins_word_holds():
    chance, opened = random.Random(2), 0
    for number in range(600):
        guild, (shared, absent) = random_guild(chance), chance.sample(ROLES, 2)
        if not is_shown(guild, readers_role=shared, outsiders={absent, MEMBERS[0]}):
            continue
        opened += not is_shown(guild)
        for member in possible_members(guild):
            is_vouched = member.get_role(shared) and not member.get_role(absent)
            sees_cards = guild.get_channel(REVIEW).permissions_for(member).view_channel
            if is_vouched and member.id != MEMBERS[0] and sees_cards:
                assert discord_lets_read(member, False), number
    assert opened > 20


@pytest.mark.parametrize(
    ("permissions", "source", "vouched"),
    [
        ({EVERYONE: USUAL}, {MUTED: (0, SEND), MEMBERS[0]: (0, SEND)}, {}),
        ({EVERYONE: USUAL}, {BOT_ROLE: (0, VIEW_CHANNEL), BOT: (0, VIEW_CHANNEL)}, {}),
        ({MEMBER: USUAL, MOD: USUAL}, {}, {}),
        ({EVERYONE: USUAL}, PRIVATE | {MEMBER: (VIEW_CHANNEL, 0), MUTED: (0, VIEW_CHANNEL)}, {}),
        ({MEMBER: USUAL}, {}, {"readers_role": MEMBER}),
        ({EVERYONE: USUAL}, {QUARANTINE: (0, VIEW_CHANNEL)}, {"outsiders": {QUARANTINE}}),
    ],
    ids=["muted", "bot", "gate by role", "gate by overwrite", "gate for all", "quarantine"],
)
def test_ordinary_servers_get_their_text(permissions, source, vouched):
    assert is_shown(build(permissions, PRIVATE, source), **vouched)


def test_an_admins_word_never_outweighs_an_overwrite_that_lets_someone_in():
    review = PRIVATE | {MEMBERS[0]: (VIEW_CHANNEL, 0)}
    for denied in (MOD, MEMBERS[0]):
        guild = build({EVERYONE: USUAL}, review, {denied: (0, VIEW_CHANNEL)})
        assert not is_shown(guild, outsiders={denied})
        assert not audience_of(guild).possible_outsiders(access_of(guild.get_channel(SOURCE)))
