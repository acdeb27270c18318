"""Printed cards that stand for what is said. One that lies in front of a player is their call."""

from collections.abc import Sequence

from referee.entries import Tap
from referee.events import Event, Verb
from referee.inference.tapped_calls import is_opening
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation
from referee.rules.setup import Setup
from referee.rules.variant import CallCard, variant_of

# These calls can lead to a finding, and their card may have been shown by accident.
_DOUBTED = (Verb.JODHI, Verb.THUNEE)
_END_BIDDING_BY_CARD = (Verb.BID, Verb.DOUBLE, Verb.THUNEE)
_TRICKS_BETWEEN_JODHIS = 2  # at least, between two times at which a player may call one (H9)


def marker_for(setup: Setup, event: Event) -> int | None:
    """The number of the call card that says this, if there is one."""
    wanted = CallCard(Verb.CONTRACT if event.verb is Verb.BID else event.verb, event.number)
    cards = variant_of(setup).call_cards
    return next((marker for marker, card in cards.items() if card == wanted), None)


def call_in(setup: Setup, seen: Observation, tuning: Tuning) -> Event | None:
    """If it is not clear whose the card is, the table is asked for the deal's calls."""
    card = variant_of(setup).call_cards.get(seen.marker)
    if card is None:
        return None
    caller = seen.likeliest_seat(setup.game.seats)
    any_seat = sum(seen.seats.get(seat, 0) for seat in setup.game.seats)
    if seen.seats.get(caller, 0) <= tuning.caller_share * any_seat:
        return Event(Verb.UNHEARD, at=seen.at)
    doubt = Message("it was read from a call card") if card.verb in _DOUBTED else ""
    return Event(card.verb, caller, number=card.number, at=seen.at, doubt=doubt)


def opens_a_deal(setup: Setup, call: Event) -> bool:
    return is_opening(setup, call) and call.verb is not Verb.UNHEARD


def is_news(setup: Setup, call: Tap, taps: Sequence[Tap]) -> bool:
    """A card is no news if it was outbid or only moved, or if a person has overruled it."""
    event = call.event
    if event.verb is Verb.CONTRACT:
        return _is_a_higher_bid(setup, event, [tap.event for tap in taps])
    repeats = [tap for tap in taps if (tap.event.verb, tap.event.seat) == (event.verb, event.seat)]
    if event.verb is Verb.JODHI:
        nearby = (tap for tap in repeats if abs(tap.trick - call.trick) < _TRICKS_BETWEEN_JODHIS)
        return not any(tap.event.number == event.number for tap in nearby)
    return not event.seat or not repeats


def _is_a_higher_bid(setup: Setup, bid: Event, said: Sequence[Event]) -> bool:
    contracts = [event for event in said if event.verb is Verb.CONTRACT]
    was_tapped = any(contract.at is None for contract in contracts)  # a call card has a time
    if was_tapped or any(event.verb in _END_BIDDING_BY_CARD for event in said):
        return False
    if not contracts:
        return True
    last = contracts[-1]
    if bid.seat != last.seat and variant_of(setup).may_match_a_bid(setup):
        return bid.number >= last.number
    return bid.number > last.number
