"""What players do when a deal is over. None of it is a play (C7)."""

from random import Random

import numpy as np

from referee.rules.deal import Deal
from referee_vision.simulator.gestures import Gestures
from referee_vision.simulator.tricks import Tricks

_MOST_COUNTED = 12  # cards; by then the result is plain
_LONGEST_ROW = 2  # card lengths
_PUSH = 0.45  # seconds to push a pile to the middle


class Endings:
    """Throwing in, counting, and clearing the table."""

    def __init__(self, rng: Random, arms: Gestures, tricks: Tricks) -> None:
        self._rng = rng
        self._arms = arms
        self._tricks = tricks

    def throw_in(self) -> None:
        """Each player drops what they hold face up, in a loose row or a heap."""
        rng, arms, tricks = self._rng, self._arms, self._tricks
        tricks.time += 0.7
        for seat in rng.sample(list(arms.players), len(arms.players)):
            cards = list(arms.held_by(seat))
            if not cards:
                continue
            time = tricks.wait_for(seat, rng.uniform(0.1, 1.0))
            at = arms.near(arms.spot(seat, rng.uniform(0.3, 1.4)), 0.3)
            apart = min(rng.uniform(0.05, 0.4), _LONGEST_ROW / len(cards))
            trip = arms.reach(seat, (time - 0.1, at + arms.spot(seat, 0.6)), fetch=cards)
            for place, card in enumerate(cards):
                aside = arms.spot(seat, 0, apart * (place - (len(cards) - 1) / 2))
                thing = trip.bring(arms.add(card), time - 0.1)
                angle = arms.seating.facing(seat) + rng.uniform(-0.6, 0.6)
                tricks.lying.append(thing.go(time, arms.near(at + aside, 0.12), angle))
            arms.players[seat].fan.lower(time)
        tricks.time += rng.uniform(0.3, 1.2)

    def count_cards(self, deal: Deal) -> None:
        """One side turns up its won cards, from its pile onto a heap or along a row."""
        rng, arms, tricks = self._rng, self._arms, self._tricks
        numbers = range(1, len(deal.tricks) + 1)
        seat = deal.winner(rng.choice(numbers)) or deal.dealer
        won = [trick for trick in numbers if deal.side_that_won(trick) == deal.game.side_of(seat)]
        cards = [play.card for trick in reversed(won) for play in deal.tricks[trick - 1]]
        for player in arms.players.values():
            player.fan.lower(tricks.time)
        heap = arms.near(arms.spot(seat, rng.uniform(0.2, 1.6), -0.4), 0.3)
        pace = rng.uniform(0.4, 0.8)
        apart = rng.choice([0, 0, 0.12, 0.2])
        player = arms.players[seat]
        pile = arms.pile_place(seat)
        tricks.wait_for(seat, 0.6)
        for place, card in enumerate(cards[:_MOST_COUNTED]):
            tricks.time += pace * rng.uniform(0.85, 1.2)
            laid, lifted = tricks.time, tricks.time - 0.45 * pace
            at = arms.near(heap + arms.spot(seat, 0, apart * (place - 4)), 0.15)
            player.touch(player.playing_hand, [(lifted, pile), (laid, at)], grip=0.3, pinching=True)
            thing = arms.add(card).go(lifted, pile, arms.askew(seat)).hold(lifted, laid, seat)
            thing.turned_up = (lifted + laid) / 2
            tricks.lying.append(thing.go(laid, at, arms.askew(seat)))

    def gather(self, seat: str) -> None:
        """Everyone pushes their piles in, and one player squares the pack and takes it."""
        arms, tricks = self._arms, self._tricks
        pushed = tricks.time = max(tricks.time + 0.8, *map(arms.ready, arms.players))
        for other, player in arms.players.items():
            player.fan.lower(pushed - 0.5)
            place = arms.pile_place(other)
            if any(np.linalg.norm(pile.at - place) < 0.5 for pile in tricks.piles):
                arms.reach(other, (pushed, place), (pushed + _PUSH, arms.spot(other, 0.5)))
        for pile in tricks.piles:
            pile.go(pushed).go(pushed + _PUSH, arms.near(pile.at * 0.2, 0.2))
        if cards := [*tricks.piles, *tricks.lying]:
            pack = arms.sweep(pushed + 0.9, seat, cards, [arms.spot(seat, 1.2)])
            arms.take(pushed + 1.7, seat, [pack])
        tricks.piles, tricks.lying = [], []
        tricks.time += 2.8

    def slide_away(self, dealer: str) -> None:
        """With no players in view, the piles leave by themselves."""
        tricks = self._tricks
        tricks.time += 2
        for pile in tricks.piles:
            pile.go(tricks.time).go(tricks.time + 0.6, self._arms.home(dealer))
        tricks.piles = []
        tricks.time += 1.5
