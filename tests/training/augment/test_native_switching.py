"""English rows put into other languages, and Hindi put into Latin letters."""

import random

import pytest

from upstander_training.augment.native_lines import native_lists
from upstander_training.augment.native_romanising import romanised
from upstander_training.augment.native_switching import Switcher, can_switch, written_dictionaries
from upstander_training.data.rows import Row


def switched(text, language, hate=0.0):
    """Every way in which it comes out."""
    switcher = Switcher(language, random.Random(0))
    return {switcher.switch(Row(text, hate, None, "train")) for _ in range(300)}


def test_the_dictionary_has_every_language_and_no_empty_cell():
    dictionaries = written_dictionaries()
    assert sorted(dictionaries) == sorted(native_lists())
    assert all(any(words["people"]) and any(words["not"]) for words in dictionaries.values())


def test_a_row_keeps_its_label_its_negation_and_its_unknown_words():
    rows = switched("They aren't lazy, Bob!", "nl", 0.25)
    assert {(row.hate, row.language) for row in rows} == {(0.25, "nl")}
    assert "ze zijn niet lui, bob!" in {row.text for row in rows}
    assert all({"niet", "geen", "not"} & set(row.text.split()) for row in rows)


@pytest.mark.parametrize(
    ("language", "text"), [("hi", "बिल्ली आलसी है"), ("zh", "猫是懒"), ("de", "katze ist faul")]
)
def test_verbs_and_spaces_go_where_the_language_has_them(language, text):
    assert text in {row.text for row in switched("cat is lazy", language)}


def test_a_group_may_become_one_that_only_the_language_knows():
    assert any("marokkanen" in row.text.lower() for row in switched("refugees are welcome", "nl"))


def test_a_harmless_use_of_a_slur_is_not_translated():
    assert switched("he called me a fag", "de") == {None}


def test_only_short_labelled_english_rows_of_known_words_are_taken():
    row = Row("these people are very good", 0.0, None, "train")
    assert can_switch(row)
    changes = [
        {"hate": None},
        {"language": "de"},
        {"context": "hello"},
        {"text": row.text * 9},
        {"text": "these quixotic zeppelins oscillate"},
    ]
    assert not any(can_switch(row._replace(**change)) for change in changes)


@pytest.mark.parametrize(
    ("word", "spellings"),
    [("करना", {"karna"}), ("लोगों", {"logo", "logon"}), ("नफ़रत", {"nafrat"}), ("ok।", {"ok."})],
)
def test_hindi_is_spelt_in_latin_letters_without_its_silent_vowels(word, spellings):
    rng = random.Random(0)
    assert {romanised(word, rng) for _ in range(50)} == spellings
