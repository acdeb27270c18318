"""Decides on a tiny copy of each frame where the model need look: what changed, and is still."""

from collections.abc import Iterable

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.reading.spotter import Region

_CELLS = 72  # along the short side, which makes a cell about the size of an index
_MOVING, _CHANGED = 14, 16  # grey levels
_LOOKS = 2  # one look can miss a card
_MARGIN = 9  # cells around a change, because the finder needs to see most of the card


def _differs(a: Picture, b: Picture, by: int) -> Mask:
    blue, green, red = cv2.split(cv2.absdiff(a, b))
    return np.asarray(cv2.max(cv2.max(blue, green), red) > by, np.uint8)


def _grown(mask: Mask, cells: int) -> Mask:
    return cv2.dilate(mask, np.ones((2 * cells + 1, 2 * cells + 1), np.uint8))


class Motion:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._cell = min(width, height) / _CELLS
        self.tiny_size = round(width / self._cell), round(height / self._cell)
        self._before: Picture | None = None
        self._last_read = np.zeros((*self.tiny_size[::-1], 3), np.uint8)
        self._owed = np.full(self.tiny_size[::-1], _LOOKS, np.uint8)
        self._moving = np.ones_like(self._owed)
        self._looked = np.zeros_like(self._owed)

    def regions(self, tiny: Picture, wanted: Iterable[Floats]) -> list[Region]:
        """Where to look in this frame. `wanted` are points that need another look."""
        before, self._before = self._before, tiny
        if before is None:
            return []
        self._moving = _grown(_differs(tiny, before, _MOVING), 1)
        still = self._moving == 0
        self._owed[still & (_differs(tiny, self._last_read, _CHANGED) > 0)] = _LOOKS
        for point in wanted:
            self._owed[self._cell_of(point)] = max(1, self._owed[self._cell_of(point)])
        due = np.asarray(still & (self._owed > 0), np.uint8)
        self._looked = _grown(due, 2) & still
        self._owed -= due
        self._last_read[self._looked > 0] = tiny[self._looked > 0]
        outlines, _ = cv2.findContours(
            _grown(due, _MARGIN), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )
        return [self._region(*cv2.boundingRect(outline)) for outline in outlines]

    def looked_at(self, point: Floats) -> bool:
        """Whether a reading here, or the lack of one, can be believed in this frame."""
        return bool(self._looked[self._cell_of(point)])

    def is_still(self, point: Floats) -> bool:
        return not self._moving[self._cell_of(point)]

    def _cell_of(self, point: Floats) -> tuple[int, int]:
        columns, rows = self.tiny_size
        x, y = (int(along / self._cell) for along in point)
        return min(max(y, 0), rows - 1), min(max(x, 0), columns - 1)

    def _region(self, x: int, y: int, columns: int, rows: int) -> Region:
        left, top, right, bottom = (round(v * self._cell) for v in (x, y, x + columns, y + rows))
        return Region(left, top, min(right, self._width), min(bottom, self._height))
