import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from support import FOREIGN, HARMLESS, HATE, PATIENCE, UNCOVERED
from upstander_classifier import Classifier, Language
from upstander_classifier.text import language
from upstander_classifier.text.identifier import Identifier
from upstander_classifier.text.language import language_of, languages_of


@pytest.mark.parametrize(
    ("text", "code", "name"),
    [
        (FOREIGN, "ru", "Russian"),
        ("¿Alguien quiere jugar una partida esta noche después de cenar?", "es", "Spanish"),
        ("<@1> weiß jemand, wann das nächste Turnier anfängt?", "de", "German"),
        ("bhai kal raat ko koi khelega kya", "hi", "Hindi"),
        ("今晩だれか一緒にゲームしませんか", "ja", "Japanese"),
        ("هل يريد أحد أن يلعب معي هذا المساء؟", "ar", "Arabic"),
    ],
)
def test_a_language_is_named_and_understood_only_if_the_model_covers_it(text, code, name):
    assert language_of(text, ["en"]) == Language(code, is_understood=False)
    assert language_of(text, ["en", code]).is_understood
    assert language_of(text, ["en"]).name == name


@pytest.mark.parametrize(
    "text",
    [
        "",
        "gg ez",
        "hahahaha ahahah jajaja lol",
        "ngl bruh thats lowkey sus fr",
        "¯\\_(ツ)_/¯",
        "𝖜𝖍𝖆𝖙 𝖆𝖗𝖊 𝖞𝖔𝖚 𝖉𝖔𝖎𝖓𝖌 𝖙𝖔𝖓𝖎𝖌𝖍𝖙",
        "my teacher told me that спасибо means thanks",
        "<:tres_bien_mon_ami:1> https://example.org/das-ist-ein-sehr-langer-pfad",
    ],
)
def test_short_slangy_or_styled_english_is_not_called_foreign(text):
    assert language_of(text, ["en"]).is_understood


def test_a_language_close_to_a_covered_one_is_named_only_if_that_is_clear():
    assert language_of("ada yang mau main sama saya malam ini", ["en", "id"]) == ("id", True)
    assert language_of("Хтось хоче сьогодні пограти зі мною?", ["en", "ru"]) == ("uk", False)


def test_scoring_and_plain_english_never_load_the_identifier(classifier, monkeypatch):
    monkeypatch.setattr(language, "_identifier", lambda: pytest.fail("loaded"))
    _, english = classifier.score([FOREIGN, HATE])
    assert english.language == Language("en", is_understood=True)


def test_a_score_follows_its_manifests_languages(classifier):
    def scored_by(languages):
        manifest = classifier.manifest.model_copy(update={"languages": languages})
        return Classifier(manifest, classifier._first.backend).score([FOREIGN])[0]

    english, both = scored_by(("en",)), scored_by(("en", "ru"))
    assert (english.language.is_understood, both.language.is_understood) == (False, True)
    assert english == both


def test_the_small_identifier_gives_the_librarys_chances():
    library, small = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True), Identifier()
    for text in (FOREIGN, UNCOVERED, HATE.upper(), "今晩だれか", "hola", "a", "", "\ud800"):
        chances = Counter()
        for label, chance in small.rank(text):
            chances[label] += chance
        assert chances == pytest.approx(dict(library.rank(text)), abs=0.02)


async def test_the_asynchronous_guess_is_the_same():
    texts = [FOREIGN, HARMLESS, ""]
    assert await languages_of(texts, ["en"]) == [language_of(text, ["en"]) for text in texts]


async def test_waiting_for_the_identifier_leaves_asyncios_threads_free():
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
    language._load_identifier.cache_clear()
    with language._LOADING:
        guess = asyncio.create_task(languages_of([FOREIGN], ["en"]))
        await asyncio.sleep(0)
        await asyncio.wait_for(asyncio.to_thread(int), PATIENCE)
    assert await guess == [language_of(FOREIGN, ["en"])]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from(" \ud800\x00")))
def test_any_text_gets_an_answer(text):
    guess = language_of(text, ["en"])
    assert guess.is_understood == (guess.code in (None, "en"))
