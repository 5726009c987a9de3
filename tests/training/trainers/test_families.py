"""Every recipe trains on tiny data, saves, loads and scores."""

import numpy as np
import pytest
from safetensors.numpy import load_file
from scipy import sparse
from sklearn.ensemble import RandomForestClassifier

from support import FILLER, HARMLESS, HATE
from training_support import QUICKLY, QUIET, WORDS, assert_restored, trained
from upstander_classifier import Classifier, UpstanderError, Vote
from upstander_classifier.backends import words
from upstander_classifier.backends.encoders import Encoders
from upstander_classifier.backends.forest import read_forest, write_forest
from upstander_training.data.training_data import gather
from upstander_training.networks.restore import restore_encoder
from upstander_training.recipes.loading import BUILT_IN, load_recipe
from upstander_training.trainers.job import Job

LIKE = {
    "vinai/bertweet-base": "bertweet",
    "vinai/bertweet-large": "roberta",
    "FacebookAI/roberta-base": "roberta",
    "FacebookAI/roberta-large": "roberta",
    "distilbert/distilroberta-base": "roberta",
    "distilbert/distilbert-base-uncased": "distilbert",
}
PLAIN_DATA = {".json", ".txt", ".codes", ".npy", ".npz", ".safetensors", ".skops", ".onnx"}


def family(name):
    return [each for each in BUILT_IN if load_recipe(each).family == name]


def assert_learnt(folder, data):
    """Returns the model."""
    classifier, rows = Classifier.load(folder), data.part("test")
    scores = classifier.score(row.text for row in rows)
    # Always answering "not hate" gets two in three.
    assert np.mean([s.flagged == row.is_hate for s, row in zip(scores, rows, strict=True)]) > 0.8
    hate, harmless, empty, _ = classifier.score([HATE, HARMLESS, "", f"?! {FILLER}"])
    assert hate.hate > harmless.hate and empty.hate == 0 and classifier.score([]) == []
    assert classifier.score([HATE])[0].hate == pytest.approx(hate.hate, abs=1e-5)
    assert classifier.score_chunks(FILLER * 5 + HATE)[-1].passage.endswith("back home")
    assert {path.suffix for path in folder.rglob("*") if path.is_file()} <= PLAIN_DATA
    return classifier


@pytest.fixture
def glove(tmp_path):
    rng, path = np.random.default_rng(0), tmp_path / "glove.txt"
    vectors = {word: rng.normal(word in HATE.split(), 0.3, 6).round(3) for word in [". .", *WORDS]}
    path.write_text("".join(f"{w} {' '.join(map(str, vectors[w]))}\n" for w in [*WORDS, ". ."]))
    return path, vectors


@pytest.mark.parametrize("name", family("keras"))
def test_keras(name, data, tmp_path):
    small = ("max_tokens=12", "units=16", "vector_size=16", "learning_rate=0.01")
    assert_learnt(trained(name, data, tmp_path, *QUICKLY, *small), data)


@pytest.mark.parametrize("name", family("keras"))
def test_padding_is_masked_and_cudnn_stays_possible(name):
    from upstander_classifier.backends.keras_networks import build_network

    network = build_network(load_recipe(name, ["max_tokens=8"]), 9)
    ids = np.array([[2, 3, 4, 0, 0, 0, 0, 0]])
    before, embedding = network(ids).numpy(), network.get_layer("words")
    embedding.set_weights([embedding.get_weights()[0] + 5 * (np.arange(9) == 0)[:, None]])
    assert network(ids).numpy() == pytest.approx(before, abs=1e-6)
    for config in (layer.get_config() for layer in network._flatten_layers()):
        if "recurrent_activation" in config:
            assert (config["activation"], config["recurrent_activation"]) == ("tanh", "sigmoid")
            assert not config["recurrent_dropout"] and not config.get("unroll")


def test_the_baseline_reads_windows_of_stems():
    recipe = load_recipe("lstm")
    assert (recipe.batch_size, recipe.epochs, recipe.hate_share) == (128, 25, 0.5)
    assert recipe.data == ["davidson", "analytics_vidhya"]
    chunker = words.WordChunker(["ruin", "dont"], words.stemmer(recipe.stem), recipe.max_tokens)
    [short], long = chunker.split(["Don't, RUINING it!", "a " * 60])
    assert short.input == (3, 2, words.UNKNOWN) and [len(chunk.input) for chunk in long] == [48, 48]


