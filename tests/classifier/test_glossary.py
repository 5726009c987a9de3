import pytest

from upstander_classifier.explaining import Explanation
from upstander_classifier.glossary import all_codes, find_codes


def terms(text, deciding=()):
    return [code.term for code in find_codes(text, deciding)]


def test_every_code_is_described_and_found_by_each_of_its_forms():
    assert len(all_codes()) >= 200
    for code in all_codes():
        assert code.meaning and code.source in ("model-written", "mendelsohn-2023")
        assert code.innocent or not code.ambiguous
        for form in code.forms:
            text = f"ok {form.upper()}"
            assert terms(text, [(0, len(text))]), form


@pytest.mark.parametrize("text", ["the Great  Replacement!", "the **great** replacement"])
def test_case_spacing_and_markup_do_not_hide_a_code(text):
    assert terms(text) == ["great replacement"]


def test_an_ambiguous_code_counts_only_among_the_deciding_words():
    assert terms("room 88 is cold", [(11, 15)]) == []
    assert [code.term for code in Explanation("room 88 is cold", ((5, 7),)).codes] == ["88"]


def test_the_longest_form_wins_and_parts_of_words_do_not_count():
    assert terms("14/88", [(0, 5)]) == ["1488"]
    assert terms("114880", [(0, 6)]) == []


def test_any_name_in_triple_brackets_is_a_code():
    assert terms("ask (((the landlord)))") == ["((( )))"]


@pytest.mark.parametrize("text", ["𝐫𝐚𝐡𝐨𝐰𝐚", "大家好rahowa啊", "ＲＡＨＯＷＡ"])
def test_styled_letters_and_unspaced_neighbours_do_not_hide_a_code(text):
    assert terms(text) == ["RaHoWa"]


@pytest.mark.parametrize("text", ["r a h o w a", "r4h0w4", "ra\u200bhоwa", "racial🥰holy🥰war"])
def test_a_code_in_disguise_is_explained(classifier, text):
    assert [code.term for code in classifier.explain(text).codes] == ["RaHoWa"]
