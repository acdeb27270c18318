"""A frame of video. Only the parts that someone looks at are converted to BGR."""

from functools import cached_property
from typing import NamedTuple

import av
import cv2
import numpy as np

from referee_models.layout import Picture

# From Y, U, V and a constant, by BT.601. The reader is indifferent to the slight tint of BT.709.
_FULL = np.array([[1, 1.772, 0, -226.8], [1, -0.344, -0.714, 135.5], [1, 0, 1.402, -179.5]])
_STUDIO = np.array(
    [[1.164, 2.017, 0, -276.8], [1.164, -0.392, -0.813, 135.6], [1.164, 0, 1.596, -222.9]]
)
_PLANAR = ("yuv420p", "yuv422p", "yuv444p", "yuvj420p", "yuvj422p", "yuvj444p")


class Region(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Frame:
    def __init__(self, at: float, raw: Picture | av.VideoFrame) -> None:
        self.at = at
        self.dropped = 0  # just before this one, for want of time to read them
        # Pictures were lost just before this one, for long enough that a card could have come
        # and gone, or for an unknown time.
        self.after_gap = False
        self._raw, self._turns, self._to_bgr = raw, 0, _STUDIO
        if isinstance(raw, av.VideoFrame):
            # Phones store portrait video on its side, with a tag that PyAV does not apply.
            self._turns = round(raw.rotation / 90) % 4
            self.size = (raw.height, raw.width) if self._turns % 2 else (raw.width, raw.height)
            if raw.format.name.startswith("yuvj") or raw.color_range == 2:
                self._to_bgr = _FULL
        else:
            self.size = raw.shape[1], raw.shape[0]

    @cached_property
    def picture(self) -> Picture:
        if not isinstance(self._raw, av.VideoFrame):
            return self._raw
        return np.ascontiguousarray(np.rot90(self._raw.to_ndarray(format="bgr24"), self._turns))

    def upright(self) -> av.VideoFrame:
        if isinstance(self._raw, av.VideoFrame) and not self._turns:
            return self._raw
        return av.VideoFrame.from_ndarray(self.picture, "bgr24")

    @cached_property
    def _planes(self) -> list[Picture]:
        if not isinstance(self._raw, av.VideoFrame) or self._raw.format.name not in _PLANAR:
            return []
        return [
            np.asarray(plane).reshape(-1, plane.line_size)[: plane.height, : plane.width]
            for plane in self._raw.planes
        ]

    def shrunk(self, width: int, height: int) -> Picture:
        if not self._planes:
            return _shrunk(self.picture, width, height)
        size = (height, width) if self._turns % 2 else (width, height)
        small = cv2.merge([_shrunk(plane, *size) for plane in self._planes])
        return np.ascontiguousarray(np.rot90(cv2.transform(small, self._to_bgr), self._turns))

    def grey(self, region: Region) -> Picture:
        if not self._planes:
            return cv2.cvtColor(self.part(region), cv2.COLOR_BGR2GRAY)
        left, top, right, bottom = region
        return np.rot90(self._planes[0], self._turns)[top:bottom, left:right]

    def part(self, region: Region) -> Picture:
        left, top, right, bottom = region
        if not self._planes:
            return self.picture[top:bottom, left:right]
        parts = []
        for plane in (np.rot90(plane, self._turns) for plane in self._planes):
            down, across = (round(self.size[1 - n] / plane.shape[n]) for n in (0, 1))
            part = plane[top // down : -(-bottom // down), left // across : -(-right // across)]
            parts.append(cv2.resize(part, (right - left, bottom - top)))
        return cv2.transform(cv2.merge(parts), self._to_bgr)


def _shrunk(picture: Picture, width: int, height: int) -> Picture:
    """Averaging every pixel would cost as much as decoding. Sixteen for each cell will do."""
    if picture.shape[1] > 2 * width:
        picture = cv2.resize(picture, (2 * width, 2 * height), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
