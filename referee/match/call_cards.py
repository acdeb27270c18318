"""Printed cards that stand for what is said. One that lies in front of a player is their call."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.entries import Tap
from referee.events import Event, Verb
from referee.inference.tapped_calls import is_opening
from referee.inference.tuning import Tuning
from referee.messages import Message, joined
from referee.observations import Observation
from referee.rules import options
from referee.rules.games import Family
from referee.rules.names import CALL_NAMES
from referee.rules.setup import Setup

_BY_CARD = Message("it was read from a call card")  # which may have been shown by accident
_29, _THUNEE = Family.TWENTY_NINE, Family.THUNEE


class CallCard(NamedTuple):
    family: Family
    verb: Verb
    number: int = 0

    @property
    def word(self) -> str:
        return CALL_NAMES[self.verb]

    @property
    def title(self) -> str:
        return joined(" ", [self.word, str(self.number)]) if self.number else self.word


# By the number of the marker on it. Clubs have printed these, so only add to the end.
CALL_CARDS = dict(
    enumerate(
        [
            *(CallCard(_29, Verb.CONTRACT, bid) for bid in range(14, 30)),
            *(CallCard(_29, verb) for verb in (Verb.DOUBLE, Verb.REDOUBLE)),
            *(CallCard(_THUNEE, Verb.CONTRACT, bid) for bid in (*range(10, 101, 10), 104)),
            *(CallCard(_THUNEE, Verb.JODHI, value) for value in (20, 30, 40, 50)),
            *(CallCard(_THUNEE, verb) for verb in (Verb.THUNEE, Verb.DOUBLE, Verb.KHANUCK)),
        ],
        1,
    )
)


def marker_for(family: Family, event: Event) -> int | None:
    verb = Verb.CONTRACT if event.verb is Verb.BID else event.verb
    return next((n for n, card in CALL_CARDS.items() if card == (family, verb, event.number)), None)


def call_in(setup: Setup, seen: Observation, tuning: Tuning) -> Event | None:
    """If it is not clear whose the card is, the table is asked for the deal's calls."""
    card = CALL_CARDS.get(seen.marker)
    if card is None or card.family is not setup.game.family:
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
    held = setup.on(options.HOLDING) and event.seat != last.seat
    return event.number + held > last.number


def opens_a_deal(setup: Setup, call: Event) -> bool:
    return is_opening(setup.game, call) and call.verb is not Verb.UNHEARD
