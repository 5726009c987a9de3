"""From a recipe and a folder of corpora to a model folder."""

import hashlib
import random
from pathlib import Path

import torch
from rich.progress import Progress
from transformers import AutoTokenizer

from upstander_classifier.chunking import Chunker
from upstander_training.batches import make_steps
from upstander_training.corpora import load_corpus
from upstander_training.finetune import finetune
from upstander_training.folder import DataFolder
from upstander_training.network import Network
from upstander_training.recipe import Recipe
from upstander_training.registry import load_registry
from upstander_training.training_set import draw_epoch, select_training_rows


def train(recipe: Recipe, data: DataFolder, out: Path, progress: Progress) -> None:
    corpora = {name: load_corpus(data, name) for name in load_registry()}
    rows = select_training_rows(corpora, recipe.corpora)
    torch.manual_seed(recipe.seed)
    network = Network(recipe.encoder)
    tokenizer = AutoTokenizer.from_pretrained(recipe.encoder).backend_tokenizer
    chunker = Chunker(tokenizer, recipe.max_tokens)
    rng = random.Random(recipe.seed)
    steps = [
        step
        for epoch in range(recipe.epochs)
        for step in make_steps(draw_epoch(rows, recipe, epoch), chunker, recipe.batch_tokens, rng)
    ]
    run = hashlib.sha256(repr((recipe.encoder, recipe.learning_rate, steps)).encode())
    out.mkdir(parents=True, exist_ok=True)
    checkpoint = out / f"checkpoint-{run.hexdigest()[:12]}.pt"
    progress.print(len(steps), sum(len(b.ids) * len(b.ids[0]) for s in steps for b in s))
    finetune(network, steps, recipe.learning_rate, checkpoint, progress)
