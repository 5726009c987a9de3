import pytest

from loopback.ledger import Ledger, written_chat
from loopback.process import Process
from loopback.service import Discord
from support import PATIENCE


@pytest.fixture
async def discord():
    async with Discord(servers=2, deadline_seconds=PATIENCE) as discord:
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    """The real process, not yet started. It retries twice a second, so that tests need not wait."""
    async with Process(tmp_path, [discord.port], upkeep_seconds=0.5) as bot:
        yield bot


@pytest.fixture
def ledger(discord, classifier):
    return Ledger(discord, classifier, written_chat())
