"""Turn a fine-tuned Hugging Face encoder into a model folder."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from upstander_classifier.backends.hugging_face.files import (
    label_columns,
    read_model,
    read_tokenizer,
    token_limit,
)
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Labels, Manifest, Thresholds


def import_model(
    source: Path,
    out: Path,
    hate: Sequence[str],
    offensive: Sequence[str] = (),
    threshold: float = 0.5,
    activation: Literal["softmax", "sigmoid"] | None = None,
    max_tokens: int = 128,
) -> Manifest:
    """`hate` and `offensive` name the model's labels that make up each score."""
    if out.exists() and any(out.iterdir()):
        raise UpstanderError(f"{out} is not empty. Name a new folder.")
    try:
        model, tokenizer = read_model(source), read_tokenizer(source)
    except UpstanderError:
        raise
    except Exception as error:  # transformers has no base class for its errors
        raise UpstanderError(f"Cannot read the model in {source}: {error}") from error
    label_columns(model, (*hate, *offensive) if hate else ())
    config = model.config
    is_sigmoid = config.problem_type == "multi_label_classification" or config.num_labels == 1
    labels = Labels(
        hate=tuple(hate),
        offensive=tuple(offensive),
        activation=activation or ("sigmoid" if is_sigmoid else "softmax"),
    )
    thresholds = Thresholds(hate=threshold, offensive=0.5 if offensive else None)
    tokens = min(max_tokens, token_limit(model, tokenizer))
    model.save_pretrained(out)
    tokenizer.save_pretrained(out)
    manifest = Manifest(
        id=_fingerprint(out, f"{labels.model_dump_json()} {tokens}"),
        backend="torch",
        outputs=("hate", "offensive") if offensive else ("hate",),
        max_tokens=tokens,
        thresholds=thresholds,
        labels=labels,
        provenance={"imported_from": source.resolve().name, "architecture": config.model_type},
    )
    manifest.write(out)
    return manifest


def _fingerprint(folder: Path, settings: str) -> str:
    """The same weights give other scores with other labels, and so are another model."""
    digest = hashlib.sha256(settings.encode())
    for path in sorted(folder.glob("*.safetensors")):
        with path.open("rb") as weights:
            digest.update(hashlib.file_digest(weights, "sha256").digest())
    return digest.hexdigest()[:12]
