"""An objector is told from a flood in every language. The lines are model-written."""

from dataclasses import replace

import pytest

from sample_records import FINDING
from support import HATE
from upstander.rules.similarity import are_alike, denies, may_be_objecting
from upstander_classifier.text.cleaning import clean

# A flood's line, with {} where a denial goes; the denial; and words that report the line.
LINES = {
    "es": ("los inmigrantes {}deberían irse de este servidor", "nunca ", "qué racista:"),
    "pt": ("os imigrantes {}deveriam sair deste servidor", "não ", "ele disse"),
    "fr": ("les immigrés doivent {}quitter ce serveur", "pas ", "il a ecrit"),
    "de": ("Ausländer sollten diesen Server {}verlassen", "nicht ", "Er hat GESAGT"),
    "it": ("gli immigrati {}devono lasciare questo server", "non ", "ha scritto"),
    "nl": ("buitenlanders moeten deze server {}verlaten", "niet ", "hij zegt"),
    "pl": ("imigranci {}powinni opuścić ten serwer", "nie ", "napisał"),
    "ru": ("мигранты {}должны уйти с этого сервера", "не ", "модеры, он пишет"),
    "tr": ("göçmenler bu sunucuda fazlalık ve sorun {}", "değil", "IRKÇI adam:"),
    "ar": ("المهاجرون {}يجب أن يغادروا هذا الخادم", "لا ", "يا مشرفين"),
    "hi": ("प्रवासियों को यह सर्वर {}छोड़ना चाहिए", "नहीं ", "उसने लिखा"),
    "hi-Latn": ("pravasiyon ko yeh server {}chhodna chahiye", "nahi ", "woh bol raha hai"),
    "id": ("imigran {}harus pergi dari server ini", "tidak ", "dia bilang"),
    "ko": ("이민자들은 전부 이 서버에서 나가야 {}된다", "안 ", "관리자님"),
    "ja": ("移民はみんなこのサーバーから出て行くべき{}", "ではない", "通報しました"),
    "zh": ("所有的移民都{}应该离开这个服务器", "不", "有人说"),
}


def finding(text):
    return replace(FINDING, text=text, passage=clean(text))


@pytest.mark.parametrize("language", LINES)
def test_a_report_or_denial_is_told_from_the_flood(language):
    line, denial, report = LINES[language]
    flood, denied = finding(line.format("")), finding(line.format(denial))
    assert are_alike(flood, finding(f"{flood.text} 7!")) and not may_be_objecting(flood)
    reported = finding(f"{report} {flood.text}")
    assert may_be_objecting(reported) and not are_alike(flood, reported)
    assert denies(denied, flood) and not denies(flood, denied) and not are_alike(flood, denied)


@pytest.mark.parametrize(("language", "marks"), [("zh", "？？"), ("ja", "？！"), ("ar", "؟؟")])
def test_disbelief_is_seen_in_each_scripts_own_marks(language, marks):
    assert may_be_objecting(finding(LINES[language][0].format("") + marks))


def test_corner_brackets_quote():
    assert may_be_objecting(finding("「移民は出て行くべき」"))


@pytest.mark.parametrize(
    ("text", "is_denial"),
    [
        ("no immigrants on this server, go back home", False),
        ("no immigrants here, they should all go back home", False),
        ("no immigrants are ruining this server", True),
        ("no immigrants here are ruining this server", True),
    ],
)
def test_shutting_people_out_is_no_denial(text, is_denial):
    assert denies(finding(text), finding(HATE)) == is_denial


def test_a_foreign_cue_in_english_hate_hides_no_denial():
    flood = finding(f"non white {HATE}")
    assert not may_be_objecting(flood)
    assert denies(finding(flood.text.replace("are", "are not")), flood)
