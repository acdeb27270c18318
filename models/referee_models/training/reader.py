"""Trains the reader, a small network that names an upright index, and exports it."""

import warnings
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
from referee_models.training.loop import Report, Run, best_device, fit, half_precision

BATCH = 96
_RANKS = NOT_AN_INDEX + 1


def _layer(before: int, after: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, 3, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Reader(nn.Module):
    """Takes crops as OpenCV holds them (BGR, 0 to 255); gives rank and suit logits."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(3, 16),
            _layer(16, 48, 2),
            _layer(48, 48),
            _layer(48, 96, 2),
            _layer(96, 96),
            _layer(96, 128, 2),
            nn.Flatten(),
            nn.Linear(128 * (CROP_HEIGHT // 8) * (CROP_WIDTH // 8), 128, bias=False),
            nn.BatchNorm1d(128),
            nn.ReLU(inplace=True),
            nn.Linear(128, _RANKS + len(SUITS)),
        )

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        # Levelling each crop makes dim and bright light look alike.
        centred = crops - crops.mean((1, 2, 3), keepdim=True)
        levelled = centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 4)
        logits = self.layers(levelled.permute(0, 3, 1, 2)).float()
        return logits[:, :_RANKS], logits[:, _RANKS:]


def train_reader(run: Run, art: Art, report: Report) -> None:
    torch.manual_seed(run.seed)
    device = best_device()
    reader = Reader().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def loss_of(rng: Random) -> Tensor:
        crops, ranks, suits = (
            torch.from_numpy(np.array(part)).to(device)
            for part in zip(*draw_crops(rng, art, BATCH), strict=True)
        )
        with half_precision(device):
            rank_logits, suit_logits = reader(crops.float())
        rank_loss = cross_entropy(rank_logits, ranks.long(), label_smoothing=0.005)
        suit_loss = cross_entropy(
            suit_logits, suits.long(), ignore_index=NO_SUIT, label_smoothing=0.005
        )
        return rank_loss + suit_loss

    fit("reader", reader, loss_of, run, report)
    export_reader(reader.cpu(), run.folder)


def export_reader(reader: Reader, folder: Path) -> None:
    # The newer exporter needs one more package, and writes source paths into the file.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            reader.eval(),
            (torch.zeros(2, CROP_HEIGHT, CROP_WIDTH, 3),),
            str(folder / READER_FILE),
            input_names=["crops"],
            output_names=["ranks", "suits"],
            dynamic_axes={name: {0: "count"} for name in ("crops", "ranks", "suits")},
            opset_version=17,
            dynamo=False,
        )
