"""Time the bundled model beside a tuned peer, on the same cores and the same distinct messages.

The peer is Detoxify's model (unitary/toxic-bert) in ONNX, quantised to int8 and batched by length.
It is tried with two arrangements of threads, and the faster counts.
Upstander gives both of its scores, and is loaded afresh for each round to empty its caches.
Usage: python benchmarks/speed.py DATA_DIR [MODEL_FOLDER]    (about four minutes on two cores)
It needs Linux and the train extra. The peer is downloaded once, and kept in the user's cache.
"""

import gc
import random
import re
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pooch
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from service import MESSAGES, WARM_UP, http_rate, serving
from upstander_classifier import Classifier
from upstander_classifier.backends.onnx_network import SLOWER_FUSIONS
from upstander_classifier.cores import usable_cores
from upstander_classifier.text.chunking import group_by_length
from upstander_classifier.text.cleaning import clean
from upstander_training.data.corpora import load_corpora
from upstander_training.data.folder import DataFolder
from upstander_training.data.foreign_sets import foreign_chat
from upstander_training.data.rows import Row
from upstander_training.data.standard_sets import judged_rows, ordinary_chat

PEER = "unitary/toxic-bert"
PEER_FILE = Path(pooch.os_cache("upstander")) / "peer-int8.onnx"
ROUNDS = 3
STOCK_ONE_IN = 25  # it is too slow to get every text

Scorer = Callable[[list[str]], object]
Timing = Callable[[Scorer, list[str]], float]  # seconds for a text


def export_peer() -> None:
    from onnxruntime.quantization import quantize_dynamic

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
    quantize_dynamic(exported, unfinished := PEER_FILE.with_suffix(".part"))
    unfinished.replace(PEER_FILE)


def load_peer(batch_per_thread: bool = False) -> Scorer:
    """Its threads share each batch, or take one each as ours do."""
    import onnxruntime  # after Upstander, which switches its telemetry off

    if not PEER_FILE.exists():
        export_peer()
    options = onnxruntime.SessionOptions()
    # Or its idle threads would spin on the cores while the other model is timed.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.intra_op_num_threads = 1 if batch_per_thread else 0
    spread = ThreadPoolExecutor(usable_cores()).map if batch_per_thread else map
    session = onnxruntime.InferenceSession(PEER_FILE, options, disabled_optimizers=SLOWER_FUSIONS)
    tokenizer = AutoTokenizer.from_pretrained(PEER).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)

    def score(texts: list[str]) -> object:
        rows = [encoding.ids for encoding in tokenizer.encode_batch(texts)]
        batches = [np.array([rows[at] for at in group]) for group in group_by_length(rows, 512)]
        return list(spread(lambda ids: session.run(None, {"input_ids": ids}), batches))

    return score


def load_stock() -> Scorer:
    """As Detoxify runs it: PyTorch in float32, in padded batches."""
    model = AutoModelForSequenceClassification.from_pretrained(PEER).eval()
    tokenizer = AutoTokenizer.from_pretrained(PEER)

    @torch.no_grad()
    def score(texts: list[str]) -> object:
        return [
            model(
                **tokenizer(texts[at : at + 32], return_tensors="pt", truncation=True, padding=True)
            )
            for at in range(0, len(texts), 32)
        ]

    return score


def distinct(rows: list[Row]) -> list[str]:
    texts = list({clean(row.text): row.text for row in rows if clean(row.text)}.values())
    random.Random(0).shuffle(texts)
    return texts


def each_in_bulk(scorer: Scorer, texts: list[str]) -> float:
    start = time.perf_counter()
    scorer(texts)
    return (time.perf_counter() - start) / len(texts)


def median_alone(scorer: Scorer, texts: list[str]) -> float:
    return statistics.median(each_in_bulk(scorer, [text]) for text in texts)


def compare(
    name: str, ours: Callable[[], float], theirs: Callable[[Scorer], float], peers: list[Scorer]
) -> str:
    """The two take turns. The peer's slower arrangement drops out after the first round."""
    tried = {peer: theirs(peer) for peer in peers}
    peer = min(tried, key=tried.__getitem__)
    own, other = [ours()], [tried[peer]]
    for _ in range(ROUNDS - 1):
        other.append(theirs(peer))
        own.append(ours())
    a, b = 1000 * statistics.median(own), 1000 * statistics.median(other)
    return f"{name:<44}{a:>10.3f}{b:>12.2f}{b / a:>7.1f}x"


def main(data_dir: str, model: str | None = None) -> None:
    corpora = load_corpora(DataFolder(Path(data_dir)))
    chat = distinct(ordinary_chat(corpora, "test"))
    hate = distinct([row for row in judged_rows(corpora, "test") if row.is_hate])
    long = [" ".join(chat[at : at + 150])[:4000] for at in range(0, 3000, 150)]
    manifest = Classifier.load(model).manifest
    peers, stock = [load_peer(), load_peer(True)], load_stock()
    work = {
        "4,000 chat messages, each": (each_in_bulk, chat[:4000], None),
        "One chat message, median": (median_alone, chat[4000:4300], None),
        "1,000 replies with their parents, each": (each_in_bulk, chat[4300:5300], chat[:1000]),
        "A flood of 800 hateful texts, each": (each_in_bulk, hate[:800], None),
        "4,000 characters, median": (median_alone, long, None),
    }
    warm_up = chat[-WARM_UP:]
    if len(manifest.languages) > 1:
        foreign = distinct(foreign_chat(corpora, "test"))
        work["1,000 messages in other languages, each"] = (each_in_bulk, foreign[:1000], None)
        warm_up += foreign[-64:]
    for peer in peers:
        peer(warm_up[-64:])
    stock(chat[-4:])
    gc.freeze()  # or a collection would walk the corpora

    def ours(run: Timing, texts: list[str], parents: list[str] | None) -> float:
        classifier = Classifier.load(model)
        classifier.score(warm_up)
        return run(partial(classifier.score, contexts=parents), texts)  # the peers read no context

    def over_http() -> float:
        serve = ["-m", "upstander", "serve", "--port", "0", *(["--model", model] if model else [])]
        with serving(*serve) as (_, port):
            return 1 / http_rate(port, chat)

    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"Model {manifest.id} on {usable_cores()} cores of {cpu[1] if cpu else '?'}")
    print(f"{'Milliseconds':<44}{'Upstander':>10}{'Tuned peer':>12}{'Ratio':>8}{'Stock':>9}")
    for name, (run, texts, parents) in work.items():
        line = compare(name, partial(ours, run, texts, parents), partial(run, texts=texts), peers)
        slow = 1000 * run(stock, texts[: max(3, len(texts) // STOCK_ONE_IN)])
        print(f"{line}{slow:>9.1f}", flush=True)
    in_bulk = partial(each_in_bulk, texts=chat[:MESSAGES:4])
    print(compare("HTTP, one message a request; peer in bulk", over_http, in_bulk, peers))


if __name__ == "__main__":
    main(*sys.argv[1:])
