"""Writes one deal's part of the record from its observed tricks and its taps."""

from dataclasses import replace
from math import inf

from referee.entries import Tap, Turn
from referee.events import Event, Verb
from referee.inference.caution import MISSED_A_TRICK, doubt_about_play, oddities
from referee.inference.draft import Draft
from referee.inference.moved_camera import named_dealer, seat_lines
from referee.inference.observed_tricks import ObservedTrick
from referee.inference.plays import TrickContext, TrickReader, in_order
from referee.inference.readings import read_together
from referee.inference.tapped_calls import fitting_calls, opening_calls, with_later_calls
from referee.inference.tapped_tricks import tapped_plays
from referee.inference.trumps import seen_pair, seen_reveal
from referee.messages import Message
from referee.rules.game import TrumpCard
from referee.rules.judge import begin
from referee.rules.setup import Setup
from referee.rules.variant import variant_of


class DealBuilder:
    """The writer of one deal's lines. It is used once."""

    def __init__(self, setup: Setup, draft: Draft, turn: Turn) -> None:
        self._setup = setup
        self._observed = observed = draft.observed
        self._game = observed.game
        self._orders = draft.orders
        self._taps = [tap for tap in draft.taps if tap.event.verb is not Verb.SEATED]
        self._seat_lines = list(seat_lines(setup, draft, turn))
        readings = read_together(observed.game, observed.tuning, observed.tricks)
        self._reader = TrickReader(observed.game, observed.tuning, readings)

        self._dealer_is_known = turn.known or named_dealer(draft) is not None
        opening = self._deal_line(draft, turn)
        calls, self.misfits = fitting_calls(setup, opening, self._taps)
        self._deal = begin(setup, opening)
        self._events = [opening]
        for call in calls:
            self._write(call)

        self._seen_reveal = seen_reveal(observed, self._deal.bidder)
        tapped_reveals = self._tapped(Verb.REVEAL)
        self._tapped_reveal = tapped_reveals[-1] if tapped_reveals else None
        # What the camera saw beside the tricks, waiting for its time to come among the plays.
        self._pending: list[Event] = []
        if self._seen_reveal and not self._tapped_reveal:
            self._pending.append(self._seen_reveal)

    def write(self) -> tuple[Event, ...]:
        if self._tapped_reveal and self._game.trump_card is TrumpCard.AFTER_FIRST_LEAD:
            # Such trumps count from trick 1, whenever they were tapped.
            self._write_reveal(replace(self._tapped_reveal.event, seat=""))
        for number, trick in enumerate(self._observed.tricks, 1):
            self._write_trick(number, trick)
        if not self._deal.played_out:
            self._write_pending(until=inf)
            self._write_tapped_reveal(is_early=True)
        for event in (*oddities(self._observed), *self._seat_lines):
            self._write(event)
        return tuple(with_later_calls(self._setup, self._events, self._taps))

    def _tapped(self, *verbs: Verb) -> list[Tap]:
        return [tap for tap in self._taps if tap.event.verb in verbs]

    def _deal_line(self, draft: Draft, turn: Turn) -> Event:
        line = named_dealer(draft)
        if line is None:
            dealer = turn.dealer if turn.known else self._implied_dealer(turn.dealer)
            line = Event(Verb.DEAL, dealer)
        if self._observed.is_filmed and not self._observed.played_out:
            return replace(line, doubt=MISSED_A_TRICK)
        return line

    def _implied_dealer(self, likeliest: str) -> str:
        """The dealer that the first lead points to, where it depends on the dealer at all."""
        tricks = self._observed.tricks
        if not tricks or not tricks[0].size:
            return likeliest
        # These calls are possible or not according to who dealt.
        calls = opening_calls(self._setup, [tap.event for tap in self._taps])
        unbid = any(call.verb is Verb.CONTRACT and not call.number for call in calls)
        if unbid or self._tapped(Verb.BID, Verb.PASS):
            return likeliest
        plays = self._reader.plays_of(tricks[0], TrickContext())
        lead = in_order(plays, self._orders.get(1, ""))[0]
        for dealer in self._setup.game.round_from(likeliest):
            opening = Event(Verb.DEAL, dealer)
            deal = begin(self._setup, opening)
            fitting, _ = fitting_calls(self._setup, opening, self._taps)
            for call in fitting:
                if call.verb is not Verb.UNHEARD:
                    deal.add(call)
            if deal.first_leader == lead.seat:
                return dealer
        return likeliest

    def _write(self, event: Event) -> None:
        self._deal.add(event)
        self._events.append(event)

    def _write_trick(self, number: int, trick: ObservedTrick) -> None:
        self._write_pending(until=min(trick.times, default=trick.began))
        swept_one_short = trick.cleared and trick.size == len(self._game.seats) - 1
        context = TrickContext(
            leader=self._deal.leader(number),
            closed=number < len(self._observed.tricks) or swept_one_short,
            ends_a_hand=number % self._game.hand == 0,
        )
        plays = in_order(self._plays_of(number, trick, context), self._orders.get(number, ""))
        if context.ends_a_hand and self._deal.trump_card_from_hand:
            self._presume_reveal(plays)
        reveal = self._tapped_reveal.event if self._tapped_reveal else self._seen_reveal
        for play in plays:
            # A play that was missed has no time, and goes before a reveal that it might follow.
            at = play.at if trick.landings else trick.tapped_at.get(play.seat)
            if at is not None:
                self._write_pending(until=at)
            if self._asked_for_trumps(play.seat, number):
                self._write_tapped_reveal()
            if play.seat not in trick.taps and not play.doubt:
                doubt = doubt_about_play(self._deal, self._observed, plays, play, reveal)
                play = replace(play, doubt=doubt) if doubt else play
            self._write(play)

    def _plays_of(self, number: int, trick: ObservedTrick, context: TrickContext) -> list[Event]:
        if trick.landings or number in self._orders or self._setup.keeps_old_readings:
            return self._reader.plays_of(trick, context)
        is_guessed = number == 1 and not (self._dealer_is_known or self._deal.lead_sets_trumps)
        leader = None if is_guessed and trick.taps else context.leader
        return tapped_plays(self._game, list(trick.taps.values()), leader, context.closed)

    def _asked_for_trumps(self, seat: str, trick: int) -> bool:
        """A tapped reveal that names nobody goes before the lead to its trick."""
        tap = self._tapped_reveal
        return tap is not None and tap.trick == trick and tap.event.seat in ("", seat)

    def _presume_reveal(self, last_trick: list[Event]) -> None:
        """The card is always turned up by now (T13), so the camera missed it: perhaps long ago."""
        if self._seen_reveal or self._tapped_reveal:
            return
        for play in last_trick:
            if play.seat == self._deal.bidder and play.card and play.at is not None:
                doubt = Message("the trump card was not seen")
                self._write(Event(Verb.REVEAL, card=play.card, suit=play.card.suit, doubt=doubt))

    def _write_pending(self, until: float) -> None:
        while self._pending and (self._pending[0].at or 0) <= until:
            event = self._pending.pop(0)
            if event.verb is Verb.REVEAL:
                self._write_reveal(event)
            else:
                self._write(event)

    def _write_tapped_reveal(self, is_early: bool = False) -> None:
        """It `is_early` if the asker's card has not been entered yet."""
        if self._tapped_reveal is None or any(event.verb is Verb.REVEAL for event in self._events):
            return
        reveal = self._tapped_reveal.event
        if reveal.seat:
            doubt = reveal.doubt
            is_on_turn = bool(self._deal.open_trick) and self._deal.turn == reveal.seat
            if is_early and not (is_on_turn or self._setup.keeps_old_readings):
                doubt = Message("the cards before it have not all been entered")
            self._write(Event(Verb.ASK, reveal.seat, doubt=doubt))
            reveal = replace(reveal, doubt="")
        if reveal.card is None and self._seen_reveal and self._seen_reveal.suit == reveal.suit:
            reveal = replace(reveal, card=self._seen_reveal.card)
        self._write_reveal(replace(reveal, seat=""))

    def _write_reveal(self, reveal: Event) -> None:
        self._write(replace(reveal, card=None) if reveal.card in self._deal.played else reveal)
        if not variant_of(self._setup).has_pair or self._tapped(Verb.PAIR):
            return
        if pair := seen_pair(self._observed, str(reveal.suit)):
            self._pending.append(pair)
