"""The training loop that the networks share.

Ultralytics' own trainer wants pictures on disk and mirrors them. Here every batch is drawn from
the seed and the step number, so a resumed run sees the scenes that an unbroken one would.
"""

import math
import os
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from referee.errors import RefereeError

_CHECKPOINT_EVERY = 250  # steps
# A GPU learns faster than cores can draw, so a large run keeps batches and uses each several times.
_KEPT, _USES = 300, 4
_WARM_UP = 200  # steps
_HIGHEST_RATE = 3e-3
_RATE_FROM_EARLIER_WEIGHTS = 0.5  # times the usual one
_WEIGHT_DECAY = 0.03
_LONGEST_GRADIENT = 10.0
Batch = dict[str, Tensor]
Draw = Callable[[Random], Batch]
Loss = Callable[[list[Batch]], Tensor]
Report = Callable[[int, float], None]


@dataclass(frozen=True)
class Run:
    """The settings of one training run."""

    folder: Path
    seed: int
    steps: int
    large: bool = False
    start: Path | None = None  # the folder of weights to go on from

    def earlier(self, name: str) -> Path:
        return ((self.start or self.folder) / name).with_suffix(".pt")


@dataclass
class _Drawn(Dataset[Batch]):
    name: str
    draw: Draw

    def __getitem__(self, step: int) -> Batch:
        return self.draw(Random(f"{self.name} {step}"))


def _batches(name: str, draw: Draw, run: Run, done: int) -> Iterator[list[Batch]]:
    steps = range(done, run.steps)
    device = best_device()
    workers = max(1, (os.cpu_count() or 1) - 1) if run.large else 0
    loader = DataLoader(
        _Drawn(f"{name} {run.seed}", draw), None, sampler=steps, num_workers=workers
    )
    kept: deque[Batch] = deque(maxlen=_KEPT if run.large else 1)
    for step, batch in zip(steps, loader, strict=True):
        kept.append({key: part.to(device) for key, part in batch.items()})
        yield [kept[-1], *Random(step).choices(kept, k=_USES - 1 if run.large else 0)]


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def half_precision(device: torch.device) -> torch.autocast:
    """bfloat16 nearly doubles the speed where the processor has it, and is far slower where not."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported()
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def fit(name: str, network: nn.Module, draw: Draw, loss_of: Loss, run: Run, report: Report) -> None:
    decayed = [weight for weight in network.parameters() if weight.ndim > 1]
    others = [weight for weight in network.parameters() if weight.ndim <= 1]
    optimiser = torch.optim.AdamW(
        [{"params": decayed, "weight_decay": _WEIGHT_DECAY}, {"params": others, "weight_decay": 0}],
        fused=True,
    )
    checkpoint = run.folder / f"{name}.checkpoint"
    done = _resume(checkpoint, network, optimiser, run) if checkpoint.exists() else 0
    network.train()
    for step, batches in enumerate(_batches(name, draw, run, done), done):
        for group in optimiser.param_groups:
            group["lr"] = _learning_rate(step, run.steps) * (
                _RATE_FROM_EARLIER_WEIGHTS if run.start else 1
            )
        loss = loss_of(batches)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), _LONGEST_GRADIENT)
        optimiser.step()
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == run.steps:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            partial = checkpoint.with_suffix(".partial")
            torch.save({**state, "done": step + 1, "seed": run.seed, "steps": run.steps}, partial)
            partial.replace(checkpoint)
        report(step + 1, loss.item())
    network.eval()


def _learning_rate(step: int, steps: int) -> float:
    """It rises at first, and then falls along a cosine to a hundredth of its height."""
    warm = min(1.0, (step + 1) / _WARM_UP)
    return _HIGHEST_RATE * warm * (0.505 + 0.495 * math.cos(math.pi * step / steps))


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
