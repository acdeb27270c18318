"""Deals the cards that a player cannot see, in a way that fits all that the player knows."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from referee.cards import Card
from referee.rules.seat_view import SeatView

# A shuffle that does not fit the voids is made again. Where hardly any fits, cards are exchanged.
_PLAIN_SHUFFLES = 200
_SHUFFLES = 220


@dataclass(frozen=True)
class World:
    """One way in which the unplayed cards could lie."""

    hands: dict[str, list[Card]]  # the card that lies face down is among its owner's
    next_hands: dict[str, list[Card]]  # in a game that deals a second hand
    trump: str
    face_down: Card | None


class _Place(NamedTuple):
    """Room for one unknown card: a seat has a card for each trick that it has yet to play to."""

    trick: int
    seat: str


def sample_world(view: SeatView, rng: Random) -> World | None:
    """None if the voids cannot all be true, as after a revoke. Bids and calls are no evidence."""
    known = _known_hands(view)
    places = _empty_places(view, known)
    seen = {play.card for play in view.plays}.union(*known.values())
    unseen = sorted(view.game.pack - seen)
    bidders_places = [place for place in places if place.seat == view.bidder]
    must_guess_card = view.has_card_face_down and view.face_down is None and bool(bidders_places)
    if must_guess_card:
        places.remove(bidders_places[-1])

    for shuffle in range(_SHUFFLES):
        shuffled = rng.sample(unseen, len(unseen))
        # The card that lies face down is not in the hand, so a void says nothing about it.
        face_down = shuffled.pop() if must_guess_card else view.face_down
        dealt = _fill(view, places, shuffled, may_exchange=shuffle >= _PLAIN_SHUFFLES)
        if dealt is None:
            continue
        if must_guess_card and face_down:
            dealt[bidders_places[-1]] = face_down
        hands = {seat: list(cards) for seat, cards in known.items()}
        next_hands: dict[str, list[Card]] = {seat: [] for seat in known}
        for place, card in dealt.items():
            if place.trick in view.hand_tricks:
                hands[place.seat].append(card)
            else:
                next_hands[place.seat].append(card)
        trump = face_down.suit if face_down else view.trump
        return World(hands, next_hands, trump or _guess_trump(view, hands, rng), face_down)
    return None


def _known_hands(view: SeatView) -> dict[str, list[Card]]:
    hands: dict[str, list[Card]] = {seat: [] for seat in view.game.seats}
    hands[view.seat] = view.own_cards
    for card, seat in view.shown.items():
        has_room = len(hands[seat]) < len(_tricks_to_play(view, seat, view.hand_tricks))
        if has_room and card not in hands[view.seat]:
            hands[seat].append(card)
    return hands


def _tricks_to_play(view: SeatView, seat: str, among: range) -> list[int]:
    done = {play.trick for play in view.plays if play.seat == seat}
    return [trick for trick in view.tricks_left if trick in among and trick not in done]


def _empty_places(view: SeatView, known: dict[str, list[Card]]) -> list[_Place]:
    empty = {
        seat: _tricks_to_play(view, seat, view.tricks_left)[len(cards) :]
        for seat, cards in known.items()
    }
    return [
        _Place(trick, seat)
        for trick in view.tricks_left
        for seat in view.game.seats
        if trick in empty[seat]
    ]


def _fill(
    view: SeatView, places: list[_Place], cards: list[Card], may_exchange: bool
) -> dict[_Place, Card] | None:
    """Those with the most voids are served first. `cards` is used up.

    In an exchange, a place that no card fits takes another's card, and that one is served again.
    """
    dealt: dict[_Place, Card] = {}

    def voids_at(place: _Place) -> set[str]:
        return view.voids[place.seat] if place.trick in view.hand_tricks else set()

    def serve(place: _Place, tried: set[_Place]) -> bool:
        voids = voids_at(place)
        if card := next((card for card in cards if card.suit not in voids), None):
            cards.remove(card)
            dealt[place] = card
            return True
        if not may_exchange:
            return False
        tried.add(place)
        for other, theirs in list(dealt.items()):
            if other not in tried and theirs.suit not in voids and serve(other, tried):
                dealt[place] = theirs
                return True
        return False

    in_order = sorted(places, key=lambda place: -len(voids_at(place)))
    return dealt if all(serve(place, set()) for place in in_order) else None


def _guess_trump(view: SeatView, hands: dict[str, list[Card]], rng: Random) -> str:
    """The suit of any card that the bidder was dealt, so a long suit is the likeliest."""
    seats = [view.bidder] if view.bidder else list(hands)
    cards = [play.card for play in view.plays if play.card and play.seat in seats]
    cards += [card for seat in seats for card in hands[seat]]
    return rng.choice(cards).suit
