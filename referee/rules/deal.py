"""A deal as it happened. It takes illegal plays, and refuses only impossible ones."""

from dataclasses import dataclass, replace

from referee.cards import Card
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.rules.auction import Auction
from referee.rules.setup import Setup
from referee.rules.tricks import Moment, winning_card

_AUCTION = (Verb.BID, Verb.PASS, Verb.CONTRACT)


@dataclass(frozen=True)
class Request:
    moment: Moment
    seat: str
    on_turn: str | None  # None when no card had been led
    inferred: bool = False  # only the reveal was recorded

    @property
    def proper(self) -> bool:
        return self.seat == self.on_turn


class Deal:
    def __init__(self, setup: Setup, dealer: str) -> None:
        self.setup = setup
        self.game = setup.game
        self.dealer = dealer
        self.auction = Auction(self.game, dealer)
        self.tricks: list[list[Moment]] = []
        self.requests: list[Request] = []
        self.reveal: Moment | None = None
        self.notes: list[str] = []
        self._others: list[Moment] = []
        self._played: dict[Card, int] = {}
        self._order = 0
        self._auction_written_late = False
        self._check_seat(dealer)

    @property
    def plays(self) -> list[Moment]:
        return [play for trick in self.tricks for play in trick]

    @property
    def open_trick(self) -> list[Moment]:
        unfinished = self.tricks and len(self.tricks[-1]) < len(self.game.seats)
        return self.tricks[-1] if unfinished else []

    @property
    def trick_number(self) -> int:
        """The trick that the next card belongs to."""
        return len(self.tricks) + (not self.open_trick)

    @property
    def played_out(self) -> bool:
        return self.trick_number > self.game.tricks

    @property
    def bidder(self) -> str | None:
        return self.auction.contract[0] if self.auction.contract else None

    @property
    def trump(self) -> str | None:
        return self.reveal.event.suit if self.reveal else None

    @property
    def trumps_from(self) -> Moment | None:
        """When trumps came into force: at the request, even if the card was turned late."""
        if self.reveal is None:
            return next((asked.moment for asked in self.requests if asked.proper), None)
        last = self.requests[-1] if self.requests else None
        return last.moment if last and last.proper else self.reveal

    @property
    def turn(self) -> str | None:
        if trick := self.open_trick:
            done = {play.seat for play in trick}
            return next(seat for seat in self.game.round_from(trick[0].seat) if seat not in done)
        return None if self.played_out else self.leader(self.trick_number)

    def leader(self, number: int) -> str | None:
        """Who should lead to a trick."""
        return self.winner(number - 1) if number > 1 else self.setup.first_leader(self.dealer)

    def winner(self, number: int) -> str | None:
        seats = {play.card: play.seat for play in self.tricks[number - 1] if play.card}
        if len(seats) < len(self.game.seats):
            return None
        since = self.trumps_from
        in_force = since is not None and since.trick <= number  # T6
        if in_force and self.trump is None and len({card.suit for card in seats}) > 1:
            return None
        return seats[winning_card(list(seats), self.trump if in_force else None)]

    def said(self, *verbs: Verb) -> list[Moment]:
        return [moment for moment in self._others if moment.event.verb in verbs]

    def add(self, event: Event) -> None:
        if event.seat:
            self._check_seat(event.seat)
        if event.verb is Verb.PLAY and self.said(Verb.REDEAL):
            raise ImpossibleError("this deal is void, so a deal line must come before more play")
        self._order += 1
        moment = Moment(event, self._order, min(self.trick_number, self.game.tricks))
        if event.verb is Verb.PLAY:
            self._play(moment)
        elif event.verb in _AUCTION:
            self._call(event)
        elif event.verb is Verb.DOUBLE:
            self._double(event.seat)
        elif event.verb is Verb.ASK:
            self._ask(moment)
        elif event.verb is Verb.REVEAL:
            self._reveal(moment)
        elif event.verb is Verb.REPLACE:
            self._replace(event)
        else:
            self._others.append(moment)

    def infer(self) -> None:
        """Fill in what a deal that was played out leaves no doubt about."""
        if not self.played_out:
            return
        if len(missing := self.game.pack - self._played.keys()) == 1:
            unread = next(play for play in self.plays if play.card is None)
            named = replace(unread.event, card=next(iter(missing)))
            self._swap(unread, replace(unread, event=named, inferred=True))
        last = next((play for play in self.tricks[-1] if play.seat == self.bidder), None)
        if self.game.trump_card_from_hand and not self.trumps_from and last and last.card:
            turned = Event(Verb.REVEAL, card=last.card, suit=last.card.suit)  # T13
            self.reveal = Moment(turned, self.tricks[-1][0].order - 1, self.game.tricks)

    def _check_seat(self, seat: str) -> None:
        if seat not in self.game.seats:
            raise ImpossibleError(f"{self.game.name} has no seat {seat}")

    def _check_unplayed(self, card: Card) -> None:
        if card not in self.game.pack:
            raise ImpossibleError(f"{card} is not in the pack, which runs from 7 to ace")
        if card in self._played:
            raise ImpossibleError(f"{card} was already played in trick {self._played[card]}")

    def _call(self, event: Event) -> None:
        self._auction_written_late |= bool(self.tricks)
        if event.verb is Verb.CONTRACT:
            self.auction.close_with(event.seat, event.number)
            return
        turn = self.auction.turn
        if event.verb is Verb.BID:
            self.auction.bid(event.seat, event.number)
        else:
            self.auction.pass_(event.seat)
        if turn not in (None, event.seat):
            self.notes.append(f"{self.setup.name(event.seat)} spoke out of turn in the auction.")

    def _double(self, seat: str) -> None:
        in_time = not self.tricks or self._auction_written_late
        self.auction.double(seat, in_time)
        if not in_time:
            self.notes.append(
                f"{self.setup.name(seat)} doubled after the first lead, which is too late (T18)."
            )

    def _play(self, play: Moment) -> None:
        if play.card:
            self._check_unplayed(play.card)
        if self.played_out:
            raise ImpossibleError(f"all {self.game.tricks} tricks have been played")
        if any(earlier.seat == play.seat for earlier in self.open_trick):
            raise ImpossibleError(f"{play.seat} has already played to trick {play.trick}")
        if not self.open_trick:
            self.tricks.append([])
        self.tricks[-1].append(play)
        if play.card:
            self._played[play.card] = play.trick

    def _ask(self, moment: Moment) -> None:
        if self.reveal is None and not self.played_out:  # P5: asking afterwards is no offence
            self.requests.append(
                Request(moment, moment.seat, self.turn if self.open_trick else None)
            )

    def _reveal(self, moment: Moment) -> None:
        if self.reveal:
            if moment.event.suit != self.trump:
                raise ImpossibleError(f"trumps were already revealed in trick {self.reveal.trick}")
            return
        if moment.card and moment.card in self.game.pack:
            self._check_unplayed(moment.card)
        if self.played_out:
            self.notes.append("The trump card was shown only after the last trick.")
            return
        asked = any(r.proper or r.moment.trick == moment.trick for r in self.requests[-1:])
        if not asked and self.open_trick and (turn := self.turn):
            self.requests.append(Request(moment, turn, turn, inferred=True))
        self.reveal = moment

    def _replace(self, event: Event) -> None:
        """P5."""
        own = [play for play in self.plays if play.seat == event.seat]
        old = next((play for play in own if play.card == event.taken_back), None)
        if old is None or old.card is None or event.card is None:
            raise ImpossibleError(f"{event.seat} has not played {event.taken_back}")
        self._check_unplayed(event.card)
        side = self.game.side_of(event.seat)
        if any(play.trick > old.trick and play.seat in side for play in self.plays):
            self.notes.append(f"{old.card.sign} was taken back too late, and stands (P5).")
            return
        self._swap(old, replace(old, event=replace(old.event, card=event.card)))
        self._played[event.card] = self._played.pop(old.card)

    def _swap(self, old: Moment, new: Moment) -> None:
        trick = self.tricks[old.trick - 1]
        trick[trick.index(old)] = new
