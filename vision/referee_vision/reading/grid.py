"""The coarse grid on which movement is watched. A cell is about half an index across."""

from functools import cache

import cv2
import numpy as np

from referee_models.layout import Mask, Picture
from referee_vision.evidence import Point
from referee_vision.frames import Region

_CELLS = 90  # along the picture's short edge
_SPECK = 99  # the mean of a mask over a cell and its neighbours, up to which the cell is a speck


class Grid:
    """Converts between a picture's pixels and cells."""

    def __init__(self, width: int, height: int) -> None:
        self._whole = width, height
        self.cell = min(width, height) / _CELLS
        self.size = round(width / self.cell), round(height / self.cell)
        self.shape = self.size[::-1]

    def cell_of(self, point: Point) -> tuple[int, int]:
        x, y = int(point.real / self.cell), int(point.imag / self.cell)
        return min(max(y, 0), self.shape[0] - 1), min(max(x, 0), self.shape[1] - 1)

    def around(self, point: Point, reach: float) -> tuple[slice, slice]:
        row, column = self.cell_of(point)
        cells = round(reach / self.cell)
        return (
            slice(max(row - cells, 0), row + cells + 1),
            slice(max(column - cells, 0), column + cells + 1),
        )

    def regions(self, cells: Mask) -> list[Region]:
        outlines, _ = cv2.findContours(cells, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        boxes = np.array([cv2.boundingRect(outline) for outline in outlines])
        boxes[:, 2:] += boxes[:, :2]
        even = (boxes * self.cell / 2).round().astype(int) * 2  # as the colour planes are
        return [Region(*box) for box in np.minimum(even, self._whole * 2).tolist()]


def differs(a: Picture, b: Picture, by: int) -> Mask:
    """255 where any colour does."""
    over = cv2.threshold(cv2.absdiff(a, b), by, 255, cv2.THRESH_BINARY)[1]
    return cv2.threshold(cv2.cvtColor(over, cv2.COLOR_BGR2GRAY), 0, 255, cv2.THRESH_BINARY)[1]


def where(condition: Mask) -> Mask:
    return np.asarray(condition.view(np.uint8) * np.uint8(255))


def count(mask: Mask) -> int:
    return cv2.countNonZero(mask)


def copy_where(mask: Mask, source: Picture, target: Picture) -> None:
    cv2.copyTo(source, mask, target)


def without_specks(mask: Mask) -> Mask:
    return mask & where(cv2.blur(mask, (3, 3)) > _SPECK)


def grown(mask: Mask, cells: int) -> Mask:
    return cv2.dilate(mask, _square(cells))


def shrunk(mask: Mask, cells: int) -> Mask:
    return cv2.erode(mask, _square(cells))


@cache
def _square(cells: int) -> Mask:
    return np.ones((2 * cells + 1, 2 * cells + 1), np.uint8)
