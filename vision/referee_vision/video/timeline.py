"""Mends the time stamps of a file or a stream, so that its time only goes forward."""

from collections.abc import Callable
from math import inf
from typing import Any

import av
from av.container import InputContainer
from av.format import Flags

LONGEST_PAUSE = 1.5  # seconds between two pictures; a card can come and go in more
_LONGEST_JUMP = 60.0  # seconds that are believed of a file whose clock may be set as it records
_ADRIFT = 2.0  # seconds by which a stream's own clock may differ from this computer's
_USUAL_RATE = 25  # pictures a second, where the source does not say


def may_step(container: InputContainer) -> bool:
    """Whether its format lets the clock step, so that it cannot be measured or sought by time."""
    return Flags.ts_discont in Flags(container.format.flags)


class Timeline:
    """A source's mended clock. Stamps are moved before decoding, so a recording agrees."""

    def __init__(self, container: InputContainer, now: Callable[[], float] | None = None) -> None:
        """A file begins at 0. A live stream begins `now`, and is kept near that clock."""
        stream = container.streams.video[0]
        self.step = 1 / float(stream.guessed_rate or _USUAL_RATE)  # seconds between pictures
        self.jumps: list[float] = []  # where a live clock leapt forward, and was put back
        self._tick = float(stream.time_base or 0)  # seconds
        self._now = now
        self._longest_jump = _LONGEST_JUMP if may_step(container) else inf
        self._origin = None if now else -(stream.start_time or 0) * self._tick
        self.begins = now() if now else 0.0
        self._moved = 0  # ticks that are added to each stamp
        self._decoded: float | None = None  # when the last packet was due to be decoded
        self.reached = -inf  # when the latest picture so far is shown

    def mend(self, packet: "av.Packet[Any]") -> None:
        """For each packet of video, in the order in which they come."""
        if packet.pts is None:
            return
        if self._origin is None and self._now:
            self._origin = self._now() - packet.pts * self._tick
        if packet.dts is not None:
            decoded = self.time_of(packet.dts + self._moved)
            shown = self.time_of(packet.pts + self._moved)
            self._moved += round(self._correction(decoded, shown, packet.is_keyframe) / self._tick)
            packet.dts += self._moved
            self._decoded = self.time_of(packet.dts)
        packet.pts += self._moved
        self.reached = max(self.reached, self.time_of(packet.pts))

    def time_of(self, stamp: int) -> float:
        """Of a mended packet, or of its frame."""
        return stamp * self._tick + (self._origin or 0)

    def time_of_sound(self, packet: "av.Packet[Any]") -> float:
        """Sound has ticks of its own, and is moved as the pictures have been."""
        return float((packet.pts or 0) * (packet.time_base or 0)) + self.time_of(self._moved)

    def _correction(self, decoded: float, shown: float, is_keyframe: bool) -> float:
        """The seconds to add to this packet's stamps, and to all later ones."""
        if self._decoded is None:
            return 0
        pause = decoded - self._decoded
        follow_on = self.step - pause
        if is_keyframe:  # a new recording may hold its pictures back for less time than the last
            follow_on = max(follow_on, self.reached + self.step - shown)
        late = self._now() - shown if self._now else 0
        if pause < 0:  # the clock has stepped back
            return late if late - follow_on > LONGEST_PAUSE else follow_on
        if late > _ADRIFT:  # a live clock has fallen behind ours
            return late
        if pause > self._longest_jump and not self._now:  # a file's clock has been set forward
            return follow_on + LONGEST_PAUSE
        if pause > LONGEST_PAUSE and late < -LONGEST_PAUSE:  # a live clock has leapt ahead of ours
            self.jumps.append(shown + max(follow_on, late) - self.step / 2)
            return max(follow_on, late)
        return 0
