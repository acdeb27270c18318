"""Turns one observed trick into plays, in order. A person's entry always wins over the camera's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from referee.events import Event, Verb
from referee.inference.observed_tricks import ObservedTrick
from referee.inference.readings import Reading
from referee.inference.seating import at_once, in_turn, seat_cards
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.rules.game import Game

UNCLEAR_ORDER = Message("the order of that trick was not clear")


class TrickContext(NamedTuple):
    """What the rest of the deal says about a trick."""

    leader: str | None = None  # whose lead it was, if that is known
    closed: bool = False  # it will get no more cards, so any that it lacks were missed
    ends_a_hand: bool = False  # so its cards may come in any order (P8)


class _SeatedCard(NamedTuple):
    """A landing, with the seat that it is given to."""

    seen: Observation
    seat: str
    chance: float  # that the seat is right, given the whole trick
    has_own_arm: bool  # this card's report is enough by itself to show the seat


@dataclass(frozen=True)
class TrickReader:
    """The maker of one deal's plays, from the readings of its cards."""

    game: Game
    tuning: Tuning
    readings: Mapping[int, Reading]  # by the id() of a landing

    def plays_of(self, trick: ObservedTrick, context: TrickContext) -> list[Event]:
        if trick.landings:
            plays = _with_order_forgiven(self.game, self._seen_plays(trick, context), context)
        else:
            plays = list(trick.taps.values())
        seated = {play.seat for play in plays}
        for seat in self.game.seats:
            if seat not in seated and (context.closed or seat in trick.taps):
                play = trick.taps.get(seat, Event(Verb.PLAY, seat))
                plays.insert(_place_for(self.game, seat, plays, context.leader), play)
        return plays

    def _seen_plays(self, trick: ObservedTrick, context: TrickContext) -> list[Event]:
        landings = sorted(trick.landings, key=lambda seen: seen.at)
        times = [0 if context.ends_a_hand else seen.at for seen in landings]
        cards = self._seated(trick, landings, times, context)
        seats = [card.seat for card in cards]
        leader = context.leader or seats[0]
        in_time = at_once(self.game, seats, times, leader)
        is_muddled = not in_time and self._is_badly_timed(cards, leader)
        # A card that was barely seen cannot show, by taking one seat, that another had the next.
        all_are_plain = all(seen.kind is Seen.LANDED and seen.card for seen in landings)
        return [self._play(trick, card, all_are_plain, is_muddled) for card in cards]

    def _seated(
        self,
        trick: ObservedTrick,
        landings: Sequence[Observation],
        times: Sequence[float],
        context: TrickContext,
    ) -> list[_SeatedCard]:
        tapped_for = {tap.card: seat for seat, tap in trick.taps.items() if tap.card}
        seat_chances = [
            {tapped_for[seen.likeliest]: 1.0} if seen.likeliest in tapped_for else seen.seats
            for seen in landings
        ]
        closed = context.closed or len(landings) < trick.size
        seating = seat_cards(self.game, self.tuning, seat_chances, times, context.leader, closed)
        return [
            _SeatedCard(seen, seat, chance, alone.get(seat, 0) >= self.tuning.own_arm_chance)
            for seen, alone, (seat, chance) in zip(landings, seat_chances, seating, strict=True)
        ]

    def _play(
        self, trick: ObservedTrick, seated: _SeatedCard, all_are_plain: bool, is_muddled: bool
    ) -> Event:
        seen, seat, chance, has_own_arm = seated
        if seat in trick.taps:
            return replace(trick.taps[seat], at=seen.at)
        card, guesses, doubt = self.readings[id(seen)]
        if card:
            if trick.has_tapped(card):  # a person has given it to another seat
                card = None
            elif chance < self.tuning.placed_chance:
                guesses = (card,)
                card = None
            elif chance < self.tuning.sure_seat_chance or not (all_are_plain or has_own_arm):
                doubt = Message("it was not clear who played {card}", card=card.sign)
            elif is_muddled:
                doubt = UNCLEAR_ORDER
        return Event(Verb.PLAY, seat, card, at=seen.at, guesses=guesses, doubt=doubt)

    def _is_badly_timed(self, cards: Sequence[_SeatedCard], leader: str) -> bool:
        """A card with no arm of its own may have lain hidden for any time, a held one briefly."""
        if self.tuning.under_a_hand_seconds is None:
            return any(card.seen.held or not card.has_own_arm for card in cards)
        # Had the cards that were in turn come even sooner, it would change nothing.
        due = self.game.round_from(leader)
        first = next((place for place, card in enumerate(cards) if card.seat != due[place]), 0)
        until = cards[first].seen.at + self.tuning.under_a_hand_seconds
        return any(
            not card.has_own_arm or (card.seen.held and card.seen.at < until)
            for card in cards[first:]
        )


def in_order(plays: Sequence[Event], seats: str) -> list[Event]:
    """In the order that a person gave. Any seat that they left out comes after the others."""
    if not seats:
        return list(plays)

    def place(play: Event) -> int:
        return seats.index(play.seat) if play.seat in seats else len(seats)

    ordered = sorted(plays, key=place)
    return [replace(play, doubt="") if play.doubt == UNCLEAR_ORDER else play for play in ordered]


def _with_order_forgiven(game: Game, plays: list[Event], context: TrickContext) -> list[Event]:
    """Cards that land at once, and those of a hand's last trick, are put in turn (P8)."""
    seats = [play.seat for play in plays]
    times = [play.at or 0 for play in plays]
    leaders = [context.leader] if context.leader else seats
    fitting = [leader for leader in leaders if at_once(game, seats, times, leader)]
    if not fitting and not context.ends_a_hand:
        return plays
    order = game.round_from(fitting[0] if fitting else leaders[0])
    return sorted(plays, key=lambda play: order.index(play.seat))


def _place_for(game: Game, seat: str, plays: list[Event], leader: str | None) -> int:
    """Where in a trick a play goes that the camera did not see."""
    seats = [play.seat for play in plays]
    if leader is None or not in_turn(game, seats, leader, gaps=True):
        leader = seats[0] if seats else seat
    order = game.round_from(leader)
    later = (place for place, other in enumerate(seats) if order.index(other) > order.index(seat))
    return next(later, len(seats))
