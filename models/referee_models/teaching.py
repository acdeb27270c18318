"""Adapts the reader to one pack, with numpy alone.

The network stays as it is. A lesson is a linear correction to its answers, from its own features,
and it is kept small, so that whatever the examples say nothing about is read as before.
"""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from referee.cards import RANKS, SUITS, Card
from referee_models.drawing.camera import photograph, rough_crop
from referee_models.drawing.paint import any_point
from referee_models.layout import NOT_AN_INDEX, Floats, Picture
from referee_models.networks import Networks, softmax

PATCH_SIZE = 80  # pixels each way
PATCH_INDEX = np.array([(39.5, 29.5), (39.5, 49.5)], np.float32)  # its rank and its suit
_CROPS = 5000  # of indices
_CROPS_FOR_A_MISTAKE = 4
_BATCH = 64  # crops
_FEATURE_NORM = 10  # the mean length that features are scaled to
_STEPS = 150
_STEP_SIZE = 0.3
_MOMENTUM = 0.9
_WEIGHT_DECAY = 2e-3


def learn(networks: Networks, patches: Sequence[Picture], cards: Sequence[Card]) -> Floats:
    rng = Random(0)
    chosen = [number % len(patches) for number in range(_CROPS)]
    crops = [_another_view(rng, patches[number]) for number in chosen]
    crops += [_mistake(rng, rng.choice(patches)) for _ in range(_CROPS // _CROPS_FOR_A_MISTAKE)]
    batches = [
        networks.features(np.array(crops[first : first + _BATCH]))
        for first in range(0, len(crops), _BATCH)
    ]
    ranks, suits, features = map(np.concatenate, zip(*batches, strict=True))

    # A mistake is to be no index, and its suit is to stay as the reader has it.
    right = np.hstack([np.zeros_like(ranks), softmax(suits)])
    right[_CROPS:, NOT_AN_INDEX] = 1
    right[:_CROPS] = 0
    first_suit = ranks.shape[1]
    for row, number in enumerate(chosen):
        right[row, RANKS.index(cards[number].rank)] = 1
        right[row, first_suit + SUITS.index(cards[number].suit)] = 1
    scale = float(np.linalg.norm(features, axis=1).mean()) / _FEATURE_NORM
    return _fit(features / scale, ranks, suits, right) / scale


def _fit(features: Floats, ranks: Floats, suits: Floats, right: Floats) -> Floats:
    """Softmax regression on top of the reader's logits, by gradient descent with momentum."""
    lesson = np.zeros((features.shape[1], right.shape[1]), np.float32)
    speed = np.zeros_like(lesson)
    for _ in range(_STEPS):
        more_ranks, more_suits = np.hsplit(
            features @ (lesson + _MOMENTUM * speed), [ranks.shape[1]]
        )
        wrong = np.hstack([softmax(ranks + more_ranks), softmax(suits + more_suits)]) - right
        speed = _MOMENTUM * speed - _STEP_SIZE * (
            features.T @ wrong / len(wrong) + _WEIGHT_DECAY * lesson
        )
        lesson += speed
    return lesson


def _another_view(rng: Random, patch: Picture) -> Picture:
    """The same index from further off, and in other light."""
    size = round(PATCH_SIZE * rng.uniform(0.5, 1))
    small = cv2.resize(patch, (size, size), interpolation=cv2.INTER_AREA)
    index = (PATCH_INDEX + 0.5) * size / PATCH_SIZE - 0.5
    return rough_crop(rng, photograph(rng, small, size / PATCH_SIZE), index)


def _mistake(rng: Random, patch: Picture) -> Picture:
    """Print near an index, which must stay no index."""
    angle = rng.uniform(1.0, 2 * np.pi - 1.0)
    down = np.array([np.sin(angle), np.cos(angle)]) * rng.uniform(10, 20)
    start = PATCH_INDEX[1] + any_point(rng, -10, 10)
    return rough_crop(rng, photograph(rng, patch, 1), np.array([start, start + down]))
