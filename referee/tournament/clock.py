"""A tournament's clock. Each match has the whole time from its own start, less any pause."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.tournament import steps


class Reading(NamedTuple):
    """What a clock shows. It stays the same for as long as the clock just runs."""

    ends_at: float  # in seconds since 1970, if it is not paused again
    paused_at: float | None
    extra_minutes: int

    def seconds_left(self, now: float) -> float:
        return self.ends_at - (self.paused_at or now)


class Clock:
    """The pauses and the extra time that a director has given."""

    def __init__(self, minutes: int, taken: Iterable[steps.Step]) -> None:
        self.minutes = minutes
        self.paused_at: float | None = None
        self._pauses: list[tuple[float, float]] = []
        self._extra: dict[int, int] = {}  # minutes, by match
        for step in taken:
            if isinstance(step, steps.ExtraTime):
                self._extra[step.match] = step.minutes
            elif isinstance(step, steps.Paused) and step.paused:
                self.paused_at = self.paused_at or step.at
            elif isinstance(step, steps.Paused) and self.paused_at:
                self._pauses.append((self.paused_at, step.at))
                self.paused_at = None

    def extra_minutes(self, match: int | None) -> int:
        return self._extra.get(match or 0, 0)

    def reading(self, started: float, match: int | None = None) -> Reading:
        """With no match, it is without any table's extra time."""
        extra = self.extra_minutes(match)
        paused = sum(end - max(start, started) for start, end in self._pauses if end > started)
        paused_at = max(self.paused_at, started) if self.paused_at else None
        return Reading(started + 60 * (self.minutes + extra) + paused, paused_at, extra)
