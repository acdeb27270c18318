"""Joins what the camera saw in a recording with the calls that it could not hear."""

from referee.entries import Tap
from referee.errors import RecordError
from referee.events import Event, Verb
from referee.match.state import MatchState
from referee.record.record import Record
from referee.rules.variant import variant_of

SEEN = (Verb.PLAY, Verb.REPLACE, Verb.ASK, Verb.REVEAL, Verb.PAIR)


def check_calls(calls: Record) -> None:
    for event in (event for deal in calls.deals for event in deal if event.verb in SEEN):
        raise RecordError(event.line, f"calls hold no {event.verb} lines; the video shows those")


def add_calls(state: MatchState, calls: Record) -> Record:
    starts = [w.deal.plays[0].event.at or 0 for w in state.deals() if w.deal.plays]
    by_card = any(state.draft_of(n + 1).taps for n in range(len(starts)))
    unplayed: dict[int, tuple[Event, ...]] = {}
    number = 0
    for place, events in enumerate(calls.deals):
        start = starts[number] if number < len(starts) else 0
        if any(event.verb is Verb.REDEAL and (event.at or 0) <= start for event in events):
            unplayed[place] = events  # void before the first lead, so not among the deals seen
            continue
        number += 1
        for event in events:
            state.add(Tap(number, event, _trick_at(state, number, event), placed=False))
    if variant_of(calls.setup).contract_is_optional:  # silence would mean that nobody bid
        for unheard in range(number + 1, len(starts) + 1):
            if not by_card:
                state.add(Tap(unheard, Event(Verb.UNHEARD)))
    deals = list(state.record().deals)
    for place, events in unplayed.items():
        deals.insert(place, events)
    return Record(calls.setup, tuple(deals))


def _trick_at(state: MatchState, number: int, event: Event) -> int:
    """The trick that was last begun at the time of a call."""
    if event.at is None or number > len(state.deals()):
        return 0
    plays = state.deals()[number - 1].deal.plays
    return max(
        (p.trick for p in plays if p.event.at is not None and p.event.at <= event.at), default=1
    )
