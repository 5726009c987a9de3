import json

import pytest

from drawn_pictures import meme, scenery, screenshot
from support import HARMLESS, HATE, assert_one_clear_error, upstander


@pytest.fixture
def folder(tmp_path):
    screenshot([("marta", HARMLESS), ("Priya", HATE)]).save(tmp_path / "c.png")
    meme("good morning", "everyone").save(tmp_path / "a.JPG")
    scenery().save(tmp_path / "b.webp")
    (tmp_path / "notes.txt").write_text(HATE)
    (tmp_path / "._a.JPG").write_text("left by macOS")
    return tmp_path


def rows_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_check_shows_what_it_read(folder):
    printed = upstander("check", folder / "c.png").stdout
    assert printed.startswith("Flagged")
    assert f"read       {HARMLESS}\n" in printed and f"worst part {HATE}\n" in printed


def test_check_says_what_it_cannot_read(folder):
    assert "any script but Latin" in upstander("check", folder / "b.webp").stdout


def test_check_says_when_a_pictures_name_is_scored_as_text(tmp_path):
    result = upstander("check", f"{HATE} {'so ' * 100}meme.png", cwd=tmp_path)
    assert "hate  " in result.stdout and "scored as text" in result.stderr


def test_check_says_when_it_scores_only_a_folders_name(folder):
    assert "Only the name is scored" in upstander("check", folder).stderr


@pytest.mark.parametrize("command", ["check", "scan"])
def test_a_picture_of_another_format_is_refused(command, tmp_path):
    meme(HATE).save(tmp_path / "meme.bmp")
    assert_one_clear_error(upstander(command, tmp_path / "meme.bmp"), "not a PNG")


def test_scan_gives_a_row_for_each_picture_in_order_of_name(folder):
    result = upstander("scan", folder, "--format", "jsonl")
    assert [(row["id"], row["text"], row["flagged"], row["part"]) for row in rows_of(result)] == [
        ("a.JPG", "good morning everyone", False, None),
        ("b.webp", "", False, None),
        ("c.png", f"{HARMLESS}\n{HATE}", True, HATE),
    ]
    assert result.returncode == 0 and "Flagged 1 of 3 pictures." in result.stderr


def test_scan_takes_one_picture(folder):
    assert "a.JPG: good morning everyone" in upstander("scan", folder / "a.JPG").stdout


def test_a_damaged_picture_has_no_score_and_the_rest_are_scanned(folder):
    (folder / "b.webp").write_bytes(b"nothing")
    result = upstander("scan", folder, "--format", "jsonl")
    assert [row["flagged"] for row in rows_of(result)] == [False, None, True]
    assert_one_clear_error(result, "b.webp: This is not a PNG", "1 of the pictures")
    assert_one_clear_error(upstander("check", folder / "b.webp"), "not a PNG")


def test_a_folder_without_pictures_is_an_error(tmp_path):
    assert_one_clear_error(upstander("scan", tmp_path), "holds no PNG")
