"""Whether a camera's process keeps up with its source."""

import time
from collections import deque
from typing import NamedTuple

from referee_vision.frames import Frame
from referee_vision.video.timeline import LONGEST_PAUSE

# Seconds. It is less than other pauses, as the machine is busiest just when cards are played.
_LONGEST_DROPPED = 0.8
_TOO_SLOW = 0.3  # seconds between two frames that are read, where others were dropped
_LATELY = 5.0  # seconds
_OVERLOADED = 0.25  # the share of those seconds that such pauses fill


class _Pause(NamedTuple):
    ended_at: float
    seconds: float


class Pace:
    """How far the reading is behind its source, and whether it has had to drop frames."""

    def __init__(self, zero: float | None) -> None:
        """`zero` is when a live source's clock began. A file's begins with its first frame."""
        self._zero = zero
        self._live = zero is not None
        self._last_at: float | None = None
        self._long_pauses: deque[_Pause] = deque()
        self.behind = 0.0  # seconds
        self.was_blind = False  # just before this frame

    def take(self, frame: Frame) -> None:
        """A file is played no faster than it was filmed, and is never skipped through."""
        if self._zero is None:
            self._zero = time.monotonic() - frame.at
        early = self._zero + frame.at - time.monotonic()
        time.sleep(0 if self._live else max(0, early))
        self.behind = max(0, -early)

        pause = 0 if self._last_at is None else frame.at - self._last_at
        longest = _LONGEST_DROPPED if frame.dropped else LONGEST_PAUSE
        self.was_blind = self._live and (self._last_at is None or pause > longest)
        self._last_at = frame.at
        if frame.dropped and pause > _TOO_SLOW:
            self._long_pauses.append(_Pause(frame.at, pause))
        while self._long_pauses and frame.at - self._long_pauses[0].ended_at > _LATELY:
            self._long_pauses.popleft()

    @property
    def overloaded(self) -> bool:
        return sum(pause.seconds for pause in self._long_pauses) > _OVERLOADED * _LATELY
