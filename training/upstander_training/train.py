"""From a recipe and corpora to a model folder."""

import hashlib
import random
from pathlib import Path

import torch
from rich.progress import Progress
from tokenizers import Tokenizer
from transformers import AutoTokenizer

from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.chunking import Chunker
from upstander_classifier.manifest import MANIFEST_FILE, WEIGHTS_FILE, Manifest, Thresholds
from upstander_classifier.onnx_backend import OnnxBackend
from upstander_training.batches import make_steps
from upstander_training.export import export
from upstander_training.finetune import finetune
from upstander_training.measures import Corpora, choose_thresholds
from upstander_training.network import Network
from upstander_training.recipe import Recipe
from upstander_training.training_set import draw_epoch, select_training_rows


def train(recipe: Recipe, corpora: Corpora, out: Path, progress: Progress) -> Manifest:
    """Train into `out`. Called again after an interruption, it goes on where it stopped."""
    if (out / MANIFEST_FILE).exists():
        raise UpstanderError(f"{out} already holds a model. Name another folder with --out.")
    out.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(recipe.seed)
    network, tokenizer = _load_encoder(recipe.encoder)
    chunker = Chunker(tokenizer, recipe.max_tokens)
    rows = select_training_rows(corpora, recipe.corpora)
    rng = random.Random(recipe.seed)
    steps = [
        step
        for epoch in range(recipe.epochs)
        for step in make_steps(draw_epoch(rows, recipe, epoch), chunker, recipe.batch_tokens, rng)
    ]
    if not steps:
        raise UpstanderError("The recipe's corpora have no training rows: they are for testing.")
    # Named after the work, so that a changed recipe or corpus never resumes the wrong run.
    run = hashlib.sha256(repr((recipe.encoder, recipe.learning_rate, steps)).encode())
    checkpoint = out / f"checkpoint-{run.hexdigest()[:12]}.pt"
    finetune(network, steps, recipe.learning_rate, checkpoint, progress)

    progress.print("Exporting, and choosing thresholds on development data")
    draft = Manifest(
        id=export(network, tokenizer, out),
        outputs=("hate", "offensive"),
        max_tokens=recipe.max_tokens,
        thresholds=Thresholds(hate=1),
        provenance={
            "recipe": recipe.model_dump(),
            "distinct_training_rows": {name: len(part) for name, part in rows.items()},
        },
    )
    served = Classifier(draft, chunker, OnnxBackend(out / WEIGHTS_FILE, threads=None))
    thresholds = choose_thresholds(served, corpora, recipe.flags_per_thousand)
    manifest = draft.model_copy(update={"thresholds": thresholds})
    manifest.write(out)  # last, so that a folder with a manifest is whole
    checkpoint.unlink()
    return manifest


def _load_encoder(name: str) -> tuple[Network, Tokenizer]:
    try:
        return Network(name), AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError) as error:
        raise UpstanderError(f"Cannot load the encoder '{name}': {error}") from error
