"""What moves where and when, to act out a match record. Lengths are in card lengths."""

from dataclasses import dataclass, field
from math import atan2, pi
from random import Random
from typing import NamedTuple

import numpy as np

from referee.cards import SUITS, Card
from referee.events import Event, Verb
from referee.record.record import Record
from referee.rules.deal import Deal
from referee.rules.games import Family
from referee.rules.judge import begin
from referee_models.layout import Floats
from referee_vision.following.layout import TOWARDS

HALF_WIDTH, HALF_HEIGHT = 4.9, 2.76
_REACH = 0.45  # seconds for an arm to come or go


class Pose(NamedTuple):
    time: float
    at: Floats
    angle: float


@dataclass
class Prop:
    """A card (None is face down) or a seat's arm. It is in view from its first pose to its last."""

    what: Card | str | None
    poses: list[Pose] = field(default_factory=list)

    def go(self, time: float, at: Floats | None = None, angle: float | None = None) -> "Prop":
        last = self.poses[-1] if self.poses else Pose(time, np.zeros(2), 0)
        self.poses.append(
            Pose(time, last.at if at is None else at, last.angle if angle is None else angle)
        )
        return self

    def pose_at(self, time: float) -> Pose:
        after = next(place for place, pose in enumerate(self.poses) if pose.time > time)
        a, b = self.poses[after - 1], self.poses[after]
        share = (time - a.time) / (b.time - a.time)
        share *= share * (3 - 2 * share)
        return Pose(time, a.at + (b.at - a.at) * share, a.angle + (b.angle - a.angle) * share)


def _spot(seat: str, out: float, right: float = 0) -> Floats:
    """A place `out` from the centre towards a seat, and `right` of that as its player sees it."""
    x, y = TOWARDS[seat]
    return np.array([x * out + y * right, y * out - x * right])


def _edge(seat: str) -> float:
    return HALF_HEIGHT if seat in "NS" else HALF_WIDTH


def _facing(seat: str) -> float:
    x, y = TOWARDS[seat]
    return atan2(-x, y)


