"""The whole path from rows to a served model, on a tiny encoder and a made-up task."""

from pathlib import Path

import numpy as np
import pytest
import torch
from rich.progress import Progress
from transformers import BertConfig, BertModel, BertTokenizer

from training_support import NONSENSE
from upstander_classifier import Classifier, UpstanderError
from upstander_training import pipeline
from upstander_training.augment.generate import generated
from upstander_training.data.datasets import Dataset, join_and_split
from upstander_training.data.folder import DataFolder
from upstander_training.data.standard_sets import ordinary_chat
from upstander_training.data.training_data import gather, held_out_texts
from upstander_training.detectors import Detector
from upstander_training.evaluation import report
from upstander_training.evaluation.measures import measure, measure_scores
from upstander_training.export.onnx_files import export
from upstander_training.networks.batches import pack
from upstander_training.networks.first_stage import FirstStage
from upstander_training.networks.packed_encoder import PackedEncoder
from upstander_training.networks.pretrained import load_model
from upstander_training.recipes.loading import changed, load_recipe, with_data
from upstander_training.trainers import loop, shards

QUIET = Progress(disable=True)


@pytest.fixture(scope="module", autouse=True)
def small_shards():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shards, "SHARD_TEXTS", 1000)
        yield


def train(recipe, corpora, out, progress):
    return pipeline.train(recipe, gather(None, recipe.public_corpora(), corpora), out, progress)


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "grr", "ugh", *NONSENSE]
    BertTokenizer(vocab={token: at for at, token in enumerate(tokens)}).save_pretrained(folder)
    torch.manual_seed(0)
    torch.set_num_threads(1)  # faster for so small a model
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config = BertConfig(vocab_size=len(tokens), num_hidden_layers=1, **sizes)
    BertModel(config).save_pretrained(folder)
    return str(folder)


def shrunk(name, encoder):
    fields = load_recipe(name).model_dump()
    quick = {"learning_rate": 5e-3, "batch_tokens": 400, "epochs": 3}
    fields |= quick | {"encoder": encoder, "max_tokens": 32, "flags_per_thousand": 20}
    fields |= {"corpora": {"dynahate": "all", "cad": "all", "olid": 200, "conda": 100}}
    fields |= {"noise_share": 0, "context_share": 0.05, "derived": {}, "exit_layer": None}
    fields |= {"word_head": False}
    if fields["teachers"]:
        fields["teachers"] |= quick | {"encoder": encoder, "derived_rows": 500, "epochs": 5}
        fields["teachers"] |= {"unlabelled": ["analytics_vidhya"], "count": 2}
        fields |= {"first_stage": quick}
    return changed(load_recipe(name), fields)


@pytest.fixture(scope="module")
def recipe(encoder):
    return shrunk("default", encoder)


