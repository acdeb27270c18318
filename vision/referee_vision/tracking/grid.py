"""The coarse grid on which movement is watched. A cell is about half an index across."""

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture
from referee_vision.video.frames import Region

_CELLS = 90  # along the short side


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self._whole = width, height
        self.cell = min(width, height) / _CELLS
        self.size = round(width / self.cell), round(height / self.cell)
        self.shape = self.size[::-1]

    def cell_of(self, point: Floats) -> tuple[int, int]:
        x, y = int(point[0] / self.cell), int(point[1] / self.cell)
        return min(max(y, 0), self.shape[0] - 1), min(max(x, 0), self.shape[1] - 1)

    def around(self, point: Floats, reach: float) -> tuple[slice, slice]:
        (row, column), cells = self.cell_of(point), round(reach / self.cell)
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
    return cv2.bitwise_not(cv2.inRange(cv2.absdiff(a, b), np.zeros(3), np.full(3, float(by))))


def grown(mask: Mask, cells: int) -> Mask:
    return cv2.dilate(mask, np.ones((2 * cells + 1, 2 * cells + 1), np.uint8))
