"""A frame of video. Only the parts that someone looks at are converted to BGR."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange

from referee_models.layout import Picture
from referee_vision.orientation import AS_STORED, Orientation

# From Y, U, V and a constant, by BT.601. The reader is indifferent to the slight tint of BT.709.
_FULL = np.array([[1, 1.772, 0, -226.8], [1, -0.344, -0.714, 135.5], [1, 0, 1.402, -179.5]])
_STUDIO = np.array(
    [[1.164, 2.017, 0, -276.8], [1.164, -0.392, -0.813, 135.6], [1.164, 0, 1.596, -222.9]]
)
_PLANAR = ("yuv420p", "yuv422p", "yuv444p", "yuvj420p", "yuvj422p", "yuvj444p")


class Region(NamedTuple):
    """A rectangle of a picture, in pixels. Its right and bottom are just outside it."""

    left: int
    top: int
    right: int
    bottom: int


class Frame:
    """One picture and its time. Every size and region is of the picture as it is displayed."""

    def __init__(
        self,
        at: float,
        raw: Picture | av.VideoFrame,
        orientation: Orientation = AS_STORED,
        coded: av.VideoFrame | None = None,
    ) -> None:
        """`coded` is the picture as its stream held it, before its pixels were made square."""
        self.at = at
        self.dropped = 0  # just before this one, for want of time to read them
        # Pictures were lost just before this one, for long enough that a card could have come
        # and gone, or for an unknown time.
        self.after_gap = False
        self.orientation = orientation
        self.coded = coded
        self._raw = raw
        self._to_bgr = _STUDIO
        if isinstance(raw, av.VideoFrame):
            sideways = orientation.turns % 2
            self.size = (raw.height, raw.width) if sideways else (raw.width, raw.height)
            if raw.format.name.startswith("yuvj") or raw.color_range == ColorRange.JPEG:
                self._to_bgr = _FULL
        else:
            self.size = raw.shape[1], raw.shape[0]

    @property
    def is_stretched(self) -> bool:
        return self.coded is not None and self.coded is not self._raw

    @cached_property
    def picture(self) -> Picture:
        if not isinstance(self._raw, av.VideoFrame):
            return self._raw
        return np.ascontiguousarray(self.orientation.apply(self._raw.to_ndarray(format="bgr24")))

    def upright(self) -> av.VideoFrame:
        if isinstance(self._raw, av.VideoFrame) and self.orientation == AS_STORED:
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
        size = (height, width) if self.orientation.turns % 2 else (width, height)
        small = cv2.merge([_shrunk(plane, *size) for plane in self._planes])
        return np.ascontiguousarray(self.orientation.apply(cv2.transform(small, self._to_bgr)))

    def grey(self, region: Region) -> Picture:
        if not self._planes:
            return cv2.cvtColor(self.part(region), cv2.COLOR_BGR2GRAY)
        left, top, right, bottom = region
        return self.orientation.apply(self._planes[0])[top:bottom, left:right]

    def part(self, region: Region) -> Picture:
        left, top, right, bottom = region
        if not self._planes:
            return self.picture[top:bottom, left:right]
        parts = []
        for plane in map(self.orientation.apply, self._planes):
            # A colour plane may have one sample for several pixels.
            across = round(self.size[0] / plane.shape[1])
            down = round(self.size[1] / plane.shape[0])
            part = plane[top // down : ceil(bottom / down), left // across : ceil(right / across)]
            parts.append(cv2.resize(part, (right - left, bottom - top)))
        return cv2.transform(cv2.merge(parts), self._to_bgr)


def _shrunk(picture: Picture, width: int, height: int) -> Picture:
    """Averaging every pixel would cost as much as decoding. Sixteen for each cell will do."""
    if picture.shape[1] > 2 * width:
        picture = cv2.resize(picture, (2 * width, 2 * height), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
