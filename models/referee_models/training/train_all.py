"""A whole training run, with its progress bars."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import torch
from rich.progress import MofNCompleteColumn, Progress, TaskID, TextColumn

from referee_models.training.finder import train_finder
from referee_models.training.loop import Run
from referee_models.training.pips import train_pips
from referee_models.training.reader import train_reader
from referee_models.training.third_party_art import load_art

_NETWORKS = {"finder": train_finder, "reader": train_reader, "pips": train_pips}
_PRINT_EVERY = 250  # steps, where there is no terminal for the bars


def train_networks(
    run: Run, only: str | None, threads: int | None, share: Path, warn: Callable[[str], None]
) -> None:
    cv2.setNumThreads(1)  # scenes are too small to share out
    if threads:
        torch.set_num_threads(threads)
    art = load_art(share)
    kinds = {"fonts": art.letters, "court figures": art.courts, "wallpapers": art.photographs}
    if missing := [kind for kind, found in kinds.items() if not found]:
        warn(f"no {' or '.join(missing)} under {share}, so these weights will be weaker")

    loss = TextColumn("{task.fields[loss]}")
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), loss) as bars:

        def report(bar: TaskID, done: int, loss: float) -> None:
            bars.update(bar, completed=done, loss=f"loss {loss:.3f}")
            if not bars.console.is_terminal and done % _PRINT_EVERY == 0:
                print(f"step {done} of {run.steps}, loss {loss:.3f}", flush=True)

        for name, train in _NETWORKS.items():
            if only in (None, name):
                bar = bars.add_task(name, total=run.steps, loss="")
                train(run, art, partial(report, bar))
                bars.update(bar, completed=run.steps)
