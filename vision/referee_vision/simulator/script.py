"""Acts out a match record: which gestures are made, and when."""

from dataclasses import replace
from itertools import pairwise
from math import pi
from random import Random

import numpy as np

from referee.cards import SUITS, Card
from referee.events import Event, Verb
from referee.match.call_cards import marker_for
from referee.record.record import Record
from referee.rules.deal import Deal
from referee.rules.game import TrumpCard
from referee.rules.judge import begin, replay
from referee_vision.simulator.dealt import hands_dealt
from referee_vision.simulator.endings import Endings
from referee_vision.simulator.gestures import Gestures
from referee_vision.simulator.habits import Habits
from referee_vision.simulator.seated import SeatedGestures
from referee_vision.simulator.stage import Prop
from referee_vision.simulator.tricks import Tricks
from referee_vision.simulator.truth import Truth, truth_at


class Script:
    """Everything that moves in a match, and `timed`, its record with true times."""

    def __init__(
        self,
        record: Record,
        seed: int,
        habits: Habits,
        edges: tuple[float, float],
        played_out: Record | None = None,
    ) -> None:
        """If deals stop early, `played_out` has them whole, and so tells who holds what."""
        self.seed, self._rng, self._habits = seed, Random(seed), habits
        self._arms = (
            SeatedGestures(self._rng, habits, edges, record.setup.game.seats)
            if habits.fans
            else Gestures(self._rng, habits, edges)
        )
        self.seating = self._arms.seating
        self.players = self._arms.players
        self._tricks = Tricks(self._rng, habits, self._arms)
        self._trump_card: Prop | None = None
        sixes = [
            self._arms.add(Card("6", suit)).go(0, np.array([4.1, 2.0]) * way, 0.4)
            for suit, way in (("H", -1), ("C", 1))
        ]
        acted = []
        for number, events in enumerate(record.deals):
            self._whole = self._dealt = replay(record.setup, events)
            if played_out:
                self._dealt = replay(record.setup, played_out.deals[number])
            acted.append(self._act(begin(record.setup, events[0]), events))
        self.timed = Record(record.setup, tuple(acted))  # a play's time is when it comes to rest
        self.props, self.length = self._arms.props, self._tricks.time
        for six in sixes:
            six.go(self.length + 1)
        for player in self.players.values():
            player.finish(self.length + 1)

    def truth_at(self, time: float) -> Truth:
        """Where every card and arm is, from time 0 to `length`. Nothing is drawn."""
        return truth_at(self.props, self.players.values(), time)

    def _after(self, seconds: float) -> float:
        self._tricks.time += seconds
        return self._tricks.time

    def _act(self, deal: Deal, events: tuple[Event, ...]) -> tuple[Event, ...]:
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
                unplayed = sorted(deal.game.pack - set(deal.played))
                winners = self._arms.held_by(event.seat) or unplayed
                self._show(deal, event.seat, self._rng.sample(winners, min(3, len(winners))), 0.7)
            elif event.verb is Verb.REPLACE:
                self._tricks.replace(event)
            elif self._habits.call_cards and (marker := marker_for(deal.setup, event)):
                at = self._call(event.seat, marker)
            deal.add(event)
            timed.append(replace(event, at=round(at, 2)))
        self._clear_away(deal)
        return tuple(timed)

    def _call(self, seat: str, marker: int) -> float:
        at = self._arms.near(self._arms.spot(seat, 1.95 if seat in "NS" else 2.6, 0.3), 0.15)
        laid = self._tricks.wait_for(seat, 1.2)
        self._arms.make_room(seat, laid, laid + 1.8)
        card = self._arms.lay(laid, seat, marker, at)
        self._arms.take(self._after(1.8), seat, [card])
        return laid

    def _deal_out(self, deal: Deal) -> None:
        arms = self._arms
        hands: dict[str, list[Prop]] = {seat: [] for seat in deal.game.seats}
        source = arms.deal_from(self._tricks.time + 0.2, deal.dealer, 0.4 * len(hands))
        for seat in deal.game.round_from(deal.game.seat_after(deal.dealer)) * 2:
            card = arms.add(None).go(self._after(0.2), source, self._rng.uniform(0, pi))
            at = arms.near(self._arms.spot(seat, 2.05 if seat in "NS" else 3), 0.1)
            hands[seat].append(card.go(self._tricks.time + 0.3, at, arms.askew(seat)))
        taken = self._after(1.9)
        for seat, cards in hands.items():
            arms.pick_up(taken, seat, cards)
        if self.players:
            for seat, hand in hands_dealt(self._rng, self._dealt, deal.trick_number).items():
                self.players[seat].fan.fill(taken + 0.45, hand)
        self._after(1)

    def _clear_away(self, deal: Deal) -> None:
        tricks = self._tricks
        endings = Endings(self._rng, self._arms, tricks)
        if self.players and not deal.played_out and tricks.happens(self._habits.throw_in):
            self._sweep(deal)
            endings.throw_in()
        else:
            self._sweep(deal, unfinished=True)
        if self.players and deal.played_out and tricks.happens(self._habits.count_cards):
            endings.count_cards(deal)
        elif deal.played_out and tricks.happens(self._habits.count_tricks):
            for trick in self._rng.sample(deal.tricks, 2):
                cards, seat = [play.card for play in trick], trick[0].seat
                at = self._arms.spot(seat, self._rng.uniform(0.5, 2))
                self._arms.spread(self._after(2), seat, cards, at, 1)
        tricks.piles += filter(None, [self._trump_card])
        self._trump_card = None
        if self.players:
            endings.gather(self._rng.choice(list(self.players)))
        else:
            endings.slide_away(deal.dealer)

    def _sweep(self, deal: Deal, unfinished: bool = False) -> None:
        if self._tricks.lying and (unfinished or not deal.open_trick):
            self._tricks.sweep(self._winner(len(deal.tricks)))

    def _winner(self, trick: int) -> str:
        return self._whole.winner(trick) or self._whole.tricks[trick - 1][0].seat

    def _place_trump_card(self, deal: Deal) -> Prop:
        if self._trump_card is None:
            seat = deal.bidder or deal.dealer
            reveal, laid = self._dealt.reveal, self._tricks.wait_for(seat, 1)
            card = self._shown(reveal.event) if reveal else None
            self._trump_card = self._arms.lay_trump_card(laid, seat, card)
            self._after(0.4)
        return self._trump_card

    def _play(self, deal: Deal, play: Event, follows_a_play: bool) -> float:
        tricks, game, number = self._tricks, deal.game, deal.trick_number
        if deal.reveal is None and game.trump_card is not TrumpCard.NEVER:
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
        card = self._shown(reveal)
        _, at, angle = hidden.poses[-1]
        manner = self._rng.random()
        if manner < self._habits.trump_flashed:
            arms.take(self._tricks.wait_for(seat, 1.2), seat, [hidden])
            arms.hold_out(
                self._tricks.wait_for(seat, 0.9), seat, card, arms.near(at * 0.8, 0.3), 0.6
            )
            self._trump_card = None
            self._after(0.7)
            return
        if 1 - manner < self._habits.trump_in_middle:
            arms.take(self._tricks.wait_for(seat, 1.2), seat, [hidden])
            shown = arms.lay(
                self._tricks.wait_for(seat, 0.9),
                seat,
                card,
                arms.near(self._arms.spot(seat, 0.7), 0.3),
            )
            arms.take(self._after(1.3), seat, [shown])
            self._trump_card = None
            return
        turned = self._tricks.wait_for(seat, 1.3)
        arms.reach(seat, (turned - 0.1, at), (turned + 0.1, at))
        hidden.go(turned)
        self._trump_card = arms.add(card).go(turned, at, angle)
        self._after(0.7)
        if card in deal.game.pack:
            arms.take(self._after(1.1), seat, [self._trump_card])
            self._trump_card = None

    def _shown(self, reveal: Event) -> Card:
        return reveal.card or self._stand_in(self._dealt, str(reveal.suit))

    def _stand_in(self, deal: Deal, suit: str) -> Card:
        """For a record that gives only the suit: a spare, or else a trump of the maker's."""
        own = (play.card for play in deal.plays if play.seat == deal.bidder)
        trumps = [card for card in own if card and card.suit == suit]
        has_spares = deal.game.trump_card is TrumpCard.ON_REQUEST
        return trumps[-1] if trumps and not has_spares else Card("2", suit)

    def _show(self, deal: Deal, seat: str, cards: list[Card], out: float) -> None:
        self._sweep(deal)
        if cards:
            shown = self._tricks.wait_for(seat, 1.4)
            self._arms.make_room(seat, shown, shown + 2)
            self._arms.spread(shown, seat, cards, self._arms.spot(seat, out), 2)
            self._after(2)
