import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier.images.layout import Line
from upstander_classifier.images.speakers import find_passages


def line(text, left, top):
    return Line(text, left, left + 10 * len(text), top, top + 28, ink=(0, 0, 0))


def stacked(*texts):
    return [line(text, 50, 22 * number) for number, text in enumerate(texts)]


def read(lines):
    return find_passages(lines, 800, 1200).texts


@pytest.mark.parametrize(
    "header",
    [
        "marta Today at 9:10 PM",
        "night owl 21:10",
        "Sam Okafor 03/14/2026 9:10 PM",
        "marta Yesterday at 09:10",
        "Sam Okafor @sam · 2h",
        "u/marta • 3 hours ago",
    ],
)
def test_a_header_starts_a_message_and_is_dropped(header):
    assert read(stacked(header, "good morning", "to you", header, "hello")) == [
        "good morning to you",
        "hello",
    ]


@pytest.mark.parametrize("speaker", ["marta: ", "<marta> ", "[21:10] marta: ", "[All] marta: "])
def test_a_speaker_before_each_row(speaker):
    assert read(stacked(f"{speaker}good morning", "to you", f"{speaker}hello")) == [
        "good morning to you",
        "hello",
    ]


@pytest.mark.parametrize(
    "row", ["go away now @marta", "you are awful @marta", "they all leave here at 9:10"]
)
def test_a_message_that_looks_like_a_header_is_kept(row):
    assert read(stacked("marta 21:10", row, "and stay there")) == [f"{row} and stay there"]


def test_a_short_bubble_keeps_its_words_and_loses_its_time():
    lines = [line("go home 21:10", 50, 0), line("no thanks", 500, 60), line("21:11", 620, 62)]
    assert read(lines) == ["go home", "no thanks"]


def test_panels_side_by_side_are_not_interleaved():
    left = [line("first words", 0, 0), line("go here", 0, 22)]
    right = [line("second words", 400, 1), line("go there", 400, 23)]
    assert read(right + left) == ["first words go here", "second words go there"]


def test_chinese_is_joined_without_spaces():
    assert read(stacked("今天天气", "很好")) == ["今天天气很好"]


@given(st.permutations(stacked("one fine", "day in", "the middle of", "the night")))
def test_the_order_of_detection_does_not_matter(lines):
    assert read(lines) == ["one fine day in the middle of the night"]
