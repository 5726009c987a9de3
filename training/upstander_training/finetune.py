"""The training loop. It saves as it goes, and picks up from its checkpoint."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from rich.progress import Progress
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils.data import DataLoader

from upstander_training.batches import Batch
from upstander_training.lessons import Lessons, Table

_SAVE_EVERY_SECONDS = 180
_WARM_UP_SHARE = 0.06
_MOST_WORKERS = 5


def finetune(
    network: nn.Module,
    lessons: Lessons,
    learning_rate: float,
    checkpoint: Path,
    progress: Progress,
    temperature: float = 1.0,
) -> None:
    """Train in place. Logits are divided by `temperature`, as their targets must have been."""
    device = best_device()
    network.to(device).train()
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
    done = _resume(checkpoint, network, optimiser)
    task = progress.add_task(f"Training {checkpoint.stem}", total=len(lessons), completed=done)
    saved_at, losses = time.monotonic(), []
    for shard, batches in enumerate(_shards(lessons, done), start=done):
        torch.manual_seed(lessons.seed * len(lessons) + shard)  # for dropout
        for step, (batch, targets) in enumerate(batches):
            share = (shard + (step + 0.5) / len(batches)) / len(lessons)
            optimiser.param_groups[0]["lr"] = learning_rate * min(share / _WARM_UP_SHARE, 1 - share)
            wanted = torch.from_numpy(targets).to(device, non_blocking=True)
            logits = _logits(network, batch, device) / temperature
            loss = binary_cross_entropy_with_logits(logits, wanted.nan_to_num(), ~wanted.isnan())
            (loss * targets.shape[1]).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            losses.append(loss.detach())
        progress.advance(task)
        if shard + 1 == len(lessons) or time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
            _save(checkpoint, network, optimiser, shard + 1, len(lessons))
            mean = torch.stack(losses).mean()
            progress.print(f"{checkpoint.stem}: {shard + 1} of {len(lessons)}, loss {mean:.4f}")
            saved_at, losses = time.monotonic(), []
    network.cpu().eval()


@torch.no_grad()
def predict(network: nn.Module, lessons: Lessons, progress: Progress) -> Table:
    """Return the logits of each text in `lessons.order`; NaN for a text without tokens."""
    device = best_device()
    network.to(device).eval()
    logits = np.full((len(lessons.order), lessons.targets.shape[1]), np.nan, np.float32)
    for batches in progress.track(_shards(lessons, 0), len(lessons), description="Labelling"):
        found = [_logits(network, batch, device) for batch, _ in batches]
        logits[np.concatenate([batch.members for batch, _ in batches])] = torch.cat(found).cpu()
    network.cpu()
    return logits


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=_has_fast_bfloat16(device))


def _shards(lessons: Lessons, start: int) -> Iterator[list[tuple[Batch, Table]]]:
    # A GPU needs several processes to keep it fed; a CPU has no cores to spare.
    workers = min(_MOST_WORKERS, (os.cpu_count() or 1) - 1) if torch.cuda.is_available() else 0
    dataset: Any = lessons
    parts = range(start, len(lessons))
    return iter(DataLoader(dataset, None, sampler=parts, num_workers=workers, collate_fn=list))


def _logits(network: nn.Module, batch: Batch, device: torch.device) -> torch.Tensor:
    with mixed_precision(device):
        logits: torch.Tensor = network(*batch.to(device))
    return logits.float()


def _has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def _save(
    path: Path, network: nn.Module, optimiser: torch.optim.Optimizer, done: int, total: int
) -> None:
    # The optimiser is two thirds of the file, and a finished run has no use for it.
    moments = optimiser.state_dict() if done < total else None
    partial = path.with_suffix(".partial")
    torch.save({"network": network.state_dict(), "optimiser": moments, "done": done}, partial)
    partial.replace(path)


def _resume(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer) -> int:
    if not path.exists():
        return 0
    state = torch.load(path, map_location="cpu", weights_only=True)
    network.load_state_dict(state["network"])
    if state["optimiser"]:
        optimiser.load_state_dict(state["optimiser"])
    return int(state["done"])
