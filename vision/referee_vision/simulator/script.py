"""Acts out a match record: which gestures are made, and when."""

from dataclasses import replace
from itertools import pairwise
from math import pi
from random import Random

import numpy as np

from referee.cards import SUITS, Card, pair_in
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
from referee_vision.simulator.stage import Edges, MovingThing, kept_in_view
from referee_vision.simulator.tricks import Tricks
from referee_vision.simulator.truth import Truth, truth_at

_SIXES_AT = np.array([4.1, 2.0])  # the two sixes that keep the score lie here, and opposite
_CALL_LIES = 1.8  # seconds
_SHOWN_FOR = 2  # seconds, for a pair or a claim
_PAIR_OUT, _CLAIM_OUT = 2.2, 0.7  # card lengths from the centre
_MOST_CLAIMED = 3  # cards that are shown
_DEALT_EVERY = 0.2  # seconds
_ROUNDS_DEALT = 2
_TRICKS_COUNTED = 2


class Script:
    """Everything that moves in a match, and `timed`, its record with true times."""

    def __init__(
        self,
        record: Record,
        seed: int,
        habits: Habits,
        edges: Edges,
        played_out: Record | None = None,
    ) -> None:
        """If deals stop early, `played_out` has them whole, and so tells who holds what."""
        self.seed = seed
        self._rng = Random(seed)
        self._habits = habits
        self._arms = (
            SeatedGestures(self._rng, habits, edges, record.setup.game.seats)
            if habits.fans
            else Gestures(self._rng, habits, edges)
        )
        self.seating = self._arms.seating
        self.players = self._arms.players
        self._tricks = Tricks(self._rng, habits, self._arms)
        self._trump_card: MovingThing | None = None
        sixes = [
            self._arms.add(Card("6", suit)).go(0, _SIXES_AT * sign, 0.4)
            for suit, sign in (("H", -1), ("C", 1))
        ]
        acted = []
        for number, events in enumerate(record.deals):
            self._as_recorded = self._played_out = replay(record.setup, events)
            if played_out:
                self._played_out = replay(record.setup, played_out.deals[number])
            acted.append(self._act(begin(record.setup, events[0]), events))
        self.timed = Record(record.setup, tuple(acted))  # a play's time is when it comes to rest
        self.things = self._arms.things
        self.length = self._tricks.time
        for six in sixes:
            six.go(self.length + 1)
        for player in self.players.values():
            player.finish(self.length + 1)

    def truth_at(self, time: float) -> Truth:
        """Where every card and arm is, from time 0 to `length`. Nothing is drawn."""
        return truth_at(self.things, self.players.values(), time)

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
                pair = list(pair_in(str(deal.trump)))
                self._show(deal, event.seat, pair, _PAIR_OUT)
            elif event.verb is Verb.CLAIM:
                unplayed = sorted(deal.game.pack - set(deal.played))
                winners = self._arms.held_by(event.seat) or unplayed
                shown = self._rng.sample(winners, min(_MOST_CLAIMED, len(winners)))
                self._show(deal, event.seat, shown, _CLAIM_OUT)
            elif event.verb is Verb.REPLACE:
                self._tricks.replace(event)
            elif self._habits.call_cards and (marker := marker_for(deal.setup, event)):
                at = self._call(event.seat, marker)
            deal.add(event)
            timed.append(replace(event, at=round(at, 2)))
        self._clear_away(deal)
        return tuple(timed)

    def _call(self, seat: str, marker: int) -> float:
        at = self._arms.near(self._arms.spot(seat, kept_in_view(seat, 2.6, most=1.95), 0.3), 0.15)
        laid = self._tricks.wait_for(seat, 1.2)
        self._arms.make_room(seat, laid, laid + _CALL_LIES)
        card = self._arms.lay(laid, seat, marker, at)
        self._arms.take(self._after(_CALL_LIES), seat, [card])
        return laid

    def _deal_out(self, deal: Deal) -> None:
        arms = self._arms
        hands: dict[str, list[MovingThing]] = {seat: [] for seat in deal.game.seats}
        seconds = _ROUNDS_DEALT * _DEALT_EVERY * len(hands)
        source = arms.deal_from(self._tricks.time + _DEALT_EVERY, deal.dealer, seconds)
        for seat in deal.game.round_from(deal.game.seat_after(deal.dealer)) * _ROUNDS_DEALT:
            card = arms.add(None).go(self._after(_DEALT_EVERY), source, self._rng.uniform(0, pi))
            at = arms.near(self._arms.spot(seat, kept_in_view(seat, 3)), 0.1)
            hands[seat].append(card.go(self._tricks.time + 0.3, at, arms.askew(seat)))
        taken = self._after(1.9)
        for seat, cards in hands.items():
            arms.pick_up(taken, seat, cards)
        if self.players:
            for seat, hand in hands_dealt(self._rng, self._played_out, deal.trick_number).items():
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
            for trick in self._rng.sample(deal.tricks, _TRICKS_COUNTED):
                cards = [play.card for play in trick]
                seat = trick[0].seat
                at = self._arms.spot(seat, self._rng.uniform(0.5, 2))
                self._arms.spread(self._after(2), seat, cards, at, 1)
        if self._trump_card:
            tricks.piles.append(self._trump_card)
        self._trump_card = None
        if self.players:
            endings.gather(self._rng.choice(list(self.players)))
        else:
            endings.slide_away(deal.dealer)

    def _sweep(self, deal: Deal, unfinished: bool = False) -> None:
        if self._tricks.lying and (unfinished or not deal.open_trick):
            self._tricks.sweep(self._winner(len(deal.tricks)))

    def _winner(self, trick: int) -> str:
        return self._as_recorded.winner(trick) or self._as_recorded.lead_to(trick).seat

    def _place_trump_card(self, deal: Deal) -> MovingThing:
        if self._trump_card is None:
            seat = deal.bidder or deal.dealer
            reveal = self._played_out.reveal
            laid = self._tricks.wait_for(seat, 1)
            card = self._shown(reveal.event) if reveal else None
            self._trump_card = self._arms.lay_trump_card(laid, seat, card)
            self._after(0.4)
        return self._trump_card

    def _play(self, deal: Deal, play: Event, follows_a_play: bool) -> float:
        tricks = self._tricks
        game = deal.game
        number = deal.trick_number
        if deal.reveal is None and game.trump_card is not TrumpCard.NEVER:
            self._place_trump_card(deal)
        self._sweep(deal)
        if len(deal.plays) == game.hand * len(game.seats):  # a second hand is dealt (H16)
            self._after(3)
            self._deal_out(deal)
        closing = len(deal.open_trick) == len(game.seats) - 1
        if self._tossing and number == game.tricks and deal.reveal:
            rest_at = tricks.toss_in(play)
            if closing:
                self._after(1.6)
            return rest_at
        # A card out of turn is an offence only if it is plainly early (P8).
        order = tuple(other.seat for other in self._as_recorded.tricks[number - 1])
        may_hurry = follows_a_play and order == game.round_from(deal.leader(number) or order[0])
        if closing and may_hurry and tricks.happens(self._habits.early_gather):
            tricks.sweep(self._winner(number), early=True)
        later = self._as_recorded.plays[len(deal.plays) + 1 :]
        held = [other.card for other in later if other.seat == play.seat and other.card]
        return tricks.play(play, held, may_hurry)

    def _reveal(self, deal: Deal, reveal: Event) -> None:
        self._sweep(deal)
        seat = deal.bidder or deal.dealer
        hidden = self._place_trump_card(deal)
        card = self._shown(reveal)
        self._trump_card = None
        manner = self._rng.random()
        if manner < self._habits.trump_flashed:
            self._flash(seat, hidden, card)
        elif 1 - manner < self._habits.trump_in_middle:
            self._show_in_the_middle(seat, hidden, card)
        else:
            turned = self._turn_over(seat, hidden, card)
            if card in deal.game.pack:  # it goes into its owner's hand
                self._arms.take(self._after(1.1), seat, [turned])
            else:
                self._trump_card = turned

    def _flash(self, seat: str, hidden: MovingThing, card: Card) -> None:
        arms = self._arms
        lay_at = hidden.at
        arms.take(self._tricks.wait_for(seat, 1.2), seat, [hidden])
        shown = self._tricks.wait_for(seat, 0.9)
        arms.hold_out(shown, seat, card, arms.near(lay_at * 0.8, 0.3), seconds=0.6)
        self._after(0.7)

    def _show_in_the_middle(self, seat: str, hidden: MovingThing, card: Card) -> None:
        arms = self._arms
        arms.take(self._tricks.wait_for(seat, 1.2), seat, [hidden])
        laid = self._tricks.wait_for(seat, 0.9)
        shown = arms.lay(laid, seat, card, arms.near(arms.spot(seat, 0.7), 0.3))
        arms.take(self._after(1.3), seat, [shown])

    def _turn_over(self, seat: str, hidden: MovingThing, card: Card) -> MovingThing:
        _, at, angle = hidden.poses[-1]
        turned = self._tricks.wait_for(seat, 1.3)
        self._arms.reach(seat, (turned - 0.1, at), (turned + 0.1, at))
        hidden.go(turned)
        self._after(0.7)
        return self._arms.add(card).go(turned, at, angle)

    def _shown(self, reveal: Event) -> Card:
        return reveal.card or self._stand_in(self._played_out, str(reveal.suit))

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
            self._arms.make_room(seat, shown, shown + _SHOWN_FOR)
            self._arms.spread(shown, seat, cards, self._arms.spot(seat, out), _SHOWN_FOR)
            self._after(_SHOWN_FOR)
