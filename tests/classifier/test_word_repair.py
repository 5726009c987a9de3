"""The cleaning that parts run-together words, restores vowels and reads past emoji."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.text.cleaning import CLEANINGS
from upstander_classifier.text.word_repair import WordRepairer

WORDS = (BUNDLED_MODEL / "words.txt").read_text().split()
REPAIRER = WordRepairer(WORDS)


def readings(text):
    return CLEANINGS["discord-2"].readings(text, REPAIRER)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("nobodywantsyouhere", "nobody wants you here"),
        ("IHATEMONDAYS", "I HATE MONDAYS"),
        ("immgrnts and frgnrs", "immigrants and foreigners"),
        ("the govrnment", "the government"),
        ("ithinkit'stimetogo", "i think it's time to go"),
        ("theyshouldn'tbehere", "they shouldn't be here"),
        ("somany peoplecame", "so many people came"),
        ("wmn and chldrn", "women and children"),
    ],
)
def test_hidden_words_are_read(written, read):
    assert readings(written) == [read]


@pytest.mark.parametrize(
    "text",
    [
        "Nigeria",
        "Scunthorpe",
        "SMTP and NTFS",
        "/usr/sharedfiles",
        "myhomepage.com",
        "dyk",
        "kies",
        "O'Sullivan's",
        "kel'thuzad",
        "shouldn't've",
        "the government's",
        "somany",
        "wmn",
    ],
)
def test_names_acronyms_and_paths_stay(text):
    assert readings(text) == [text]


@given(st.lists(st.sampled_from([w for w in WORDS[:5000] if len(w) > 1]), min_size=1, max_size=8))
def test_known_words_are_never_changed(words):
    text = " ".join(words)
    assert readings(text) == CLEANINGS["discord-1"].readings(text, REPAIRER)
    assert len(readings(text)[0].split()) == len(words)


@given(st.sampled_from(["💀", "🥰🥰", " 👏🏽 ", "🏳️‍🌈", "🇫🇷", "<:pepe_laugh:123>"]))
def test_a_text_is_read_with_its_emoji_named_and_without_them(emoji):
    named, bare = readings(emoji.join(["you", "are", "late"]) + emoji)
    assert bare == "you are late" and len(named) > len(bare)


def test_colour_codes_inside_a_word_do_not_hide_it():
    assert readings("```ansi\nla\x1b[31mte```")[-1] == "ansi late"


def test_emoji_that_are_letters_stay_in_both_readings():
    assert [each.lower() for each in readings("🅱️ad 💀")] == ["bad skull", "bad"]
