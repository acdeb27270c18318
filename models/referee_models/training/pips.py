"""Trains the network that tells a suit from a card's large pips, where its index is too small."""

from functools import partial
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from referee.cards import SUITS
from referee_models.drawing.arms import FINGERTIP
from referee_models.drawing.art import Art
from referee_models.drawing.camera import photograph
from referee_models.drawing.faces import LENGTH, Face
from referee_models.drawing.paint import lay, noise, placement, project
from referee_models.drawing.tables import draw_table
from referee_models.layout import HALF_HEIGHT, HALF_WIDTH, PIPS_FILE, Picture, half_transform
from referee_models.training.loop import Batch, Report, Run, best_device, fit, half_precision
from referee_models.training.reader import export, layer, levelled, starting_network
from referee_models.training.scenes import HALF_COVERED, SpriteSet, index_shows, tilt

BATCH = 64
_PATCH = 120  # the most pixels that are drawn; larger cards are shrunk before they are read


class Pips(nn.Module):
    """Takes half a card as OpenCV holds it, and gives suit logits."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            layer(3, 16, 2),
            layer(16, 32),
            layer(32, 48, 2),
            layer(48, 48),
            layer(48, 64, 2),
            layer(64, 64),
            layer(64, 64, 2),
            nn.Flatten(),
            nn.Linear(64 * 4 * 4, len(SUITS)),
        )

    def forward(self, crops: Tensor) -> Tensor:
        logits: Tensor = self.shapes(levelled(crops))
        return logits.float()


def train_pips(run: Run, art: Art, report: Report) -> None:
    device = best_device()
    pips = starting_network(Pips, run, PIPS_FILE)

    def loss_of(batches: list[Batch]) -> Tensor:
        crops, suits = (torch.cat([batch[key] for batch in batches]) for key in batches[0])
        with half_precision(device):
            return cross_entropy(pips(crops.float()), suits, label_smoothing=0.002)

    fit("pips", pips, partial(_batch, art=art), loss_of, run, report)
    export(pips.cpu(), run.folder / PIPS_FILE, (HALF_HEIGHT, HALF_WIDTH), ["suits"])


def _batch(rng: Random, art: Art) -> Batch:
    sprites = SpriteSet.draw(rng, art, faces=BATCH // 5)
    table = draw_table(rng, 128, art)
    faces = rng.choices(sprites.faces, k=BATCH // 2)
    crops = [crop for face in faces for crop in _draw_half(rng, face, sprites, table)]
    suits = torch.tensor([SUITS.index(face.card.suit) for face in faces])
    return {"crops": torch.from_numpy(np.array(crops)), "suits": suits.repeat_interleave(2)}


def _draw_half(rng: Random, face: Face, sprites: SpriteSet, table: Picture) -> list[Picture]:
    """Two photographs. Other cards lie under and over it, and their pips must not be believed."""
    size = rng.randint(84, _PATCH)
    corner = rng.randrange(len(face.indices))
    scale = size * 0.95 / LENGTH
    patch = table[:size, :size].copy()
    ends = np.array([face.indices[corner][0], (face.pack.width / 2, LENGTH / 2)])
    middle = np.array([size / 2, size / 2])
    transform = tilt(rng, size / 2) @ placement(
        np.average(ends, 0, [0.4, 0.6]), middle, rng.uniform(0, 7), scale
    )

    def lay_another(onto: Picture) -> Picture:
        at, angle = middle + noise(rng, 2) * size * 0.4, rng.uniform(0, 7)
        if rng.random() < 0.15:
            return lay(onto, sprites.arm, placement(FINGERTIP, at, angle, scale), 0.3)
        other = rng.choice(sprites.faces)
        place = placement((other.pack.width / 2, LENGTH / 2), at, angle, scale)
        return lay(onto, other.sprite, place, rng.uniform(0.1, 0.45))

    if rng.random() < 0.5:
        lay_another(patch)
    lay(patch, face.sprite, transform, 0.3)
    if rng.random() < 0.5:
        covered = patch.copy()
        showing = lay_another(covered) < HALF_COVERED
        if index_shows(face, corner, transform, showing):
            patch = covered
    # The finder knows where a rank is far better than where the card's centre is.
    return [
        cv2.warpAffine(
            photograph(rng, patch, size / 105),
            half_transform(*(project(transform, ends) + noise(rng, 2, 2) * [[0.6], [size / 26]])),
            (HALF_WIDTH, HALF_HEIGHT),
            borderMode=cv2.BORDER_REPLICATE,
        )
        for _ in range(2)
    ]
