"""The settings for several processes. No test here needs a server."""

import pytest

from support import assert_one_clear_error, upstander
from upstander.rules.shards import Shards
from upstander.settings import load_settings
from upstander_classifier import UpstanderError

URL = "postgresql://upstander:hunter2@127.0.0.1/upstander"


@pytest.fixture
def config(tmp_path):
    def write(text):
        (tmp_path / "config.yaml").write_text(text)
        return tmp_path / "config.yaml"

    return write


@pytest.mark.parametrize("ids", ["1,2,3", "1-3", "[3, 1, 2]", " 1 , 2-3"])
def test_shards_may_be_listed_in_the_file_or_the_environment(config, monkeypatch, ids):
    text = f"database_url: {URL}\nshard_count: 4\n"
    assert load_settings(config(f"{text}shard_ids: {ids}")).shards == Shards(4, (1, 2, 3))
    monkeypatch.setenv("UPSTANDER_SHARD_IDS", ids)
    settings = load_settings(config(text))
    assert settings.shards == Shards(4, (1, 2, 3)) and "hunter2" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("shard_ids: 0", "needs a shard_count"),
        ("shard_count: 2\nshard_ids: 2", "needs a shard_count"),
        ("shard_count: 2\nshard_ids: 0", "share a database_url"),
        ("shard_count: 2\nshard_ids: 1-0", "must list shards"),
        ("shard_count: 2\nshard_ids: []", "must list shards"),
        ("database_url: mysql://u:hunter2@127.0.0.1/db", "must look like"),
        ("database_url: postgresql://u:a@hunter2@127.0.0.1/db", "percent-encoded"),
        ("database_url: postgresql://u:1/hunter2@127.0.0.1/db", "percent-encoded"),
        ("database_url: postgresql://u:hunter2/db", "must look like"),
    ],
)
def test_a_wrong_value_is_named_and_no_password_is(config, text, words):
    with pytest.raises(UpstanderError, match=words) as error:
        load_settings(config(text))
    assert "hunter2" not in str(error.value)


def test_backup_and_restore_say_what_to_use_instead(config):
    path = config(f"database_url: {URL}")
    assert_one_clear_error(upstander("backup", "--config", path), "pg_dump")
    assert_one_clear_error(upstander("restore", path, "--config", path), "pg_restore")
