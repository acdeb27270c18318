"""How a stored picture is turned and flipped for showing. PyAV reads the tag but leaves it."""

import struct
from math import atan2, degrees
from typing import NamedTuple

import av
import numpy as np

from referee_models.layout import Picture

_MATRIX = struct.Struct("=9i")


class Orientation(NamedTuple):
    """A flip from left to right, and then so many quarter turns anticlockwise."""

    flipped: bool = False
    turns: int = 0

    def apply(self, stored: Picture) -> Picture:
        """A view, with nothing copied."""
        return np.rot90(stored[:, ::-1] if self.flipped else stored, self.turns)


AS_STORED = Orientation()


def orientation_of(frame: av.VideoFrame) -> Orientation:
    """FFmpeg's display matrix shows the stored point (x, y) at (ax + cy, bx + dy)."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return AS_STORED
    a, b, _, c, d, *_ = _MATRIX.unpack(bytes(matrix))
    # A flip from left to right leaves the y axis alone, so that axis gives the turn.
    return Orientation(flipped=a * d < b * c, turns=round(degrees(atan2(c, d)) / 90) % 4)
