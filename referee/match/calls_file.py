"""Joins what the camera saw in a recording with the calls that it could not hear."""

from collections.abc import Sequence
from itertools import chain

from referee.entries import Tap
from referee.errors import RecordError
from referee.events import Event, Verb
from referee.match.state import MatchState
from referee.record.record import Record
from referee.rules.variant import variant_of

VISIBLE_VERBS = (Verb.PLAY, Verb.REPLACE, Verb.ASK, Verb.REVEAL, Verb.PAIR)  # what the video shows


def check_calls(calls: Record) -> None:
    for event in chain.from_iterable(calls.deals):
        if event.verb in VISIBLE_VERBS:
            raise RecordError(
                event.line, f"calls hold no {event.verb} lines; the video shows those"
            )


def add_calls(state: MatchState, calls: Record) -> Record:
    """Taps the calls into the match, and returns its record."""
    first_leads = [
        judged.deal.plays[0].event.at or 0 for judged in state.deals() if judged.deal.plays
    ]
    filmed = range(1, len(first_leads) + 1)
    has_call_cards = any(state.draft_of(number).taps for number in filmed)
    unplayed: dict[int, tuple[Event, ...]] = {}  # by their place in the file
    number = 0  # of the latest deal that was given its calls
    for place, events in enumerate(calls.deals):
        next_lead = first_leads[number] if number < len(first_leads) else 0
        if _was_void_by(next_lead, events):  # so it is not among the deals that were seen
            unplayed[place] = events
            continue
        number += 1
        for event in events:
            state.add(Tap(number, event, _trick_at(state, number, event), placed=False))
    # In such a game, a deal that the file leaves out would read as one in which nobody bid.
    if variant_of(calls.setup).contract_is_optional and not has_call_cards:
        for left_out in filmed[number:]:
            state.add(Tap(left_out, Event(Verb.UNHEARD)))
    deals = list(state.record().deals)
    for place, events in unplayed.items():
        deals.insert(place, events)
    return Record(calls.setup, tuple(deals))


def _was_void_by(at: float, events: Sequence[Event]) -> bool:
    return any(event.verb is Verb.REDEAL and (event.at or 0) <= at for event in events)


def _trick_at(state: MatchState, number: int, call: Event) -> int:
    """The trick that was last begun at the time of a call."""
    if call.at is None or not state.has_deal(number):
        return 0
    plays = state.judged(number).deal.plays
    earlier = [play for play in plays if play.event.at is not None and play.event.at <= call.at]
    return max((play.trick for play in earlier), default=1)
