"""Whether a camera's process keeps up with its source."""

import time
from collections import deque

from referee_vision.video.frames import Frame
from referee_vision.video.timeline import LONGEST_PAUSE

# In seconds.
_LONGEST_DROPPED = 0.8  # less than other pauses, as the machine is busiest when cards are played
_TOO_SLOW, _LATELY = 0.3, 5.0


class Pace:
    def __init__(self, zero: float | None) -> None:
        """`zero` is when a live source's clock began. A file's begins with its first frame."""
        self._zero, self._live = zero, zero is not None
        self._last: float | None = None
        self._slow: deque[tuple[float, float]] = deque()
        self.behind = 0.0
        self.was_blind = False  # just before this frame

    def take(self, frame: Frame) -> None:
        """A file is played no faster than it was filmed, and is never skipped through."""
        if self._zero is None:
            self._zero = time.monotonic() - frame.at
        early = self._zero + frame.at - time.monotonic()
        time.sleep(0 if self._live else max(0, early))
        self.behind = max(0, -early)
        pause = frame.at - (frame.at if self._last is None else self._last)
        longest = _LONGEST_DROPPED if frame.dropped else LONGEST_PAUSE
        self.was_blind = self._live and (self._last is None or pause > longest)
        self._last = frame.at
        if frame.dropped and pause > _TOO_SLOW:
            self._slow.append((frame.at, pause))
        while self._slow and frame.at - self._slow[0][0] > _LATELY:
            self._slow.popleft()

    @property
    def overloaded(self) -> bool:
        return sum(pause for _, pause in self._slow) > _LATELY / 4
