import json
import re
import shutil
import signal
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from support import (
    FILLER,
    HARMLESS,
    HATE,
    PATIENCE,
    UPSTANDER,
    assert_one_clear_error,
    query,
    upstander,
)

THIRD_HATE = "gay people are disgusting and should not be allowed in here"


def test_without_a_terminal_the_demo_plays_its_chat_and_exits(tmp_path):
    result = upstander("demo", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Case 1: Possible hate speech" in result.stdout
    assert result.stdout.endswith("Messages played: 7. Cases: 2. Cards: 2.\n")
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
    rows = [{"text": text, "author": "troll"} for text in (HATE, THIRD_HATE)]
    chat.write_text("".join(json.dumps(row) + "\n" for row in rows))
    replay = upstander("demo", "--replay", chat, check=True).stdout
    assert "Case 1 and 1 more" in replay and replay.endswith("Cases: 2. Cards: 1.\n")


@pytest.fixture
def page(tmp_path):
    command = [*UPSTANDER, "demo", "--preview", "--state-dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = next(line.strip() for line in demo.stdout if "http://127.0.0.1" in line)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page()
                page.route(re.compile(r"^(?!http://127\.0\.0\.1:)"), lambda route: route.abort())
                page.set_default_timeout(1000 * PATIENCE)
                expect.set_options(timeout=1000 * PATIENCE)
                page.goto(url)
                # The page ignores input until it has loaded the channel.
                expect(page.get_by_role("button", name="Send")).to_be_enabled()
                expect(page.get_by_role("button", name="Confirm").last).to_be_enabled()
                yield page
                browser.close()
        finally:
            demo.send_signal(signal.SIGINT)
        assert demo.wait(PATIENCE) == 0


def test_a_verdict_clicked_in_the_browser_is_in_sqlite(page, tmp_path):
    page.get_by_role("button", name="Confirm").first.click()
    expect(page.get_by_text("Case 1: Confirmed as hate")).to_be_visible()
    assert query(tmp_path, "SELECT case_id, verdict FROM verdicts") == [(1, "hate")]


def test_messages_and_commands_can_be_typed_in_the_browser(page, tmp_path):
    composer = page.get_by_placeholder("Message #general")
    composer.fill(THIRD_HATE)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_text("Case 3: Possible hate speech")).to_be_visible()
    assert query(tmp_path, "SELECT count(*) FROM cases") == [(3,)]
    composer.press_sequentially("/threshold sh")
    page.get_by_role("option", name="threshold show").click()
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_text("A message gets a card when").last).to_be_visible()
