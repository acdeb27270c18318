"""Confidence and teaching, on simulated snapshots of packs that were left out of training.

Usage: python3 run.py benchmark unseen_packs confidence|calibration|teaching
It needs the train extra and the model card's packages. Each uses pictures of its own.
"""

import sys
import time
from itertools import pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np

from benchmarks.loose_deals import unseen_art
from referee.cards import ALL_CARDS
from referee.games.registry import GAMES
from referee_models.drawing.art import Art
from referee_models.networks import Networks
from referee_models.teaching import learn
from referee_vision.packs.examples import from_spread
from referee_vision.packs.spread import check_spread
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.photos import SURE, name_cards
from referee_vision.simulator.room import draw_sprites
from support.spreads import in_rows, snapshot, spread

SHARE = Path("/usr/share")
BANDS = (0.25, 0.5, 0.75, 0.9, 0.97, 0.99, 1.001)


def readings(seed, count):
    """For each card named or guessed, its confidence and whether it was right."""
    rng, detector, arts = Random(seed), CardDetector(Networks()), unseen_art()
    for number in range(count // 25):
        art = arts[number % len(arts)]
        sprites = draw_sprites(rng, art, rng.choice([0, 0, rng.uniform(0.2, 1)]))
        for card in rng.sample(ALL_CARDS, 25):
            for one in name_cards(detector, snapshot(rng, sprites[card], art)):
                yield one.confidence, one.card == card


def confidence(seed=1, count=2000):
    said, right = np.array(list(readings(int(seed), int(count)))).T
    print("| confidence | readings | its mean | right |\n|---|---|---|---|")
    error = 0
    for low, high in pairwise(BANDS):
        if (band := (low <= said) & (said < high)).any():
            error += band.mean() * abs(said[band].mean() - right[band].mean())
            print(f"| {low} to {high:.2f} | {band.sum()} ", end="")
            print(f"| {said[band].mean():.3f} | {right[band].mean():.3f} |")
    sure = right[said >= SURE]
    print(
        f"mean error {error:.4f}; precision {sure.mean():.4f}, recall {sure.sum() / int(count):.4f}"
    )


def calibration(seed=2, count=2000):
    """What to multiply the log odds by, and add, for the best fit: 1 and 0 if nothing is needed."""
    said, right = np.array(list(readings(int(seed), int(count)))).T
    terms = np.column_stack([np.log(said / (1 - said + 1e-6)), np.ones(len(said))])
    fit = np.zeros(2)
    for _ in range(30):
        chance = 1 / (1 + np.exp(-terms @ fit))
        fit += np.linalg.solve(
            (terms.T * chance * (1 - chance)) @ terms, terms.T @ (right - chance)
        )
    print(fit.round(2))


def teaching():
    # Not at the top, where collecting the tests would need the train extra.
    from referee_models.training.third_party_art import UNUSUAL_PACKS, add_pack

    game = GAMES["twenty-nine"]
    print("| pack | named by the spread | right before | wrong | right after | wrong | seconds |")
    for name in UNUSUAL_PACKS:
        add_pack(art := Art(), SHARE, name)
        sprites, rng = draw_sprites(Random(1), art), Random(name)
        pictures = [(card, snapshot(rng, sprites[card], art)) for card in sorted(game.pack) * 8]
        detector = CardDetector(networks := Networks())
        before, began = _marks(detector, pictures), time.perf_counter()
        checked = check_spread(detector, spread(sprites, in_rows(game)), game)
        networks.lesson = learn(networks, *zip(*from_spread(checked), strict=True))
        seconds, named = time.perf_counter() - began, len(game.pack) - len(checked.missing)
        print(f"| {name} | {named} | {before} | {_marks(detector, pictures)} | {seconds:.0f} |")


def _marks(detector, pictures):
    right = [
        one.card == card
        for card, picture in pictures
        for one in name_cards(detector, picture)
        if one.confidence >= SURE
    ]
    return f"{sum(right)}/{len(pictures)} | {right.count(False)}"


if __name__ == "__main__":
    cv2.setNumThreads(1)
    {job.__name__: job for job in (confidence, calibration, teaching)}[sys.argv[1]](*sys.argv[2:])
