import csv
import json
import subprocess
import sys

import pytest

from reply_reader import PARENT, reply_reader
from support import FILLER, HARMLESS, HATE, UNCOVERED, assert_one_clear_error, upstander
from upstander.cli import scoring_commands
from upstander.cli.scoring_commands import score_messages
from upstander_classifier import Classifier
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.message_files import Message


@pytest.fixture
def chat(tmp_path):
    path = tmp_path / "chat.jsonl"
    texts = [HARMLESS, HATE, "", "=1+1", "\x1b[2J[bold]two\nlines \ud83d"]
    path.write_text("".join(json.dumps({"text": text, "author": "@ada"}) + "\n" for text in texts))
    return path


def test_check_prints_a_readable_result():
    assert upstander("check", HARMLESS).stdout.startswith("Not flagged.\n  hate       0.0")
    flagged = upstander("check", FILLER * 3 + HATE).stdout
    assert flagged.startswith("Flagged") and "offensive" in flagged and HATE in flagged


def test_scan_prints_one_object_a_row_with_the_librarys_scores(chat, classifier):
    result = upstander("scan", chat, "--format", "jsonl")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row["row"] for row in rows] == [1, 2, 3, 4, 5]
    for row, score in zip(rows, classifier.score(row["text"] for row in rows), strict=True):
        assert row["flagged"] is score.flagged
        assert [row["hate"], row["offensive"]] == pytest.approx(
            [score.hate, score.offensive], abs=1e-5
        )
    assert result.stderr == "Flagged 1 of 5 messages.\n"


def test_the_table_keeps_each_message_on_one_inert_line(chat):
    table = upstander("scan", chat).stdout
    assert len(table.splitlines()) == 6 and "\x1b" not in table and "[bold]two lines" in table
    [_, only] = upstander("scan", chat, "--flagged-only").stdout.splitlines()
    assert "FLAG" in only and HATE in only


def test_csv_is_safe_in_a_spreadsheet(chat, tmp_path):
    upstander("scan", chat, "-o", tmp_path / "out.csv", check=True)
    with (tmp_path / "out.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert (rows[3]["text"], rows[3]["author"], rows[1]["flagged"]) == ("'=1+1", "'@ada", "true")


def test_a_messages_worst_part_decides_and_is_shown(tmp_path, classifier):
    messages = [
        {"content": "", "embeds": [{"title": HARMLESS, "description": HATE}]},
        {"content": HARMLESS},
        {"content": HATE, "stickers": [{"name": "wave"}]},
    ]
    (path := tmp_path / "export.json").write_text(json.dumps({"messages": messages}))
    lines = upstander("scan", path, "--format", "jsonl").stdout.splitlines()
    rows = list(map(json.loads, lines))
    assert [(row["flagged"], row["part"]) for row in rows] == [
        (True, HATE),
        (False, None),
        (True, None),
    ]
    offensive = max(score.offensive for score in classifier.score([HARMLESS, HATE]))
    assert rows[0]["offensive"] == pytest.approx(offensive, abs=1e-5)
    assert f"[{HATE}]" in upstander("scan", path).stdout


def test_check_and_scan_read_replies(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Classifier, "load", lambda folder: reply_reader())
    scoring_commands.check(["so", "true"], reply_to=PARENT)
    assert "words      true" in capsys.readouterr().out
    chat, out = tmp_path / "chat.csv", tmp_path / "out.jsonl"
    chat.write_text(f"id,text,reply_to_id\n1,{PARENT},\n2,so true,1\n3,so true,2\n")
    scoring_commands.scan(chat, output=out)
    flags = [json.loads(line)["flagged"] for line in out.read_text().splitlines()]
    assert flags == [False, True, False]


@pytest.mark.skipif(sys.platform != "linux", reason="memory is counted in other units")
def test_a_line_of_a_million_emoji_is_scored_in_a_gigabyte(tmp_path):
    (path := tmp_path / "emoji.txt").write_text("😀🎉" * 495_000, "utf-8")
    # Its own peak: the one that wait4 reports starts at that of this process.
    report = "atexit.register(lambda: print(open('/proc/self/status').read()))"
    code = f"import atexit; {report}; from upstander.cli import main; main()"
    said = subprocess.check_output([sys.executable, "-c", code, "scan", path], text=True)
    assert int(said.partition("VmHWM:")[2].split()[0]) < 1_000_000  # kilobytes


def test_scan_reads_a_pipe():
    command = [sys.executable, "-m", "upstander", "scan", "/dev/stdin"]
    assert "FLAG" in subprocess.check_output(command, input=HATE, text=True)


def test_a_failed_scan_loses_no_file(chat, tmp_path):
    before = chat.read_bytes()
    assert_one_clear_error(upstander("scan", chat, "-o", chat), "being scanned")
    assert_one_clear_error(upstander("scan", tmp_path / "none.csv", "-o", chat), "none.csv")
    assert_one_clear_error(upstander("scan", chat, "-o", tmp_path / "out.json"), ".jsonl")
    assert chat.read_bytes() == before and list(tmp_path.iterdir()) == [chat]


def without(modules, *arguments):
    """Run a command as if these modules were not installed."""
    code = f"import sys; sys.modules.update(dict.fromkeys({modules}))\n"
    code += "from upstander.cli import main; main()"
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)


def test_the_base_install_needs_no_extra_and_says_how_to_get_one():
    extras = ["torch", "transformers", "onnx", "scipy", "sklearn", "simcord"]
    assert without([*extras, "discord"], "check", HATE).stdout.startswith("Flagged")
    assert "HateCheck" in without(extras, "data", "list").stdout
    assert_one_clear_error(without(extras, "train"), 'pip install ".[train]"')
    assert_one_clear_error(without(extras, "demo"), 'pip install ".[demo]"')


def test_check_names_the_deciding_words_and_a_long_texts_worst_part():
    short, long = (upstander("check", text).stdout for text in (HATE, f"{FILLER * 6}{HATE}"))
    assert "words      immigrants" in short and "worst part" not in short
    assert "worst part" in long and long.count("old bridge") < 6


def test_check_shows_each_member_of_a_vote(tmp_path):
    members = ["--member", "bundled", "--member", BUNDLED_MODEL]
    upstander("train", "vote", *members, "--out", tmp_path / "vote", check=True)
    shown = upstander("check", HATE, "--model", tmp_path / "vote").stdout
    assert shown.startswith("Flagged") and shown.count(" flags, at ") == 2


def test_check_and_scan_say_when_a_language_is_not_understood(tmp_path):
    checked = upstander("check", UNCOVERED).stdout
    assert checked.startswith("Not understood") and "Finnish" in checked
    path = tmp_path / "chat.txt"
    path.write_text(f"{UNCOVERED}\n{HATE}\n", "utf-8")
    assert "(Finnish, not understood)" in upstander("scan", path).stdout
    result = upstander("scan", path, "--format", "jsonl")
    rows = map(json.loads, result.stdout.splitlines())
    assert [(row["language"], row["understood"]) for row in rows] == [("fi", False), ("en", True)]
    assert "Not understood: 1 " in result.stderr


def test_an_understood_part_does_not_vouch_for_the_rest_of_its_message(classifier):
    [row] = score_messages(classifier, [Message(UNCOVERED, other_parts=(HATE,))])
    assert row.worst_part == HATE and row.language == ("fi", False)


def test_check_explains_a_code_and_leaves_its_innocent_use_alone():
    assert (
        "  code       austrian painter: "
        in upstander("check", "the austrian painter was right").stdout
    )
    assert upstander("check", "that sword costs 1488 gold").stdout.startswith("Not flagged")
