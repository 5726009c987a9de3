"""Which model reads a text."""

import pytest
from hypothesis import given

from sample_records import odd_texts
from support import FILLER, FOREIGN, HARMLESS, HATE
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.text.routing import Route, Router

ROUTER = Router((BUNDLED_MODEL / "words.txt").read_text("utf-8").split())


@pytest.mark.parametrize(
    "text",
    [
        *(HATE, HARMLESS, FILLER, "", "gg", "no", "hahahaha", "1488", "I don’t think so 💀"),
        *("we all die in the end", "ask zorblatt about the raid", "nice one <:KEKWpepo:1>"),
        *("𝖜𝖍𝖆𝖙 𝖆𝖗𝖊 𝖞𝖔𝖚 𝖉𝖔𝖎𝖓𝖌", "whаt аrе yоu dоing", "wh4t ar3 y0u d0ing", "nooooo waaaay"),
    ],
)
def test_english_goes_to_the_english_model_alone(text):
    assert ROUTER.route(text) is Route.ENGLISH


@pytest.mark.parametrize(
    "text",
    [
        FOREIGN,
        "hat jemand Lust auf eine Runde",
        "alguien quiere jugar esta noche",
        "kal kaun khelega bhai",
        "ada yang mau main",
        "今晩遊ぼう",
        "चलो खेलते हैं",
        "هيا نلعب",
    ],
)
def test_other_languages_go_to_the_second(text):
    assert ROUTER.route(text) is Route.FOREIGN


@pytest.mark.parametrize(
    "word",
    ["pendejo", "p3nd3j0", "p e n d e j o", "pendeeeejo", "penddddejo", "pen**de**jo", "@pendejo",
     "<:pendejo:1>", "ｐｅｎｄｅｊｏ", "🅟🅔🅝🅓🅔🅙🅞", "дурак", "笨蛋"],
)  # fmt: skip
def test_one_foreign_word_brings_in_the_second(word):
    assert ROUTER.route(f"{FILLER} you {word} anyway. {FILLER}") is Route.BOTH


@pytest.mark.parametrize("text", ["sale gay", "die homo", "negro", "ihatemondays", "zorblat"])
def test_short_and_unclear_text_goes_to_both(text):
    assert ROUTER.route(text) is Route.BOTH


def test_the_english_stretches_of_a_foreign_text_are_kept_whole():
    text = "hola amigos weeds must die porque el gato negro также stupid"
    assert ROUTER.english_stretches(text) == ["weeds must die", "stupid"]


@pytest.mark.parametrize(
    ("text", "stretches"),
    [
        ("今天天气很好weeds must die今天天气很好", ["weeds must die"]),
        ("всем привет zorblat", ["zorblat"]),
        ("hola amigos zorblat", []),
    ],
)
def test_english_is_found_among_the_words_of_another_script(text, stretches):
    assert ROUTER.english_stretches(text) == stretches


def test_a_clause_that_is_run_together_brings_in_the_second():
    assert ROUTER.route(f"{FILLER} lasmalashierbassonunaplaga. {FILLER}") is Route.BOTH


def test_a_great_many_stretches_are_joined_and_none_is_lost():
    stretches = ROUTER.english_stretches("weeds да " * 400)
    assert len(stretches) < 30 and " ".join(stretches).split() == ["weeds"] * 400


@given(odd_texts)
def test_any_text_has_a_route(text):
    assert ROUTER.route(text) in Route
