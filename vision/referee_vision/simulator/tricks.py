"""How the cards of a trick come to the simulated table and leave it."""

from collections.abc import Sequence
from math import dist
from random import Random

from referee.cards import Card
from referee.events import Event
from referee_models.layout import Floats
from referee_vision.simulator.gestures import Gestures
from referee_vision.simulator.habits import Habits
from referee_vision.simulator.stage import MovingThing

_CLEAR = 0.8  # card lengths between two cards that leave each other an index
_COVERED_AFTER = 0.5  # seconds
_HOVERS = 0.3  # seconds for which a card is held over the trick


class Tricks:
    """The trick on the table, and the piles of those that are won."""

    def __init__(self, rng: Random, habits: Habits, arms: Gestures) -> None:
        self._rng = rng
        self._habits = habits
        self._arms = arms
        self.lying: list[MovingThing] = []
        self.piles: list[MovingThing] = []
        self.time = 1.0  # when the table was last touched
        self._hurried = False

    def happens(self, chance: float) -> bool:
        return self._rng.random() < chance

    def wait_for(self, seat: str, seconds: float) -> float:
        """Lets `seconds` pass, or as long as that player needs to bring a hand."""
        self.time = max(self.time + seconds, self._arms.ready(seat))
        return self.time

    def play(self, play: Event, held: Sequence[Card], may_hurry: bool) -> float:
        """`held` are the player's other cards. Returns when this one comes to rest."""
        rng, habits, arms = self._rng, self._habits, self._arms
        seat = play.seat
        may_hurry = may_hurry and bool(self.lying) and not self._hurried
        self._hurried = False
        at = self._place(seat)
        if may_hurry and self.happens(habits.at_once):
            self._hurried = True
            at = self._clear_place(seat, least=0.35)
            wait = rng.uniform(-0.15, 0.25)
        elif may_hurry and self.happens(habits.cover):
            at = arms.near(self.lying[-1].at, 0.12)
            wait = _COVERED_AFTER
        else:
            wait = self._think(seat, held)
        rest_at = max(self.time + wait, arms.ready(seat))
        self.time = max(self.time, rest_at)
        if self.happens(habits.toss):
            self.lying.append(arms.toss(rest_at, seat, play.card, at))
        else:
            linger = arms.lingering()
            self.lying.append(arms.lay(rest_at, seat, play.card, at, linger))
            # The next player starts to move before the hand has gone.
            self.time += max(0, linger - 0.3)
            self._hurried |= linger > 0
        arms.disown(seat, play.card)
        if self.happens(habits.nudge):
            self._hurried = True
            card = self.lying[-1]
            arms.push(self.time + 1, seat, card, arms.near(card.at, 0.45))
            self.time += 1.2
        return rest_at

    def toss_in(self, play: Event) -> float:
        """The last trick goes in together, in no order."""
        rest_at = max(self.time + self._rng.uniform(0.9, 1.6), self._arms.ready(play.seat))
        self.lying.append(
            self._arms.toss(rest_at, play.seat, play.card, self._clear_place(play.seat, 0.4))
        )
        self._arms.disown(play.seat, play.card)
        return rest_at

    def replace(self, event: Event) -> None:
        for card in [card for card in self.lying if card.what == event.taken_back]:
            at = card.at
            self._arms.own(event.seat, event.taken_back)
            self._arms.take(self.time + 1.2, event.seat, [card])
            self.time += 2.7
            self.lying[self.lying.index(card)] = self._arms.lay(
                self.time, event.seat, event.card, at
            )
            self._arms.disown(event.seat, event.card)

    def sweep(self, seat: str, early: bool = False) -> None:
        """An `early` sweep does not wait for the last card."""
        rng, habits, arms = self._rng, self._habits, self._arms
        snatched = self.happens(habits.snatch)
        self.time += rng.uniform(0.4, 0.55) if snatched else rng.uniform(*habits.before_sweep)
        seat = arms.sweeper(seat)
        pile = arms.near(arms.pile_place(seat), 0.05)
        route = [arms.spot(seat, 0.3, 1.8), pile] if self.happens(habits.sweep_past) else [pile]
        self.piles.append(arms.sweep(self.time, seat, self.lying, route))
        won = [card.what for card in self.lying]
        self.lying = []
        if early or self.happens(habits.early_lead):
            self.time += 0.5 - habits.pace[0]
            return
        self.time = self.piles[-1].poses[0].time + 0.2
        if self.happens(habits.look_back):
            cards = [card for card in won if isinstance(card, Card)]
            arms.spread(self.time + 0.9, seat, cards, arms.spot(seat, rng.uniform(0.6, 2)), 1.5)
            self.time += 2.8

    def _think(self, seat: str, held: Sequence[Card]) -> float:
        """Returns the seconds until the next card, in which a hand or a card may hover."""
        rng, habits, arms = self._rng, self._habits, self._arms
        wait = rng.uniform(*habits.pace)
        if held and self.happens(habits.hover_card):
            wait = max(wait, arms.ready(seat) - self.time)
            arms.hold_out(self.time + wait, seat, rng.choice(held), self._place(seat), _HOVERS)
            wait += 1.5
        elif self.happens(habits.hover_hand):
            seconds = rng.uniform(0.5, 1.5)
            arms.hover(self.time + wait - 0.3, rng.choice("NS"), seconds)
            wait += seconds * rng.choice([0.5, 1])
        return wait

    def _clear_place(self, seat: str, least: float) -> Floats:
        """For a card that lands before the last one has been seen, and so must not hide it."""
        at = self._place(seat, least)
        outwards = self._arms.spot(seat, 0.1)
        while self._arms.players and any(dist(at, card.at) < _CLEAR for card in self.lying):
            at = at + outwards
        return at

    def _place(self, seat: str, least: float = 0) -> Floats:
        out = max(least, self._rng.uniform(*self._habits.out))
        return self._arms.near(self._arms.spot(seat, out), self._habits.scatter)
