"""What the simulated players' arms can do. Each gesture is told when it touches the table."""

from collections.abc import Sequence
from math import inf
from random import Random

import numpy as np

from referee.cards import Card
from referee_models.layout import Floats
from referee_vision.simulator.habits import Habits
from referee_vision.simulator.players import Player
from referee_vision.simulator.stage import (
    Edges,
    MovingThing,
    Seating,
    Subject,
    Touch,
    edge_towards,
    kept_in_view,
)
from referee_vision.simulator.trips import Endpoint, Trip

_PRESS = 0.08  # seconds that a hand stays on a card as it lays it or picks it up
_FLIGHT = 0.14  # seconds that a tossed card is in the air
_PUSH = 0.25  # seconds to nudge a card
_OUT_OF_VIEW = 0.8  # card lengths beyond the edge of the picture
_SPREAD_APART = 0.45  # card lengths between cards that are shown
PILE_OUT = 3.2  # card lengths from the centre


class Gestures:
    """Gestures of players who are out of the picture, except for an arm that reaches in."""

    def __init__(self, rng: Random, habits: Habits, edges: Edges) -> None:
        self._rng = rng
        self._habits = habits
        self._edges = edges
        self.seating = Seating({})
        self.things: list[MovingThing] = []
        self.players: dict[str, Player] = {}

    def add(self, what: Subject, size: float = 1) -> MovingThing:
        self.things.append(MovingThing(what, size))
        return self.things[-1]

    def spot(self, seat: str, out: float, right: float = 0) -> Floats:
        return self.seating.spot(seat, out, right)

    def near(self, place: Floats, spread: float) -> Floats:
        return np.array([part + self._rng.uniform(-spread, spread) for part in place.tolist()])

    def askew(self, seat: str) -> float:
        return self.seating.facing(seat) + self._rng.uniform(-1, 1) * self._habits.askew

    def home(self, seat: str) -> Floats:
        """Where, out of view, a player holds their cards."""
        aside = 0.4 + self._rng.uniform(-4, 4) * self._habits.scatter
        return self.spot(seat, edge_towards(seat, self._edges) + _OUT_OF_VIEW, aside)

    def pile_place(self, seat: str) -> Floats:
        return self.spot(seat, kept_in_view(seat, PILE_OUT), 1.6)

    def ready(self, seat: str) -> float:
        """The soonest that a player could have another card on the table."""
        return -inf

    def lingering(self) -> float:
        """How many seconds longer than usual the next hand stays on its card."""
        return 0

    def sweeper(self, winner: str) -> str:
        return winner

    def held_by(self, seat: str) -> list[Card]:
        return self.players[seat].fan.owned if self.players else []

    def own(self, seat: str, card: Card | None) -> None:
        """From now on the card goes into that player's fan when they pick it up."""
        if self.players and card:
            self.players[seat].fan.owned.append(card)

    def disown(self, seat: str, card: Card | None) -> None:
        if card and card in self.held_by(seat):
            self.players[seat].fan.owned.remove(card)

    def make_room(self, seat: str, since: float, until: float) -> None:
        """A player draws their fan back from something that they want to show."""
        if self.players:
            self.players[seat].fan.draw_back(since, until)

    def reach(
        self,
        seat: str,
        *touches: Touch,
        fetch: Sequence[Subject] = (),
        stow: Sequence[Subject] = (),
    ) -> Trip:
        """An arm passes these times and places. It brings `fetch`, and leaves with `stow`."""
        home = self.home(seat)
        grip = self.spot(seat, 0.12)
        coming = self._rng.uniform(*self._habits.reach)
        start, end = touches[0][0] - coming, touches[-1][0] + coming
        facing = self.seating.facing(seat)
        bend = self.seating.bearing(seat, home, touches[0][1])
        arm = self.add(seat).go(start, home + grip, facing + bend)
        for time, at in touches:
            arm.go(time, at + grip)
        arm.go(end, home + grip)
        return Trip(seat, Endpoint(start, home, facing), Endpoint(end, home, None))

    def deal_from(self, time: float, dealer: str, seconds: float) -> Floats:
        """Returns where the dealt cards fly from."""
        return self.home(dealer)

    def lay(
        self, time: float, seat: str, what: Subject, at: Floats, linger: float = 0
    ) -> MovingThing:
        trip = self.reach(seat, (time, at), (time + _PRESS + linger, at), fetch=[what])
        return trip.bring(self.add(what), time).go(time, at, self.askew(seat))

    def lay_trump_card(self, time: float, seat: str, card: Card | None) -> MovingThing:
        """It is laid face down."""
        return self.lay(time, seat, None, self.spot(seat, kept_in_view(seat, 2.8), -1.4))

    def toss(self, time: float, seat: str, what: Card | None, at: Floats) -> MovingThing:
        let_go = at + self.near(self.spot(seat, self._rng.uniform(1.0, 1.6)), 0.2)
        trip = self.reach(seat, (time - _FLIGHT, let_go), fetch=[what])
        card = trip.bring(self.add(what), time - _FLIGHT)
        if self.players:
            card.go(time - _FLIGHT, let_go)
        return card.go(time, at, self._rng.uniform(-3, 3))

    def take(self, time: float, seat: str, cards: Sequence[MovingThing]) -> None:
        at = cards[-1].at
        subjects = [card.what for card in cards]
        trip = self.reach(seat, (time, at), (time + _PRESS, at), stow=subjects)
        for card in cards:
            trip.remove(card, time + _PRESS)

    def pick_up(self, time: float, seat: str, dealt: Sequence[MovingThing]) -> None:
        self.take(time, seat, dealt)

    def hold_out(
        self, time: float, seat: str, what: Card | None, at: Floats, seconds: float
    ) -> None:
        """A card is held above the table and withdrawn. A hand is never quite still."""
        drifted = self.near(at, 0.04)
        until = time + seconds
        trip = self.reach(seat, (time, at), (until, drifted), fetch=[what], stow=[what])
        card = trip.bring(self.add(what, self._rng.uniform(1.08, 1.25)), time)
        card.go(time, at, self.askew(seat)).go(until, drifted).hold(time, until, seat)
        trip.remove(card, until)

    def hover(self, time: float, seat: str, seconds: float) -> None:
        at = self.near(self.spot(seat, 0.1), 0.4)
        self.reach(seat, (time, at), (time + seconds, self.near(at, 0.1)))

    def push(self, time: float, seat: str, card: MovingThing, to: Floats) -> None:
        self.reach(seat, (time, card.at), (time + _PUSH, to))
        card.go(time).go(time + _PUSH, to, card.poses[-1].angle + self._rng.uniform(-0.5, 0.5))

    def sweep(
        self, time: float, seat: str, cards: Sequence[MovingThing], route: Sequence[Floats]
    ) -> MovingThing:
        """Gathers cards, and takes them along `route` to where they are turned into a pile."""
        middle = np.mean([card.at for card in cards], 0)
        stops = [(time + 0.2, middle)]
        stops += [(time + 0.6 + 0.4 * leg, at) for leg, at in enumerate(route)]
        self.reach(seat, (time, middle + self.spot(seat, 0.3)), *stops)
        for card in cards:
            card.go(time).hold(time, stops[-1][0], seat)
            for then, at in stops:
                card.go(then, self.near(at, 0.1))
        return self.add(None).go(stops[-1][0], route[-1], self.askew(seat))

    def spread(
        self, time: float, seat: str, cards: Sequence[Card | None], at: Floats, seconds: float
    ) -> None:
        """Cards are fanned face up on the table, and picked up again."""
        trip = self.reach(seat, (time, at + self.spot(seat, 0.2)), fetch=cards)
        fan = []
        for place, card in enumerate(cards):
            aside = self.spot(seat, 0, _SPREAD_APART * (place - (len(cards) - 1) / 2))
            fan.append(trip.bring(self.add(card), time).go(time, at + aside))
        self.take(time + seconds, seat, fan)
