"""What a deal of Thunee has of its own: the trump maker, and the calls."""

from collections.abc import Sequence
from dataclasses import replace

from referee.errors import ImpossibleError
from referee.events import NO_TRUMPS, Event, Verb
from referee.games.thunee import options
from referee.games.thunee.bidding import BIDS, Bidding
from referee.messages import Message, cited
from referee.rules.deal import Deal, PlayRules
from referee.rules.moments import Moment
from referee.rules.setup import Setup

THUNEES = (Verb.THUNEE, Verb.BLIND, Verb.ROYALS)
CALLS = (*THUNEES, Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK, Verb.LAST_CARD)
JODHIS = {20: "KQ", 30: "JKQ", 40: "KQ", 50: "JKQ"}  # each value, and the ranks it needs
JODHIS_IN_TRUMPS = (40, 50)
LAST_TRICK_POINTS = 10


class ThuneeDeal(Deal):
    """A deal of Thunee."""

    def __init__(self, setup: Setup, opening: Event) -> None:
        super().__init__(setup, opening)
        self.bidding = Bidding(setup, self.dealer)
        self.thunee: Moment | None = None

    @property
    def maker(self) -> str:
        """After a tie (H4), the first lead shows whom the dealer chose."""
        maker = self.bidding.maker
        if self.bidding.tied and self.plays:
            chosen = self.game.seat_before(self.plays[0].seat)
            return chosen if chosen in self.game.side_of(maker) else maker
        return maker

    @property
    def bids(self) -> Sequence[int]:
        return BIDS

    @property
    def bidder(self) -> str | None:
        if self.first_said(Verb.UNHEARD):
            return None
        return self.thunee.seat if self.thunee else self.maker

    @property
    def bid(self) -> int | None:
        return None if self.thunee else self.bidding.bid or None

    @property
    def trump(self) -> str | None:
        if self.thunee:  # the caller's first card sets them (H10)
            first = next((play for play in self.plays if play.seat == self.thunee.seat), None)
            return first.card.suit if first and first.card else None
        return super().trump

    @property
    def first_leader(self) -> str | None:
        """The trump maker's right, or whoever called Thunee (H5, H10)."""
        if self.thunee or self.bidder is None:
            return self.bidder
        return self.game.seat_after(self.maker)

    @property
    def ranks(self) -> Sequence[str]:
        royals = self.thunee and self.thunee.event.verb is Verb.ROYALS
        return self.game.ranks[::-1] if royals else self.game.ranks

    @property
    def play_rules(self) -> PlayRules:
        return PlayRules(no_undercut=self.setup.rule(options.UNDERCUT) == "banned")

    @property
    def lead_sets_trumps(self) -> bool:
        return self.thunee is not None

    @property
    def final_trick(self) -> int:
        """With two players, a Thunee covers only the first hand (H16)."""
        return self.game.hand if self.thunee else self.game.tricks

    @property
    def last_trick_cost(self) -> int:
        """What the counting side loses by not taking the last trick."""
        return LAST_TRICK_POINTS if self.setup.rule(options.LAST_TRICK) == "transfer" else 0

    @property
    def last_trick_worth(self) -> int:
        if self.final_trick < self.game.tricks:
            return 0
        return LAST_TRICK_POINTS + self.last_trick_cost

    @property
    def caught_at(self) -> int | None:
        """The first trick that a Thunee's caller lost."""
        return self.first_trick_lost(self.thunee.seat) if self.thunee else None

    @property
    def over(self) -> bool:
        return super().over or self.trick_number > self.final_trick or self.caught_at is not None

    def check_given(self, line: Event) -> None:
        if line.verb is not Verb.CAUGHT:
            super().check_given(line)
        elif self.thunee is None:
            raise ImpossibleError(Message("nobody called Thunee, so none can have been caught"))
        elif line.seat == self.thunee.seat:
            raise ImpossibleError(
                Message(
                    "{seat} called the Thunee, and cannot catch it", seat=self.setup.who(line.seat)
                )
            )

    def _check_points_add_up(self) -> None:
        """A Thunee that is caught stops with cards still held."""
        if not self.thunee or sum(self.given.points.values()) > self.game.pack_points:
            super()._check_points_add_up()

    def _add_own(self, moment: Moment) -> None:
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
        elif event.verb is Verb.CAUGHT:
            self._give(event)
        elif event.verb is Verb.JODHI:
            if event.number not in JODHIS:
                raise ImpossibleError(
                    Message("a jodhi is 20, 30, 40 or 50, and never {number}", number=event.number)
                )
            self._say(replace(moment, trick=max(1, self.trick_number - 1)))
        elif event.verb in (*CALLS, Verb.FORFEIT):
            self._say(moment)
        elif event.verb is not Verb.PASS:  # there are no turns, so a pass changes nothing
            super()._add_own(moment)

    def _reveal(self, moment: Moment) -> None:
        if moment.event.suit == NO_TRUMPS:
            raise ImpossibleError(Message("Thunee always has trumps"))
        if self.reveal and self.reveal.event.suit != moment.event.suit:
            raise ImpossibleError(
                Message("trumps were already shown in trick {trick}", trick=self.reveal.trick)
            )
        if self.reveal is None and self.thunee is None:
            self.reveal = moment

    def _call_thunee(self, call: Moment) -> None:
        if call.event.verb is not Verb.THUNEE:
            blind = call.event.verb is Verb.BLIND
            self._require(options.BLIND if blind else options.ROYALS, call.event)
        if self.plays and self.plays[0].seat != call.seat:
            name = self.setup.name(call.seat)
            self.notes.append(
                cited(
                    Message(
                        "{name} called Thunee after the first lead, which is too late.", name=name
                    ),
                    "H10",
                )
            )
            return
        standing = self.thunee
        if standing and standing.seat != call.seat and not self._outranks(call.seat, standing.seat):
            return
        if standing:  # which is the only one that is kept
            del self._said[standing.event.verb]
        self._say(call)
        self.thunee = call
        self.reveal = None

    def _outranks(self, seat: str, other: str) -> bool:
        """The trump maker has first right to call, then their partner, then the rest (H10)."""
        maker = self.bidding.maker
        return seat == maker or (seat == self.game.partner_of(maker) and other != maker)
