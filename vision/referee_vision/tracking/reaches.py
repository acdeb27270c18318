"""Follows each arm over time, and finds the movements that may have brought a card."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf, log1p
from typing import NamedTuple

from referee_vision.evidence import Arm, Point, dot, unit
from referee_vision.tracking.costs import ReachTraits

_REMEMBERED = 4.0  # seconds of each arm's path
_FIRST_POSE_KEPT = 0.5  # seconds; a path's oldest pose is its first if it is younger by this much
_LOST = 0.25  # seconds out of view, after which an arm begins a new path
_BEFORE = 0.6  # seconds before a card comes to rest, from which its hand is looked for
_AFTER = 0.15  # seconds after it, until which its hand is looked for
_APPROACH = 0.8  # seconds that a hand takes to come to a card
_TOSS = 0.08  # seconds for each card length that a card flies
_AT_ONCE = 0.3  # seconds; cards that land closer together may be from one hand
_USUAL_WAIT = 0.15  # seconds for which a hand is at a place before its card rests there
_LINGERING = 0.2  # seconds; the scale of any longer wait
_SAME_ROOT = 2.0  # card lengths by which an arm may move along the edge between frames
_TIP_WEIGHT = 0.5  # of its tip's movement against its root's, in telling which arm is which
_HAND = 0.8  # card lengths from the fingertips to the wrist
_NEAR_MISS = 0.5  # card lengths
_STAYS = 0.35  # card lengths within which a hand is still at a card
_WHOLE_REACH = 1.5  # card lengths
_TOO_FAR = 3.5  # card lengths from a card, for a hand to have brought it
_WITHDRAWN = 0.8  # card lengths back from a card
_AT_HOME = 2.0  # card lengths from a card, where a hand is back with its player
_SHOULDER = 6.0  # card lengths from the fingertips
_EARLIER_CARDS = 2  # that are remembered for each arm, beside its latest


class _Pose(NamedTuple):
    at: float
    arm: Arm


@dataclass(eq=False)
class _Path:
    poses: deque[_Pose] = field(default_factory=deque)
    brought: list[float] = field(default_factory=list)  # when it brought cards


class _Stay(NamedTuple):
    """The numbers of the poses in which a hand reached a card, was nearest it, and left it."""

    first: int
    nearest: int
    last: int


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
    hidden_for: float


class Reaches:
    """The paths of the arms in the last few seconds."""

    def __init__(self) -> None:
        self._paths: list[_Path] = []
        self._now = 0.0

    def update(self, arms: Sequence[Arm], now: float, card_length: float) -> None:
        in_view_since = min(self._now, now - _LOST)
        self._now = now
        if not (arms or self._paths):
            return
        in_view = [path for path in self._paths if path.poses[-1].at >= in_view_since]
        continued = _paired(arms, in_view, card_length)
        for number, arm in enumerate(arms):
            path = continued.get(number)
            if path is None:
                path = _Path()
                self._paths.append(path)
            path.poses.append(_Pose(now, arm))
            if now - path.poses[0].at > _REMEMBERED:
                path.poses.popleft()
        self._paths = [path for path in self._paths if now - path.poses[-1].at < _REMEMBERED]

    def towards(self, card: Landing, card_length: float) -> Iterator[Reach]:
        for path in self._paths:
            if path.poses[-1].at > card.at - card.hidden_for - _BEFORE:
                yield from self._along(path, card, card_length)

    def claim(self, reach: Reach, card: Landing) -> None:
        reach.path.brought = [*reach.path.brought[-_EARLIER_CARDS:], card.at]

    def _along(self, path: _Path, card: Landing, length: float) -> Iterator[Reach]:
        """One reach for each time that the hand came nearest, as it may come twice."""
        poses = list(path.poses)
        misses = [_miss(pose.arm, card.place, length) for pose in poses]
        since, until = card.at - card.hidden_for - _BEFORE, card.at + _AFTER
        timely = [number for number, pose in enumerate(poses) if since < pose.at < until]
        while timely:
            nearest = min(timely, key=misses.__getitem__)
            if misses[nearest] >= _TOO_FAR:
                return
            stay = _stay(misses, nearest)
            yield self._reach(path, poses, misses, stay, card, length)
            movement = _whole_movement(misses, stay)
            timely = [number for number in timely if number not in movement]

    def _reach(
        self,
        path: _Path,
        poses: list[_Pose],
        misses: list[float],
        stay: _Stay,
        card: Landing,
        length: float,
    ) -> Reach:
        first, nearest, last = stay
        came, left = poses[first].at, poses[last].at
        miss = misses[nearest]
        arm = poses[nearest].arm
        on_the_way = [misses[n] for n in range(first + 1) if poses[n].at > came - _APPROACH]
        oldest = poses[0]
        came_into_view = oldest.at > self._now - _REMEMBERED + _FIRST_POSE_KEPT
        if came_into_view and oldest.at > came - _APPROACH:
            on_the_way.append(abs(oldest.arm.root - card.place) / length + _HAND)
        direction = unit(
            sum(unit(pose.arm.root - pose.arm.tip) for pose in poses[first : last + 1])
        )
        others = (at for at in path.brought if abs(at - card.at) > _AT_ONCE)
        traits = ReachTraits(
            near_miss=min(miss, _NEAR_MISS),
            far_miss=max(miss - _NEAR_MISS, 0),
            aside=abs(((card.place - arm.tip) / direction).imag) / length,
            came_late=max(came - card.at, 0),
            left_early=max(card.at - card.hidden_for - _TOSS * (1 + miss) - left, 0),
            lingered=log1p(max(card.at - card.hidden_for - came - _USUAL_WAIT, 0) / _LINGERING),
            hardly_moved=max(_WHOLE_REACH - (max(on_the_way) - miss), 0),
            busy=float(any(came - _AT_ONCE < at < left + _AT_ONCE for at in others)),
        )
        gone = self._now - poses[-1].at > _LOST / 2
        withdrawn = gone or max(misses[last:], default=-inf) > miss + _WITHDRAWN
        shoulder = arm.tip + direction * max(_SHOULDER * length, abs(arm.root - arm.tip))
        home = _home(poses[first::-1], card, length)
        return Reach(shoulder, home, arm.edge, traits, came, withdrawn, path)


def _miss(arm: Arm, card: Point, length: float) -> float:
    """Card lengths from the hand to a card."""
    back = unit(arm.root - arm.tip)
    from_the_tip = min(max(dot(card - arm.tip, back), 0), _HAND * length)
    return abs(arm.tip + back * from_the_tip - card) / length


def _home(poses: list[_Pose], card: Landing, length: float) -> Point:
    """Follows a hand back from a card, until it is well away or out of the picture."""
    soon = [pose.arm for pose in poses if abs(pose.at - poses[0].at) < _APPROACH]
    for arm in soon:
        if abs(arm.tip - card.place) > _AT_HOME * length:
            return arm.tip
    furthest = max(soon, key=lambda arm: abs(arm.tip - card.place))
    return furthest.tip if abs(furthest.tip - card.place) > length else furthest.root


def _stay(misses: list[float], nearest: int) -> _Stay:
    first = last = nearest
    while first > 0 and misses[first - 1] < misses[nearest] + _STAYS:
        first -= 1
    while last + 1 < len(misses) and misses[last + 1] < misses[nearest] + _STAYS:
        last += 1
    return _Stay(first, nearest, last)


def _whole_movement(misses: list[float], stay: _Stay) -> range:
    """The poses of a stay, with those in which the hand was on its way there or back."""
    first, last = stay.first, stay.last
    while first > 0 and misses[first - 1] > misses[first] - _STAYS / 2:
        first -= 1
    while last + 1 < len(misses) and misses[last + 1] > misses[last] - _STAYS / 2:
        last += 1
    return range(first, last + 1)


def _paired(arms: Sequence[Arm], paths: list[_Path], card_length: float) -> dict[int, _Path]:
    """The path that each arm continues, by the arm's number. The least movement is paired first."""
    candidates = []
    for path_number, path in enumerate(paths):
        last = path.poses[-1].arm
        for arm_number, arm in enumerate(arms):
            root_moved = abs(arm.root - last.root)
            if root_moved < _SAME_ROOT * card_length:
                moved = root_moved + _TIP_WEIGHT * abs(arm.tip - last.tip)
                candidates.append((moved, arm_number, path_number))
    paired: dict[int, _Path] = {}
    for _, arm_number, path_number in sorted(candidates):
        if arm_number not in paired and paths[path_number] not in paired.values():
            paired[arm_number] = paths[path_number]
    return paired
