"""A picture of layers on a table, which is drawn again only where they have changed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from referee_models.drawing.paint import Point
from referee_models.layout import Floats, Picture
from referee_vision.simulator.cutouts import Cutout, paste

_BAND = 90  # rows. Work is done band by band, as one box round a slanting arm is mostly empty.

Columns = tuple[int, int]  # the first, and one past the last
Layer = tuple[Cutout, Floats]  # with the 3x3 map from its card lengths to the picture


class _Placed(NamedTuple):
    """A layer, and the columns that it covers in each band."""

    cutout: Cutout
    place: Floats
    columns: dict[int, Columns]


class Canvas:
    """The lit picture of the last frame, kept so that the next can be made from it."""

    def __init__(self, table: Picture, shade: Picture | None, light: float) -> None:
        """In `shade`, 255 is full light."""
        self._table = table
        self._shade = shade
        self._light = light
        self._picture = np.empty_like(table)
        self._shown: dict[tuple[int, bytes], _Placed] = {}
        height, width = table.shape[:2]
        self._stale = {top: [(0, width)] for top in range(0, height, _BAND)}

    def show(self, layers: Sequence[Layer]) -> Picture:
        """From bottom to top. The picture is the canvas's own, and changes with the next call."""
        before = self._shown
        self._shown = {}
        for cutout, place in layers:
            key = id(cutout), place.tobytes()
            self._shown[key] = before.get(key) or self._place(cutout, place)
        for key in before.keys() ^ self._shown.keys():
            for top, columns in (before.get(key) or self._shown[key]).columns.items():
                self._stale[top].append(columns)
        for top, stale in self._stale.items():
            for left, right in _merged(stale):
                self._draw(top, left, right)
            stale.clear()
        return self._picture

    def _place(self, cutout: Cutout, place: Floats) -> _Placed:
        rows, columns = cutout.pixels.shape[:2]
        box = [[0, columns, columns, 0], [0, 0, rows, rows], [1, 1, 1, 1]]
        xs, ys, depths = (place @ cutout.units @ box).tolist()
        if min(depths) <= 0:  # behind a slanted camera
            return _Placed(cutout, place, {})
        corners = [(x / depth, y / depth) for x, y, depth in zip(xs, ys, depths, strict=True)]
        height, width = self._table.shape[:2]
        return _Placed(cutout, place, dict(_covered(corners, width, height)))

    def _draw(self, top: int, left: int, right: int) -> None:
        rows = slice(top, top + _BAND)
        part = self._picture[rows, left:right]
        part[:] = self._table[rows, left:right]
        for cutout, place, columns in self._shown.values():
            first, last = columns.get(top, (0, 0))
            first, last = max(first, left), min(last, right)
            if first < last:
                into = np.array([[1, 0, -first], [0, 1, -top], [0, 0, 1]])
                paste(self._picture[rows, first:last], cutout, into @ place)
        if self._shade is not None:
            cv2.multiply(part, self._shade[rows, left:right], part, scale=self._light / 255)
        elif self._light != 1:
            cv2.convertScaleAbs(part, part, alpha=self._light)


def _covered(corners: list[Point], width: int, height: int) -> Iterator[tuple[int, Columns]]:
    xs, ys = zip(*corners, strict=True)
    if max(xs) < 0 or min(xs) >= width:
        return
    edges = list(pairwise([*corners, corners[0]]))
    first_band = max(0, int(min(ys))) // _BAND * _BAND
    for top in range(first_band, min(height, int(max(ys)) + 1), _BAND):
        across = [x for x, y in corners if top <= y <= top + _BAND]
        for (x0, y0), (x1, y1) in edges:
            for y in (top, top + _BAND):
                if (y0 < y) != (y1 < y):
                    across.append(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
        if across:
            left, right = max(0, int(min(across)) - 1), min(width, int(max(across)) + 2)
            if left < right:
                yield top, (left, right)


def _merged(stretches: Iterable[Columns]) -> list[Columns]:
    merged: list[Columns] = []
    for left, right in sorted(stretches):
        if merged and left <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged
