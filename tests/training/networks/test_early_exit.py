"""An encoder with an early exit: exported, restored, calibrated and served."""

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, BertTokenizer

from training_support import NONSENSE, TINY
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.backends.onnx_network import OnnxNetwork
from upstander_classifier.manifest import (
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    Calibration,
    Ceilings,
    EarlyExit,
    Floors,
    Manifest,
    Preset,
    Thresholds,
)
from upstander_training.calibration import early_exit
from upstander_training.calibration.stages import Stages
from upstander_training.data.training_data import gather
from upstander_training.export.onnx_files import export
from upstander_training.networks.first_stage import FirstStage
from upstander_training.networks.packed_encoder import PackedEncoder
from upstander_training.networks.restore import restore_encoder

TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "grr", "ugh", *NONSENSE]
SEPARATOR, HATE, OFFENCE = 3, 5, 6
PRESETS = {"strict": 0.4, "balanced": 0.5, "relaxed": 0.6}
MANIFEST = Manifest(
    id="tiny",
    outputs=("hate", "offensive"),
    max_tokens=32,
    reads_context=True,
    thresholds=Thresholds(hate=0.5, offensive=0.5),
    floors=Floors(hate=0.3, offensive=0.4),
    presets={n: Preset(threshold=t, flags_per_thousand=0, recall=1) for n, t in PRESETS.items()},
)


def untrained(kind="bert", heads=2, activation="gelu"):
    torch.manual_seed(0)
    torch.set_num_threads(1)
    sizes = TINY | {"num_hidden_layers": 4, "type_vocab_size": 1, "initializer_range": 0.1}
    config = AutoConfig.for_model(kind, vocab_size=len(TOKENS), hidden_act=activation, **sizes)
    network = PackedEncoder(AutoModel.from_config(config), heads)
    network.read_context(SEPARATOR)
    network.add_exit(2)
    network.add_word_head()
    return network.eval()


@pytest.fixture(scope="module")
def network():
    """Both sets of heads learn that "grr" is hate and "ugh" is offence."""
    network = untrained()
    optimiser = torch.optim.Adam(network.parameters(), 5e-3)
    for step in range(300):
        ids = torch.randint(OFFENCE + 1, len(TOKENS), (32, 7 + step % 3))
        labels = torch.rand(32, 2) < 0.4
        ids[:, 0], ids[:, -1] = 2, SEPARATOR
        for column, token in enumerate((HATE, OFFENCE)):
            ids[labels[:, column], 1 + (step + 2 * column) % 5] = token
        both = torch.cat(network.outputs(ids)[:2])
        targets = labels.float().repeat(2, 1).clamp(0.02, 0.85)
        optimiser.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(both, targets).backward()
        optimiser.step()
    return network


def write(network, folder):
    export(network, folder / WEIGHTS_FILE)
    tokenizer = BertTokenizer(vocab={token: at for at, token in enumerate(TOKENS)})
    tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE))
    return Stages(folder, MANIFEST)


@pytest.fixture
def data(corpora, monkeypatch):
    monkeypatch.setattr(early_exit, "FEWEST_ROWS", 100)
    return gather(None, ["dynahate"], corpora)


@pytest.mark.parametrize("activation", ["gelu", "quick_gelu"])
@pytest.mark.parametrize("kind", ["bert", "roberta", "xlm-roberta"])
@torch.no_grad()
def test_the_two_files_give_every_output_and_restore(kind, activation, tmp_path):
    network, blend = untrained(kind, 3, activation), torch.tensor([[1.0, 2, 0], [0, 0, 1]])
    network.encoder.embeddings.token_type_embeddings.weight[1] += torch.randn(16)
    export(network, tmp_path / WEIGHTS_FILE, blend)
    served, restored = OnnxNetwork(tmp_path / WEIGHTS_FILE, 1), restore_encoder(tmp_path)
    for ids in [(2, 9, 8, SEPARATOR), (2, 9, 8, SEPARATOR, 7, 12)]:
        logits, exit_logits, features = network.outputs(torch.tensor([ids]))
        expected = torch.stack([exit_logits, logits]).numpy() @ blend.T.numpy()
        assert np.array(served.logits([ids])) == pytest.approx(expected, abs=0.05)
        words = network.word_head(features)[0].numpy()
        assert served.token_logits(ids) == pytest.approx(words, abs=0.05)
        again = restored.outputs(torch.tensor([ids]))
        assert torch.stack(again[1::-1]).numpy() == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("is_first_stage", [False, True])
