"""Ranks in the lettering of card makers, which no font has: squared bowls, a flat-topped 3."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from referee_models.drawing.paint import SUBPIXEL_BITS, Point, trim
from referee_models.layout import Mask

Stroke = list[Point]
_HEIGHT = 64


@dataclass(frozen=True)
class _Pen:
    """Draws the centre lines of a letter in a unit square, y downwards."""

    rng: Random
    squareness: float
    serif: float

    def arc(self, box: tuple[float, float, float, float], start: float, end: float) -> Stroke:
        """Part of the rounded shape in `box`; angles run clockwise from three o'clock."""
        left, top, right, bottom = box
        angles = np.radians(np.linspace(start, end, 25))
        x, y = (np.sign(v) * np.abs(v) ** self.squareness for v in (np.cos(angles), np.sin(angles)))
        across, down = left + (x + 1) / 2 * (right - left), top + (y + 1) / 2 * (bottom - top)
        return list(zip(across, down, strict=True))

    def slabs(self, *ends: Point) -> list[Stroke]:
        return [[(x - self.serif, y), (x + self.serif, y)] for x, y in ends if self.serif]

    def spur(self, x: float, y: float, length: float) -> list[Stroke]:
        return [[(x, y), (x, y + length)]] if self.serif and self.rng.random() < 0.75 else []

    def ace(self) -> list[Stroke]:
        bar, apex = self.rng.uniform(0.6, 0.76), self.rng.uniform(0, 0.08)
        inset = 0.5 * (1 - bar)
        legs: Stroke = [(0, 1), (0.5 - apex, 0), (0.5 + apex, 0), (1, 1)]
        return [legs, [(inset, bar), (1 - inset, bar)], *self.slabs((0, 1), (1, 1))]

    def two(self) -> list[Stroke]:
        bowl = self.arc((0, 0, 1, self.rng.uniform(0.45, 0.6)), self.rng.uniform(165, 200), 385)
        knee = [(0.08, self.rng.uniform(0.72, 0.85))] if self.rng.random() < 0.5 else []
        return [[*bowl, *knee, (0, 1), (1, 1)], *self.spur(1, 1, -0.15)]

    def three(self) -> list[Stroke]:
        waist, tail = self.rng.uniform(0.34, 0.48), self.rng.uniform(135, 180)
        belly = self.arc((0, waist, 1, 1), self.rng.uniform(-115, -90), tail)
        if self.rng.random() < 0.75:
            top = [(0.04, 0), (self.rng.uniform(0.85, 1), 0), (belly[0][0] - 0.05, waist + 0.02)]
            return [[*top, *belly], *self.spur(0.04, 0, 0.14)]
        return [self.arc((0.05, 0, 0.95, waist), 190, 455), belly]

    def four(self) -> list[Stroke]:
        stem, bar = self.rng.uniform(0.68, 0.8), self.rng.uniform(0.63, 0.76)
        return [[(stem, 1), (stem, 0), (0, bar), (1.05, bar)], *self.slabs((stem, 1))]

    def five(self) -> list[Stroke]:
        belly = self.arc((0, self.rng.uniform(0.3, 0.42), 1, 1), -145, self.rng.uniform(135, 178))
        return [[(0.92, 0), (self.rng.uniform(0.03, 0.18), 0), *belly]]

    def six(self) -> list[Stroke]:
        loop = self.rng.uniform(0.33, 0.45)
        if self.rng.random() < 0.7:
            hood = self.arc((0, 0, 1, self.rng.uniform(0.45, 0.7)), 180, self.rng.uniform(290, 345))
        else:
            hood = self.arc((0, 0, 1.6, 1.3), 180, self.rng.uniform(250, 272))
        return [self.arc((0, loop, 1, 1), 0, 360), [(0, (1 + loop) / 2), *hood]]

    def seven(self) -> list[Stroke]:
        foot, bow = self.rng.uniform(0.2, 0.45), self.rng.uniform(0, 0.12)
        leg = [(1 + (foot - 1) * t - bow * np.sin(np.pi * t), t) for t in np.linspace(0, 1, 9)]
        return [[(0, 0), *leg], *self.spur(0, 0, 0.16)]

    def eight(self) -> list[Stroke]:
        waist, inset = self.rng.uniform(0.42, 0.5), self.rng.uniform(0.01, 0.1)
        return [self.arc((inset, 0, 1 - inset, waist), 0, 360), self.arc((0, waist, 1, 1), 0, 360)]

    def nine(self) -> list[Stroke]:
        return [[(1 - x, 1 - y) for x, y in stroke] for stroke in self.six()]

    def ten(self) -> list[Stroke]:
        flag: Stroke = [(-0.16, 0.13)] if self.rng.random() < 0.25 else []
        nought = self.arc((self.rng.uniform(0.38, 0.52), 0, 1.2, 1), 0, 360)
        feet: list[Stroke] = (
            [[(-0.12, y), (0.12, y)] for y in (0, 1)] if self.rng.random() < 0.2 else []
        )
        return [[*flag, (0, 0), (0, 1)], nought, *feet]

    def jack(self) -> list[Stroke]:
        hook = self.arc((0, self.rng.uniform(0.45, 0.65), 0.8, 1), 0, self.rng.uniform(150, 195))
        return [[(0.8, 0), *hook], *self.slabs((0.8, 0), (0.7, 0))]

    def queen(self) -> list[Stroke]:
        foot = self.rng.uniform(0.86, 1)
        tails: list[Stroke] = [
            [(0.5, 0.68), (1.1, 1.04)],
            [(-0.1, 0.72), (0.3, 0.66), (0.6, 0.76), (0.9, 0.98), (1.15, 0.96)],
            [(0.1, 0.76), (0.45, 0.7), (0.7, 0.85), (0.85, 1.04), (1.15, 1.04)],
            [(0.45, foot), (0.7, foot + 0.14), (1.1, foot + 0.14)],
            [(0.62, 0.8), (0.95, 1.02), (1.2, 0.98)],
        ]
        return [self.arc((0, 0, 1, foot), 0, 360), self.rng.choice(tails)]

    def king(self) -> list[Stroke]:
        joint, fork = self.rng.uniform(0.52, 0.7), self.rng.uniform(0.1, 0.4)
        arm, leg = [(0.92, 0), (0, joint)], [(0.92 * fork, joint * (1 - fork)), (1, 1)]
        return [[(0, 0), (0, 1)], arm, leg, *self.slabs((0, 0), (0, 1), (0.92, 0), (1, 1))]


