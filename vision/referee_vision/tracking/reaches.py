"""Follows each arm over time, and finds the movements that may have brought a card."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf, log1p
from typing import NamedTuple

from referee_vision.evidence import Arm, Point, along, unit
from referee_vision.tracking.costs import ReachTraits

# In seconds.
_REMEMBERED, _LOST = 4.0, 0.25
_BEFORE, _AFTER = 0.6, 0.15  # a card comes to rest, in which the hand is looked for
_APPROACH = 0.8
_TOSS = 0.08  # for each card length that a card flies
_AT_ONCE = 0.3  # cards that land closer together may be from one hand
# In card lengths.
_SAME_ROOT = 2.0
_HAND = 0.8
_STAYS, _WHOLE_REACH, _TOO_FAR = 0.35, 1.5, 3.5
_WITHDRAWN, _AT_HOME = 0.8, 2.0
_SHOULDER = 6.0  # from the fingertips


class _Pose(NamedTuple):
    at: float
    arm: Arm


@dataclass(eq=False)
class _Path:
    poses: deque[_Pose] = field(default_factory=deque)
    brought: list[float] = field(default_factory=list)  # when it brought cards


class Reach(NamedTuple):
    """One movement of one arm, towards a card."""

    shoulder: Point
    home: Point  # where the hand came from
    edge: Point
    traits: ReachTraits
    came: float
    withdrawn: bool
    path: _Path


class Landing(NamedTuple):
    """Where and when a card came to rest."""

    place: Point
    at: float
    early: float


class Reaches:
    """The paths of the arms in the last few seconds."""

    def __init__(self) -> None:
        self._paths: list[_Path] = []
        self._now = 0.0

    def update(self, arms: Sequence[Arm], now: float, card_length: float) -> None:
        before, self._now = self._now, now
        if not (arms or self._paths):
            return
        going = [path for path in self._paths if path.poses[-1].at >= min(before, now - _LOST)]
        pairs = sorted(
            (apart + 0.5 * abs(arm.tip - last.tip), number, place)
            for place, last in enumerate(path.poses[-1].arm for path in going)
            for number, arm in enumerate(arms)
            if (apart := abs(arm.root - last.root)) < _SAME_ROOT * card_length
        )
        paths: dict[int, _Path] = {}
        for _, number, place in pairs:
            if number not in paths and going[place] not in paths.values():
                paths[number] = going[place]
        for number, arm in enumerate(arms):
            if (path := paths.get(number)) is None:
                self._paths.append(path := _Path())
            path.poses.append(_Pose(now, arm))
            if now - path.poses[0].at > _REMEMBERED:
                path.poses.popleft()
        self._paths = [path for path in self._paths if now - path.poses[-1].at < _REMEMBERED]

    def towards(self, card: Landing, card_length: float) -> Iterator[Reach]:
        for path in self._paths:
            if path.poses[-1].at > card.at - card.early - _BEFORE:
                yield from self._along(path, card, card_length)

    def claim(self, reach: Reach, card: Landing) -> None:
        reach.path.brought = [*reach.path.brought[-2:], card.at]

    def _along(self, path: _Path, card: Landing, length: float) -> Iterator[Reach]:
        poses = list(path.poses)
        misses = [_miss(pose.arm, card.place, length) for pose in poses]
        since, until = card.at - card.early - _BEFORE, card.at + _AFTER
        timely = [number for number, pose in enumerate(poses) if since < pose.at < until]
        # Each time that it came nearest, as a hand may come twice or another may take its path.
        while timely and misses[nearest := min(timely, key=misses.__getitem__)] < _TOO_FAR:
            first, last = _stay(misses, nearest)
            yield self._reach(path, poses, misses, (first, nearest, last), card, length)
            while first and misses[first - 1] > misses[first] - _STAYS / 2:
                first -= 1
            while last + 1 < len(misses) and misses[last + 1] > misses[last] - _STAYS / 2:
                last += 1
            timely = [number for number in timely if not first <= number <= last]

    def _reach(
        self,
        path: _Path,
        poses: list[_Pose],
        misses: list[float],
        stay: tuple[int, int, int],
        card: Landing,
        length: float,
    ) -> Reach:
        first, nearest, last = stay
        came, left, miss, arm = poses[first].at, poses[last].at, misses[nearest], poses[nearest].arm
        start = [misses[n] for n in range(first + 1) if poses[n].at > came - _APPROACH]
        if poses[0].at > max(came - _APPROACH, self._now - _REMEMBERED + 0.5):  # it came into view
            start.append(abs(poses[0].arm.root - card.place) / length + _HAND)
        way = unit(sum(unit(pose.arm.root - pose.arm.tip) for pose in poses[first : last + 1]))
        others = (at for at in path.brought if abs(at - card.at) > _AT_ONCE)
        traits = ReachTraits(
            near_miss=min(miss, 0.5),
            far_miss=max(miss - 0.5, 0),
            aside=abs(((card.place - arm.tip) / way).imag) / length,
            came_late=max(came - card.at, 0),
            left_early=max(card.at - card.early - _TOSS * (1 + miss) - left, 0),
            lingered=log1p(max(card.at - card.early - came - 0.15, 0) / 0.2),
            hardly_moved=max(_WHOLE_REACH - (max(start) - miss), 0),
            busy=float(any(came - _AT_ONCE < at < left + _AT_ONCE for at in others)),
        )
        gone = self._now - poses[-1].at > _LOST / 2
        withdrawn = gone or max(misses[last:], default=-inf) > miss + _WITHDRAWN
        shoulder = arm.tip + way * max(_SHOULDER * length, abs(arm.root - arm.tip))
        home = _home(poses[first::-1], card, length)
        return Reach(shoulder, home, arm.edge, traits, came, withdrawn, path)


def _miss(arm: Arm, card: Point, length: float) -> float:
    """Card lengths from the hand to a card."""
    back = unit(arm.root - arm.tip)
    from_the_tip = min(max(along(card - arm.tip, back), 0), _HAND * length)
    return abs(arm.tip + back * from_the_tip - card) / length


def _home(poses: list[_Pose], card: Landing, length: float) -> Point:
    """Follows a hand back from a card, until it is well away or out of the picture."""
    soon = [pose.arm for pose in poses if abs(pose.at - poses[0].at) < _APPROACH]
    for arm in soon:
        if abs(arm.tip - card.place) > _AT_HOME * length:
            return arm.tip
    furthest = max(soon, key=lambda arm: abs(arm.tip - card.place))
    return furthest.tip if abs(furthest.tip - card.place) > length else furthest.root


def _stay(misses: list[float], nearest: int) -> tuple[int, int]:
    first = last = nearest
    while first and misses[first - 1] < misses[nearest] + _STAYS:
        first -= 1
    while last + 1 < len(misses) and misses[last + 1] < misses[nearest] + _STAYS:
        last += 1
    return first, last
