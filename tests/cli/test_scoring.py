import csv
import json
import subprocess
import sys

import pytest

from support import FILLER, HARMLESS, HATE, assert_one_clear_error, upstander
from upstander_classifier.classifier import BUNDLED_MODEL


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
    extras = ["torch", "transformers", "onnx", "simcord"]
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
