import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander_classifier.text.cleaning import clean
from upstander_classifier.text.spelling import Speller

WORDS = "the a i to is are so all good like pears bananas little really lemons fag you tube youtube"
SPELLER = Speller(WORDS.split())

CASES = [
    ("I l i k e b a n a n a s", "I like bananas"),
    ("I   l i k e   p e a r s", "I like pears"),
    ("p.e.a.r.s a.r.e good", "pears are good"),
    ("l_i_k_e l-e-m-o-n-s", "like lemons"),
    ("g\no\no\nd", "good"),
    ("it's a pear, isn't a lemon", "it's a pear, isn't a lemon"),
    ("sooooo gooooood, reaaaallllly", "so good, really"),
    ("llliiittttttllleee yyyooouuutttuuubbbeee", "little youtube"),
    ("p~e~a~r~s a~r~e good", "pears are good"),
    ("p 3 4 r s, a l l s o g o o d", "pears, all so good"),
    ("|".join("I like pears, really!"), "I like pears, really!"),
    ("a~r~e good", "a~r~e good"),
    ("b4n4n4s 4r3 g00d!", "bananas are good!"),
    ("1 l1k3 70 l!ke p3@r$", "i like to like pears"),
    ("11ttl3 lem0ns", "little lemons"),
    ("70 pears for 4 in an F46, mp3 1000", "70 pears for 4 in an F46, mp3 1000"),
    ("#ILikePears on YouTube", "#I Like Pears on YouTube"),
    ("pEaRs and LemOns", "pEaRs and LemOns"),
    ("🇵🇪🇦🇷🇸 🇵 🇪 🇦 🇷 🇸 . , 🇵🇪", "PEARS PEARS . , Peru"),
    ("реаrs а good", "pears a good"),
]


@pytest.mark.parametrize(("text", "read"), CASES, ids=range(len(CASES)))
def test_disguised_spellings_are_read(text, read):
    assert clean(text, SPELLER) == read


@given(st.lists(st.sampled_from(["like", "pears", "good", "little", "the"]), min_size=1))
def test_spaced_words_come_back_without_their_gaps(words):
    assert clean(" ".join("".join(words)), SPELLER) == " ".join(words)


@given(st.text("aAbgo01468@$!|+ ._*'\né"))
def test_any_text_stays_one_line_and_never_doubles(text):
    cleaned = clean(text, SPELLER)
    assert cleaned == " ".join(cleaned.split()) and len(cleaned) <= 2 * len(text)
