"""Time the bundled model beside a tuned peer, on the same cores and the same distinct messages.

The peer is Detoxify's model (unitary/toxic-bert) in ONNX, quantised to int8 and batched by length.
Usage: python benchmarks/speed.py DATA_DIR    (needs the train extra; downloads the peer once)
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from upstander_classifier import Classifier
from upstander_classifier.chunking import group_by_length
from upstander_classifier.cleaning import clean
from upstander_training.corpora import load_corpora
from upstander_training.folder import DataFolder
from upstander_training.measures import ordinary_chat

PEER = "unitary/toxic-bert"
PEER_FILE = Path("models/peer/int8.onnx")
ROUNDS = 3

Scorer = Callable[[list[str]], object]


def export_peer() -> None:
    model = AutoModelForSequenceClassification.from_pretrained(PEER, attn_implementation="eager")
    program = torch.onnx.export(
        model.eval(),
        (torch.ones(2, 7, dtype=torch.long),),
        input_names=["input_ids"],
        dynamic_shapes=({0: "batch", 1: "tokens"},),
        verbose=False,
    )
    exported = program.model_proto
    del exported.graph.value_info[:]  # the quantiser infers shapes afresh
    PEER_FILE.parent.mkdir(parents=True, exist_ok=True)
    quantize_dynamic(exported, PEER_FILE)


def load_peer() -> Scorer:
    if not PEER_FILE.exists():
        export_peer()
    options = onnxruntime.SessionOptions()
    # Or its idle threads would spin on the cores while the other model is timed.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(PEER_FILE, options)
    tokenizer = AutoTokenizer.from_pretrained(PEER).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)

    def score(texts: list[str]) -> object:
        rows = [encoding.ids for encoding in tokenizer.encode_batch(texts)]
        return [
            session.run(None, {"input_ids": np.array([rows[at] for at in group])})
            for group in group_by_length(rows, 512)
        ]

    return score


def seconds(scorer: Scorer, texts: list[str]) -> float:
    start = time.perf_counter()
    scorer(texts)
    return time.perf_counter() - start


def main(data_dir: str) -> None:
    rows = ordinary_chat(load_corpora(DataFolder(Path(data_dir))), "test")
    chat = list({clean(row.text): row.text for row in rows if clean(row.text)}.values())
    random.Random(0).shuffle(chat)
    long = [" ".join(chat[at : at + 150])[:4000] for at in range(0, 3000, 150)]
    scorers = [Classifier.load().score, load_peer()]
    work: dict[str, Callable[[Scorer], float]] = {
        "3,000 chat messages, ms each": lambda s: seconds(s, chat[:3000]) / 3000,
        "One chat message, median ms": lambda s: statistics.median(
            seconds(s, [text]) for text in chat[3000:3300]
        ),
        "4,000 characters, median ms": lambda s: statistics.median(seconds(s, [t]) for t in long),
    }
    print(f"{'':<30}{'Upstander':>10}{'Peer':>10}{'Ratio':>8}")
    for name, run in work.items():
        rounds = [[1000 * run(scorer) for scorer in scorers] for _ in range(ROUNDS)]
        ours, peer = (statistics.median(times) for times in zip(*rounds, strict=True))
        print(f"{name:<30}{ours:>10.2f}{peer:>10.2f}{peer / ours:>7.1f}x")


if __name__ == "__main__":
    main(*sys.argv[1:])
