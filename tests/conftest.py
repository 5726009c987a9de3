import logging
import signal

import pytest
from hypothesis import settings

from upstander import Settings
from upstander_classifier import Classifier

# A shell's background job ignores Ctrl-C, and so would the processes that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.register_profile("long", deadline=None, max_examples=5000, derandomize=False)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def classifier():
    return Classifier.load()


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    """A developer's real token or settings must never reach a test."""
    for name in Settings.model_fields:
        monkeypatch.delenv(f"UPSTANDER_{name.upper()}", raising=False)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """discord.py only logs an exception in a button or an event, so a logged error is a failure."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, [record.getMessage() for record in errors]
