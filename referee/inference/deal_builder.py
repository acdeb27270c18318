"""Writes one deal's part of the record from its heaps and taps."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import Tap, Turn
from referee.events import Event, Verb
from referee.inference.caution import MISSED_A_TRICK, doubt, oddities
from referee.inference.draft import Draft
from referee.inference.moved_camera import named_dealer, seat_lines
from referee.inference.observed_tricks import ObservedTrick
from referee.inference.plays import in_order, plays_of
from referee.inference.readings import read_together
from referee.inference.tapped_calls import opening_calls, with_later_calls
from referee.inference.trumps import seen_pairs, seen_reveal
from referee.messages import Message
from referee.rules.game import TrumpCard
from referee.rules.judge import begin
from referee.rules.setup import Setup
from referee.rules.variant import variant_of


class DealBuilder:
    """Writes one deal, once."""

    def __init__(self, setup: Setup, draft: Draft, turn: Turn) -> None:
        heaps, taps = draft.heaps, draft.taps
        self._setup, self._orders = setup, draft.orders
        self._game, self._tuning = heaps.game, heaps.tuning
        self._heaps = heaps
        self._taps = [tap for tap in taps if tap.event.verb is not Verb.SEATED]
        self._seat_lines = list(seat_lines(setup, draft, turn))
        self._readings = read_together(self._game, self._tuning, heaps.heaps)
        calls = opening_calls(setup, [tap.event for tap in taps])
        named = named_dealer(draft)
        opening = named or Event(Verb.DEAL, turn.dealer)
        if not (named or turn.known):
            opening = self._implied(opening, calls)
        if any(heap.landings for heap in heaps.heaps) and not heaps.played_out:
            opening = replace(opening, doubt=MISSED_A_TRICK)
        self._deal = begin(setup, opening)
        self._events = [opening]
        for call in calls:
            self._write(call)
        self._seen = seen_reveal(heaps, self._deal.bidder)
        self._asked = next(reversed(self._tapped(Verb.REVEAL)), None)
        self._due = [self._seen] if self._seen and not self._asked else []

    def write(self) -> tuple[Event, ...]:
        if self._asked and self._game.trump_card is TrumpCard.AFTER_FIRST_LEAD:
            self._write_reveal(replace(self._asked.event, seat=""))  # they count from trick 1
        for number, heap in enumerate(self._heaps.heaps, 1):
            self._write_trick(number, heap)
        if not self._deal.played_out:
            self._write_due(float("inf"))
            self._write_request()
        for event in (*oddities(self._heaps), *self._seat_lines):
            self._write(event)
        return tuple(with_later_calls(self._setup, self._events, self._taps))

    def _tapped(self, *verbs: Verb) -> list[Tap]:
        return [tap for tap in self._taps if tap.event.verb in verbs]

    def _implied(self, likeliest: Event, calls: Sequence[Event]) -> Event:
        """The dealer that the first lead points to, where it depends on the dealer at all."""
        # These calls are possible or not according to who dealt.
        unbid = any(call.verb is Verb.CONTRACT and not call.number for call in calls)
        heaps = self._heaps.heaps
        if not (heaps and heaps[0].size) or unbid or self._tapped(Verb.BID, Verb.PASS):
            return likeliest
        plays = plays_of(self._game, self._tuning, heaps[0], self._readings, None, False, False)
        lead = in_order(plays, self._orders.get(1, ""))[0]
        for seat in self._setup.game.round_from(likeliest.seat):
            deal = begin(self._setup, Event(Verb.DEAL, seat))
            for call in calls:
                if call.verb is not Verb.UNHEARD:
                    deal.add(call)
            if deal.first_leader == lead.seat:
                return deal.opening
        return likeliest

    def _write(self, event: Event) -> None:
        self._deal.add(event)
        self._events.append(event)

    def _write_trick(self, number: int, heap: ObservedTrick) -> None:
        game, deal = self._game, self._deal
        one_missed = heap.cleared and heap.size == len(game.seats) - 1
        closed = number < len(self._heaps.heaps) or one_missed
        self._write_due(min((landing.at for landing in heap.landings), default=heap.began))
        last = number % game.hand == 0
        leader = deal.leader(number)
        plays = plays_of(game, self._tuning, heap, self._readings, leader, closed, last)
        plays = in_order(plays, self._orders.get(number, ""))
        if last and deal.trump_card_from_hand:
            self._presume_reveal(plays)
        for play in plays:
            # A play that was missed has no time, and goes before a reveal that it might follow.
            when = play.at if heap.landings else heap.tapped_at.get(play.seat)
            if when is not None:
                self._write_due(when)
            asked = self._asked
            if asked and asked.trick == number and asked.event.seat in ("", play.seat):
                self._write_request()
            if play.seat not in heap.taps and not play.doubt:
                shown = self._asked.event if self._asked else self._seen
                play = replace(play, doubt=doubt(deal, self._heaps, plays, play, shown))
            self._write(play)

    def _presume_reveal(self, last_trick: list[Event]) -> None:
        """The card is always turned up by now (T13), so the camera missed it: perhaps long ago."""
        for play in last_trick:
            seen = play.at is not None and play.seat == self._deal.bidder
            if seen and play.card and not (self._seen or self._asked):
                reason = Message("the trump card was not seen")
                self._write(Event(Verb.REVEAL, card=play.card, suit=play.card.suit, doubt=reason))

    def _write_due(self, until: float) -> None:
        while self._due and (self._due[0].at or 0) <= until:
            event = self._due.pop(0)
            if event.verb is Verb.REVEAL:
                self._write_reveal(event)
            else:
                self._write(event)

    def _write_request(self) -> None:
        if self._asked is None or any(event.verb is Verb.REVEAL for event in self._events):
            return
        reveal = self._asked.event
        if reveal.seat:
            self._write(Event(Verb.ASK, reveal.seat))
        if self._seen and self._seen.suit == reveal.suit and reveal.card is None:
            reveal = replace(reveal, card=self._seen.card)
        self._write_reveal(replace(reveal, seat=""))

    def _write_reveal(self, reveal: Event) -> None:
        self._write(replace(reveal, card=None) if reveal.card in self._deal.played else reveal)
        if variant_of(self._setup).has_pair and not self._tapped(Verb.PAIR):
            self._due += seen_pairs(self._heaps, str(reveal.suit), self._game.seats)
