"""Follows each arm from the edge of the picture to its fingertips."""

from cmath import phase
from collections.abc import Iterator
from itertools import pairwise

import cv2
import numpy as np

from referee_models.layout import Floats, Mask
from referee_vision.evidence import Arm, Point, unit
from referee_vision.frames import Region
from referee_vision.reading.background import Background
from referee_vision.reading.grid import grown, shrunk

_DIRECTIONS = np.exp(2j * np.pi * np.arange(120) / 120)
_ASKEW = 20  # directions, to the left and right of the middle of the picture
_APART = 8  # directions; two arms from one place differ by more
_AT_THE_WRIST = np.exp(1j * np.radians(np.arange(-60, 61, 12)))  # the turns that a hand can make
_STEP = 2  # cells along a line
_HOLE = 4  # steps of arm that are needed to make up for one that is not
_GAINS = np.array([-_HOLE] + [1] * 255, np.int16)  # for a step, by the value of the cover there
_LONGEST = 0.8  # of the picture's long edge
_THINNEST, _WIDEST = 0.25, 1.6  # card lengths, of an arm where it crosses the edge
_SHORTEST = 0.6  # card lengths, of the first arm from one place
_SECOND_ARM = 2.0  # card lengths, of another from there
_HAND = 1.0  # card lengths
_CORNER = 1.5  # card lengths from a corner, within which an arm's edge is in doubt
_PLAIN = 0.25  # card lengths; half the width of a patch with no print, which few cards have
_ALONG_THE_ARM = 0.85  # of the longest run, that the other lines through an arm reach
_ALONG_THE_HAND = 0.9  # the same, through a hand
_WHERE_TWO_MEET = 0.55  # of a run from edge to edge
_ANOTHER_PEAK = 1.6  # times the lowest run since the last peak
_MOST = 20  # arms; more than that is a change in the light


