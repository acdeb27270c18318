"""Printed cards that stand for what is said. One that lies in front of a player is their call."""

from collections.abc import Sequence

from referee.entries import Tap
from referee.events import Event, Verb
from referee.inference.tapped_calls import is_opening
from referee.inference.tuning import Tuning
from referee.messages import Message
from referee.observations import Observation
from referee.rules.setup import Setup
from referee.rules.variant import variant_of

_BY_CARD = Message("it was read from a call card")  # which may have been shown by accident


def marker_for(setup: Setup, event: Event) -> int | None:
    verb = Verb.CONTRACT if event.verb is Verb.BID else event.verb
    cards = variant_of(setup).call_cards
    return next((marker for marker in cards if cards[marker] == (verb, event.number)), None)


def call_in(setup: Setup, seen: Observation, tuning: Tuning) -> Event | None:
    """If it is not clear whose the card is, the table is asked for the deal's calls."""
    card = variant_of(setup).call_cards.get(seen.marker)
    if card is None:
        return None
    chances = {seat: seen.seats.get(seat, 0) for seat in setup.game.seats}
    seat = max(chances, key=chances.__getitem__)
    if chances[seat] <= tuning.caller_share * sum(chances.values()):
        return Event(Verb.UNHEARD, at=seen.at)
    doubt = _BY_CARD if card.verb in (Verb.JODHI, Verb.THUNEE) else ""
    return Event(card.verb, seat, number=card.number, at=seen.at, doubt=doubt)


def is_news(setup: Setup, call: Tap, taps: Sequence[Tap]) -> bool:
    """Not a card that was outbid or moved, nor one that a person has overruled."""
    event = call.event
    same = [tap for tap in taps if tap.event.verb is event.verb]
    if event.verb is Verb.JODHI:
        again = (tap for tap in same if abs(tap.trick - call.trick) < 2)  # H9's are further apart
        return not any((t.event.seat, t.event.number) == (event.seat, event.number) for t in again)
    if event.verb is not Verb.CONTRACT:
        return not event.seat or not any(tap.event.seat == event.seat for tap in same)
    settled = (Verb.BID, Verb.DOUBLE, Verb.THUNEE)
    if any(t.event.at is None for t in same) or any(t.event.verb in settled for t in taps):
        return False
    if not same:
        return True
    last = same[-1].event
    held = variant_of(setup).may_match_a_bid(setup) and event.seat != last.seat
    return event.number + held > last.number


def opens_a_deal(setup: Setup, call: Event) -> bool:
    return is_opening(setup, call) and call.verb is not Verb.UNHEARD
