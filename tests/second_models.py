"""Put a tiny multilingual model, whose scores a test can foresee, inside a model folder."""

import math
import shutil

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Regex, Tokenizer, models, pre_tokenizers, processors

from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.manifest import MULTILINGUAL_FOLDER, Manifest

# A text or its context scores as its worst word. Each Chinese character is a word.
SCORES = {
    "паразиты": 0.9, "alimañas": 0.9, "害": 0.9, "虫": 0.85, "грубиян": 0.4, "маяк": 0.3,
    "туман": 0.03,
}  # fmt: skip
THRESHOLD = SCORES["грубиян"] - 1e-4


def english_model_alone(folder):
    return shutil.copytree(
        BUNDLED_MODEL,
        folder,
        ignore=shutil.ignore_patterns(MULTILINGUAL_FOLDER),
        dirs_exist_ok=True,
    )


def add_second_model(folder, **changes):
    inside = folder / MULTILINGUAL_FOLDER
    inside.mkdir()
    scores = {"<unk>": 0.01, "<s>": 0.01, "</s>": 0.01} | SCORES
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(scores)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Split(
        Regex(r"\p{Han}|[^\p{Han}\W]+"), "removed", invert=True
    )
    tokenizer.post_processor = processors.BertProcessing(("</s>", 2), ("<s>", 1))
    tokenizer.save(str(inside / "tokenizer.json"))
    onnx.save(_worst_word(list(scores.values())), inside / "model.onnx")
    fields = {
        "id": "second",
        "outputs": ("hate", "offensive"),
        "max_tokens": 32,
        "cleaning": "multilingual-1",
        "languages": ("en", "es", "ru", "zh"),
        "reads_context": True,
        "thresholds": {"hate": THRESHOLD, "offensive": 0.8},
    }
    Manifest(**fields | changes).write(inside)
    return folder


def _worst_word(scores):
    logits = np.array([[math.log(score / (1 - score))] * 2 for score in scores], np.float32)
    graph = helper.make_graph(
        [
            helper.make_node("Gather", ["table", "input_ids"], ["token_logits"]),
            helper.make_node("ReduceMax", ["token_logits"], ["logits"], axes=[1], keepdims=0),
        ],
        "worst word",
        [helper.make_tensor_value_info("input_ids", TensorProto.INT64, ["batch", "tokens"])],
        [
            helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["batch", 2]),
            helper.make_tensor_value_info(
                "token_logits", TensorProto.FLOAT, ["batch", "tokens", 2]
            ),
        ],
        [numpy_helper.from_array(logits, "table")],
    )
    return helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