class Script:
    def __init__(self, record: Record, seed: int) -> None:
        self._rng = Random(seed)
        self.props: list[Prop] = []
        self.time = 1.0
        self._trick: list[Prop] = []
        self._piles: list[Prop] = []
        self._trump_card: Prop | None = None
        sixes = [
            self._add(Card("6", suit)).go(0, np.array([4.1, 2.0]) * way, 0.4)
            for suit, way in (("H", -1), ("C", 1))
        ]
        for events in record.deals:
            self._act(begin(record.setup, events[0]), events[1:])
        for six in sixes:
            six.go(self.time + 1)

    def _add(self, what: Card | str | None) -> Prop:
        self.props.append(Prop(what))
        return self.props[-1]

    def _near(self, spot: Floats, spread: float) -> Floats:
        return np.array([along + self._rng.uniform(-spread, spread) for along in spot])

    def _askew(self, seat: str) -> float:
        return _facing(seat) + self._rng.uniform(-0.3, 0.3)

    def _reach(self, seat: str, to: Floats, hold: float = 0.08) -> Floats:
        """An arm comes to a card and goes. Returns where, out of view, it holds one."""
        home = _spot(seat, _edge(seat) + 0.8, 0.4)
        grip = _spot(seat, 0.12)
        arm = self._add(seat).go(self.time, home + grip, _facing(seat))
        arm.go(self.time + _REACH, to + grip).go(self.time + _REACH + hold)
        arm.go(self.time + 2 * _REACH + hold, home + grip)
        return home

    def _lay(self, seat: str, what: Card | None, at: Floats) -> Prop:
        card = self._add(what).go(self.time, self._reach(seat, at), _facing(seat))
        return card.go(self.time + _REACH, at, self._askew(seat))

    def _take(self, seat: str, cards: list[Prop]) -> None:
        home = self._reach(seat, cards[-1].poses[-1].at)
        for card in cards:
            card.go(self.time + _REACH + 0.08).go(self.time + 2 * _REACH + 0.08, home)

    def _act(self, deal: Deal, events: tuple[Event, ...]) -> None:
        self._events = events
        self._deal_out(deal)
        for event in events:
            if event.verb is Verb.PLAY:
                self._play(deal, event)
            elif event.verb is Verb.REVEAL and event.suit in SUITS:
                self._reveal(deal, event)
            elif event.verb is Verb.PAIR and deal.trump in SUITS:
                self._show_pair(event.seat, str(deal.trump))
            elif event.verb is Verb.REPLACE:
                self._replace(event)
            deal.add(event)
        if self._trick:
            self._sweep(deal)
        self.time += 1.5
        for prop in [*self._piles, *filter(None, [self._trump_card])]:
            prop.go(self.time).go(self.time + 0.6, _spot(deal.dealer, _edge(deal.dealer) + 1))
        self._piles, self._trump_card = [], None
        self.time += 1.5

    def _deal_out(self, deal: Deal) -> None:
        hands: dict[str, list[Prop]] = {seat: [] for seat in deal.game.seats}
        source = _spot(deal.dealer, _edge(deal.dealer) + 0.7)
        for seat in deal.game.round_from(deal.game.right_of(deal.dealer)) * 2:
            card = self._add(None).go(self.time, source, self._rng.uniform(0, pi))
            at = self._near(_spot(seat, 2.05 if seat in "NS" else 3), 0.1)
            hands[seat].append(card.go(self.time + 0.3, at, self._askew(seat)))
            self.time += 0.2
        self.time += 1.3
        for seat, cards in hands.items():
            self._take(seat, cards)
        self.time += 2

    def _place_trump_card(self, deal: Deal) -> Prop:
        if self._trump_card is None:
            seat = deal.bidder or deal.dealer
            self._trump_card = self._lay(
                seat, None, _spot(seat, 2.05 if seat in "NS" else 2.8, -1.4)
            )
            self.time += 1.3
        return self._trump_card

    def _play(self, deal: Deal, play: Event) -> None:
        if deal.reveal is None:
            self._place_trump_card(deal)
        if self._trick and not deal.open_trick:
            self._sweep(deal)
        if len(deal.plays) == deal.game.hand * len(deal.game.seats):  # H16
            self.time += 2
            self._deal_out(deal)
        out = 0.8 if play.seat in "NS" else 0.9
        self._trick.append(self._lay(play.seat, play.card, self._near(_spot(play.seat, out), 0.08)))
        self.time += self._rng.uniform(1.05, 1.35)

    def _replace(self, event: Event) -> None:
        for card in [card for card in self._trick if card.what == event.taken_back]:
            at = card.poses[-1].at
            self._take(event.seat, [card])
            self.time += 1.5
            self._trick[self._trick.index(card)] = self._lay(event.seat, event.card, at)
            self.time += 1.2

    def _sweep(self, deal: Deal) -> None:
        seat = deal.winner(len(deal.tricks)) or deal.tricks[-1][0].seat
        self.time += 0.5
        pile = self._near(_spot(seat, 2.05 if seat in "NS" else 3.2, 1.5), 0.05)
        home, grip = _spot(seat, _edge(seat) + 0.8, 1), _spot(seat, 0.12)
        start, gathered, stacked = (self.time + _REACH + after for after in (0, 0.2, 0.65))
        arm = self._add(seat).go(self.time, home, _facing(seat)).go(start, grip).go(gathered)
        arm.go(stacked, pile + grip).go(stacked + _REACH, home)
        for card in self._trick:
            card.go(start).go(gathered, self._near(np.zeros(2), 0.1)).go(stacked, pile)
        self._piles.append(self._add(None).go(stacked, pile, self._askew(seat)))
        self._trick = []
        self.time = stacked + 0.7

    def _reveal(self, deal: Deal, reveal: Event) -> None:
        if deal.reveal:
            return
        if self._trick and not deal.open_trick:
            self._sweep(deal)
        seat, hidden = deal.bidder or deal.dealer, self._place_trump_card(deal)
        _, at, angle = hidden.poses[-1]
        self._reach(seat, at, hold=0.2)
        hidden.go(self.time + _REACH + 0.1)
        card = reveal.card or self._stand_in(deal, str(reveal.suit))
        self._trump_card = self._add(card).go(self.time + _REACH + 0.1, at, angle)
        self.time += 2
        if card in deal.game.pack:
            self._take(seat, [self._trump_card])
            self._trump_card = None
            self.time += 1.1

    def _stand_in(self, deal: Deal, suit: str) -> Card:
        """For a record that gives only the suit: a spare, or in Thunee a trump of the maker's."""
        own = (e.card for e in self._events if e.verb is Verb.PLAY and e.seat == deal.bidder)
        trumps = [card for card in own if card and card.suit == suit]
        return trumps[-1] if trumps and deal.game.family is Family.THUNEE else Card("2", suit)

    def _show_pair(self, seat: str, trump: str) -> None:
        out = 2.1 if seat in "NS" else 2.6
        home = self._reach(seat, _spot(seat, out))
        pair = [
            self._add(Card(rank, trump))
            .go(self.time, home, _facing(seat))
            .go(self.time + _REACH, _spot(seat, out, right))
            for rank, right in (("K", -0.25), ("Q", 0.25))
        ]
        self.time += 2.2
        self._take(seat, pair)
        self.time += 1.1
