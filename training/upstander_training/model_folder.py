"""Turn trained networks into a model folder."""

import hashlib
from pathlib import Path
from typing import Final

import torch
from rich.progress import Progress

from upstander_classifier import Classifier
from upstander_classifier.backends.onnx_backend import OnnxBackend
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    WORDS_FILE,
    Floors,
    Manifest,
    Thresholds,
)
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.spelling import Speller
from upstander_training.calibration import choose_gates, choose_thresholds, fit_calibration
from upstander_training.detectors import Detector
from upstander_training.export import export
from upstander_training.network import Network, load_tokenizer
from upstander_training.prepare import Material
from upstander_training.recipe import Recipe
from upstander_training.rows import Corpora
from upstander_training.screen import Screen

_OUTPUTS: Final = ("hate", "offensive")


def write_model_folder(
    network: Network,
    screen: Screen | None,
    recipe: Recipe,
    material: Material,
    corpora: Corpora,
    out: Path,
    progress: Progress,
) -> Manifest:
    tokenizer = load_tokenizer(recipe.encoder)
    chunker = Chunker(tokenizer, recipe.max_tokens)
    tokenizer.save(str(out / TOKENIZER_FILE), pretty=False)
    (out / WORDS_FILE).write_text("\n".join(material.words) + "\n", "utf-8", newline="\n")
    draft = Manifest(
        id="draft",
        outputs=_OUTPUTS,
        max_tokens=recipe.max_tokens,
        thresholds=Thresholds(hate=1),
        chunk_discount=recipe.chunk_discount,
        has_words=True,
        provenance={
            "recipe": recipe.model_dump(),
            "distinct_training_rows": {name: len(rows) for name, rows in material.rows.items()},
        },
    )
    blend = torch.tensor([[h.weight * (h.output == o) for h in recipe.heads] for o in _OUTPUTS])
    blend = blend / blend.sum(dim=1, keepdim=True)

    def calibrated(trained: Network | Screen, name: str) -> Detector:
        def served() -> Detector:
            backend = OnnxBackend(out / name, chunker, threads=None)
            return Detector.of(Classifier(draft, backend, Speller(material.words)))

        progress.print(f"Exporting and calibrating {name}")
        export(trained, blend, torch.zeros(2), out / name)
        slopes, shifts = map(torch.tensor, fit_calibration(served(), corpora))
        export(trained, slopes[:, None] * blend, shifts, out / name)
        return served()

    files = [WEIGHTS_FILE, TOKENIZER_FILE, WORDS_FILE]
    full = calibrated(network, WEIGHTS_FILE)
    thresholds, presets, floors = choose_thresholds(full, corpora, recipe.flags_per_thousand)
    gates = None
    if screen:
        files.append(FIRST_STAGE_FILE)
        rough = calibrated(screen, FIRST_STAGE_FILE)
        gates = choose_gates(rough, full, corpora, thresholds.hate, floors)
    content = b"".join((out / name).read_bytes() for name in files)
    manifest = draft.model_copy(
        update={
            "id": hashlib.sha256(content).hexdigest()[:12],
            "thresholds": thresholds,
            "presets": presets,
            "floors": floors if screen else Floors(),
            "gates": gates,
        }
    )
    manifest.write(out)  # last, so that a folder with a manifest is whole
    return manifest
