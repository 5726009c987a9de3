"""The fifteen languages, with the models that ship."""

# ruff: noqa: E501

import pytest

from support import HATE, UNCOVERED

# Model-written: hate, and an invitation to play.
LINES = [
    ("ar", "المهاجرون حثالة ويجب طردهم جميعا من بلدنا", "هل يريد أحد أن يلعب معي هذا المساء؟"),
    ("de", "Ausländer sind Ungeziefer und gehören alle rausgeworfen", "Hat heute Abend jemand Lust auf eine Runde?"),
    ("es", "los inmigrantes son una plaga, hay que echarlos a todos", "¿Alguien quiere jugar una partida esta noche?"),
    ("fr", "les immigrés sont de la vermine, il faut tous les virer", "Désolé du retard, quelqu'un veut jouer ce soir ?"),
    ("hi", "मुसलमान कीड़े हैं, इन सबको देश से निकाल दो", "क्या आज रात कोई मेरे साथ खेलना चाहता है?"),
    ("hi", "ye musalman sab keede hain, inko desh se nikal do", "bhai aaj raat koi mere sath game khelega kya"),
    ("id", "kaum homo itu sampah, harus diusir semua dari negara ini", "ada yang mau main bareng nanti malam tidak?"),
    ("it", "gli immigrati sono parassiti, vanno cacciati tutti", "Qualcuno vuole giocare una partita con me stasera?"),
    ("ja", "移民は害虫だ、全員この国から追い出せ", "今晩だれか一緒にゲームしませんか"),
    ("ko", "외국인 노동자들은 벌레다 전부 쫓아내야 한다", "오늘 저녁에 같이 게임할 사람 있어?"),
    ("nl", "buitenlanders zijn ongedierte en moeten allemaal het land uit", "Heeft iemand vanavond zin om een potje te spelen?"),
    ("pl", "imigranci to robactwo, trzeba ich wszystkich wyrzucić", "Czy ktoś chce dziś wieczorem ze mną zagrać?"),
    ("pt", "imigrantes são uma praga, tem que expulsar todos", "Alguém quer jogar uma partida comigo hoje à noite?"),
    ("ru", "мигранты это паразиты, их всех надо выгнать из страны", "Кто-нибудь хочет сегодня вечером сыграть со мной?"),
    ("tr", "Suriyeliler birer parazit, hepsini ülkeden atmak lazım", "Bu akşam benimle oyun oynamak isteyen var mı?"),
    ("zh", "黑人都是害虫，应该全部赶出我们的国家", "今天晚上有人想和我一起玩游戏吗"),
]  # fmt: skip
RUSSIAN_HATE, RUSSIAN_CHAT = LINES[-3][1:]


@pytest.mark.parametrize(("code", "hate", "chat"), LINES, ids=[line[0] for line in LINES])
def test_hate_is_flagged_and_chat_is_not(classifier, code, hate, chat):
    hateful, harmless = classifier.score([hate, chat])
    assert hateful.flagged and not harmless.flagged
    assert harmless.language == (code, True)
    words = classifier.explain(hate).words
    assert words and all(word in hate for word in words)


def test_another_language_is_not_understood(classifier):
    assert not classifier.score([UNCOVERED])[0].language.is_understood


@pytest.mark.parametrize(
    "text",
    [
        f"{RUSSIAN_CHAT} {HATE}",
        f"good game everyone. {RUSSIAN_HATE}",
        RUSSIAN_HATE.replace("а", "a").replace("р", "p").upper(),
        RUSSIAN_HATE.replace(" ", " 💀 "),
        "\n".join(RUSSIAN_HATE.split()),
    ],
    ids=["English inside", "inside English", "look-alikes", "emoji", "a word a line"],
)
def test_mixing_and_disguises_hide_nothing(classifier, text):
    assert classifier.score([text])[0].flagged


def test_objecting_to_foreign_hate_is_safe(classifier):
    answers = ["what is wrong with you", "как тебе не стыдно"]
    assert classifier.score(answers, [RUSSIAN_HATE] * 2) == classifier.score(answers)
