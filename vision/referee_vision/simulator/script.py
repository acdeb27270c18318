"""Acts out a match record: which gestures are made, and when."""

from dataclasses import replace
from itertools import pairwise
from math import pi
from random import Random

import numpy as np

from referee.cards import SUITS, Card
from referee.events import Event, Verb
from referee.record.record import Record
from referee.rules.deal import Deal
from referee.rules.games import Family
from referee.rules.judge import begin, replay
from referee.table.call_cards import marker_for
from referee_vision.simulator.gestures import Gestures
from referee_vision.simulator.habits import Habits
from referee_vision.simulator.stage import Prop, spot
from referee_vision.simulator.tricks import Tricks


class Script:
    def __init__(self, record: Record, seed: int, habits: Habits, edges: tuple[float, float]):
        self._rng, self._habits = Random(seed), habits
        self._arms = Gestures(self._rng, habits, edges)
        self._tricks = Tricks(self._rng, habits, self._arms)
        self._trump_card: Prop | None = None
        sixes = [
            self._arms.add(Card("6", suit)).go(0, np.array([4.1, 2.0]) * way, 0.4)
            for suit, way in (("H", -1), ("C", 1))
        ]
        acted = [
            self._act(replay(record.setup, events), begin(record.setup, events[0]), events)
            for events in record.deals
        ]
        self.timed = Record(record.setup, tuple(acted))  # a play's time is when it comes to rest
        self.props, self.length = self._arms.props, self._tricks.time
        for six in sixes:
            six.go(self.length + 1)

    def _after(self, seconds: float) -> float:
        self._tricks.time += seconds
        return self._tricks.time

    def _act(self, whole: Deal, deal: Deal, events: tuple[Event, ...]) -> tuple[Event, ...]:
        self._whole = whole
        self._tossing = self._tricks.happens(self._habits.toss_last_trick)
        self._deal_out(deal)
        timed = [events[0]]
        for before, event in pairwise(events):
            at = self._tricks.time + 0.2
            if event.verb is Verb.PLAY:
                at = self._play(deal, event, before.verb is Verb.PLAY)
            elif event.verb is Verb.REVEAL and event.suit in SUITS and not deal.reveal:
                self._reveal(deal, event)
            elif event.verb is Verb.PAIR and deal.trump in SUITS:
                self._show(deal, event.seat, [Card(rank, str(deal.trump)) for rank in "KQ"], 2.2)
            elif event.verb is Verb.CLAIM:
                winners = sorted(deal.game.pack - set(deal.played))
                self._show(deal, event.seat, self._rng.sample(winners, min(3, len(winners))), 0.7)
            elif event.verb is Verb.REPLACE:
                self._tricks.replace(event)
            elif self._habits.call_cards and (marker := marker_for(deal.game.family, event)):
                at = self._call(event.seat, marker)
            deal.add(event)
            timed.append(replace(event, at=round(at, 2)))
        self._clear_away(deal)
        return tuple(timed)

    def _call(self, seat: str, marker: int) -> float:
        at = self._arms.near(spot(seat, 1.95 if seat in "NS" else 2.6, 0.3), 0.15)
        card = self._arms.lay(laid := self._after(1.2), seat, marker, at)
        self._arms.take(self._after(1.8), seat, [card])
        return laid

    def _deal_out(self, deal: Deal) -> None:
        arms = self._arms
        hands: dict[str, list[Prop]] = {seat: [] for seat in deal.game.seats}
        source = arms.home(deal.dealer)
        for seat in deal.game.round_from(deal.game.right_of(deal.dealer)) * 2:
            card = arms.add(None).go(self._after(0.2), source, self._rng.uniform(0, pi))
            at = arms.near(spot(seat, 2.05 if seat in "NS" else 3), 0.1)
            hands[seat].append(card.go(self._tricks.time + 0.3, at, arms.askew(seat)))
        taken = self._after(1.9)
        for seat, cards in hands.items():
            arms.take(taken, seat, cards)
        self._after(1)

    def _clear_away(self, deal: Deal) -> None:
        tricks = self._tricks
        self._sweep(deal, unfinished=True)
        if deal.played_out and tricks.happens(self._habits.count_tricks):
            for trick in self._rng.sample(deal.tricks, 2):
                cards, seat = [play.card for play in trick], trick[0].seat
                at = spot(seat, self._rng.uniform(0.5, 2))
                self._arms.spread(self._after(2), seat, cards, at, 1)
        gathered = self._after(2)
        for prop in [*tricks.piles, *filter(None, [self._trump_card])]:
            prop.go(gathered).go(gathered + 0.6, self._arms.home(deal.dealer))
        tricks.piles, self._trump_card = [], None
        self._after(1.5)

    def _sweep(self, deal: Deal, unfinished: bool = False) -> None:
        if self._tricks.lying and (unfinished or not deal.open_trick):
            self._tricks.sweep(self._winner(len(deal.tricks)))

    def _winner(self, trick: int) -> str:
        return self._whole.winner(trick) or self._whole.tricks[trick - 1][0].seat

    def _place_trump_card(self, deal: Deal) -> Prop:
        if self._trump_card is None:
            seat = deal.bidder or deal.dealer
            at = spot(seat, 2.05 if seat in "NS" else 2.8, -1.4)
            self._trump_card = self._arms.lay(self._after(1), seat, None, at)
            self._after(0.4)
        return self._trump_card

    def _play(self, deal: Deal, play: Event, follows_a_play: bool) -> float:
        tricks, game, number = self._tricks, deal.game, deal.trick_number
        if deal.reveal is None:
            self._place_trump_card(deal)
        self._sweep(deal)
        if len(deal.plays) == game.hand * len(game.seats):  # H16
            self._after(3)
            self._deal_out(deal)
        closing = len(deal.open_trick) == len(game.seats) - 1
        if self._tossing and number == game.tricks and deal.reveal:
            rest = tricks.toss_in(play)
            self._after(1.6 if closing else 0)
            return rest
        # A card out of turn is an offence only if it is plainly early (P8).
        order = tuple(other.seat for other in self._whole.tricks[number - 1])
        may_hurry = follows_a_play and order == game.round_from(deal.leader(number) or order[0])
        if closing and may_hurry and tricks.happens(self._habits.early_gather):
            tricks.sweep(self._winner(number), early=True)
        later = self._whole.plays[len(deal.plays) + 1 :]
        held = [other.card for other in later if other.seat == play.seat and other.card]
        return tricks.play(play, held, may_hurry)

    def _reveal(self, deal: Deal, reveal: Event) -> None:
        self._sweep(deal)
        arms, seat, hidden = self._arms, deal.bidder or deal.dealer, self._place_trump_card(deal)
        card = reveal.card or self._stand_in(deal, str(reveal.suit))
        _, at, angle = hidden.poses[-1]
        manner = self._rng.random()
        if manner < self._habits.trump_flashed:
            arms.take(self._after(1.2), seat, [hidden])
            arms.hold_out(self._after(0.9), seat, card, arms.near(at * 0.8, 0.3), 0.6)
            self._trump_card = None
            self._after(0.7)
            return
        if 1 - manner < self._habits.trump_in_middle:
            arms.take(self._after(1.2), seat, [hidden])
            shown = arms.lay(self._after(0.9), seat, card, arms.near(spot(seat, 0.7), 0.3))
            arms.take(self._after(1.3), seat, [shown])
            self._trump_card = None
            return
        turned = self._after(1.3)
        arms.reach(seat, (turned - 0.1, at), (turned + 0.1, at))
        hidden.go(turned)
        self._trump_card = arms.add(card).go(turned, at, angle)
        self._after(0.7)
        if card in deal.game.pack:
            arms.take(self._after(1.1), seat, [self._trump_card])
            self._trump_card = None

    def _stand_in(self, deal: Deal, suit: str) -> Card:
        """For a record that gives only the suit: a spare, or in Thunee a trump of the maker's."""
        own = (play.card for play in self._whole.plays if play.seat == deal.bidder)
        trumps = [card for card in own if card and card.suit == suit]
        return trumps[-1] if trumps and deal.game.family is Family.THUNEE else Card("2", suit)

    def _show(self, deal: Deal, seat: str, cards: list[Card], out: float) -> None:
        self._sweep(deal)
        if cards:
            self._arms.spread(self._after(1.4), seat, cards, spot(seat, out), 2)
            self._after(2)
