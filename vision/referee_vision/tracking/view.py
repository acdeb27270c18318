"""What the tracker may ask about the frame in hand, short of running the model."""

from dataclasses import dataclass

import cv2
import numpy as np

from referee_models.layout import Floats
from referee_vision.reading.sightings import Index
from referee_vision.tracking.motion import Motion
from referee_vision.video.frames import Frame, Region

_SIDE = 12
_ALIKE = 0.8


@dataclass(frozen=True)
class View:
    frame: Frame
    motion: Motion

    def likeness(self, index: Index) -> Floats:
        """The print at an index, coarsely, and the same in any light."""
        reach = np.array([[-1], [1]]) * max(index.span, 3)
        corners = np.clip(
            index.at + reach, [[0, 0], [2, 2]], np.array(self.frame.size) - [[2], [0]]
        )
        grey = self.frame.grey(Region(*corners.astype(int).ravel().tolist()))
        small = cv2.resize(grey, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA).ravel()
        levelled = small - small.mean()
        return np.asarray(levelled / (np.linalg.norm(levelled) + 1e-3))

    def still_shows(self, index: Index, likeness: Floats) -> bool:
        return float(self.likeness(index) @ likeness) > _ALIKE
