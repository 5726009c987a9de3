from pathlib import Path

import pytest

from upstander import Settings
from upstander.settings import SECRETS, load_settings
from upstander_classifier import UpstanderError

ROOT = Path(__file__).parents[2]


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "config.yaml").write_bytes(content.encode())
        return load_settings(tmp_path / "config.yaml")

    return load


def test_the_shipped_config_lists_every_default():
    assert load_settings(ROOT / "config.yaml") == Settings(state_dir=ROOT / "state")
    text = (ROOT / "config.yaml").read_text()
    assert all(f"\n{name}:" in text for name in Settings.model_fields if name not in SECRETS)


def test_a_config_as_people_type_it(load, tmp_path):
    settings = load(
        '\ufeffState-Dir: data\r\n\r\nTimeout minutes: "5"\r\nlog_level: DEBUG\r\nmodel:'
    )
    assert settings == Settings(state_dir=tmp_path / "data", timeout_minutes=5, log_level="debug")


def test_the_state_folder_lies_beside_the_config_even_when_it_is_not_named(load, tmp_path):
    assert load("").state_dir == tmp_path / "state"


def test_the_environment_wins(load, monkeypatch):
    monkeypatch.setenv("UPSTANDER_THREADS", "3")
    monkeypatch.setenv("UPSTANDER_KEY", "s" * 40)
    settings = load("threads: 1")
    assert settings.threads == 3 and settings.key.get_secret_value() == "s" * 40
    monkeypatch.setenv("UPSTANDER_KEY", "hunter2")
    with pytest.raises(UpstanderError, match=r"'key'.*32") as caught:
        load("")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("threads: 1\n\tmodel: x", "line 2"),
        ("threads: 1\ntimeout_minuts: 5", "line 2.*Did you mean 'timeout_minutes'"),
        ("threads: 1\nthreads: 2", "set twice"),
        ("timeout_minutes: 99999", "'timeout_minutes'.*40320"),
        ("threads: many", "'threads'.*integer"),
        ("threads: yes", "'threads'"),
        ("state_dir: [a, b]", "'state_dir'"),
        ("discord_token: hunter2", "DISCORD_TOKEN"),
        ('token: "hunter2', "line 1"),
        ('state_dir: "C:\\new"', "'state_dir'.*single quotes"),
        ("threads: !!int", "not readable YAML"),
        ("threads = 2", "name: value"),
        ("{database_url:postgresql://me:hunter2@db/x}", "space after the colon"),
    ],
)
def test_a_bad_config_names_its_fault_and_no_secret(load, content, message):
    with pytest.raises(UpstanderError, match=message) as caught:
        load(content)
    assert "config.yaml" in str(caught.value) and "hunter2" not in str(caught.value)
