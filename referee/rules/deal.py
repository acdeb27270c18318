"""A deal as it happened. It takes illegal plays, and refuses only impossible ones."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.cards import SUITS, Card
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.messages import Message
from referee.rules.moments import Moment
from referee.rules.options import Option
from referee.rules.setup import Setup

_ENDINGS = (Verb.CONCEDE, Verb.CLAIM, Verb.REDEAL, Verb.AWARD)
_FROM_THE_CAMERA = (Verb.UNHEARD, Verb.CLOCKWISE, Verb.MOVED, Verb.TWICE, Verb.SPREAD)
_DISPUTES = (Verb.OFFENCE, Verb.CHALLENGE, Verb.UPHOLD, Verb.DISMISS)
_IN_EVERY_GAME = (*_ENDINGS, *_FROM_THE_CAMERA, *_DISPUTES, Verb.SEATED, Verb.TIME)


class TakenBack(NamedTuple):
    play: Moment
    instead: Moment  # when the other card was put in its place
    in_time: bool  # before that side played to the next trick (P5)


class Deal(ABC):
    def __init__(self, setup: Setup, opening: Event) -> None:
        self.setup = setup
        self.game = setup.game  # less any seat that sits out
        self.opening = opening
        self.dealer = opening.seat
        self.tricks: list[list[Moment]] = []
        self.plays: list[Moment] = []
        self.played: dict[Card, Moment] = {}
        self.held: dict[Card, Moment] = {}  # shown in a hand, and not yet played
        self.unseen = dict.fromkeys(SUITS, len(self.game.ranks))  # cards of each suit
        self.taken_back: list[TakenBack] = []
        self.reveal: Moment | None = None
        self.notes: list[str] = []
        self._said: list[Moment] = []
        self._winners: dict[int, str | None] = {}
        self._order = 0
        self._check_seat(opening.seat)

    @property
    @abstractmethod
    def bidder(self) -> str | None:
        """Whoever makes trumps or has undertaken the deal, if that is known."""

    @property
    @abstractmethod
    def bid(self) -> int | None: ...

    @property
    @abstractmethod
    def trump(self) -> str | None: ...

    @property
    @abstractmethod
    def first_leader(self) -> str | None: ...

    @abstractmethod
    def _is_trump(self, play: Moment) -> bool | None:
        """None where trumps are in force, and their suit is not recorded."""

    @abstractmethod
    def _call(self, moment: Moment) -> None:
        """Take an event that only this game has."""

    @property
    def ranks(self) -> Sequence[str]:
        return self.game.ranks

    @property
    def open_trick(self) -> list[Moment]:
        unfinished = self.tricks and len(self.tricks[-1]) < len(self.game.seats)
        return self.tricks[-1] if unfinished else []

    @property
    def trick_number(self) -> int:
        """The trick that the next card belongs to."""
        return len(self.plays) // len(self.game.seats) + 1

    @property
    def played_out(self) -> bool:
        return self.trick_number > self.game.tricks

    @property
    def over(self) -> bool:
        return self.played_out or bool(self.said(*_ENDINGS))

    @property
    def turn(self) -> str | None:
        if trick := self.open_trick:
            done = {play.seat for play in trick}
            return next(seat for seat in self.game.round_from(trick[0].seat) if seat not in done)
        return None if self.played_out else self.leader(self.trick_number)

    def leader(self, number: int) -> str | None:
        """Who should lead to a trick."""
        return self.winner(number - 1) if number > 1 else self.first_leader

    def winner(self, number: int) -> str | None:
        """C1 and C3. None if the trick is unfinished, or too little of it is known."""
        if number >= self.trick_number:
            return None
        if number not in self._winners:
            self._winners[number] = self._work_out_winner(self.tricks[number - 1])
        return self._winners[number]

    def side_that_won(self, number: int) -> str | None:
        return (winner := self.winner(number)) and self.game.side_of(winner)

    def hand_of(self, trick: int) -> range:
        """The tricks that are played from the same hand as this one."""
        first = trick - (trick - 1) % self.game.hand
        return range(first, first + self.game.hand)

    def in_hand(self, seat: str, when: Moment) -> tuple[list[Moment], int]:
        """What a seat held at `when`: the cards since seen, and how many are still unseen."""
        hand = self.hand_of(when.trick)
        own = [play for play in self.plays if play.event.seat == seat and play.trick in hand]
        shown = [held for held in self.held.values() if held.seat == seat and held.trick in hand]
        later = [play for play in own if play.order > when.order]
        return later + shown, len(hand) - len(own) - len(shown)

    def room_in_hand(self, seat: str) -> int:
        """How many more of its cards a seat could show."""
        if self.played_out or seat not in self.game.seats:
            return 0
        return Deal.in_hand(self, seat, Moment(self.opening, 0, self.trick_number))[1]

    def said(self, *verbs: Verb) -> list[Moment]:
        return [moment for moment in self._said if moment.event.verb in verbs]

    def add(self, event: Event) -> None:
        if event.seat:
            self._check_seat(event.seat)
        if event.side and event.side not in self.game.sides:
            one, other = self.game.sides
            raise ImpossibleError(Message("the sides are {one} and {other}", one=one, other=other))
        self._order += 1
        moment = Moment(event, self._order, min(self.trick_number, self.game.tricks))
        if event.verb is Verb.PLAY:
            self._play(moment)
            return
        if event.verb is Verb.REPLACE:
            self._replace(moment)
        elif event.verb is Verb.HOLDS and event.card:
            self._hold(moment, event.card)
        elif event.verb in _IN_EVERY_GAME:
            self._said.append(moment)
        else:
            self._call(moment)
        self._winners.clear()

    def infer(self) -> None:
        """Fill in what a deal that was played out leaves no doubt about."""
        if not self.played_out or len(self.played) == len(self.plays):
            return
        shown = self.reveal.card if self.reveal else None
        if shown in self.game.pack - self.played.keys():  # the bidder must have played it
            self._name([p for p in self.plays if not p.card and p.seat == self.bidder], {shown})
        self._name([p for p in self.plays if not p.card], self.game.pack - self.played.keys())

    def _name(self, unread: Sequence[Moment], cards: Collection[Card | None]) -> None:
        if len(unread) == len(cards) == 1:
            named = replace(unread[0].event, card=next(iter(cards)))
            self._swap(unread[0], replace(unread[0], event=named, inferred=True))

    def _work_out_winner(self, trick: list[Moment]) -> str | None:
        cards = [play.event.card for play in trick if play.event.card]
        trumps = [self._is_trump(play) for play in trick]
        if len(cards) < len(trick) or (None in trumps and len({c.suit for c in cards}) > 1):
            return None
        ranks, led = self.ranks, cards[0].suit
        strengths = [
            (bool(trump), card.suit == led or bool(trump), -ranks.index(card.rank))
            for card, trump in zip(cards, trumps, strict=True)
        ]
        return trick[strengths.index(max(strengths))].seat

    def _lacks(self, event: Event) -> ImpossibleError:
        return ImpossibleError(
            Message("{game} has no {verb}", game=self.game.family.words, verb=event.verb)
        )

    def _needs(self, option: Option, event: Event) -> None:
        if not self.setup.on(option):
            raise ImpossibleError(
                Message(
                    "this match has no {verb}; it needs: option {option} on",
                    verb=event.verb,
                    option=option.name,
                )
            )

    def _check_seat(self, seat: str) -> None:
        if seat not in self.setup.game.seats:
            raise ImpossibleError(
                Message("{game} has no seat {seat}", game=self.game.name, seat=seat)
            )

    def _check_unplayed(self, card: Card) -> None:
        if card not in self.game.pack:
            lowest = min(int(rank) for rank in self.game.ranks if rank.isdecimal())
            raise ImpossibleError(
                Message(
                    "{card} is not in the pack, which runs from {lowest} to ace",
                    card=card,
                    lowest=lowest,
                )
            )
        if card in self.played:
            raise ImpossibleError(
                Message(
                    "{card} was already played in trick {trick}",
                    card=card,
                    trick=self.played[card].trick,
                )
            )

    def _play(self, play: Moment) -> None:
        seat, card = play.event.seat, play.event.card
        if self._said and self.said(Verb.REDEAL):
            raise ImpossibleError(
                Message("this deal is void, so a deal line must come before more play")
            )
        if card:
            self._check_unplayed(card)
            self._take_from_hand(seat, card)
        if self.played_out:
            raise ImpossibleError(
                Message("all {tricks} tricks have been played", tricks=self.game.tricks)
            )
        if seat not in self.game.seats:
            raise ImpossibleError(Message("{seat} sits out this deal", seat=seat))
        if not (trick := self.open_trick):
            self.tricks.append(trick)
        elif any(earlier.event.seat == seat for earlier in trick):
            raise ImpossibleError(
                Message("{seat} has already played to trick {trick}", seat=seat, trick=play.trick)
            )
        trick.append(play)
        self.plays.append(play)
        if card:
            self.played[card] = play
            self.unseen[card.suit] -= 1

    def _hold(self, moment: Moment, card: Card) -> None:
        self._check_unplayed(card)
        self._take_from_hand(moment.seat, card)
        if self.room_in_hand(moment.seat) < 1:
            raise ImpossibleError(
                Message("{seat} does not have so many cards left", seat=moment.seat)
            )
        self.held[card] = moment
        self.unseen[card.suit] -= 1

    def _take_from_hand(self, seat: str, card: Card) -> None:
        if held := self.held.pop(card, None):
            if held.seat != seat:
                raise ImpossibleError(
                    Message("{card} was shown in {seat}'s hand", card=card, seat=held.seat)
                )
            self.unseen[card.suit] += 1

    def _replace(self, moment: Moment) -> None:
        event = moment.event
        old = self.played.get(event.taken_back) if event.taken_back else None
        if old is None or old.seat != event.seat or event.card is None:
            raise ImpossibleError(
                Message(
                    "{seat} has not played {taken_back}",
                    seat=event.seat,
                    taken_back=event.taken_back,
                )
            )
        self._check_unplayed(event.card)
        self._take_from_hand(event.seat, event.card)
        side = self.game.side_of(event.seat)
        late = any(play.trick > old.trick and play.seat in side for play in self.plays)
        self.taken_back.append(TakenBack(old, moment, not late))
        self._swap(old, replace(old, event=replace(old.event, card=event.card)))

    def _swap(self, old: Moment, new: Moment) -> None:
        for plays in (self.plays, self.tricks[old.trick - 1]):
            plays[plays.index(old)] = new
        self.played = {play.card: play for play in self.plays if play.card}
        for card, change in ((old.card, 1), (new.card, -1)):
            if card:
                self.unseen[card.suit] += change
        self._winners.clear()
