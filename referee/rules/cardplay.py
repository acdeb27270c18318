"""The cards of one deal. Illegal plays are recorded, and only impossible ones are refused."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.cards import RANKS, SUITS, Card
from referee.errors import ImpossibleError
from referee.messages import Message
from referee.rules.moments import Moment, TakenBack
from referee.rules.setup import Setup

_LOWEST_FIRST = (*RANKS[1:], "A")


class Holding(NamedTuple):
    """What one seat held at some moment, as far as the rest of the deal has shown."""

    seen: list[Moment]  # the cards that it has since played or shown
    unseen: int  # how many more it had


class CardPlay:
    """Which cards have been played or shown in a deal, by whom and when."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = setup.game  # less any seat that sits out
        self.tricks: list[list[Moment]] = []
        self.plays: list[Moment] = []
        self.played: dict[Card, Moment] = {}
        self.held: dict[Card, Moment] = {}  # shown in a hand, and not yet played
        self.unseen = dict.fromkeys(SUITS, len(self.game.ranks))  # how many cards of each suit
        self.taken_back: list[TakenBack] = []

    @property
    def open_trick(self) -> list[Moment]:
        """The cards on the table, if more are to come."""
        unfinished = self.tricks and len(self.tricks[-1]) < len(self.game.seats)
        return self.tricks[-1] if unfinished else []

    @property
    def trick_number(self) -> int:
        """The trick that the next card belongs to."""
        return len(self.plays) // len(self.game.seats) + 1

    @property
    def current_trick(self) -> int:
        """As `trick_number`, but it stays at the last trick once that has been played."""
        return min(self.trick_number, self.game.tricks)

    @property
    def played_out(self) -> bool:
        return self.trick_number > self.game.tricks

    def lead_to(self, trick: int) -> Moment:
        return self.tricks[trick - 1][0]

    def hand_of(self, trick: int) -> range:
        """The tricks that are played from the same hand as this one."""
        first = trick - (trick - 1) % self.game.hand
        return range(first, first + self.game.hand)

    def cards_left(self, seat: str, trick: int, order: int) -> Holding:
        """What a seat had still to play from that trick's hand, after the event at `order`."""
        hand = self.hand_of(trick)
        own = [play for play in self.plays if play.event.seat == seat and play.trick in hand]
        shown = [held for held in self.held.values() if held.seat == seat and held.trick in hand]
        later = [play for play in own if play.order > order]
        return Holding(later + shown, len(hand) - len(own) - len(shown))

    def room_in_hand(self, seat: str) -> int:
        """How many more of its cards a seat could show."""
        if self.played_out or seat not in self.game.seats:
            return 0
        return self.cards_left(seat, self.trick_number, order=0).unseen

    def _play(self, play: Moment) -> None:
        seat, card = play.event.seat, play.event.card
        if card:
            self._check_unplayed(card)
            self._take_from_hand(seat, card)
        if self.played_out:
            raise ImpossibleError(
                Message("all {tricks} tricks have been played", tricks=self.game.tricks)
            )
        if seat not in self.game.seats:
            raise ImpossibleError(Message("{seat} sits out this deal", seat=self.setup.who(seat)))
        trick = self.open_trick
        if not trick:
            self.tricks.append(trick)
        elif any(earlier.event.seat == seat for earlier in trick):
            raise ImpossibleError(
                Message(
                    "{seat} has already played to trick {trick}",
                    seat=self.setup.who(seat),
                    trick=play.trick,
                )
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
                Message("{seat} does not have so many cards left", seat=self.setup.who(moment.seat))
            )
        self.held[card] = moment
        self.unseen[card.suit] -= 1

    def _replace(self, moment: Moment) -> None:
        event = moment.event
        old = self.played.get(event.taken_back) if event.taken_back else None
        if old is None or old.seat != event.seat or event.card is None:
            raise ImpossibleError(
                Message(
                    "{seat} has not played {taken_back}",
                    seat=self.setup.who(event.seat),
                    taken_back=event.taken_back.spoken if event.taken_back else "",
                )
            )
        self._check_unplayed(event.card)
        self._take_from_hand(event.seat, event.card)
        side = self.game.side_of(event.seat)
        late = any(play.trick > old.trick and play.seat in side for play in self.plays)
        self.taken_back.append(TakenBack(old, moment, in_time=not late))
        self._swap(old, replace(old, event=replace(old.event, card=event.card)))

    def _name_by_elimination(self, unread: Sequence[Moment], cards: Collection[Card]) -> None:
        """Only where one card is left for one play."""
        if len(unread) == len(cards) == 1:
            (play,), (card,) = unread, cards
            self._swap(play, replace(play, event=replace(play.event, card=card), inferred=True))

    def _check_unplayed(self, card: Card) -> None:
        if card not in self.game.pack:
            raise ImpossibleError(
                Message(
                    "{card} is not in the pack, which runs from {lowest} to ace",
                    card=card.spoken,
                    lowest=min(self.game.ranks, key=_LOWEST_FIRST.index),
                )
            )
        if card in self.played:
            raise ImpossibleError(
                Message(
                    "{card} was already played in trick {trick}",
                    card=card.spoken,
                    trick=self.played[card].trick,
                )
            )

    def _take_from_hand(self, seat: str, card: Card) -> None:
        if held := self.held.pop(card, None):
            if held.seat != seat:
                raise ImpossibleError(
                    Message(
                        "{card} was shown in {seat}'s hand",
                        card=card.spoken,
                        seat=self.setup.who(held.seat),
                    )
                )
            self.unseen[card.suit] += 1

    def _swap(self, old: Moment, new: Moment) -> None:
        for plays in (self.plays, self.tricks[old.trick - 1]):
            plays[plays.index(old)] = new
        self.played = {play.card: play for play in self.plays if play.card}
        if old.card:
            self.unseen[old.card.suit] += 1
        if new.card:
            self.unseen[new.card.suit] -= 1
