"""Finds a small piece of one frame in another, to a fraction of a pixel and in any light."""

from typing import NamedTuple

import cv2
import numpy as np

from referee_models.layout import Floats
from referee_vision.evidence import Point
from referee_vision.frames import Frame, Region

_ALIKE = 0.82  # a correlation, which another card's index in the same place can reach
_SAME = 0.93  # a correlation
_SEARCH = 0.35  # of the patch's half-width, each way
_HALF_WIDTH = 12  # pixels; a larger patch is sampled more coarsely
_LEAST_HALF_WIDTH = 4  # pixels


class Found(NamedTuple):
    """Where a patch was found."""

    at: Point
    surely: bool


class Patch:
    """The print around a point."""

    def __init__(self, frame: Frame, at: Point, reach: float) -> None:
        self._stride = max(1, round(reach / _HALF_WIDTH))
        self._reach = max(_LEAST_HALF_WIDTH, round(reach))
        self._margin = (round(_SEARCH * self._reach / self._stride) + 1) * self._stride
        region = around(frame, at, self._reach)
        self._offset = at - complex(region.left, region.top)
        self._print = self._sampled(frame, region)

    def find(self, frame: Frame, near: Point, alike: float = _ALIKE) -> Found | None:
        region = around(frame, near, self._reach + self._margin)
        searched = self._sampled(frame, region)
        if not self._print.size or min(np.subtract(searched.shape, self._print.shape)) < 0:
            return None
        scores = cv2.matchTemplate(searched, self._print, cv2.TM_CCOEFF_NORMED)
        _, best, _, (x, y) = cv2.minMaxLoc(scores)
        if best < alike:
            return None
        peak = complex(x + _between(scores[y], x), y + _between(scores[:, x], y))
        at = complex(region.left, region.top) + peak * self._stride + self._offset
        return Found(at, best >= _SAME)

    def _sampled(self, frame: Frame, region: Region) -> Floats:
        grey, shrink = frame.grey(region), 1 / self._stride
        if self._stride == 1 or min(grey.shape) < 2 * self._stride:
            return np.array(grey)
        return cv2.resize(grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)


def around(frame: Frame, at: Point, reach: int) -> Region:
    width, height = frame.size
    x, y = min(max(round(at.real), 1), width - 1), min(max(round(at.imag), 1), height - 1)
    return Region(
        max(x - reach, 0), max(y - reach, 0), min(x + reach, width), min(y + reach, height)
    )


def _between(scores: Floats, peak: int) -> float:
    """How far from its best sample the top of a curve lies."""
    if not 0 < peak < len(scores) - 1:
        return 0
    before, top, after = scores[peak - 1 : peak + 2].tolist()
    return float((after - before) / (2 * (2 * top - before - after) + 1e-9))
