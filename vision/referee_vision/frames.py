"""A frame of video. A file's frames are converted to BGR only if someone looks at them."""

from functools import cached_property

import av
import cv2
import numpy as np

from referee_models.layout import Picture


class Frame:
    def __init__(self, at: float, raw: Picture | av.VideoFrame) -> None:
        self.at = at
        self._raw = raw
        if isinstance(raw, av.VideoFrame):
            # Phones store portrait video on its side, with a tag that PyAV does not apply.
            self._turns = round(raw.rotation / 90) % 4
            self.size = (raw.height, raw.width) if self._turns % 2 else (raw.width, raw.height)
        else:
            self.size = raw.shape[1], raw.shape[0]

    @cached_property
    def picture(self) -> Picture:
        return self.shrunk(*self.size) if isinstance(self._raw, av.VideoFrame) else self._raw

    def shrunk(self, width: int, height: int) -> Picture:
        if not isinstance(self._raw, av.VideoFrame):
            return cv2.resize(self._raw, (width, height), interpolation=cv2.INTER_AREA)
        if self._turns % 2:
            width, height = height, width
        converted = self._raw.reformat(width, height, "bgr24", interpolation="AREA")
        return np.ascontiguousarray(np.rot90(converted.to_ndarray(), self._turns))
