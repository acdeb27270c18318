"""Trains the reader, a small network that names an upright index, and exports it."""

import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from referee.cards import SUITS
from referee_models.drawing.art import Art
from referee_models.layout import CROP_HEIGHT, CROP_WIDTH, NOT_AN_INDEX, READER_FILE
from referee_models.training.crops import NO_SUIT, draw_crops
from referee_models.training.loop import Batch, Report, Run, best_device, fit, half_precision
from referee_models.training.scenes import OTHER_LETTERS

BATCH, LARGE_BATCH = 96, 120
_RANKS = NOT_AN_INDEX + 1 + len(OTHER_LETTERS)


def layer(before: int, after: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, 3, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def levelled(crops: Tensor) -> Tensor:
    """Makes dim and bright light look alike, and puts the colours first."""
    centred = crops - crops.mean((1, 2, 3), keepdim=True)
    return (centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 4)).permute(0, 3, 1, 2)


def starting_network(make: Callable[[], nn.Module], run: Run, file: str) -> nn.Module:
    """On the best device, with seeded weights or with those that the run goes on from."""
    torch.manual_seed(run.seed)
    network = make()
    if run.start:
        network.load_state_dict(torch.load(run.earlier(file)))
    network.to(best_device(), memory_format=torch.channels_last)  # type: ignore[call-overload]
    return network


class Reader(nn.Module):
    """Takes crops as OpenCV holds them (BGR, 0 to 255); gives rank and suit logits and features."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            layer(3, 16),
            layer(16, 48, 2),
            layer(48, 48),
            layer(48, 96, 2),
            layer(96, 96),
            layer(96, 128, 2),
            nn.Flatten(),
        )
        self.names = nn.Sequential(
            nn.Linear(128 * (CROP_HEIGHT // 8) * (CROP_WIDTH // 8), 128, bias=False),
            nn.BatchNorm1d(128),
            nn.ReLU(inplace=True),
            nn.Linear(128, _RANKS + len(SUITS)),
        )

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        features = self.shapes(levelled(crops))
        logits = self.names(features).float()
        ranks, suits = logits[:, :_RANKS], logits[:, _RANKS:]
        if not self.training:  # in use, any other letter is just "not an index"
            others = ranks[:, NOT_AN_INDEX:].logsumexp(1, keepdim=True)
            ranks = torch.cat([ranks[:, :NOT_AN_INDEX], others], 1)
        return ranks, suits, features


def _batch(rng: Random, art: Art, count: int) -> Batch:
    parts = zip(*draw_crops(rng, art, count), strict=True)
    return {
        key: torch.from_numpy(np.array(part))
        for key, part in zip(("crops", "ranks", "suits"), parts, strict=True)
    }


def train_reader(run: Run, art: Art, report: Report) -> None:
    device = best_device()
    reader = starting_network(Reader, run, READER_FILE)

    def loss_of(batches: list[Batch]) -> Tensor:
        crops, ranks, suits = (torch.cat([batch[key] for batch in batches]) for key in batches[0])
        with half_precision(device):
            rank_logits, suit_logits, _ = reader(crops.float())
        rank_loss = cross_entropy(rank_logits, ranks.long(), label_smoothing=0.001)
        suit_loss = cross_entropy(
            suit_logits, suits.long(), ignore_index=NO_SUIT, label_smoothing=0.001
        )
        return rank_loss + suit_loss

    draw = partial(_batch, art=art, count=LARGE_BATCH if run.large else BATCH)
    fit("reader", reader, draw, loss_of, run, report)
    outputs = ["ranks", "suits", "features"]
    export(reader.cpu(), run.folder / READER_FILE, (CROP_HEIGHT, CROP_WIDTH), outputs)


def export(network: nn.Module, file: Path, crop: tuple[int, int], outputs: list[str]) -> None:
    halved = {
        name: weights.half() if weights.ndim > 1 else weights
        for name, weights in network.state_dict().items()
    }
    torch.save(halved, file.with_suffix(".pt"))  # for a later run to start from
    # The newer exporter needs one more package, and writes source paths into the file.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            network.eval(),
            (torch.zeros(2, *crop, 3),),
            str(file),
            input_names=["crops"],
            output_names=outputs,
            dynamic_axes={name: {0: "count"} for name in ("crops", *outputs)},
            opset_version=17,
            dynamo=False,
        )
