"""What a deal of Thunee has of its own: the trump maker, and the calls."""

from collections.abc import Sequence
from dataclasses import replace

from referee.errors import ImpossibleError
from referee.events import NO_TRUMPS, Event, Verb
from referee.games.thunee.bidding import Bidding
from referee.messages import Message
from referee.rules import options
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.setup import Setup

THUNEES = (Verb.THUNEE, Verb.BLIND, Verb.ROYALS)
CALLS = (*THUNEES, Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK, Verb.LAST_CARD)
JODHIS = {20: "KQ", 30: "JKQ", 40: "KQ", 50: "JKQ"}  # each value, and the ranks it needs
LAST_TRICK_POINTS = 10


class ThuneeDeal(Deal):
    def __init__(self, setup: Setup, opening: Event) -> None:
        super().__init__(setup, opening)
        self.bidding = Bidding(self.game, self.dealer)
        self.thunee: Moment | None = None

    @property
    def maker(self) -> str:
        """After a tie (H4), the first lead shows whom the dealer chose."""
        maker = self.bidding.maker
        if self.bidding.tied and self.plays:
            chosen = self.game.left_of(self.plays[0].seat)
            return chosen if chosen in self.game.side_of(maker) else maker
        return maker

    @property
    def bidder(self) -> str | None:
        if self.said(Verb.UNHEARD):
            return None
        return self.thunee.seat if self.thunee else self.maker

    @property
    def bid(self) -> int | None:
        return None if self.thunee else self.bidding.bid or None

    @property
    def trump(self) -> str | None:
        if self.thunee:  # H10: the caller's first card
            first = next((play for play in self.plays if play.seat == self.thunee.seat), None)
            return first.card.suit if first and first.card else None
        return self.reveal.event.suit if self.reveal else None

    @property
    def first_leader(self) -> str | None:
        """H5 and H10."""
        if self.thunee or self.bidder is None:
            return self.bidder
        return self.game.right_of(self.maker)

    @property
    def ranks(self) -> Sequence[str]:
        royals = self.thunee and self.thunee.event.verb is Verb.ROYALS
        return self.game.ranks[::-1] if royals else self.game.ranks

    @property
    def caught_at(self) -> int | None:
        """The first trick that a Thunee's caller lost."""
        if self.thunee is None:
            return None
        lost = (n for n in self.hand_of(1) if self.winner(n) not in (None, self.thunee.seat))
        return next(lost, None)

    @property
    def over(self) -> bool:
        thunee_over = self.thunee and (self.caught_at or self.trick_number > self.game.hand)
        return super().over or bool(thunee_over)

    def _is_trump(self, play: Moment) -> bool | None:
        return (
            None if (trump := self.trump) is None else bool(play.card and play.card.suit == trump)
        )

    def _call(self, moment: Moment) -> None:
        event = moment.event
        if event.verb is Verb.BID:
            if self.thunee:
                raise ImpossibleError(Message("a Thunee has ended the bidding"))
            self.bidding.raise_to(event.seat, event.number)
        elif event.verb is Verb.CONTRACT:
            self.bidding.close_with(event.seat, event.number)
        elif event.verb is Verb.REVEAL:
            self._reveal(moment)
        elif event.verb in THUNEES:
            self._call_thunee(moment)
        elif event.verb is Verb.JODHI:
            if event.number not in JODHIS:
                raise ImpossibleError(
                    Message("a jodhi is 20, 30, 40 or 50, and never {number}", number=event.number)
                )
            self._said.append(replace(moment, trick=max(1, self.trick_number - 1)))
        elif event.verb in (*CALLS, Verb.FORFEIT):
            self._said.append(moment)
        elif event.verb is not Verb.PASS:  # there are no turns, so a pass changes nothing
            raise self._lacks(event)

    def _reveal(self, moment: Moment) -> None:
        if moment.event.suit == NO_TRUMPS:
            raise ImpossibleError(Message("Thunee always has trumps"))
        if self.reveal and self.reveal.event.suit != moment.event.suit:
            raise ImpossibleError(
                Message("trumps were already shown in trick {trick}", trick=self.reveal.trick)
            )
        self.reveal = self.reveal or (None if self.thunee else moment)

    def _call_thunee(self, call: Moment) -> None:
        if call.event.verb is not Verb.THUNEE:
            blind = call.event.verb is Verb.BLIND
            self._needs(options.BLIND if blind else options.ROYALS, call.event)
        if self.plays and self.plays[0].seat != call.seat:
            name = self.setup.name(call.seat)
            self.notes.append(
                Message(
                    "{name} called Thunee after the first lead, which is too late (H10).", name=name
                )
            )
            return
        maker = self.bidding.maker
        first_right = [maker, self.game.partner_of(maker)]

        def right_of(caller: Moment) -> int:
            return first_right.index(caller.seat) if caller.seat in first_right else 2

        if (
            self.thunee is None
            or call.seat == self.thunee.seat
            or right_of(call) < right_of(self.thunee)
        ):
            self._said = [said for said in self._said if said is not self.thunee]
            self._said.append(call)
            self.thunee, self.reveal = call, None
