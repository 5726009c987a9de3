import logging
import signal

import pytest
from hypothesis import settings

from postgres_server import KEY, PostgresServer, empty_tables
from upstander import Settings
from upstander_classifier import Classifier

# A shell's background job ignores Ctrl-C, and so would the processes that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.register_profile("long", deadline=None, max_examples=5000, derandomize=False)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", action="store_true", help="Start PostgreSQL, and run tests/bot on it."
    )


def pytest_collection_modifyitems(config, items):
    other = "sqlite" if config.getoption("postgres") else "postgres"
    config.hook.pytest_deselected(items=[each for each in items if each.get_closest_marker(other)])
    items[:] = [each for each in items if not each.get_closest_marker(other)]


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture
def database_url(postgres):
    """An empty PostgreSQL database."""
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture(scope="session")
def reused_database(postgres):
    """Emptying it is much quicker than making one for each test."""
    return postgres.new_database()


@pytest.fixture
def chosen_database(request, monkeypatch, plain_environment):
    """With --postgres, all settings name one database. Return its URL, or None."""
    if not request.config.getoption("postgres"):
        return None
    url = request.getfixturevalue("reused_database")
    empty_tables(url)
    monkeypatch.setenv("UPSTANDER_DATABASE_URL", url)
    monkeypatch.setenv("UPSTANDER_KEY", KEY)
    return url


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
