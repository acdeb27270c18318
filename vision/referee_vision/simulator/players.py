"""A seated player: two arms, a fan of cards, and what the free hand does between its tasks."""

from collections.abc import Sequence
from math import inf, radians
from random import Random

import numpy as np

from referee.seats import SEATS
from referee_models.layout import Floats
from referee_vision.simulator.fans import Fan
from referee_vision.simulator.habits import FanView, Habits
from referee_vision.simulator.stage import Item, MovingThing, Pose, Seating, Touch, heading
from referee_vision.simulator.trips import Trip

RIGHT, LEFT = 1, -1  # a hand, as the sign of a distance to its player's right
_SHOULDER = (5.5, 1.9)  # card lengths out from the centre, and aside
_MOST_ASKEW = radians(45)
_MOVE = 0.35  # seconds for a hand to go from one thing to the next
_LONG_ENOUGH = 2.2  # seconds that a hand must be free to sort a card or move a glass
_PINCH = 0.15  # seconds for which the fingers are closed before and after they hold a card
_FEWEST_TO_SORT = 3  # cards


class Player:
    """One seat's arms and fan. The arms last the whole match, and wait out of the picture."""

    def __init__(
        self,
        rng: Random,
        habits: Habits,
        seating: Seating,
        seat: str,
        edge: float,
        things: list[MovingThing],
    ) -> None:
        """`edge` is how far the picture reaches towards the seat. `things` is added to."""
        self._rng = rng
        self._habits = habits
        self._seating = seating
        self._things = things
        self.seat = seat
        self.playing_hand = LEFT if rng.random() < habits.left_handed else RIGHT
        self.other_hand = -self.playing_hand
        self._beyond = 1.05 * edge + 1.2
        self._bend = rng.uniform(-0.3, 1) * habits.elbows_out
        self.fan_arm_turn = self.playing_hand * rng.uniform(0.15, 0.35 + habits.elbows_out * 0.65)
        self.fan = Fan(rng, habits, seating, seat, habits.fans[SEATS.index(seat)], self._beyond)
        self.arms = {hand: MovingThing(seat) for hand in (RIGHT, LEFT)}
        for hand in self.arms:
            self._go(hand, 0, self.home(hand))
        self._item: MovingThing | None = None
        if rng.random() < habits.items:
            self._item = MovingThing(rng.choice(list(Item))).go(
                0, self._item_place(), rng.uniform(-3, 3)
            )
            things.insert(0, self._item)

    @property
    def free_from(self) -> float:
        return max(arm.poses[-1].time for arm in self.arms.values())

    def home(self, hand: int) -> Floats:
        """Where a hand waits, out of the picture."""
        return self._seating.spot(self.seat, self._beyond, hand * 1.2)

    def arm_at(self, hand: int, time: float) -> Pose:
        if not self.holds_fan(hand):
            return self.arms[hand].pose_at(time)
        pivot = self.fan.pose_at(time)
        facing = self._seating.facing(self.seat)
        angle = facing + self.fan_arm_turn + (pivot.angle - facing) * 0.15
        return Pose(time, pivot.at + heading(angle, 0.3), angle)

    def holds_fan(self, hand: int) -> bool:
        return hand != self.playing_hand and self.fan.view is not FanView.HIDDEN

    def pinches(self, hand: int, time: float) -> bool:
        """Whether the fingers are closed, as they are from shortly before a card is held."""
        if self.holds_fan(hand):
            return True
        return any(
            since - _PINCH <= time < until + _PINCH for since, until, _ in self.arms[hand].holds
        )

    def choose_hand(self) -> int:
        """With the cards out of sight they may be in either hand."""
        swapped = self.fan.view is FanView.HIDDEN and self._rng.random() < self._habits.rest / 3
        return self.other_hand if swapped else self.playing_hand

    def touch(self, hand: int, touches: Sequence[Touch], grip: float, pinching: bool) -> None:
        """The fingertips stop `grip` card lengths short of each place."""
        self._idle(hand, touches[0][0])
        turn = self._rng.uniform(-0.5, 0.5) * self._habits.elbows_out
        for time, at in touches:
            self._go(hand, time, at, grip, turn)
        if pinching:
            self.arms[hand].hold(touches[0][0], touches[-1][0], self.seat)

    def finish(self, time: float) -> None:
        for hand, arm in self.arms.items():
            self._go(hand, arm.poses[-1].time + 1.5 * _MOVE, self.home(hand))
            arm.go(time)
        if self._item:
            self._item.go(time)

    def _go(self, hand: int, time: float, at: Floats, grip: float = 0, turn: float = 0) -> None:
        seating = self._seating
        out, aside = _SHOULDER
        # A hand far out is not behind its shoulder: the player has leant back.
        out = max(out, float(at @ seating.spot(self.seat, 1)) + 3)
        line = seating.bearing(self.seat, seating.spot(self.seat, out, hand * aside), at)
        askew = max(-_MOST_ASKEW, min(_MOST_ASKEW, line - hand * self._bend + turn))
        angle = seating.facing(self.seat) + askew
        self.arms[hand].go(time, at - heading(angle, grip), angle)

    def _idle(self, hand: int, needed: float) -> None:
        """Fills the time from the hand's last task to its next."""
        rng, habits = self._rng, self._habits
        arm = self.arms[hand]
        since, until = arm.poses[-1].time + 1.3 * _MOVE, needed - _MOVE
        if until <= since:
            return
        place = self._waiting_place(hand, since)
        self._go(hand, since, place)
        while until - since > _LONG_ENOUGH + 2 * _MOVE and hand == self.playing_hand:
            start = rng.uniform(since, min(since + 3, until - _LONG_ENOUGH - 2 * _MOVE))
            arm.go(start)
            if rng.random() < habits.sort:
                self._sort(start + _MOVE)
            elif self._item and rng.random() < habits.fidget:
                self._move_item(self._item, start + _MOVE)
            since = start + _LONG_ENOUGH + 2 * _MOVE
            self._go(hand, min(since, arm.poses[-1].time + _MOVE), place)
        arm.go(until)

    def _waiting_place(self, hand: int, time: float) -> Floats:
        rng = self._rng
        if time > 1 and rng.random() < self._habits.rest:
            return self._seating.spot(
                self.seat, rng.uniform(1.7, 2.8), hand * rng.uniform(0.8, 1.3)
            )
        if self.fan.raised_at(time) == 1 and rng.random() < 0.5:
            beside = self._seating.spot(self.seat, rng.uniform(0.1, 0.7), hand * 1.0)
            return np.asarray(self.fan.pose_at(time).at + beside)
        return self.home(hand)

    def _sort(self, time: float) -> None:
        rng, fan = self._rng, self.fan
        cards = [card for card in fan.settled(time) if card]
        if len(cards) < _FEWEST_TO_SORT or fan.raised_at(time) < 1:
            return
        card = rng.choice(cards)
        back = time + rng.uniform(1.1, _LONG_ENOUGH)
        trip = Trip(self.seat, fan.draw(time, [card]), fan.put(back, [card]))
        inwards, aside = rng.uniform(0.2, 0.6), self.playing_hand * rng.uniform(0.2, 0.8)
        out = trip.start.at + self._seating.spot(self.seat, -inwards, aside)
        drifted = out + self._seating.spot(self.seat, 0.03, rng.uniform(-0.2, 0.2))
        touches = [(time, trip.start.at), (time + 0.4, out), (back - 0.4, drifted)]
        touches.append((back, trip.end.at))
        thing = MovingThing(card, fan.size).go(time, trip.start.at, trip.start.angle)
        for then, at in touches:
            thing.go(then, at, trip.end.angle if then == back else None)
            self._go(self.playing_hand, then, at, grip=0.25)
        if fan.view is not FanView.FACES:
            thing.turned_up = inf
        self._things.append(thing.hold(time, back, self.seat))
        self.arms[self.playing_hand].hold(time, back, self.seat)

    def _move_item(self, item: MovingThing, time: float) -> None:
        to = self._item_place()
        moved = time + self._rng.uniform(0.6, 1.2)
        self._go(self.playing_hand, time, item.at, grip=0.1)
        self._go(self.playing_hand, moved, to, grip=0.1)
        item.go(time).go(moved, to, item.poses[-1].angle + self._rng.uniform(-0.6, 0.6))

    def _item_place(self) -> Floats:
        out, aside = self._rng.uniform(2.2, 3.2), self._rng.uniform(2.5, 3.3)
        return self._seating.spot(self.seat, out, self.playing_hand * aside)