class ArmFinder:
    """An arm is the longest straight run from where it crosses the edge, then a bend for the hand.

    Straight runs keep arms apart where they cross, which their outlines do not.
    """

    def __init__(self, view: Region, cell: float) -> None:
        self._view, self._cell = view, cell
        left, top, right, bottom = view
        corners = [complex(left, top), complex(right - 1, top)]
        corners += [complex(right - 1, bottom - 1), complex(left, bottom - 1)]
        edges = pairwise([*corners, corners[0]])
        self._border = np.concatenate(
            [np.linspace(a, b, round(abs(b - a)), False) for a, b in edges]
        )
        self._border_cells = (
            self._border.imag.round().astype(int),
            self._border.real.round().astype(int),
        )
        self._middle = complex(left + right, top + bottom) / 2
        self._steps = np.arange(0, _LONGEST * max(right - left, bottom - top), _STEP)
        lines = _DIRECTIONS[:, None] * self._steps
        self._lines = np.dstack([lines.real, lines.imag]).round().astype(np.int16)

    def find(self, background: Background, card_length: float) -> list[Arm]:
        length = card_length / self._cell
        roots = list(self._roots(background.cover, length))
        if not 0 < len(roots) <= _MOST:
            return []
        cover = _without_cards(background, length)
        arms = []
        for root in roots:
            tips = list(self._tips(cover, root, length))
            if not tips:  # a card may be tossed by a hand that hardly comes into view
                carried = self._tips(background.cover, root, length)
                tips = [tip for tip in carried if abs(tip - root) < _SECOND_ARM * length]
            for tip in tips:
                edge = self._outwards(root, length)
                arms.append(Arm(self._in_pixels(root), self._in_pixels(tip), edge))
        return arms

    def _in_pixels(self, point: Point) -> Point:
        return (point + 0.5 + 0.5j) * self._cell

    def _roots(self, cover: Mask, length: float) -> Iterator[Point]:
        covered = cover[self._border_cells]
        if not covered.any():
            return
        start = int(covered.argmin())  # so that no run is cut in two
        covered = np.concatenate([covered[start:], covered[: start + 1]])
        ends = np.flatnonzero(covered[1:] != covered[:-1]).tolist()
        for first, last in zip(ends[::2], ends[1::2], strict=True):
            width = last - first
            if width < _THINNEST * length:
                continue
            parts = int(width / (_WIDEST * length)) + 1
            for part in range(parts):
                place = start + first + 1 + int(width * (part + 0.5) / parts)
                yield complex(self._border[place % len(self._border)])

    def _tips(self, cover: Mask, root: Point, length: float) -> Iterator[Point]:
        inwards = round(phase(self._middle - root) / (2 * np.pi) * len(_DIRECTIONS))
        chosen = np.arange(inwards - _ASKEW, inwards + _ASKEW + 1) % len(_DIRECTIONS)
        lines = self._lines[chosen]
        lines[..., 0] += round(root.real)
        lines[..., 1] += round(root.imag)
        runs = (_runs(cover, lines) * _STEP).tolist()
        for shortest in (_SHORTEST, _SECOND_ARM):
            if (reach := max(runs)) < shortest * length:
                return
            peak = runs.index(reach)
            # The longest line runs from corner to corner of an arm, so take the middle of several.
            beside = range(max(0, peak - _APART), min(len(runs), peak + _APART + 1))
            through = [line for line in beside if runs[line] > _ALONG_THE_ARM * reach]
            direction = unit(complex(_DIRECTIONS[chosen[through]].sum()))
            tip = root + direction * reach
            if reach > 2 * _SECOND_ARM * length and self._from_the_border(tip) < _STEP * 2:
                yield root + direction * reach * _WHERE_TWO_MEET  # two arms that meet in a line
            elif reach > _SECOND_ARM * length:
                yield self._fingertips(cover, tip, direction, length)
            else:
                yield tip
            _clear_peak(runs, peak)

    def _fingertips(self, cover: Mask, tip: Point, direction: Point, length: float) -> Point:
        wrist = tip - direction * _HAND * length
        directions = direction * _AT_THE_WRIST
        points = (wrist + directions[:, None] * np.arange(0, 2 * _HAND * length)).astype(
            np.complex64
        )
        lines = points.view(np.float32).reshape(*points.shape, 2)
        runs = _runs(cover, lines)
        longest = runs >= _ALONG_THE_HAND * runs.max()
        return complex(wrist + (directions * runs)[longest].mean())

    def _from_the_border(self, point: Point) -> float:
        left, top, right, bottom = self._view
        return min(point.real - left, right - point.real, point.imag - top, bottom - point.imag)

    def _outwards(self, root: Point, length: float) -> Point:
        left, top, right, bottom = self._view
        across = min(root.real - left, right - 1 - root.real)
        down = min(root.imag - top, bottom - 1 - root.imag)
        sure = min(1.0, max(across, down) / (_CORNER * length))
        if across < down:
            return complex(sure if root.real > (left + right) / 2 else -sure, 0)
        return complex(0, sure if root.imag > (top + bottom) / 2 else -sure)


def _without_cards(background: Background, length: float) -> Mask:
    """Cards would join one player's hand to another's. A white sleeve has no print, and stays."""
    solid = shrunk(background.cover, 1)
    if not background.paper_colour.is_known:
        return solid
    paper = background.paper
    plain = grown(shrunk(paper, round(_PLAIN * length)), round(_PLAIN * length) + 1)
    cards = shrunk(grown(paper & ~plain, 1), 1)
    return np.asarray(solid & ~cards)


def _runs(cover: Mask, lines: Floats) -> Floats:
    """For each line, how many steps are arm. An arm may match the cloth here and there."""
    covered = cv2.remap(cover, lines, None, cv2.INTER_NEAREST)
    gains = cv2.LUT(covered, _GAINS)
    return np.asarray(gains.cumsum(1, dtype=np.int16).argmax(1))


def _clear_peak(runs: list[int], peak: int) -> None:
    """Clears the lines through one arm: as far as they fall away to its left and right."""
    top = runs[peak]
    for places in (range(peak, -1, -1), range(peak + 1, len(runs))):
        lowest = top
        for place in places:
            if abs(place - peak) > _APART // 2 and runs[place] > _ANOTHER_PEAK * lowest + _STEP:
                break
            lowest = min(lowest, runs[place])
            runs[place] = 0
