"""A script's table at the moments that matter, in plain numbers and card lengths."""

from bisect import bisect_left, bisect_right
from cmath import rect
from itertools import pairwise
from math import inf
from typing import NamedTuple

from referee.cards import Card
from referee_vision.simulator.fans import PIVOT
from referee_vision.simulator.habits import FanView
from referee_vision.simulator.players import LEFT, RIGHT
from referee_vision.simulator.stage import eased

# Seconds from when a card comes to rest, or is taken up, with the most telling first.
AS_IT_COMES = (0.06, -0.14, 0.32, -0.42, 0.62)
AS_IT_GOES = (-0.03, 0.3, 0.75)
AS_A_BACK_COMES = (0.35,)
SHORTEST_REST, CLOSEST_FRAMES, FURTHEST_FRAMES = 0.09, 0.13, 1.0
FAN_OF_BACKS_STAYS = 0.8  # seconds; only its arm matters, and that moves slowly


class SampledCard(NamedTuple):
    """A card, face up or not."""

    key: object
    card: Card | None  # None if its back shows
    at: complex
    turn: complex  # of length 1; it takes the card's own points to the table's
    size: float
    rest: float | None  # since when it has not moved; None while it moves
    speed: float  # card lengths a second
    fan: str = ""  # whose it is in


class SampledArm(NamedTuple):
    """An arm, which may be beyond the picture."""

    key: object
    tip: complex
    back: complex  # of length 1, towards the elbow
    fan: str = ""  # whose it holds


class PosePath:
    """A moving thing's poses, in a form that is much quicker to ask."""

    def __init__(self, thing):
        self.thing = thing
        self.times = [pose.time for pose in thing.poses]
        self.places = [complex(*pose.at.tolist()) for pose in thing.poses]
        self.angles = [pose.angle for pose in thing.poses]
        self.since, self.until = self.times[0], self.times[-1]
        self._piece, self._unchanged_until = None, -inf

    def rests(self):
        steps = pairwise(zip(self.times, self.places, strict=True))
        return [
            (since, until)
            for (since, here), (until, there) in steps
            if here == there and until > since
        ]

    def piece_at(self, time):
        if time < self._unchanged_until:
            return self._piece
        thing, (at, turn, rest, speed) = self.thing, self.pose_at(time)
        card = thing.what if thing.face_up(time) else None
        if rest is not None:
            rest = max(rest, thing.turned_up) if card else rest
            changes = (*self.times, thing.turned_up, thing.turned_down)
            self._unchanged_until = min(change for change in changes if change > time)
        self._piece = SampledCard(self, card, at, turn, thing.size_at(time), rest, speed)
        return self._piece

    def pose_at(self, time):
        """Its place, its turn, since when it has rested, and its speed."""
        after = bisect_right(self.times, time)
        since, until = self.times[after - 1 : after + 1]
        here, there = self.places[after - 1 : after + 1]
        first, last = self.angles[after - 1 : after + 1]
        if here == there:
            return here, rect(1, first), since, 0
        share = eased((time - since) / (until - since))
        turn = rect(1, first + (last - first) * share)
        return here + (there - here) * share, turn, None, abs(there - here) / (until - since)


class TableSampler:
    """A script's cards and arms at chosen times, which must be asked for in order."""

    def __init__(self, script):
        self._script = script
        cards = (
            thing for thing in script.things if thing.what is None or isinstance(thing.what, Card)
        )
        self._cards = [PosePath(thing) for thing in cards]
        self._arms = [
            PosePath(player.arms[hand])
            for player in script.players.values()
            for hand in (LEFT, RIGHT)
            if not player.holds_fan(hand)
        ]
        self._fans = {}  # by seat: when it was looked at, its pivot, its arm and its cards

    def moments(self):
        """The times of the frames."""
        wanted = []
        for path in self._cards:
            for since, until in path.rests():
                if not path.thing.face_up(until - 0.01):
                    wanted += [(len(AS_IT_COMES), since + wait) for wait in AS_A_BACK_COMES]
                elif until - since > SHORTEST_REST:
                    wanted += [(rank, since + wait) for rank, wait in enumerate(AS_IT_COMES)]
                    wanted += [(2 + rank, until + wait) for rank, wait in enumerate(AS_IT_GOES)]
            if path.thing.size > 1 and path.thing.what:  # it is sorted, or held out
                wanted += [(2, (a + b) / 2) for a, b in pairwise(path.times)]
        times = [0, self._script.length + 0.9]
        for _, time in sorted(wanted):
            place = bisect_left(times, time)
            if 0 < place < len(times):
                nearest = min(time - times[place - 1], times[place] - time)
                if nearest > CLOSEST_FRAMES:
                    times.insert(place, time)
        for since, until in pairwise(times):
            steps = 1 + int((until - since) / FURTHEST_FRAMES)
            yield from (since + (until - since) * step / steps for step in range(steps))

    def at(self, time):
        """The cards from bottom to top, and the arms."""
        lying, lifted, fanned, limbs = [], [], [], []
        for path in self._cards:
            if path.since <= time < path.until:
                piece = path.piece_at(time)
                (lifted if piece.size > 1 else lying).append(piece)
        for path in self._arms:
            at, turn, _, _ = path.pose_at(time)
            limbs.append(SampledArm(path, at, turn * 1j))
        for player in self._script.players.values():
            if player.fan.raised_at(time):
                limb, pieces = self._fan(player, time)
                limbs.append(limb)
                fanned += pieces
        return [*lying, *fanned, *lifted], limbs

    def _fan(self, player, time):
        fan, seat = player.fan, player.seat
        then, before, limb = self._fans.get(seat, (-inf, 0j, None))
        if fan.view is FanView.BACKS and time - then < FAN_OF_BACKS_STAYS:
            return limb, []
        _, pivot, angle = fan.pose_at(time)
        pivot = complex(*pivot.tolist())
        back = rect(1, self._script.seating.facing(seat) + player.fan_arm_turn) * 1j
        limb = SampledArm(fan, pivot - back * PIVOT, back, seat)
        self._fans[seat] = time, pivot, limb
        if fan.view is FanView.BACKS:
            return limb, []
        speed, pieces = abs(pivot - before) / (time - then), []
        for card, spread in fan.spread_at(time):
            turn = rect(1, angle + spread)
            at = pivot - 1j * turn * PIVOT * fan.size
            pieces.append(SampledCard((seat, card), card, at, turn, fan.size, None, speed, seat))
        return limb, pieces
