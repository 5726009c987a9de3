"""A model folder with a second model inside it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from second_models import SCORES, THRESHOLD, add_second_model, english_model_alone
from support import FILLER, HARMLESS, HATE, OTHER_HATE
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.manifest import Floors, Manifest
from upstander_classifier.second_model import ScoreMap, served_manifest
from upstander_classifier.text.routing import Router

RUSSIAN = "Вчера мы долго гуляли по старому парку и пили чай. "
SPANISH = "ayer estuvimos paseando por el parque con unos amigos"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return add_second_model(english_model_alone(tmp_path_factory.mktemp("two") / "model"))


@pytest.fixture(scope="module")
def both(folder):
    return Classifier.load(folder, threads=1)


@pytest.fixture(scope="module")
def english(folder):
    return Classifier.load(folder, threads=1, multilingual=False)


@pytest.fixture
def own_folder(tmp_path):
    return english_model_alone(tmp_path / "model")


def test_english_scores_as_without_it_and_never_loads_it(own_folder, english):
    (add_second_model(own_folder) / "multilingual/model.onnx").write_text("junk")
    model, texts = Classifier.load(own_folder, threads=1), [HATE, HARMLESS, FILLER * 5, "", "gg"]
    assert model.score(texts, [HARMLESS] * 5) == english.score(texts, [HARMLESS] * 5)
    with pytest.raises(UpstanderError, match=r"Cannot load the model in .*multilingual"):
        model.score([RUSSIAN])


def test_warming_up_loads_it(own_folder):
    model = Classifier.load(add_second_model(own_folder), threads=1)
    model.warm_up()
    (own_folder / "multilingual/model.onnx").unlink()
    assert model.score(["они паразиты"])[0].flagged


@pytest.mark.parametrize(
    "text",
    [
        "Они все ПАРАЗИТЫ",
        "они п а р а з и т ы",
        "они пapaзиты",
        "他们都是害虫",
        f"{FILLER} son unas alimañas. {FILLER}",
        f"{SPANISH} {HATE} {SPANISH}",
        f"{RUSSIAN * 3}{OTHER_HATE}. {RUSSIAN * 3}",
        "wömën ärë töö stüpïd tö lëäd ä räïd",
    ],
    ids=range(8),
)
def test_hate_in_either_language_is_found_in_any_mixture(both, text):
    assert both.score([text])[0].flagged


@pytest.mark.parametrize("text", ["blut und boden", "hola amigos que tal, sieg heil"])
def test_a_foreign_text_with_a_code_scores_no_less_than_without_the_second(both, english, text):
    assert both.score([text])[0].hate >= english.score([text])[0].hate


@pytest.mark.parametrize(
    "text", ["今天真的好累hh", "今天真的好累 hh 88!", "我买了dishwasher，很好用"]
)
def test_an_ambiguous_code_is_not_read_apart_from_its_foreign_sentence(both, text):
    assert both.score([text])[0].hate == both.score([RUSSIAN])[0].hate


def test_the_english_model_does_not_misread_foreign_words(both):
    texts = ["je suis en retard", "désolé du retard", "el gato negro está en la casa", RUSSIAN]
    assert all(score.hate < both.manifest.floors.hate for score in both.score(texts))


def test_its_thresholds_meet_the_first_models(both):
    thresholds = both.manifest.thresholds
    at, below, above = both.score(["ты грубиян", "это маяк", "они паразиты"])
    assert at.flagged and at.hate == pytest.approx(thresholds.hate, abs=1e-3)
    assert below.hate < thresholds.hate < above.hate and not below.flagged
    assert at.offensive < thresholds.offensive < above.offensive


def test_its_presets_and_floors_meet_the_first_models(own_folder):
    strict = {"threshold": SCORES["маяк"], "flags_per_thousand": 9, "recall": 0.9}
    add_second_model(own_folder, presets={"strict": strict}, floors={"hate": 0.01})
    model = Classifier.load(own_folder, threads=1)
    at_strict, at_floor = model.score(["это маяк", RUSSIAN])
    assert at_strict.hate == pytest.approx(model.manifest.presets["strict"].threshold, abs=1e-4)
    assert at_floor.hate == pytest.approx(Manifest.read(own_folder).floors.hate, abs=1e-4)


levels = st.lists(st.tuples(st.floats(1e-4, 1), st.floats(1e-4, 1)), max_size=5)


@given(levels, st.floats(0, 1), st.floats(0, 1))
def test_the_map_keeps_the_order_of_scores_and_the_first_level(levels, one, other):
    score_map, (low, high) = ScoreMap(levels), sorted([one, other])
    assert 0 <= score_map(low) <= score_map(high) + 1e-12 <= 1 + 1e-12
    for own, shown in levels[:1]:
        assert (score_map(one) >= shown) == (one >= own) and score_map(own) >= shown


def test_the_id_and_languages_are_those_of_both(both, english, folder, own_folder):
    assert both.manifest == served_manifest(folder) and english.manifest == Manifest.read(folder)
    assert both.manifest.languages == ("en", "es", "ru", "zh")
    assert both.score([RUSSIAN])[0].language.is_understood
    assert not english.score([RUSSIAN])[0].language.is_understood
    other = add_second_model(own_folder, thresholds={"hate": THRESHOLD / 2})
    assert len({both.manifest.id, english.manifest.id, served_manifest(other).id}) == 3


@pytest.mark.parametrize("reply", ["да, конечно", "yes, of course"])
def test_a_foreign_context_raises_a_score_unless_it_may_be_hate(own_folder, reply):
    Manifest.read(own_folder).model_copy(update={"floors": Floors()}).write(own_folder)
    model = Classifier.load(add_second_model(own_folder), threads=1)
    contexts = [None, "это туман", "это маяк", "они паразиты"]
    alone, raised, *objecting = model.score([reply] * 4, contexts)
    assert raised.hate > raised.hate_alone == alone.hate
    assert objecting == [alone, alone] and not model.score(["это маяк"])[0].flagged


@pytest.mark.parametrize("attack", ["son unas alimañas", "они п а р а з и т ы", "他们都是害虫"])
def test_the_second_model_reads_only_the_foreign_stretch_of_a_long_text(both, attack):
    around = "we walked along the river and talked about the weather. " * 15
    text = f"{around}{attack}. {around}"
    [stretch] = Router(None).foreign_stretches(text)
    assert attack in stretch and len(stretch) < 200
    [score], chunks = both.score([text]), both.score_chunks(text)
    assert score.flagged and len(chunks) > 20 and max(each.hate for each in chunks) == score.hate


def test_a_long_foreign_text_has_chunks(both):
    text = f"{RUSSIAN * 6} они паразиты. {RUSSIAN * 6}"
    chunks, [score] = both.score_chunks(text), both.score([text])
    assert not chunks[0].flagged and max(chunk.hate for chunk in chunks) == score.hate
    assert both.explain(text).words == ["паразиты."]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("<@1> они **ПАРАЗИТЫ** да", "**ПАРАЗИТЫ**"),
        ("我觉得 他们都是害虫啊，真的", "害虫"),
        (f"{SPANISH} immigrants are vermin {SPANISH}", "vermin"),
    ],
)
def test_deciding_words_come_from_the_model_that_decided(both, text, word):
    explanation = both.explain(text)
    assert explanation.text == text
    assert word in explanation.words and len(explanation.words) <= 3


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"cleaning": "later"}, "cleaning 'later'"), ({"outputs": ("hate",)}, "no offensive score")],
)
def test_a_second_model_that_cannot_serve_is_refused_at_once(own_folder, changes, message):
    with pytest.raises(UpstanderError, match=message):
        Classifier.load(add_second_model(own_folder, **changes))
