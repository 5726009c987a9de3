"""The training loop. It saves as it goes, and picks up from its checkpoint."""

import time
from pathlib import Path

import torch
from rich.progress import Progress
from torch.nn.functional import binary_cross_entropy_with_logits

from upstander_training.batches import Batch
from upstander_training.network import Network

_SAVE_EVERY_SECONDS = 120
_WARM_UP_SHARE = 0.05
_OUTPUT_WEIGHTS = (1.0, 0.4)  # hate matters more than offence


def finetune(
    network: Network,
    steps: list[list[Batch]],
    learning_rate: float,
    checkpoint: Path,
    progress: Progress,
) -> None:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device).train()
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, fused=True)
    done = _resume(checkpoint, network, optimiser)
    task = progress.add_task("Training", total=len(steps), completed=done)
    rows_per_step = sum(len(batch.ids) for step in steps for batch in step) / len(steps)
    saved_at, losses = time.monotonic(), []
    for at in range(done, len(steps)):
        warm_up = (at + 1) / (_WARM_UP_SHARE * len(steps))
        optimiser.param_groups[0]["lr"] = learning_rate * min(warm_up, 1 - at / len(steps))
        loss = _summed_loss(network, steps[at], device) / rows_per_step
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        progress.advance(task)
        if at + 1 == len(steps) or time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
            _save(checkpoint, network, optimiser, at + 1)
            progress.print(f"Step {at + 1} of {len(steps)}: loss {sum(losses) / len(losses):.3f}")
            saved_at, losses = time.monotonic(), []
    network.cpu().eval()


def _summed_loss(network: Network, step: list[Batch], device: torch.device) -> torch.Tensor:
    # One autocast for the whole step, so that the weights are converted only once.
    with torch.autocast(device.type, torch.bfloat16, enabled=_has_fast_bfloat16(device)):
        logits = torch.cat([network(torch.tensor(batch.ids, device=device)) for batch in step])
    labels = torch.tensor([label for batch in step for label in batch.labels], device=device)
    weight = ~labels.isnan() * torch.tensor(_OUTPUT_WEIGHTS, device=device)
    return binary_cross_entropy_with_logits(
        logits.float(), labels.nan_to_num(), weight, reduction="sum"
    )


def _has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def _save(path: Path, network: Network, optimiser: torch.optim.Optimizer, done: int) -> None:
    partial = path.with_suffix(".partial")
    state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": done}
    torch.save(state, partial)
    partial.replace(path)


def _resume(path: Path, network: Network, optimiser: torch.optim.Optimizer) -> int:
    if not path.exists():
        return 0
    state = torch.load(path, map_location="cpu", weights_only=True)
    network.load_state_dict(state["network"])
    optimiser.load_state_dict(state["optimiser"])
    return int(state["done"])