_LETTERS = {
    "A": _Pen.ace,
    "2": _Pen.two,
    "3": _Pen.three,
    "4": _Pen.four,
    "5": _Pen.five,
    "6": _Pen.six,
    "7": _Pen.seven,
    "8": _Pen.eight,
    "9": _Pen.nine,
    "10": _Pen.ten,
    "J": _Pen.jack,
    "Q": _Pen.queen,
    "K": _Pen.king,
}


def draw_rank(rng: Random, rank: str) -> Mask:
    serif = rng.uniform(0.14, 0.28) if rng.random() < 0.75 else 0.0
    pen = _Pen(rng, rng.uniform(0.35, 1.05), serif)
    width, weight = rng.uniform(26, 40), rng.randint(3, 13)
    mask = np.zeros((_HEIGHT + 40, 100), np.uint8)
    for stroke in _LETTERS[rank](pen):
        points = np.round(
            (np.array(stroke) * (width, _HEIGHT) + (26, 12)) * 2**SUBPIXEL_BITS
        ).astype(np.int32)
        thickness = min(weight, 8) if rank == "10" else weight
        cv2.polylines(mask, [points], False, 255, thickness, cv2.LINE_AA, SUBPIXEL_BITS)
    if rng.random() < 0.35 and weight < 8:  # thick uprights, thin crossbars
        return trim(cv2.dilate(mask, np.ones((1, rng.randint(2, 5)), np.uint8)))
    return trim(mask)
