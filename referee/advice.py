"""`referee.advise`: what a seat should play next, from only what that seat knows."""

import re
from collections.abc import Iterable
from dataclasses import replace

from referee.cards import SUITS, Card, suit_of
from referee.errors import ImpossibleError, RefereeError
from referee.events import NO_TRUMPS
from referee.record.lines import read_seat, write_event
from referee.record.record import Record
from referee.rules.deal import Deal
from referee.rules.judge import replay
from referee.rules.knowledge import Knowledge
from referee.rules.moves import legal_moves


def advise(
    record: Record, seat: str, hand: str | Iterable[str], trump: str | None = None
) -> list[str]:
    """The lines that `seat` may add to the record next, the best first.

    `record` stops at that seat's turn to play, and `hand` is its unplayed cards. `trump` is the
    hidden suit's letter, or the card that lies face down, and only the bidder may be given it.
    """
    if not isinstance(record, Record):
        raise RefereeError("the record must be one that parse_record or read_record has given")
    knowledge = _knowledge(record, read_seat(seat), _cards(hand), trump)
    legal = legal_moves(knowledge.view)
    if len(legal) == 1:
        return [write_event(legal[0])]
    from referee.coach.adviser import weigh  # numba takes a second to load

    return [write_event(weighed.move) for weighed in weigh(knowledge).ranked]


def _cards(hand: str | Iterable[str]) -> list[Card]:
    words = re.split(r"[\s,]+", hand.strip()) if isinstance(hand, str) else map(str, hand)
    return sorted(Card.parse(word) for word in words if word)


def _knowledge(record: Record, seat: str, hand: list[Card], trump: str | None) -> Knowledge:
    if not record.deals:
        raise RefereeError("the record has no deal yet")
    setup, events = record.setup.in_deal(len(record.deals)), record.deals[-1]
    deal = replay(setup, events)
    _check_is_on_turn(deal, seat)
    knowledge = Knowledge(setup, events, seat, tuple(hand))
    _check_holds_no_shown_card(deal, seat, hand)
    if trump is None:
        _check_needs_no_trump(deal, seat)
        return knowledge
    card = _card_named_as(trump)
    suit = card.suit if card else suit_of(trump) or NO_TRUMPS
    if deal.shown_trump and deal.shown_trump != suit:
        raise ImpossibleError(f"trumps were shown to be {deal.shown_trump}, and not {suit}")
    if deal.shown_trump or deal.lead_sets_trumps or deal.possible_trumps() == [None]:
        return knowledge
    if deal.bidder not in (None, seat):
        raise ImpossibleError(f"only the bidder, {deal.bidder}, knows the hidden trumps")
    if suit not in deal.possible_trumps():
        raise ImpossibleError(f"trumps cannot be {suit} in this deal")
    knowledge = replace(knowledge, trump=suit)
    is_from_hand = deal.trump_card_from_hand or card in deal.game.pack
    return (
        _with_card_face_down(knowledge, suit, card)
        if is_from_hand and deal.hides_trumps
        else knowledge
    )


def _card_named_as(trump: str) -> Card | None:
    if suit_of(trump) or trump.lower() == NO_TRUMPS:
        return None
    try:
        return Card.parse(trump)
    except RefereeError as error:
        raise RefereeError(f"{trump!r} is not a suit; the suits are {', '.join(SUITS)}") from error


def _check_is_on_turn(deal: Deal, seat: str) -> None:
    if seat not in deal.game.seats:
        raise ImpossibleError(f"{seat} is not playing in this deal")
    if deal.over:
        raise ImpossibleError("the last deal of the record is over")
    if unread := next((play for play in deal.plays if play.card is None), None):
        raise RefereeError(f"{unread.seat}'s card in trick {unread.trick} is not known")
    if deal.trumps_from and deal.reveal is None:
        raise RefereeError("trumps were asked for, so the record needs its reveal line")
    if deal.turn is None:
        raise RefereeError(
            "the record does not say enough of trumps, or the bidder, to tell whose turn it is"
        )
    if deal.turn != seat:
        raise ImpossibleError(f"it is {deal.turn}'s turn to play, and not {seat}'s")
    seats = tuple(play.seat for play in deal.open_trick)
    if seats and seats != deal.game.round_from(seats[0])[: len(seats)]:
        raise RefereeError("a card of this trick was played out of turn")


def _check_holds_no_shown_card(deal: Deal, seat: str, hand: list[Card]) -> None:
    card = deal.reveal.card if deal.reveal and deal.shown_trump else None
    if card in hand and deal.bidder not in (None, seat):
        raise ImpossibleError(f"{card} is in {deal.bidder}'s hand, as it was turned up for trumps")


def _check_needs_no_trump(deal: Deal, seat: str) -> None:
    is_face_down = deal.trump_card_from_hand and deal.trumps_from is None
    if is_face_down and seat == deal.bidder and deal.trick_number < deal.game.tricks:
        raise RefereeError("the bidder has a card face down, so give its suit as `trump`")


def _with_card_face_down(knowledge: Knowledge, suit: str, card: Card | None) -> Knowledge:
    """Where only its suit is given, it is taken to be the lowest that it could be (T12)."""
    deal, hand = knowledge.deal, knowledge.hand
    played = sum(play.seat == knowledge.seat for play in deal.plays)
    is_left_out = len(hand) == deal.game.hand - played - 1
    weakest_first = (Card(rank, suit) for rank in reversed(deal.ranks) if suit in SUITS)
    unplayed = (one for one in weakest_first if one not in deal.played)
    card = card or next((one for one in unplayed if (one in hand) != is_left_out), None)
    if card is None:
        raise ImpossibleError(f"no card of the suit {suit} can be lying face down")
    return replace(knowledge, hand=tuple(one for one in hand if one != card), face_down=card)
