"""A deal as the list that its table's phone shows: what was said, and then its cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cards import Card
from referee.entries import Role
from referee.events import Verb
from referee.inference.tapped_calls import is_opening
from referee.match.entered import Entered, entered_in
from referee.match.history import in_trick, in_words
from referee.match.match import Match
from referee.match.powers import needs_a_reason
from referee.match.tapped_cards import first_tapped
from referee.rules.game import TrumpCard
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict

_MAY_BE_PLACED = (Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK, Verb.OFFENCE)


class ListedEntry(NamedTuple):
    """One item, with the parts of it that can be changed."""

    item: Entered
    words: str
    values: Sequence[int]  # that its number could have
    tricks: Sequence[int]  # that it could be placed in


class Place(NamedTuple):
    """One seat's place in a trick."""

    seat: str
    is_filled: bool
    card: Card | None  # None if it is not known, or lies face down


class ListedTrick(NamedTuple):
    """A trick's places, in the order of the seats."""

    number: int
    places: list[Place]
    is_face_down: bool
    leader: str | None
    tapped_first: str | None  # if that was not the leader's card


def listed_entries(match: Match, number: int, role: Role) -> list[ListedEntry]:
    state = match.state
    variant = variant_of(match.setup)
    deal = state.deal_so_far(number)
    listed = []
    for item in entered_in(state, number):
        if role is Role.TABLE and not state.has_ended(number) and _is_private(match, item):
            continue
        tap, event = item.tap, item.event
        if event.verb is Verb.REVEAL and not state.spectators_verdict().deals[number - 1].trump:
            continue  # the trump card is entered, but the table has not been shown it yet (P7)
        is_a_request = event.verb is Verb.REVEAL and variant.trump_card is TrumpCard.ON_REQUEST
        has_a_trick = event.verb in _MAY_BE_PLACED and not is_opening(match.setup, event)
        tricks = (
            range(1, deal.current_trick + 1) if deal.plays and (is_a_request or has_a_trick) else ()
        )
        words = in_trick(in_words(deal.setup, event), tap.trick if tricks and tap.placed else 0)
        listed.append(ListedEntry(item, words, variant.values_for(deal, event.verb), tricks))
    return listed


def listed_tricks(match: Match, number: int, shown: DealVerdict) -> Iterator[ListedTrick]:
    """With the one that is about to begin. `shown` is the deal as spectators see it (P7)."""
    deal = match.state.deal_so_far(number)
    for trick in range(1, max(len(deal.tricks), 0 if shown.ended else deal.current_trick) + 1):
        plays = deal.tricks[trick - 1] if trick <= len(deal.tricks) else []
        is_face_down = bool(plays) and not shown.tricks[trick - 1].plays
        cards = {play.seat: None if is_face_down else play.card for play in plays}
        places = [Place(seat, seat in cards, cards.get(seat)) for seat in deal.game.seats]
        leader = deal.leader(trick) if plays else None
        first = first_tapped(match.state, number, trick) if plays else None
        out_of_order = first if leader not in (None, first) and leader in cards else None
        yield ListedTrick(trick, places, is_face_down, leader, out_of_order)


def _is_private(match: Match, item: Entered) -> bool:
    """What the director decides about a deal in play waits for its end (P7)."""
    authors = (entry.by.role for id_ in item.entries for entry in match.index.named(id_))
    return needs_a_reason(item.tap) and Role.DIRECTOR in authors