@pytest.fixture(scope="module")
def trained(recipe, corpora, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    train(recipe, corpora, folder, QUIET)
    return folder


def assert_learnt(folder, corpora):
    detector = Detector.of(Classifier.load(folder))
    figures = {figure.measure: figure.value for figure in measure(detector, corpora, "test")}
    assert figures["hatecheck: hate caught (%)"] == 100
    assert figures["hatecheck: accuracy (%)"] >= 85
    assert figures["olid: macro-F1 of the offensive score"] == 100
    assert next(measure_scores(detector, corpora, "test")).value < 3  # the calibration error


def test_a_student_learns_both_outputs_from_its_teachers(trained, corpora):
    assert_learnt(trained, corpora)


def test_the_quick_recipe_learns_them_from_the_labels(encoder, corpora, tmp_path):
    manifest = train(shrunk("quick", encoder), corpora, tmp_path, QUIET)
    assert manifest.gates is None
    assert_learnt(tmp_path, corpora)


def test_presets_give_the_rates_that_they_state(trained, corpora):
    classifier = Classifier.load(trained)
    manifest = classifier.manifest
    chat = np.array(
        [s.hate for s in classifier.score(r.text for r in ordinary_chat(corpora, "dev"))]
    )
    strict, balanced, relaxed = manifest.presets.values()
    assert manifest.gates.hate <= manifest.floors.hate <= strict.threshold
    assert strict.threshold <= balanced.threshold == manifest.thresholds.hate <= relaxed.threshold
    assert 1000 * np.mean(chat >= balanced.threshold) <= 20
    assert balanced.flags_per_thousand <= 20 and balanced.recall == 1


def test_the_full_report_has_every_section_and_a_plot(trained, corpora, tmp_path):
    classifier, full = Classifier.load(trained), Classifier.load(trained, first_stage=False)
    detectors = [Detector.of(classifier)]
    lines = list(report.details(classifier, full, detectors, corpora, DataFolder(tmp_path), "test"))
    cells = {line.split("|")[1].strip(): line.split("|")[2].strip() for line in lines}
    assert cells["Still flagged: invisible characters (%)"] == "100.0"
    assert float(cells["First stage loses, per 1,000: plain hate"]) < 30  # of about 120 rows
    assert cells["F1 of the words (%)"] == "-"  # there are no rationales in this folder
    report.plot(detectors, corpora, "test", tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("kind", ["network", "first stage"])
def test_packed_single_and_exported_logits_agree(encoder, kind, tmp_path):
    import onnxruntime

    torch.manual_seed(0)
    network = PackedEncoder(load_model(encoder).base_model, heads=3).eval()
    network = network if kind == "network" else FirstStage(network.word_embeddings(), heads=3)
    rng = np.random.default_rng(0)
    texts = [rng.integers(1, 60, length).tolist() for length in (3, 16, 9, 4, 7, 3)]
    [batch] = pack(texts, 16, 1000, rng)
    assert sorted(batch.members) == list(range(len(texts)))
    blend = torch.tensor([[1.0, 2, 0], [0, 0, 1]])
    export(network, tmp_path / "model.onnx", blend)
    session = onnxruntime.InferenceSession(tmp_path / "model.onnx")
    with torch.no_grad():
        for at, packed in zip(batch.members, network(*batch.to("cpu")), strict=True):
            [alone] = network(torch.tensor([texts[at]]))
            [[served]] = session.run(None, {"input_ids": [texts[at]]})
            assert packed == pytest.approx(alone, abs=1e-4)
            assert served == pytest.approx(blend @ alone, abs=0.03)


def test_a_model_folder_is_bare_and_never_overwritten(trained, recipe, corpora):
    files = {"manifest.json", "model.onnx", "screen.onnx", "tokenizer.json", "words.txt"}
    assert {path.name for path in trained.iterdir()} == files
    assert str(Path(torch.__file__).parent).encode() not in (trained / "model.onnx").read_bytes()
    with pytest.raises(UpstanderError, match="already holds a model"):
        train(recipe, corpora, trained, QUIET)


def test_generated_rows_never_hold_a_test_text(corpora, tmp_path):
    leak = corpora["ethos"][-1]
    rows = [leak._replace(text=f"{leak.text} too", split="train")]
    assert generated(tmp_path / "a.json", held_out_texts(corpora), lambda: [lambda: rows]) == []
    assert generated(tmp_path / "b.json", held_out_texts({}), lambda: [lambda: rows]) == rows
    with pytest.raises(UpstanderError, match="near-copy"):
        generated(tmp_path / "b.json", held_out_texts(corpora), list)


def test_a_run_starts_from_a_model_folder_and_takes_a_users_rows(trained, corpora, tmp_path):
    """It learns next to nothing here, so what it knows has come from the folder."""
    idle = {"epochs": 1, "learning_rate": 1e-9, "batch_tokens": 400}
    recipe = changed(shrunk("quick", str(trained)), idle | {"first_stage": idle})
    recipe = with_data(recipe, ["mine.csv"])
    dataset = join_and_split([Dataset("mine.csv", corpora["hatemoji"])], None)
    manifest = pipeline.train(recipe, gather(dataset, [], {}), tmp_path, QUIET)
    assert_learnt(tmp_path, corpora)
    assert manifest.gates and "cad" in manifest.provenance["distinct_training_rows"]


def test_an_interrupted_run_resumes_to_the_same_model(
    trained, recipe, corpora, tmp_path, monkeypatch
):
    saved, save = [], loop._save

    def save_then_stop_in_each_stage(learner, state, folder):
        save(learner, state, folder)
        saved.append((folder.name, state.step))
        if state.step == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "_SAVE_EVERY_SECONDS", -1)
    monkeypatch.setattr(loop, "_save", save_then_stop_in_each_stage)
    for _ in ("teacher", "teacher", "first stage", "student"):
        with pytest.raises(KeyboardInterrupt):
            train(recipe, corpora, tmp_path, QUIET)
    resumed = train(recipe, corpora, tmp_path, QUIET)
    assert_learnt(tmp_path, corpora)
    if not torch.cuda.is_available():  # a GPU adds in no fixed order, so its runs differ slightly
        assert resumed == Classifier.load(trained).manifest
    assert len(saved) == len(set(saved))
