"""How the cards of a trick come to the simulated table and leave it."""

from collections.abc import Sequence
from random import Random

from referee.cards import Card
from referee.events import Event
from referee_models.layout import Floats
from referee_vision.simulator.gestures import Gestures
from referee_vision.simulator.habits import Habits
from referee_vision.simulator.stage import Prop, spot


class Tricks:
    def __init__(self, rng: Random, habits: Habits, arms: Gestures) -> None:
        self._rng, self._habits, self._arms = rng, habits, arms
        self.lying: list[Prop] = []
        self.piles: list[Prop] = []
        self.time = 1.0  # when the table was last touched
        self._hurried = False

    def happens(self, odds: float) -> bool:
        return self._rng.random() < odds

    def play(self, play: Event, held: Sequence[Card], may_hurry: bool) -> float:
        """`held` are the player's other cards. Returns when this one comes to rest."""
        rng, habits, arms, seat = self._rng, self._habits, self._arms, play.seat
        may_hurry = may_hurry and bool(self.lying) and not self._hurried
        at, self._hurried = self._place(seat), False
        if may_hurry and self.happens(habits.at_once):
            at, wait, self._hurried = self._place(seat, 0.35), rng.uniform(-0.15, 0.25), True
        elif may_hurry and self.happens(habits.cover):
            at, wait = arms.near(self.lying[-1].at, 0.12), 0.5
        else:
            wait = rng.uniform(*habits.pace)
            if held and self.happens(habits.hover_card):
                arms.hold_out(self.time + wait, seat, rng.choice(held), self._place(seat), 0.3)
                wait += 1.5
            elif self.happens(habits.hover_hand):
                seconds = rng.uniform(0.5, 1.5)
                arms.hover(self.time + wait - 0.3, rng.choice("NS"), seconds)
                wait += seconds * rng.choice([0.5, 1])
        rest = self.time + wait
        gesture = arms.toss if self.happens(habits.toss) else arms.lay
        self.lying.append(gesture(rest, seat, play.card, at))
        self.time = max(self.time, rest)
        if self.happens(habits.nudge):
            card, self._hurried = self.lying[-1], True
            arms.push(self.time + 1, seat, card, arms.near(card.at, 0.45))
            self.time += 1.2
        return rest

    def toss_in(self, play: Event) -> float:
        """The last trick goes in together, in no order."""
        rest = self.time + self._rng.uniform(0.9, 1.6)
        self.lying.append(self._arms.toss(rest, play.seat, play.card, self._place(play.seat, 0.4)))
        return rest

    def replace(self, event: Event) -> None:
        for card in [card for card in self.lying if card.what == event.taken_back]:
            at = card.at
            self._arms.take(self.time + 1.2, event.seat, [card])
            self.time += 2.7
            self.lying[self.lying.index(card)] = self._arms.lay(
                self.time, event.seat, event.card, at
            )

    def sweep(self, seat: str, early: bool = False) -> None:
        """An `early` sweep does not wait for the last card."""
        rng, habits, arms = self._rng, self._habits, self._arms
        snatched = self.happens(habits.snatch)
        self.time += rng.uniform(0.4, 0.55) if snatched else rng.uniform(*habits.before_sweep)
        pile = arms.near(spot(seat, 2.05 if seat in "NS" else 3.2, 1.6), 0.05)
        way = [spot(seat, 0.3, 1.8), pile] if self.happens(habits.sweep_past) else [pile]
        self.piles.append(arms.sweep(self.time, seat, self.lying, way))
        won, self.lying = [card.what for card in self.lying], []
        if early or self.happens(habits.early_lead):
            self.time += 0.5 - habits.pace[0]
            return
        self.time = self.piles[-1].poses[0].time + 0.2
        if self.happens(habits.look_back):
            cards = [card for card in won if isinstance(card, Card)]
            arms.spread(self.time + 0.9, seat, cards, spot(seat, rng.uniform(0.6, 2)), 1.5)
            self.time += 2.8

    def _place(self, seat: str, least: float = 0) -> Floats:
        out = max(least, self._rng.uniform(*self._habits.out))
        return self._arms.near(spot(seat, out), self._habits.scatter)