def test_texts_of_any_lengths_share_a_batch_and_keep_their_scores(is_first_stage, tmp_path):
    network = untrained()
    export(FirstStage(network.word_embeddings(), 2) if is_first_stage else network, tmp_path / "a")
    served = OnnxNetwork(tmp_path / "a", 1)
    rows = [(2, *range(5, 5 + n), SEPARATOR, *[7] * (n % 3)) for n in range(1, 14)]
    alone = np.concatenate([served.logits([row])[1] for row in rows])
    assert alone.std(axis=0).min() > 1e-4
    assert served.logits(rows)[1] == pytest.approx(alone, abs=1e-6)


def test_an_exit_must_lie_between_two_layers():
    with pytest.raises(UpstanderError, match="layers 1 to 3"):
        untrained().add_exit(4)


def test_only_clear_texts_stop_whatever_their_neighbours(network, tmp_path):
    write(network, tmp_path)
    bounds = EarlyExit(
        calibration=(Calibration(), Calibration()),
        below=Floors(hate=0.3, offensive=0.4),
        above=Ceilings(hate=0.5),
        hate_scale=((0.5, 0.7), (1, 0.7)),
    )
    MANIFEST.model_copy(update={"early_exit": bounds}).write(tmp_path)
    fast, full = Classifier.load(tmp_path), Classifier.load(tmp_path, first_stage=False)
    texts = [f"bake dane {word} like mine poke" for word in ("grr", "ugh", "tune")]
    hate, rude, plain = scores = fast.score(texts)
    assert hate.hate == pytest.approx(0.7) and rude == full.score(texts)[1]
    assert plain.hate < 0.3 and plain != full.score(texts)[2]
    assert scores == [fast.score([text])[0] for text in texts]
    assert fast.explain(texts[0]).words


def test_a_reply_is_read_in_its_context_by_every_layer(network, tmp_path):
    stages = write(network, tmp_path)
    ids = Tokenizer.from_file(str(tmp_path / TOKENIZER_FILE)).encode("bake dane").ids
    alone, reply = tuple(ids), (*ids, HATE)
    everything = EarlyExit(calibration=(Calibration(), Calibration()), above=Ceilings(hate=0))
    early, final = (
        stages.backend(MANIFEST.model_copy(update={"early_exit": each})).predict([alone, reply])
        for each in (everything, None)
    )
    assert (early[0] != final[0]).all() and (early[1] == final[1]).all()


def test_the_chosen_bounds_stop_most_texts_and_change_no_flag(network, data, tmp_path):
    manifest = early_exit.with_early_exit(MANIFEST, write(network, tmp_path), data)
    assert manifest.provenance["early_exit"]["share_of_others_stopped"] > 0.3
    assert manifest.early_exit.below.hate <= manifest.floors.hate
    manifest.write(tmp_path)
    texts = [row.text for row in data.dev]
    fast, full = (Classifier.load(tmp_path, first_stage=on).score(texts) for on in (True, False))
    assert fast != full and [s.flagged for s in fast] == [s.flagged for s in full]


def test_an_exit_that_knows_nothing_stops_next_to_no_hate(network, data, tmp_path):
    write(network, tmp_path)
    stale = restore_encoder(tmp_path)
    stale.exit_head.weight.data.neg_()
    manifest = early_exit.with_early_exit(MANIFEST, write(stale, tmp_path), data)
    assert manifest.provenance.get("early_exit", {}).get("share_of_hate_stopped", 0) < 0.01


def test_calibration_runs_each_file_once_for_a_text(network, data, tmp_path, monkeypatch):
    stages, seen, logits = write(network, tmp_path), [], OnnxNetwork.logits
    monkeypatch.setattr(OnnxNetwork, "logits", lambda s, ids: seen.extend(ids) or logits(s, ids))
    stages.full(MANIFEST).scores(data.dev)
    stages.network.calibrate([Calibration(slope=2, shift=1), Calibration(shift=-1)])
    early_exit.with_early_exit(MANIFEST, stages, data)
    remembered = stages.full(MANIFEST).scores(data.dev)
    assert len(seen) == len(set(seen))
    assert remembered == pytest.approx(
        Stages(tmp_path, MANIFEST).full(MANIFEST).scores(data.dev), abs=1e-5
    )
