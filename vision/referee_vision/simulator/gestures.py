"""What the simulated players' arms can do. Each gesture is told when it touches the table."""

from collections.abc import Sequence
from random import Random

import numpy as np

from referee.cards import Card
from referee_models.layout import Floats
from referee_vision.simulator.habits import Habits
from referee_vision.simulator.stage import Prop, Thing, facing, spot


class Gestures:
    def __init__(self, rng: Random, habits: Habits, edges: tuple[float, float]) -> None:
        """`edges` are how far the picture reaches, across and down."""
        self._rng, self._habits, self._edges = rng, habits, edges
        self.props: list[Prop] = []

    def add(self, what: Thing, size: float = 1) -> Prop:
        self.props.append(Prop(what, size))
        return self.props[-1]

    def near(self, place: Floats, spread: float) -> Floats:
        return np.array([along + self._rng.uniform(-spread, spread) for along in place])

    def askew(self, seat: str) -> float:
        return facing(seat) + self._rng.uniform(-1, 1) * self._habits.askew

    def home(self, seat: str) -> Floats:
        """Where, out of view, a player holds their cards."""
        aside = 0.4 + self._rng.uniform(-4, 4) * self._habits.scatter
        return spot(seat, self._edges[seat in "NS"] + 0.8, aside)

    def reach(self, seat: str, *touches: tuple[float, Floats]) -> tuple[float, Floats]:
        """An arm passes these times and places. Returns how long it takes to come, and whence."""
        home, grip = self.home(seat), spot(seat, 0.12)
        coming = self._rng.uniform(*self._habits.reach)
        x, y = home - touches[0][1]
        bend = (np.arctan2(-x, y) - facing(seat) + np.pi) % (2 * np.pi) - np.pi
        arm = self.add(seat).go(touches[0][0] - coming, home + grip, facing(seat) + bend)
        for time, at in touches:
            arm.go(time, at + grip)
        arm.go(touches[-1][0] + coming, home + grip)
        return coming, home

    def lay(self, time: float, seat: str, what: Thing, at: Floats) -> Prop:
        coming, home = self.reach(seat, (time, at), (time + 0.08, at))
        card = self.add(what).go(time - coming, home, facing(seat))
        return card.go(time, at, self.askew(seat))

    def toss(self, time: float, seat: str, what: Card | None, at: Floats) -> Prop:
        let_go = at + self.near(spot(seat, self._rng.uniform(1.0, 1.6)), 0.2)
        coming, home = self.reach(seat, (time - 0.14, let_go))
        card = self.add(what).go(time - 0.14 - coming, home, facing(seat))
        return card.go(time, at, self._rng.uniform(-3, 3))

    def take(self, time: float, seat: str, cards: Sequence[Prop]) -> None:
        going, home = self.reach(seat, (time, cards[-1].at), (time + 0.08, cards[-1].at))
        for card in cards:
            card.go(time + 0.08).go(time + 0.08 + going, home)

    def hold_out(
        self, time: float, seat: str, what: Card | None, at: Floats, seconds: float
    ) -> None:
        """A card is held above the table and withdrawn. A hand is never quite still."""
        drifted = self.near(at, 0.04)
        coming, home = self.reach(seat, (time, at), (time + seconds, drifted))
        card = self.add(what, self._rng.uniform(1.08, 1.25)).go(time - coming, home, facing(seat))
        card.go(time, at, self.askew(seat)).go(time + seconds, drifted)
        card.go(time + seconds + coming, home)

    def hover(self, time: float, seat: str, seconds: float) -> None:
        at = self.near(spot(seat, 0.1), 0.4)
        self.reach(seat, (time, at), (time + seconds, self.near(at, 0.1)))

    def push(self, time: float, seat: str, card: Prop, to: Floats) -> None:
        self.reach(seat, (time, card.at), (time + 0.25, to))
        card.go(time).go(time + 0.25, to, card.poses[-1].angle + self._rng.uniform(-0.5, 0.5))

    def sweep(self, time: float, seat: str, cards: Sequence[Prop], way: Sequence[Floats]) -> Prop:
        """Gathers cards, and takes them along `way` to where they are turned into a pile."""
        middle = np.mean([card.at for card in cards], 0)
        stops = [(time + 0.2, middle), *((time + 0.6 + 0.4 * n, at) for n, at in enumerate(way))]
        self.reach(seat, (time, middle + spot(seat, 0.3)), *stops)
        for card in cards:
            card.go(time)
            for then, at in stops:
                card.go(then, self.near(at, 0.1))
        return self.add(None).go(stops[-1][0], way[-1], self.askew(seat))

    def spread(
        self, time: float, seat: str, cards: Sequence[Card | None], at: Floats, seconds: float
    ) -> None:
        """Cards are fanned face up on the table, and picked up again."""
        coming, home = self.reach(seat, (time, at + spot(seat, 0.2)))
        fan = [
            self.add(card)
            .go(time - coming, home, facing(seat))
            .go(time, at + spot(seat, 0, 0.45 * (place - (len(cards) - 1) / 2)))
            for place, card in enumerate(cards)
        ]
        self.take(time + seconds, seat, fan)
