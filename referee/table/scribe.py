"""Writes one deal's part of the record from its heaps and taps."""

from collections.abc import Sequence
from dataclasses import replace

from referee.events import Event, Verb
from referee.rules.deal import Deal
from referee.rules.setup import Setup
from referee.table.caution import doubt
from referee.table.entries import Tap
from referee.table.heaps import Heap, Heaps
from referee.table.plays import plays_of
from referee.table.readings import settle
from referee.table.trumps import seen_pairs, seen_reveal

_CALLS = (Verb.BID, Verb.PASS, Verb.CONTRACT, Verb.DOUBLE)
_ENDINGS = (Verb.CONCEDE, Verb.CLAIM, Verb.REDEAL, Verb.UPHOLD, Verb.DISMISS)


class Scribe:
    def __init__(self, setup: Setup, heaps: Heaps, taps: Sequence[Tap], dealer: str | None) -> None:
        """`dealer` is whose turn it is to deal, if that is known."""
        self._game = setup.game
        self._heaps = heaps
        self._taps = taps
        self._readings = settle(self._game, heaps.heaps)
        named = self._tapped(Verb.DEAL)
        opening = named[-1].event if named else Event(Verb.DEAL, dealer or self._implied(setup))
        self._deal = Deal(setup, opening.seat)
        self._events = [opening]
        for call in self._calls():
            self._write(call)
        self._seen = seen_reveal(heaps, self._deal.bidder)
        self._asked = next(reversed(self._tapped(Verb.REVEAL)), None)
        self._due = [self._seen] if self._seen and not self._asked else []

    def write(self) -> tuple[Event, ...]:
        heaps = self._heaps.heaps
        for number, heap in enumerate(heaps, 1):
            self._write_trick(number, heap)
        if not self._deal.played_out:
            self._write_due(float("inf"))
            if self._asked and self._deal.reveal is None:
                self._write_request(self._asked)
        for tap in self._tapped(Verb.OFFENCE, *_ENDINGS):
            if tap.event.verb in _ENDINGS or not 1 <= tap.trick <= len(heaps):
                self._write(tap.event)
        return tuple(self._events)

    def _tapped(self, *verbs: Verb) -> list[Tap]:
        return [tap for tap in self._taps if tap.event.verb in verbs]

    def _implied(self, setup: Setup) -> str:
        """The dealer that the first lead points to."""
        if not self._heaps.heaps or self._tapped(Verb.BID, Verb.PASS):
            return self._game.seats[0]
        lead = plays_of(self._game, self._heaps.heaps[0], self._readings, None, False, False)[0]
        return next(seat for seat in self._game.seats if setup.first_leader(seat) == lead.seat)

    def _calls(self) -> list[Event]:
        """A contract that is tapped again replaces the whole auction."""
        calls = [tap.event for tap in self._tapped(*_CALLS)]
        contracts = [place for place, call in enumerate(calls) if call.verb is Verb.CONTRACT]
        return calls[contracts[-1] :] if contracts else calls

    def _write(self, event: Event) -> None:
        self._deal.add(event)
        self._events.append(event)

    def _write_trick(self, number: int, heap: Heap) -> None:
        game = self._game
        one_missed = heap.cleared and heap.size == len(game.seats) - 1
        closed = number < len(self._heaps.heaps) or one_missed
        self._write_due(min((landing.at for landing in heap.landings), default=heap.began))
        leader = self._deal.leader(number)
        plays = plays_of(game, heap, self._readings, leader, closed, number == game.tricks)
        if number == game.tricks and game.trump_card_from_hand:
            self._presume_reveal(plays)
        for tap in self._tapped(Verb.OFFENCE):
            if tap.trick == number:
                self._write(tap.event)
        for play in plays:
            # A play that was missed has no time, and goes before a reveal that it might follow.
            when = play.at if heap.landings else heap.tapped_at.get(play.seat)
            if when is not None:
                self._write_due(when)
            asked = self._asked
            mine = asked and asked.trick == number and asked.event.seat in ("", play.seat)
            if asked and mine and self._deal.reveal is None:
                self._write_request(asked)
            if play.seat not in heap.taps and not play.doubt:
                trumps_shown = bool(self._seen or self._asked)
                play = replace(
                    play, doubt=doubt(self._deal, self._heaps, plays, play, trumps_shown)
                )
            self._write(play)

    def _presume_reveal(self, last_trick: list[Event]) -> None:
        """The card is always turned up by now (T13), so the camera missed it: perhaps long ago."""
        for play in last_trick:
            seen = play.at is not None and play.seat == self._deal.bidder
            if seen and play.card and not (self._seen or self._asked):
                reason = "the trump card was not seen"
                self._write(Event(Verb.REVEAL, card=play.card, suit=play.card.suit, doubt=reason))

    def _write_due(self, until: float) -> None:
        while self._due and (self._due[0].at or 0) <= until:
            event = self._due.pop(0)
            if event.verb is Verb.REVEAL:
                self._write_reveal(event)
            else:
                self._write(event)

    def _write_request(self, asked: Tap) -> None:
        reveal = asked.event
        if reveal.seat:
            self._write(Event(Verb.ASK, reveal.seat))
        if self._seen and self._seen.suit == reveal.suit and reveal.card is None:
            reveal = replace(reveal, card=self._seen.card)
        self._write_reveal(replace(reveal, seat=""))

    def _write_reveal(self, reveal: Event) -> None:
        if reveal.card and any(play.card == reveal.card for play in self._deal.plays):
            reveal = replace(reveal, card=None)
        self._write(reveal)
        # P8: a tap may be late, so a tapped pair is placed at the first moment that allows it.
        tapped = self._tapped(Verb.PAIR)
        for seat in dict.fromkeys(tap.event.seat for tap in tapped):
            self._write(Event(Verb.PAIR, seat))
        if not tapped:
            self._due += seen_pairs(self._heaps, str(reveal.suit), self._game.seats)
