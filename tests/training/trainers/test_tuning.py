"""Training on from a model folder, on a tiny model and a made-up task."""

import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer

from support import HARMLESS, HATE
from training_support import QUIET, WORDS, labelled, trained
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunker
from upstander_training import pipeline
from upstander_training.data.references import Rationale
from upstander_training.data.rows import Row
from upstander_training.data.training_data import gather
from upstander_training.networks.batches import pack
from upstander_training.networks.restore import restore_encoder
from upstander_training.recipes.loading import changed, load_recipe

SCHEDULE = {"epochs": 6, "learning_rate": 5e-3, "batch_tokens": 200}
REPLY, TELLING_PARENT = "the rain", "museum"


def recipe_from(start):
    fields = {"encoder": str(start), "corpora": {}, "trust": {}, "derived": {}, "noise_share": 0}
    fields |= {"start_share": 0.05, "word_head": True, "seed": 1, "exit_layer": None}
    return changed(load_recipe("chat"), fields | SCHEDULE | {"first_stage": SCHEDULE})


@pytest.fixture(scope="module")
def tuned(encoder, data, tmp_path_factory):
    """Here REPLY is hate under TELLING_PARENT alone."""
    folder, rng = tmp_path_factory.mktemp("tuning"), random.Random(0)
    schedule = [f"{name}={value}" for name, value in SCHEDULE.items()]
    settings = [f"encoder={encoder('bert')}", "corpora={}", "max_tokens=32", "noise_share=0"]
    start = trained(
        "quick", data, folder / "start", *settings, *schedule, f"first_stage={SCHEDULE}"
    )
    others = [word for word in WORDS if word != TELLING_PARENT]
    replies = [Row(REPLY, 1.0, None, "train", TELLING_PARENT)] * 100
    replies += [Row(REPLY, 0.0, None, "train", rng.choice(others)) for _ in range(100)]
    replies += [Row(REPLY, 0.0, None, "train")] * 100
    rationales = [
        Rationale(words, {words.index("ruining")})
        for text, _, _ in labelled()
        if "ruining" in (words := text.split())
    ]
    gathered = gather(data, [], {})
    rows = replace(
        gathered, train=gathered.train | {"replies": replies}, rationales=rationales * 20
    )
    pipeline.train(recipe_from(start), rows, folder / "tuned", QUIET)
    return folder / "tuned"


def test_it_learns_replies_and_keeps_what_it_knew(tuned):
    classifier = Classifier.load(tuned, first_stage=False)
    texts, contexts = [HATE, HARMLESS, REPLY, REPLY], [None, None, None, TELLING_PARENT]
    assert [score.flagged for score in classifier.score(texts, contexts)] == [1, 0, 0, 1]
    assert Classifier.load(tuned).score([REPLY], [TELLING_PARENT])[0].flagged


def test_the_word_head_marks_the_words_that_people_marked(tuned):
    assert Classifier.load(tuned).explain("the rain **Ruining** the").words == ["**Ruining**"]


@torch.no_grad()
def test_a_tuned_folder_is_restored_whole_and_packing_keeps_replies_apart(tuned):
    network = restore_encoder(tuned)
    assert network.word_head
    requests = [ScoreRequest(REPLY, TELLING_PARENT), ScoreRequest(REPLY), ScoreRequest("the", HATE)]
    chunker = Chunker(Tokenizer.from_file(str(tuned / "tokenizer.json")), 32)
    inputs = [chunks[0].input for chunks in chunker.split_replies(requests)]
    [batch] = pack(inputs, 32, 1000, np.random.default_rng(0))
    for at, packed in zip(batch.members, network(*batch.to("cpu")), strict=True):
        assert packed == pytest.approx(network(torch.tensor([inputs[at]]))[0], abs=1e-4)
    served = Classifier.load(tuned, first_stage=False).score([REPLY], [TELLING_PARENT])[0]
    restored = network(torch.tensor([inputs[0]]))[0, 0].sigmoid()
    assert served.hate == pytest.approx(float(restored), abs=0.03)


def test_a_start_that_is_no_model_folder_is_refused(data, tmp_path):
    with pytest.raises(UpstanderError, match="not `bundled` or the folder"):
        pipeline.train(recipe_from(tmp_path / "none"), gather(data, [], {}), tmp_path / "a", QUIET)
