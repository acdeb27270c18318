"""The training loop that both networks share.

Ultralytics' own trainer wants pictures on disk and mirrors them. Here every batch is drawn from
the seed and the step number, so a resumed run sees the scenes that an unbroken one would.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn

from referee.errors import RefereeError

_CHECKPOINT_EVERY = 250
Loss = Callable[[Random], Tensor]
Report = Callable[[int, float], None]


@dataclass(frozen=True)
class Run:
    folder: Path
    seed: int
    steps: int


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def half_precision(device: torch.device) -> torch.autocast:
    """bfloat16 nearly doubles the speed where the processor has it, and is far slower where not."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported()
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def fit(name: str, network: nn.Module, loss_of: Loss, run: Run, report: Report) -> None:
    decayed = [weight for weight in network.parameters() if weight.ndim > 1]
    others = [weight for weight in network.parameters() if weight.ndim <= 1]
    optimiser = torch.optim.AdamW(
        [{"params": decayed, "weight_decay": 0.03}, {"params": others, "weight_decay": 0}],
        fused=True,
    )
    checkpoint = run.folder / f"{name}.checkpoint"
    done = _resume(checkpoint, network, optimiser, run) if checkpoint.exists() else 0
    network.train()
    for step in range(done, run.steps):
        for group in optimiser.param_groups:
            group["lr"] = _learning_rate(step, run.steps)
        loss = loss_of(Random(f"{name} {run.seed} {step}"))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 10.0)
        optimiser.step()
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == run.steps:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            partial = checkpoint.with_suffix(".partial")
            torch.save({**state, "done": step + 1, "seed": run.seed, "steps": run.steps}, partial)
            partial.replace(checkpoint)
        report(step + 1, loss.item())
    network.eval()


def _learning_rate(step: int, steps: int) -> float:
    warm = min(1.0, (step + 1) / 200)
    return 3e-3 * warm * (0.505 + 0.495 * math.cos(math.pi * step / steps))


def _resume(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer, run: Run) -> int:
    saved = torch.load(path, map_location="cpu")
    if (saved["seed"], saved["steps"]) != (run.seed, run.steps):
        raise RefereeError(
            f"{path} belongs to a run with seed {saved['seed']} and {saved['steps']} steps; "
            "give those to resume it, or choose another --out"
        )
    network.load_state_dict(saved["network"])
    optimiser.load_state_dict(saved["optimiser"])
    return int(saved["done"])
