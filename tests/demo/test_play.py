import json
import os
import socket

import pytest

from support import FILLER, HARMLESS, HATE, OTHER_HATE, assert_one_clear_error, query, upstander


def test_without_a_terminal_the_demo_plays_one_card_of_each_kind_and_exits(tmp_path):
    # A real bot's database and shards are no business of the demo's.
    real_bot = {"DATABASE_URL": "postgresql:///real?host=" + str(tmp_path), "SHARD_COUNT": "4"}
    environment = {f"UPSTANDER_{name}": value for name, value in real_bot.items()}
    environment |= {"UPSTANDER_KEY": "k" * 32, "COLUMNS": "200"}
    result = upstander("demo", cwd=tmp_path, env=os.environ | environment)
    assert (result.returncode, result.stderr) == (0, "")
    for shown in ("Coded language: ", "In reply to: my cousin", "RUINING THIS", "Possible raid"):
        assert shown in result.stdout
    assert result.stdout.endswith("Messages played: 13. Cases: 9. Cards: 5.\n")
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_is_refused_before_the_state_folder_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = upstander("demo", "--preview", "--port", port, "--state-dir", tmp_path / "state")
    assert_one_clear_error(result, f"Port {port} cannot be used")
    assert list(tmp_path.iterdir()) == []


def test_a_replay_gives_cases_for_what_scan_flags(tmp_path):
    texts = [f"{text} {n}" for n in range(15) for text in (HARMLESS, HATE)]
    texts += ["", FILLER * 15 + HATE, f"[/bold] \x1b[2J \ud83d {HATE}"]
    chat, state = tmp_path / "chat.jsonl", tmp_path / "state"
    rows = [{"text": text, "author": f"a{n}"} for n, text in enumerate(texts)]
    chat.write_text("".join(json.dumps(row) + "\n" for row in rows))
    scan = upstander("scan", chat, "--format", "jsonl", "--flagged-only").stdout.splitlines()
    replay = upstander("demo", "--replay", chat, "--state-dir", state, check=True).stdout
    assert len(scan) == 17 and "\x1b" not in replay
    assert "Author: a1 " in replay and "Cases: 17." in replay
    scores = [hate for (hate,) in query(state, "SELECT hate FROM cases ORDER BY author_id")]
    assert scores == pytest.approx([json.loads(row)["hate"] for row in scan], abs=0.02)
    assert query(state, "SELECT count(DISTINCT author_id) FROM cases") == [(17,)]
    assert_one_clear_error(upstander("demo", "--state-dir", state), "already holds a database")


def test_a_replay_shows_a_card_again_when_its_author_adds_to_it(tmp_path):
    chat = tmp_path / "chat.jsonl"
    rows = [{"text": text, "author": "troll"} for text in (HATE, OTHER_HATE)]
    chat.write_text("".join(json.dumps(row) + "\n" for row in rows))
    replay = upstander("demo", "--replay", chat, check=True).stdout
    assert "Case 1 and 1 more" in replay and replay.endswith("Cases: 2. Cards: 1.\n")
