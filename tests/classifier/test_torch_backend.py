import json
import runpy
import shutil
from pathlib import Path

import pytest
import torch
import transformers

from support import FILLER, HARMLESS, HATE, upstander
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.backends.hugging_face.files import read_tokenizer
from upstander_classifier.backends.hugging_face.importing import import_model
from upstander_classifier.backends.hugging_face.slow_chunker import SlowChunker
from upstander_classifier.classifier import BUNDLED_MODEL

TINY = {
    "hidden_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 16,
    "initializer_range": 0.5,
}
TEXTS = [HARMLESS, "hi", "they don't go, @sam!", FILLER[:60].strip()]


@pytest.fixture(scope="module")
def bertweet(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bertweet") / "source"
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "half_precision.py"))
    benchmark["write_bertweet"](folder, ["raid", "eight", "they"], vocab_size=300, **TINY)
    return folder


@pytest.fixture
def imported(bertweet, tmp_path):
    import_model(bertweet, tmp_path / "model", ["hate"], ["hate", "offensive"], max_tokens=512)
    return tmp_path / "model"


def logits_from_transformers(folder, tokenizer):
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    with torch.inference_mode():
        return torch.cat([model(**tokenizer(text, return_tensors="pt")).logits for text in TEXTS])


def test_bertweet_scores_are_those_of_transformers(bertweet, imported):
    expected = logits_from_transformers(bertweet, read_tokenizer(bertweet)).softmax(1)
    *scores, empty = Classifier.load(imported, device="cpu").score([*TEXTS, ""])
    assert expected[:, 0].std() > 0.01 and empty.hate == 0
    assert [s.hate for s in scores] == pytest.approx(expected[:, 0].tolist(), abs=1e-5)
    assert [s.offensive for s in scores] == pytest.approx(expected[:, :2].sum(1).tolist(), abs=1e-5)


def test_bertweets_tokenizer_normalises_and_keeps_its_merges(imported):
    tokenizer = read_tokenizer(imported)
    assert tokenizer.tokenize("raid, eight") == ["raid", ",", "eight"]
    assert tokenizer.tokenize("@sam") == tokenizer.tokenize("@USER")
    [[chunk]] = SlowChunker(tokenizer, 128).split(["raid </s> raid"])
    assert chunk.input[0] == tokenizer.cls_token_id and chunk.input[-1] == tokenizer.sep_token_id
    assert chunk.input.count(tokenizer.sep_token_id) == 1


@pytest.mark.parametrize("text", [FILLER * 9 + HATE, "ab" * 2000], ids=["words", "one word"])
def test_a_long_text_is_covered_within_bertweets_limit(imported, text):
    classifier = Classifier.load(imported)
    assert classifier.manifest.max_tokens == 128
    [chunks] = SlowChunker(read_tokenizer(imported), 128).split([text])
    assert {len(chunk.input) for chunk in chunks} == {128}
    assert {at for chunk in chunks for at in range(chunk.start, chunk.end)} == set(range(len(text)))
    worst = max(chunk.hate for chunk in classifier.score_chunks(text))
    assert classifier.score([text])[0].hate == pytest.approx(worst)


@pytest.mark.parametrize("architecture", ["bert", "distilbert", "deberta-v2"])
def test_a_multi_label_model_with_a_fast_tokenizer(tmp_path, architecture):
    source = tmp_path / "source"
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(BUNDLED_MODEL / "tokenizer.json")
    )
    config = transformers.AutoConfig.for_model(
        architecture,
        vocab_size=len(tokenizer),
        id2label=dict(enumerate(["rude", "racism", "sexism"])),
        problem_type="multi_label_classification",
        **TINY,
    )
    torch.manual_seed(0)
    transformers.AutoModelForSequenceClassification.from_config(config).save_pretrained(source)
    tokenizer.save_pretrained(source)
    import_model(source, tmp_path / "model", ["racism", "sexism"])
    scores = Classifier.load(tmp_path / "model", device="cpu").score(TEXTS)
    expected = logits_from_transformers(source, tokenizer).sigmoid()[:, 1:].amax(1)
    assert [score.hate for score in scores] == pytest.approx(expected.tolist(), abs=1e-5)
    assert scores[0].offensive is None


def test_the_command_writes_a_folder_that_loads(bertweet, imported, tmp_path):
    out = tmp_path / "mine"
    upstander(
        "import-model", bertweet, "--out", out, "--hate", "hate", "--threshold", 0.8, check=True
    )
    manifest = Classifier.load(out).manifest
    assert (manifest.backend, manifest.thresholds.hate) == ("torch", 0.8)
    assert manifest.id != Classifier.load(imported).manifest.id


def test_cuda_where_there_is_none_is_a_clear_error(imported, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(UpstanderError, match="The device is cuda, but PyTorch"):
        Classifier.load(imported, device="cuda")
    with pytest.raises(UpstanderError, match="CUDA is for PyTorch models"):
        Classifier.load(device="cuda")
    with pytest.raises(UpstanderError, match="auto, cpu or cuda"):
        Classifier.load(device="gpu")


def change_config(folder, **changes):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def ask_for_own_code(folder):
    (folder / "own.py").write_text("raise SystemExit('The code in the folder ran')")
    change_config(folder, model_type="own", auto_map={"AutoConfig": "own.Config"})


def drop_the_head(folder):
    transformers.AutoModel.from_pretrained(folder).save_pretrained(folder)


def drop_the_tokenizer(folder):
    for path in folder.iterdir():
        if path.name not in ("config.json", "model.safetensors", "manifest.json"):
            path.unlink()


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda f: shutil.move(f / "model.safetensors", f / "pytorch_model.bin"), "pickles"),
        (lambda f: change_config(f, transformers_weights="adapter_model.bin"), "not supported"),
        (ask_for_own_code, "custom code"),
        (drop_the_head, "not fine-tuned"),
        (drop_the_tokenizer, "tokenizer"),
    ],
)
def test_an_unsafe_or_incomplete_model_is_refused(imported, tmp_path, damage, words):
    damage(imported)
    with pytest.raises(UpstanderError, match=words):
        Classifier.load(imported)
    with pytest.raises(UpstanderError, match=words):
        import_model(imported, tmp_path / "again", ["hate"])


def test_importing_lists_the_labels_and_overwrites_nothing(bertweet, imported, tmp_path):
    for hate in ([], ["hateful"]):
        with pytest.raises(UpstanderError, match="Its labels are: hate, offensive, neither"):
            import_model(bertweet, tmp_path / "new", hate)
    with pytest.raises(UpstanderError, match="not empty"):
        import_model(bertweet, imported, ["hate"])
