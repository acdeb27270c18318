"""A seated player: two arms, a fan of cards, and what the free hand does between its tasks."""

from collections.abc import Sequence
from math import inf, radians
from random import Random

import numpy as np

from referee.seats import SEATS
from referee_models.layout import Floats
from referee_vision.simulator.fans import Fan
from referee_vision.simulator.habits import FanView, Habits
from referee_vision.simulator.stage import Item, Pose, Prop, Seating, Touch, heading
from referee_vision.simulator.trips import Trip

RIGHT, LEFT = 1, -1
SHOULDER = (5.5, 1.9)  # card lengths out from the centre, and aside
_MOST_ASKEW = radians(45)
_MOVE = 0.35  # seconds for a hand to go from one thing to the next
_PASTIME = 2.2  # seconds that a hand must be free to sort a card or move a glass


class Player:
    """The arms are props that last the whole match, and wait out of the picture."""

    def __init__(
        self,
        rng: Random,
        habits: Habits,
        seating: Seating,
        seat: str,
        edge: float,
        props: list[Prop],
    ) -> None:
        """`edge` is how far the picture reaches towards the seat. `props` is added to."""
        self._rng, self._habits, self._seating, self._props = rng, habits, seating, props
        self.seat = seat
        self.side = LEFT if rng.random() < habits.left_handed else RIGHT  # the hand that plays
        self._beyond = 1.05 * edge + 1.2
        self._bend = rng.uniform(-0.3, 1) * habits.elbows_out
        self._fan_arm_turn = self.side * rng.uniform(0.15, 0.35 + habits.elbows_out * 0.65)
        self.fan = Fan(rng, habits, seating, seat, habits.fans[SEATS.index(seat)], self._beyond)
        self._arms = {side: Prop(seat) for side in (RIGHT, LEFT)}
        for side in self._arms:
            self._go(side, 0, self.home(side))
        self._item: Prop | None = None
        if rng.random() < habits.items:
            self._item = Prop(rng.choice(list(Item))).go(0, self._item_place(), rng.uniform(-3, 3))
            props.insert(0, self._item)

    @property
    def free_from(self) -> float:
        return max(arm.poses[-1].time for arm in self._arms.values())

    def home(self, side: int) -> Floats:
        """Where a hand waits, out of the picture."""
        return self._seating.spot(self.seat, self._beyond, side * 1.2)

    def arm_at(self, side: int, time: float) -> Pose:
        if not self.holds_fan(side):
            return self._arms[side].pose_at(time)
        pivot, angle = self.fan.pose_at(time), self._seating.facing(self.seat) + self._fan_arm_turn
        angle += (pivot.angle - self._seating.facing(self.seat)) * 0.15
        return Pose(time, pivot.at + heading(angle, 0.3), angle)

    def holds_fan(self, side: int) -> bool:
        return side != self.side and self.fan.view is not FanView.HIDDEN

    def pinches(self, side: int, time: float) -> bool:
        """Whether the fingers are closed, as they are from shortly before a card is held."""
        if self.holds_fan(side):
            return True
        return any(
            since - 0.15 <= time < until + 0.15 for since, until, _ in self._arms[side].holds
        )

    def choose_hand(self) -> int:
        """With the cards out of sight they may be in either hand."""
        swapped = self.fan.view is FanView.HIDDEN and self._rng.random() < self._habits.rest / 3
        return -self.side if swapped else self.side

    def touch(self, side: int, touches: Sequence[Touch], grip: float, pinching: bool) -> None:
        """The fingertips stop `grip` card lengths short of each place."""
        self._idle(side, touches[0][0])
        turn = self._rng.uniform(-0.5, 0.5) * self._habits.elbows_out
        for time, at in touches:
            self._go(side, time, at, grip, turn)
        if pinching:
            self._arms[side].hold(touches[0][0], touches[-1][0], self.seat)

    def finish(self, time: float) -> None:
        for side, arm in self._arms.items():
            self._go(side, arm.poses[-1].time + 1.5 * _MOVE, self.home(side))
            arm.go(time)
        if self._item:
            self._item.go(time)

    def _go(self, side: int, time: float, at: Floats, grip: float = 0, turn: float = 0) -> None:
        seating, (out, aside) = self._seating, SHOULDER
        # A hand far out is not behind its shoulder: the player has leant back.
        out = max(out, float(at @ seating.spot(self.seat, 1)) + 3)
        line = seating.bearing(self.seat, seating.spot(self.seat, out, side * aside), at)
        askew = max(-_MOST_ASKEW, min(_MOST_ASKEW, line - side * self._bend + turn))
        angle = seating.facing(self.seat) + askew
        self._arms[side].go(time, at - heading(angle, grip), angle)

    def _idle(self, side: int, needed: float) -> None:
        """Fills the time from the hand's last task to its next."""
        rng, habits, arm = self._rng, self._habits, self._arms[side]
        since, until = arm.poses[-1].time + 1.3 * _MOVE, needed - _MOVE
        if until <= since:
            return
        place = self._waiting_place(side, since)
        self._go(side, since, place)
        while until - since > _PASTIME + 2 * _MOVE and side == self.side:
            start = rng.uniform(since, min(since + 3, until - _PASTIME - 2 * _MOVE))
            arm.go(start)
            if rng.random() < habits.sort:
                self._sort(start + _MOVE)
            elif self._item and rng.random() < habits.fidget:
                self._move_item(self._item, start + _MOVE)
            since = start + _PASTIME + 2 * _MOVE
            self._go(side, min(since, arm.poses[-1].time + _MOVE), place)
        arm.go(until)

    def _waiting_place(self, side: int, time: float) -> Floats:
        rng = self._rng
        if time > 1 and rng.random() < self._habits.rest:
            return self._seating.spot(
                self.seat, rng.uniform(1.7, 2.8), side * rng.uniform(0.8, 1.3)
            )
        if self.fan.raised_at(time) == 1 and rng.random() < 0.5:
            beside = self._seating.spot(self.seat, rng.uniform(0.1, 0.7), side * 1.0)
            return np.asarray(self.fan.pose_at(time).at + beside)
        return self.home(side)

    def _sort(self, time: float) -> None:
        rng, fan = self._rng, self.fan
        cards = [card for card in fan.settled(time) if card]
        if len(cards) < 3 or fan.raised_at(time) < 1:
            return
        card, back = rng.choice(cards), time + rng.uniform(1.1, _PASTIME)
        trip = Trip(self.seat, fan.draw(time, [card]), fan.put(back, [card]))
        inwards, aside = rng.uniform(0.2, 0.6), self.side * rng.uniform(0.2, 0.8)
        out = trip.start.at + self._seating.spot(self.seat, -inwards, aside)
        drifted = out + self._seating.spot(self.seat, 0.03, rng.uniform(-0.2, 0.2))
        touches = [(time, trip.start.at), (time + 0.4, out), (back - 0.4, drifted)]
        touches.append((back, trip.end.at))
        prop = Prop(card, fan.size).go(time, trip.start.at, trip.start.angle)
        for then, at in touches:
            prop.go(then, at, trip.end.angle if then == back else None)
            self._go(self.side, then, at, 0.25)
        if fan.view is not FanView.FACES:
            prop.turned_up = inf
        self._props.append(prop.hold(time, back, self.seat))
        self._arms[self.side].hold(time, back, self.seat)

    def _move_item(self, item: Prop, time: float) -> None:
        to, moved = self._item_place(), time + self._rng.uniform(0.6, 1.2)
        self._go(self.side, time, item.at, 0.1)
        self._go(self.side, moved, to, 0.1)
        item.go(time).go(moved, to, item.poses[-1].angle + self._rng.uniform(-0.6, 0.6))

    def _item_place(self) -> Floats:
        out, aside = self._rng.uniform(2.2, 3.2), self._rng.uniform(2.5, 3.3)
        return self._seating.spot(self.seat, out, self.side * aside)
