import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier.text.cleaning import clean

CASES = [
    ("**bold** *soft* __under__ _lean_", "bold soft under lean"),
    ("~~gone~~ ||secret|| `code`", "gone secret code"),
    ("ba||na||n**a**s", "bananas"),
    ("ba[nan](https://example.org/x)as", "bananas"),
    ("[the label](<https://example.org>)", "the label"),
    ("```\nsome code\n```", "some code"),
    ("> quoted\n>>> more\n# title\n-# small\n- item", "quoted more title small item"),
    ("f*ck and snake_case", "f*ck and snake_case"),
    (r"really\!", "really!"),
    ("hi <@123> <@!123> <@&4> in <#5> at <t:1700000000:R>", "hi in at"),
    ("try </threshold set:12>", "try /threshold set"),
    ("nice <:happy_cat:12><a:wave:3>", "nice happy cat wave"),
    ("see https://example.org/a_b?c=1 and <http://example.org>", "see and"),
    ("||https://example.org||words", "words"),
    ("@someone is visible text", "@someone is visible text"),
    ("𝓫𝓪𝓷𝓪𝓷𝓪 ｂａｎａｎａ ⓑⓐⓝⓐⓝⓐ ʙᴀɴᴀɴᴀ", "banana banana banana banana"),
    ("🅱️🅰️🅽🅰️🅽🅰️", "BANANA"),
    ("ⒸⓄⓂⓂⒶ ⒸⓄⓂ️Ⓜ️Ⓐ ⒞⒪⒨⒨⒜", "COMMA COMMA COMMA"),
    ("bаnаnа", "banana"),
    ("ba\u200bna\u2060n\u00ada\x00", "banana"),
    ("b̸̢a̵n̶a̴n̷a̵", "banana"),
    ("b a n a n a and b.a.n.a.n.a", "banana and banana"),
    ("so I am a fan", "so I am a fan"),
    ("noooooo!!!!! 1000", "noo!! 1000"),
    ("Привет, как дела? Всё хорошо", "Привет, как дела? Всё хорошо"),
    ("🇳🇱🇪🇸", "Netherlands Spain"),
    ("yay🎉🎉🎉", "yay party popper"),
    ("👍👍🏽 👩‍🔬👩‍🔬", "thumbs up thumbs up medium skin tone woman scientist"),
    ("two\u2800words\u3164here", "two words here"),
    ("`https://example.org`one **https://example.org**two", "one two"),
    ("WWW wwww", "WWW ww"),
    ("lone \ud83d surrogate", "lone surrogate"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "seen"), CASES, ids=range(len(CASES)))
def test_text_is_cleaned_to_what_a_reader_sees(text, seen):
    assert clean(text) == seen


@given(st.text(st.characters() | st.sampled_from("*_|~`<>[]()\\:@#\n\ud800\u200d\u0301🇳")))
def test_any_text_becomes_one_encodable_line(text):
    cleaned = clean(text)
    assert cleaned.encode().decode() == " ".join(cleaned.split())


@given(
    word=st.sampled_from(["banana", "moderator", "festival"]),
    cut=st.tuples(st.integers(0, 2), st.integers(3, 6)),
    mark=st.sampled_from(["*", "**", "***", "__", "~~", "||", "`", "\u200b", "\ufeff", "\u2063"]),
)
def test_marks_inside_a_word_leave_the_word(word, cut, mark):
    start, end = cut
    assert clean(f"the {word[:start]}{mark}{word[start:end]}{mark}{word[end:]}") == f"the {word}"


@pytest.mark.parametrize(
    "symbols", ["\ufdfa", "\ufdfa\ufdfb", "㌖㍿", "😀🎉", "a😂", "🇬🇸🇺🇲"], ids=ascii
)
@pytest.mark.parametrize("length", [4000, 100_000])
def test_names_of_symbols_make_a_text_only_a_few_times_as_long(symbols, length):
    assert len(clean(symbols * (length // len(symbols)))) < 3 * length


def test_a_wall_of_emoji_hides_neither_words_nor_the_emoji_among_them():
    assert clean("😀🎉" * 2000 + " ｆｅｅｄ the 🐒 now").endswith("feed the monkey now")
