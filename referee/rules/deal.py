"""A deal as it happened: its cards, what was said, and who took each trick."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple, Self

from referee.cards import SUITS, Card
from referee.errors import ImpossibleError
from referee.events import NO_TRUMPS, Event, Verb
from referee.messages import Message, notated
from referee.rules.cardplay import CardPlay, Holding
from referee.rules.game import TrumpCard
from referee.rules.given_result import NO_RESULT, GivenResult
from referee.rules.moments import Moment, Request
from referee.rules.names import call_name
from referee.rules.options import Option
from referee.rules.setup import Setup

_ENDINGS = (Verb.CONCEDE, Verb.CLAIM, Verb.REDEAL, Verb.AWARD)
_FROM_THE_CAMERA = (Verb.UNHEARD, Verb.CLOCKWISE, Verb.MOVED, Verb.TWICE, Verb.SPREAD)
_DISPUTES = (Verb.OFFENCE, Verb.CHALLENGE, Verb.UPHOLD, Verb.DISMISS)
_RESULTS_IN_EVERY_GAME = (Verb.TOOK, Verb.LAST_TRICK, Verb.WON)
_IN_EVERY_GAME = (*_ENDINGS, *_FROM_THE_CAMERA, *_DISPUTES, Verb.SEATED, Verb.TIME)
_ORDER = attrgetter("order")


class PlayRules(NamedTuple):
    """The ways in which a game may narrow the choice of card, beyond following suit (C2)."""

    must_ask: bool = False  # whoever cannot follow must ask for hidden trumps
    asker_must_trump: bool = False
    trumps_only_after_reveal: bool = False  # and not for the whole of that trick
    no_hidden_lead: bool = False  # the bidder may not be first to lead the hidden suit
    no_undercut: bool = False


def check_bid(bid: int, bids: Sequence[int]) -> None:
    if bid not in bids:
        raise ImpossibleError(
            Message(
                "{bid} is not a bid; bids run from {lowest} to {top}",
                bid=bid,
                lowest=bids[0],
                top=bids[-1],
            )
        )


class Deal(CardPlay):
    """One deal, and a game overrides what differs.

    As it stands it takes one contract if there are `bids`, and a trump card if the game has one.
    """

    def __init__(self, setup: Setup, opening: Event) -> None:
        super().__init__(setup)
        self.opening = opening  # the deal line
        self.dealer = opening.seat
        self.reveal: Moment | None = None  # of the trump card
        self.requests: list[Request] = []
        self.notes: list[str] = []
        self.given: GivenResult = NO_RESULT
        self._contract: Event | None = None
        self._said: dict[Verb, list[Moment]] = {}  # so that finding one passes over no others
        self._winners: dict[int, str | None] = {}
        self._order = 0
        self._check_seat(opening.seat)

    # What a game may override.

    @property
    def bids(self) -> Sequence[int]:
        """All that a contract could be."""
        return ()

    @property
    def bidder(self) -> str | None:
        """Whoever makes trumps or has undertaken the deal, if that is known."""
        return self._contract.seat if self._contract else None

    @property
    def bid(self) -> int | None:
        return self._contract.number if self._contract else None

    @property
    def to_bid(self) -> str | None:
        """Whose turn it is, in an auction that has turns and is not over."""
        return None

    @property
    def trump(self) -> str | None:
        """A suit or `NO_TRUMPS`, and None while it is not known."""
        if self.game.trump_card is TrumpCard.NEVER:
            return NO_TRUMPS
        return self.reveal.event.suit if self.reveal else None

    @property
    def hides_trumps(self) -> bool:
        """Whether no suit is trumps until somebody asks."""
        return False

    @property
    def trumps_from(self) -> Moment | None:
        """When hidden trumps came into force."""
        return None

    @property
    def trump_card_from_hand(self) -> bool:
        """Whether a card of the bidder's own is known to be out of play while trumps are hidden."""
        return False

    @property
    def lead_sets_trumps(self) -> bool:
        return False

    @property
    def first_leader(self) -> str | None:
        return self.game.seat_after(self.dealer)

    @property
    def ranks(self) -> Sequence[str]:
        """Strongest first."""
        return self.game.ranks

    @property
    def play_rules(self) -> PlayRules:
        return PlayRules()

    @property
    def final_trick(self) -> int:
        """The last that this deal can run to."""
        return self.game.tricks

    @property
    def last_trick_worth(self) -> int:
        """The difference in points between taking the last trick and losing it."""
        return 0

    @property
    def over(self) -> bool:
        return self.played_out or self.is_by_score or bool(self.first_said(*_ENDINGS))

    def check_given(self, line: Event) -> None:
        """Refuses a line of the table's result that does not fit the rest of the deal."""
        if line.verb is Verb.TOOK:
            self._check_points_add_up()
        elif line.verb is Verb.LAST_TRICK:
            self._check_could_take_a_trick(line.seat)

    def possible_trumps(self, shown_late: str | None = None) -> Sequence[str | None]:
        """`shown_late` is the suit of a card that was turned up only after the last trick."""
        return [self.trump] if self.trump else SUITS

    def in_hand(self, seat: str, when: Moment) -> Holding:
        """The cards that a seat could have played at `when`."""
        return self.cards_left(seat, when.trick, when.order)

    def _is_trump(self, play: Moment) -> bool | None:
        """None where trumps are in force, and their suit is not recorded."""
        trump = self.trump
        if trump is None:
            return None
        return play.card is not None and play.card.suit == trump

    def _add_own(self, moment: Moment) -> None:
        """Takes an event that not every game has, or refuses it."""
        event = moment.event
        if event.verb is Verb.CONTRACT and self.bids:
            check_bid(event.number, self.bids)
            self._contract = event
        elif event.verb is Verb.REVEAL and self.game.trump_card is not TrumpCard.NEVER:
            self.reveal = self.reveal or moment
        else:
            raise ImpossibleError(
                Message(
                    "{game} has no {verb}", game=self.game.family_title, verb=call_name(event.verb)
                )
            )

    # What is the same in every game.

    @property
    def turn(self) -> str | None:
        if trick := self.open_trick:
            done = {play.seat for play in trick}
            return next(seat for seat in self.game.round_from(trick[0].seat) if seat not in done)
        return None if self.played_out else self.leader(self.trick_number)

    @property
    def shown_trump(self) -> str | None:
        """As the table knows it. A record may give it before its card is due to be turned up."""
        too_soon = self.game.trump_card is TrumpCard.AFTER_FIRST_LEAD and not self.plays
        return None if too_soon else self.trump

    def leader(self, number: int) -> str | None:
        """Who should lead to a trick."""
        return self.winner(number - 1) if number > 1 else self.first_leader

    def winner(self, number: int) -> str | None:
        """None if the trick is unfinished, or too little of it is known."""
        if number >= self.trick_number:
            return None
        if number not in self._winners:
            self._winners[number] = self._work_out_winner(self.tricks[number - 1])
        return self._winners[number]

    def side_that_won(self, number: int) -> str | None:
        winner = self.winner(number)
        return self.game.side_of(winner) if winner else None

    @property
    def has_every_trick(self) -> bool:
        """Whether the cards say who took each one."""
        return all(self.winner(number) for number in range(1, self.final_trick + 1))

    @property
    def is_by_score(self) -> bool:
        """Whether the table's word stands in for cards that were not recorded (C8)."""
        if self.given.lines:
            return not self.has_every_trick
        # A penalty that is claimed is all the result that a deal needs.
        return not self.plays and Verb.OFFENCE in self._said and Verb.CHALLENGE in self._said

    @property
    def given_points(self) -> dict[str, int]:
        """The card points by side, as far as the table's count gives them."""
        points = self.given.points if self.is_by_score else {}
        if len(points) == 1 and self._uses_the_whole_pack:
            ((side, taken),) = points.items()
            points[self.game.other_side(side)] = self.game.pack_points - taken
        return points

    @property
    def last_trick_winner(self) -> str | None:
        """By the cards, or else by the table's word."""
        if winner := self.winner(self.game.tricks) or self.given.last_trick:
            return winner
        side = self._side_with_every_trick
        return side if side in self.game.seats else None

    @property
    def last_trick_side(self) -> str | None:
        winner = self.last_trick_winner
        return self.game.side_of(winner) if winner else self._side_with_every_trick

    def is_taken_as_true(self, call: Moment) -> bool:
        """Whether a call came after the last recorded card of a deal that is kept by score."""
        return self.is_by_score and all(play.order < call.order for play in self.plays)

    def without_given_winner(self) -> Self:
        deal = copy(self)
        deal.given = replace(self.given, heeds_winner=False)
        return deal

    def first_trick_lost(self, seat: str) -> int | None:
        """The first of the first hand that somebody else is known to have taken."""
        lost = (number for number in self.hand_of(1) if self.winner(number) not in (None, seat))
        return next(lost, None)

    def said(self, *verbs: Verb) -> list[Moment]:
        """The calls and other events with any of these verbs, in order."""
        found = [moment for verb in verbs for moment in self._said.get(verb, ())]
        return sorted(found, key=_ORDER) if len(verbs) > 1 else found

    def first_said(self, *verbs: Verb) -> Moment | None:
        firsts = [self._said[verb][0] for verb in verbs if verb in self._said]
        return min(firsts, key=_ORDER) if firsts else None

    def request_by(self, seat: str, trick: int) -> Request | None:
        """A request for trumps that this seat made on its turn in this trick."""
        for request in self.requests:
            if request.seat == seat and request.moment.trick == trick and request.proper:
                return request
        return None

    def add(self, event: Event) -> None:
        if event.seat:
            self._check_seat(event.seat)
        if event.side and event.side not in self.game.sides:
            one, other = self.game.sides
            raise ImpossibleError(Message("the sides are {one} and {other}", one=one, other=other))
        self._order += 1
        moment = Moment(event, self._order, self.current_trick)
        if event.verb is Verb.PLAY:
            if Verb.REDEAL in self._said:
                raise ImpossibleError(
                    Message("this deal is void, so a deal line must come before more play")
                )
            self._play(moment)
            return
        if event.verb is Verb.REPLACE:
            self._replace(moment)
        elif event.verb is Verb.HOLDS and event.card:
            self._hold(moment, event.card)
        elif event.verb in _RESULTS_IN_EVERY_GAME:
            self._give(event)
        elif event.verb in _IN_EVERY_GAME:
            self._say(moment)
        else:
            self._add_own(moment)
        self._winners.clear()

    def infer(self) -> None:
        """Fills in what a deal that was played out leaves no doubt about."""
        if not self.played_out or len(self.played) == len(self.plays):
            return
        trump_card = self.reveal.card if self.reveal else None
        if trump_card and trump_card in self._unplayed():  # the bidder must have played it
            unread = [play for play in self.plays if not play.card and play.seat == self.bidder]
            self._name_by_elimination(unread, [trump_card])
        unread = [play for play in self.plays if not play.card]
        self._name_by_elimination(unread, self._unplayed())
        self._winners.clear()

    def _say(self, moment: Moment) -> None:
        self._said.setdefault(moment.event.verb, []).append(moment)

    def _give(self, line: Event) -> None:
        if line.verb is Verb.TOOK and line.number > self.game.pack_points:
            raise ImpossibleError(
                Message(
                    "the pack holds {most} points, so no side can take {points}",
                    most=self.game.pack_points,
                    points=line.number,
                )
            )
        if self.given.contradicts(line):
            raise ImpossibleError(Message("this deal has already been given another result"))
        self.given = self.given.with_line(line)

    @property
    def _uses_the_whole_pack(self) -> bool:
        return self.final_trick == self.game.tricks and not self.game.sitting_out

    @property
    def _side_with_every_trick(self) -> str | None:
        """The count shows that only where every card is worth something."""
        if not self.given.lines or not all(self.game.rank_points.values()):
            return None
        empty_handed = (side for side, points in self.given_points.items() if not points)
        return next(map(self.game.other_side, empty_handed), None)

    def _check_points_add_up(self) -> None:
        points, pack = self.given.points, self.game.pack_points
        total = sum(points.values())
        falls_short = len(points) > 1 and total < pack and self._uses_the_whole_pack
        if total > pack or falls_short:
            raise ImpossibleError(
                Message(
                    "the two sides' points come to {total}, and the pack holds {most}",
                    total=total,
                    most=pack,
                )
            )

    def _check_could_take_a_trick(self, seat: str) -> None:
        who = self.setup.who(seat)
        if seat not in self.game.seats:
            raise ImpossibleError(Message("{seat} sits out this deal", seat=who))
        if self._side_with_every_trick not in (None, self.game.side_of(seat)):
            raise ImpossibleError(
                Message("{seat} cannot have taken a trick, as that side has no points", seat=who)
            )

    def _unplayed(self) -> frozenset[Card]:
        return self.game.pack.difference(self.played)

    def _work_out_winner(self, trick: list[Moment]) -> str | None:
        """The highest trump takes it, or else the highest card of the suit led (C3)."""
        cards = [play.event.card for play in trick if play.event.card]
        if len(cards) < len(trick):
            return None
        are_trumps = [self._is_trump(play) for play in trick]
        if None in are_trumps and len({card.suit for card in cards}) > 1:
            return None
        ranks, led = self.ranks, cards[0].suit
        trumps = [place for place, is_trump in enumerate(are_trumps) if is_trump]
        contenders = trumps or [place for place, card in enumerate(cards) if card.suit == led]
        best = min(contenders, key=lambda place: ranks.index(cards[place].rank))
        return trick[best].seat

    def _require(self, option: Option, event: Event) -> None:
        """Refuses a call that only this house rule allows, unless it is on."""
        if not self.setup.on(option):
            raise ImpossibleError(
                Message(
                    "this match has no {verb}; it needs: {rule}",
                    verb=call_name(event.verb),
                    rule=option.switched_on,
                )
            )

    def _check_seat(self, seat: str) -> None:
        if seat not in self.setup.game.seats:
            raise ImpossibleError(
                Message(
                    "{game} has no seat {seat}",
                    game=notated(self.game.title, self.game.name),
                    seat=seat,
                )
            )