def test_keras_starts_from_word_vectors(data, glove, tmp_path):
    path, vectors = glove
    out = trained(
        "dense", data, tmp_path / "a", f"vectors={path}", "epochs=1", "learning_rate=1e-9"
    )
    table = np.load(out / "weights.npz")["arr_0"][words.FIRST_WORD :]
    assert table[words.read_vocabulary(out).index("ruin")] == pytest.approx(vectors["ruining"])
    assert_learnt(trained("dense", data, tmp_path / "b", "vectors=word2vec", *QUICKLY), data)


def test_fixed_vectors_from_the_bundled_model_cover_unseen_words(data, tmp_path):
    out = trained("simple-rnn", data, tmp_path, "epochs=1")
    [table] = (each for each in np.load(out / "weights.npz").values() if len(each) > 1000)
    vectors = dict(zip(words.read_vocabulary(out), table[words.FIRST_WORD :], strict=True))
    unseen = [vectors[word] / np.linalg.norm(vectors[word]) for word in ("dog", "cat", "tax")]
    assert "dog" not in WORDS and unseen[0] @ unseen[1] > unseen[0] @ unseen[2]


@pytest.mark.parametrize("name", [*family("sklearn"), *family("fasttext")])
def test_classical(name, data, tmp_path):
    assert_learnt(trained(name, data, tmp_path), data)


@pytest.mark.parametrize("features", ["word2vec", "doc2vec", "fasttext", "glove", "sentence"])
def test_features(features, data, glove, encoder, tmp_path):
    settings = [f"features={features}", f"vectors={glove[0]}", f"encoder={encoder('bert')}"]
    size = ["vector_size=16", "options.C=100"]
    assert_learnt(trained("logistic", data, tmp_path / "model", *settings, *size), data)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
def test_a_forests_scores_are_those_of_scikit_learn(form, tmp_path):
    vectors = np.random.default_rng(0).normal(size=(90, 5)).clip(0)
    forest = RandomForestClassifier(7, random_state=0).fit(vectors[:60], vectors[:60].sum(1) > 2)
    write_forest(forest, tmp_path)
    ours = read_forest(tmp_path).predict_proba(form(vectors))
    assert ours == pytest.approx(forest.predict_proba(vectors))


def test_fasttext_scores_are_those_of_the_library(members, data, tmp_path):
    from upstander_training.trainers.fasttext import train_fasttext

    job = Job(load_recipe("fasttext"), gather(data, [], {}), tmp_path, tmp_path, QUIET)
    texts = ["they play cards at eight", "ruined raids", "नमस्ते server"]
    labels, chances = train_fasttext(load_recipe("fasttext"), job).predict(texts, k=2)
    theirs = [own[names.index("__label__True")] for names, own in zip(labels, chances, strict=True)]
    model = Classifier.load(members[2])
    calibrated = model.manifest.calibration["hate"].apply(np.array(theirs))
    assert [score.hate for score in model.score(texts)] == pytest.approx(calibrated, abs=1e-4)


@pytest.mark.parametrize("name", family("encoder"))
def test_encoders(name, data, encoder, tmp_path):
    folders = [str(encoder(LIKE.get(each, "bert"))) for each in load_recipe(name).encoder]
    settings = f"encoder={folders}", "onnx=false", "train_layers=null", *QUICKLY, "epochs=6"
    model = assert_learnt(trained(name, data, tmp_path, *settings), data)
    hate, harmless = model.score([HATE, HARMLESS])
    assert hate.offensive > harmless.offensive if name == "multi-task" else hate.offensive is None


@pytest.mark.parametrize("kind", ["roberta", "distilbert"])
def test_an_encoder_is_served_as_onnx_and_can_be_trained_further(kind, data, encoder, tmp_path):
    first = trained("bert", data, tmp_path / "first", f"encoder={encoder(kind)}", *QUICKLY)
    served = assert_learnt(first, data)
    assert served.manifest.backend == "onnx"
    assert_restored(restore_encoder(first), served, first, [HATE, HARMLESS], 0.02)
    settings = f"encoder={first}", "onnx=false", *QUICKLY
    assert_learnt(trained("bert", data, tmp_path / "second", *settings), data)


