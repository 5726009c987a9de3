"""The cleaning that keeps what each language needs. Its output must not change under a model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from odd_text import PIECES
from upstander_classifier.text.cleaning import CLEANINGS

CLEANING = CLEANINGS["multilingual-1"]

KEPT = [
    "mañana y a él, ¿qué tal?",
    "e o que é a avó? má mà mã",
    "il y a à côté un œuf, l'a-t-il vu",
    "schön, die straße",
    "i w z żółtą łodzią",
    "а я и в мой ёжик не верю",
    "ılık çiğ şişe",
    "أنا آسف، سؤال إلى رئيس",
    "तो ये भी है ज़िंदगी, क्या हाल",
    "나 좀 봐 오늘 날씨",
    "がんばって、パンダ",
    "我用discord聊天",
    "у меня нет steam и bot",
    "anak2 main ps4 1v1 win10 top3 100k s01e03 @user4 me@example.org #a1b",
    "kkk www",
]
DISGUISED = [
    ("**Grüße** <@12> ||AUS|| Köln", "grüße aus köln"),
    ("İYİ AKŞAMLAR KIZIM", "iyi akşamlar kızım"),
    ("man\u0303ana e\u0301", "mañana é"),
    ("𝓶𝓪ñ𝓪𝓷𝓪 ｈｏｌａ ʜᴏʟᴀ hōłā", "mañana hola hola hoła"),
    ("ﾊﾟﾝﾀﾞ カ゛ム", "パンダガム"),
    ("при\u200bве\u2060т", "привет"),
    ("b̸̢á̵ñ̶o̴ п̵р̶и̷в̸е̴т̵", "báño привет"),
    ("مـــرحـــبـا مَرْحَبًا کتاب", "مرحبا مرحبا كتاب"),
    ("пpивeт, мoй дpуг, cop", "привет, мой друг, сор"),
    ("buеnоs díаs а tοdοs", "buenos días a todos"),
    ("ПPИBET", "привет"),
    ("アメリ力ン", "アメリカン"),
    ("b u e n o s  d í a s  a  l o s  d o s", "buenos días a los dos"),
    ("п.р.и.в.е.т и д о м", "привет идом"),
    ("ты к о т", "ты кот"),
    ("م ر ح ب ا", "مرحبا"),
    ("कि ता ब", "किताब"),
    ("안 녕 하 세 요", "안녕하세요"),
    ("你 好 世.界", "你好世界"),
    ("hoooolaaaa perrrrro!!!!", "hola perro!!"),
    ("привееееет مرحباااا すごーーーい", "привет مرحبا すごーい"),
    ("bu3n0s d1as amig@s gat0", "buenos dias amigas gato"),
    ("х0р0ш0 со6ака", "хорошо собака"),
]


@pytest.mark.parametrize("text", KEPT, ids=range(len(KEPT)))
def test_ordinary_writing_is_kept(text):
    assert CLEANING.clean(text, None) == text


@pytest.mark.parametrize(("text", "seen"), DISGUISED, ids=range(len(DISGUISED)))
def test_disguises_are_seen_through(text, seen):
    assert CLEANING.clean(text, None) == seen


def test_emoji_are_read_by_name_and_left_out():
    assert CLEANING.readings("к💀о💀ш💀к💀а", None)[1] == "кошка"
    assert CLEANING.readings("Olá 🐒", None) == ["olá monkey", "olá"]


@given(st.lists(st.sampled_from([*PIECES, *"ーカ力ـ゛कि्ㅋ"]) | st.characters()).map("".join))
def test_any_text_becomes_one_encodable_line(text):
    cleaned = CLEANING.clean(text, None)
    assert cleaned.encode().decode() == " ".join(cleaned.split())
