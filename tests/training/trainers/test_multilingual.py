"""The multilingual recipe whole, with a tiny encoder and the project's real frames."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch
from tokenizers import SentencePieceUnigramTokenizer, Tokenizer, processors
from transformers import PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

from training_support import QUIET
from upstander_classifier import Classifier
from upstander_classifier.errors import UpstanderError
from upstander_training import pipeline
from upstander_training.augment.native_lines import NativeLines, native_lists
from upstander_training.data.rows import Row
from upstander_training.data.training_data import gather
from upstander_training.networks.restore import restore_encoder
from upstander_training.networks.vocabulary import useful_tokens, with_only
from upstander_training.recipes.loading import changed, load_recipe
from upstander_training.trainers.distillation_rows import with_hate_first
from upstander_training.trainers.levelling import language_shifts

SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"]
LANGUAGES = "ar de es fr hi hi-Latn id it ja ko nl pl pt ru tr zh".split()  # noqa: SIM905


def lines(language, count):
    native = NativeLines(language, random.Random(0))
    return [native.draw() for _ in range(count)]


@pytest.fixture(scope="module")
def tokenizer(corpora):
    texts = [row.text.lower() for language in LANGUAGES for row in lines(language, 100)]
    texts += [row.text for row in corpora["dynahate"]]
    trained = SentencePieceUnigramTokenizer()
    trained.train_from_iterator(texts, 4000, False, SPECIAL, unk_token="<unk>")
    trained.post_processor = processors.TemplateProcessing(
        "<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)]
    )
    return Tokenizer.from_str(trained.to_str())


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_fills_its_frames_with_both_classes_and_replies(language):
    assert sorted(native_lists()) == sorted(LANGUAGES)
    rows = lines(language, 3000)
    assert not [row.text for row in rows if set("{|}") & set(row.text) or "<group>" in row.text]
    kinds = Counter((row.is_hate, bool(row.context)) for row in rows)
    assert len(kinds) == 4 and 0.3 < kinds[True, False] / len(rows) < 0.5


def test_a_cut_vocabulary_reads_its_languages_as_before_and_drops_other_scripts(tokenizer):
    russian = [row.text.lower() for row in lines("ru", 100)] * 2
    small = with_only(tokenizer, useful_tokens(tokenizer, [russian], 600))
    assert small.get_vocab_size() == 600
    for text in russian:
        assert small.encode(text).tokens == tokenizer.encode(text).tokens
    assert small.encode("да").ids[-1] == 2


def test_a_language_with_many_false_alarms_is_shifted_down_and_a_timid_one_up():
    usual = np.linspace(-6, 1, 1000)
    chat = {"de": usual, "ru": usual + 0.5, "nl": usual - 0.5, "id": usual[:20] + 9}
    assert language_shifts(chat, {}, 1) == pytest.approx({"de": 0, "ru": -0.5, "nl": 0.5})
    # Its messages are tame, but its harmless labelled rows already score far too high.
    assert language_shifts(chat, {"nl": usual + 5}, 1)["nl"] == pytest.approx(-0.25)


def test_a_capped_corpus_gives_its_rare_hate_first():
    rows = [Row(str(at), float(at % 50 == 0), None, "train") for at in range(5000)]
    fields = {"corpora": {"kmhas_ko": 100, "thar": 1000}, "switched_rows": {}, "hate_first": 0.4}
    recipe = load_recipe("multilingual-corpora").model_copy(update=fields)
    cut = with_hate_first(recipe, {"kmhas_ko": rows, "thar": rows})
    counts = [(len(part), sum(row.is_hate for row in part)) for part in cut.values()]
    assert counts == [(100, 40), (1000, 100)]


def test_only_the_recipes_own_corpora_can_be_switched():
    with pytest.raises(UpstanderError, match="switched_rows names davidson"):
        changed(load_recipe("multilingual"), {"switched_rows": {"davidson": 5}})


def test_the_recipe_writes_a_model_of_every_language(tokenizer, corpora, tmp_path):
    encoder = tmp_path / "encoder"
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="<pad>").save_pretrained(encoder)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    sizes |= {"vocab_size": tokenizer.get_vocab_size(), "type_vocab_size": 1}
    torch.manual_seed(0)
    XLMRobertaModel(XLMRobertaConfig(num_hidden_layers=2, **sizes)).save_pretrained(encoder)
    quick = {"encoder": str(encoder), "learning_rate": 5e-3, "batch_tokens": 1000, "epochs": 2}
    fields = load_recipe("multilingual").model_dump() | quick
    fields["teachers"] |= quick | {"unlabelled": [], "derived_rows": 100, "native_rows": 30}
    fields |= {"corpora": {"dynahate": "all", "olid": 200, "conda": 100}, "max_tokens": 32}
    fields |= {"derived": {"reply": 50}, "native_rows": 30, "vocabulary_size": 3000}
    fields |= {"exit_layer": 1, "train_embeddings": True, "flags_per_thousand": 20}
    fields |= {"switched_rows": {"dynahate": 10}, "hate_first": 0.4, "level_languages": True}
    fields["first_stage"] |= {"batch_tokens": 1000}
    recipe = changed(load_recipe("multilingual"), fields)
    data = gather(None, recipe.public_corpora(), corpora)
    # A made-up task: only the accent tells the classes apart.
    polish = [
        Row("żaba", 1.0, 1.0, "train", None, "pl"),
        Row("zaba", 0.0, 0.0, "train", None, "pl"),
    ]
    data = replace(data, train=data.train | {"mine": polish * 200})
    manifest = pipeline.train(recipe, data, tmp_path / "model", QUIET)
    assert set(manifest.languages) == {"en", *LANGUAGES} - {"hi-Latn"}
    assert manifest.reads_context and manifest.gates and not manifest.has_words
    network = restore_encoder(tmp_path / "model")
    assert network.word_head and network.exit_head and len(network.word_embeddings()) == 3000
    with_accent, without = Classifier.load(tmp_path / "model").score(["Żaba", "Zaba"])
    assert with_accent.hate > 0.5 > without.hate
