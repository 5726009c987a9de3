"""One step of training for any PyTorch network: the optimiser, its schedule and precision."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

_WARM_UP_SHARE = 0.06


class TorchLearner:
    def __init__(
        self,
        network: nn.Module,
        loss: Callable[[Any], Tensor],
        learning_rates: Mapping[nn.Module, float],
        seed: int,
    ) -> None:
        """`loss` runs the network on a batch. Each part in `learning_rates` has its own rate."""
        self._network, self._loss, self._seed = network.to(best_device()), loss, seed
        self._rates = list(learning_rates.values())
        groups = [
            {"params": [each for each in part.parameters() if each.requires_grad]}
            for part in learning_rates
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        # The small gradients of float16 must be scaled up.
        self._scaler = torch.GradScaler(best_device().type, enabled=_precision() == torch.float16)

    def learn(self, batch: Any, step: int, share_done: float) -> Tensor:
        torch.manual_seed(self._seed * 2**31 + step)  # so that a resumed run has the same dropout
        for group, rate in zip(self._optimiser.param_groups, self._rates, strict=True):
            group["lr"] = rate * min(share_done / _WARM_UP_SHARE, 1 - share_done)
        self._network.train()
        with mixed_precision():
            loss = self._loss(batch)
        self._scaler.scale(loss).backward()
        self._scaler.unscale_(self._optimiser)
        nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._scaler.step(self._optimiser)
        self._scaler.update()
        self._optimiser.zero_grad()
        return loss.detach()

    def save(self, path: Path) -> None:
        learnt = {n: each for n, each in self._network.named_parameters() if each.requires_grad}
        torch.save([learnt, self._optimiser.state_dict(), self._scaler.state_dict()], path)

    def restore(self, path: Path) -> None:
        learnt, moments, scale = torch.load(path, map_location="cpu", weights_only=True)
        self._network.load_state_dict(learnt, strict=False)
        self._optimiser.load_state_dict(moments)
        self._scaler.load_state_dict(scale)


def known_labels_loss(logits: Tensor, targets: Any) -> Tensor:
    """Cross-entropy, summed over the heads. `targets` is an array with NaN where none is known."""
    wanted = torch.from_numpy(targets).to(logits.device, non_blocking=True)
    loss = binary_cross_entropy_with_logits(logits.float(), wanted.nan_to_num(), ~wanted.isnan())
    return loss * logits.shape[1]


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision() -> torch.autocast:
    return torch.autocast(best_device().type, _precision(), enabled=_precision() is not None)


def _precision() -> torch.dtype | None:
    """A 16-bit type, if this machine is fast with one."""
    if torch.cuda.is_available():
        has_bfloat16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if has_bfloat16 else torch.float16
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else None