def test_further_training_starts_from_the_head_too(data, encoder, tmp_path):
    first = trained("roberta-large", data, tmp_path / "a", f"encoder={encoder('bert')}", *QUICKLY)
    barely = f"encoder={first}", "epochs=1", "learning_rate=1e-9", "seed=1"
    assert_learnt(second := trained("roberta-large", data, tmp_path / "b", *barely), data)
    before, after = (load_file(each / "head.safetensors") for each in (first, second))
    assert all(after[name] == pytest.approx(before[name], abs=1e-5) for name in before)


def test_fusion_averages_and_trains_only_the_last_three_layers(data, encoder, tmp_path):
    sources = [encoder("bert", 4), encoder("bertweet", 4)]
    settings = [f"encoder={list(map(str, sources))}", "combine=average", *QUICKLY]
    assert_learnt(trained("fusion", data, tmp_path, *settings), data)
    before = load_file(sources[0] / "model.safetensors")
    after = load_file(tmp_path / "encoder-1" / "model.safetensors")
    moved = [name for name in before if not np.array_equal(before[name], after[f"bert.{name}"])]
    assert {name[:15] for name in moved} == {f"encoder.layer.{n}" for n in (1, 2, 3)}
    text = FILLER * 3 + "zq" * 90  # the tokenizers disagree most on this word
    [chunks] = Encoders.read(tmp_path).chunker(512).split([text])
    covered = {at for chunk in chunks for at in range(chunk.start, chunk.end)}
    assert covered >= {at for at, letter in enumerate(text) if letter != " "}
    assert max(len(ids) for chunk in chunks for ids in chunk.input) <= 66


@pytest.mark.parametrize(("kind", "limit"), [("bertweet", 128), ("roberta", 64)])
def test_bertweet_normalises_tweets_and_keeps_to_the_token_limit(kind, limit, encoder):
    from upstander_training.networks.pretrained import load_encoders

    chunker = load_encoders([str(encoder(kind))]).chunker(512, normalise_tweets=True)
    [raw], [normal], long = chunker.split(["@sam, they go", "@USER , they go", FILLER * 9])
    assert raw.input == normal.input and {len(chunk.input[0]) for chunk in long} == {limit}


@pytest.mark.parametrize("name", family("vote"))
def test_votes(name, members, data, tmp_path):
    out = trained(name, data, tmp_path, f"members={list(map(str, members))}")
    model = assert_learnt(out, data)
    hate, harmless = HATE.split(), HARMLESS.split()
    texts = [" ".join(hate[:some] + harmless[:others]) for some in range(9) for others in range(8)]
    votes = Vote(out).votes(texts)
    assert list(votes) == ["1-svm", "2-perceptron", "3-fasttext"]
    assert votes["1-svm"] == Classifier.load(members[0]).score(texts)
    counts = np.sum([[score.flagged for score in own] for own in votes.values()], 0)
    assert {1, 2} & set(counts)  # the members do disagree
    if name == "vote":
        assert [score.flagged for score in model.score(texts)] == list(counts >= 2)


def test_a_vote_takes_the_bundled_model_and_needs_no_data(members, classifier, tmp_path):
    model = Classifier.load(trained("vote", None, tmp_path, f"members=[bundled, {members[0]}]"))
    [ours], [alone] = model.score([HATE]), classifier.score([HATE])
    assert ours.flagged == alone.flagged and ours.offensive is not None


@pytest.mark.parametrize(
    ("recipe", "settings", "message"),
    [
        ("svm", ["epochs=3"], "has no setting 'epochs'"),
        ("gru", ["unit=3"], "Try: units"),
        ("gru", ["units=0"], "'units': Input should be greater than 0"),
        ("gru", ["units"], "NAME=VALUE"),
        ("svm", ["options.gamma=1"], "Invalid parameter 'gamma'"),
        ("svm", ["features=glove"], "--set vectors=FILE"),
        ("svm", ["features=glove", f"vectors={__file__}"], "line 1: expected a word"),
        ("bert", ["encoder=/no/such/folder"], "Cannot load the encoder '/no/such/folder'"),
        ("vote", ["members=bundled"], "two models or more"),
    ],
)
def test_a_bad_setting_is_named_and_leaves_nothing(recipe, settings, message, data, tmp_path):
    with pytest.raises(UpstanderError, match=message):
        trained(recipe, data, tmp_path / "model", *settings)
    assert not any(tmp_path.iterdir())
