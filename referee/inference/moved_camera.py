"""After the camera has lost the table, the seats are in doubt until something vouches for them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from referee.entries import Tap, Turn
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.inference.draft import DealEntry, Draft, is_a_landing, is_a_move, is_tap
from referee.inference.observed_tricks import ObservedDeal
from referee.inference.tapped_calls import opening_calls
from referee.rules.deal import Deal
from referee.rules.judge import begin
from referee.rules.setup import Setup


def seat_lines(setup: Setup, draft: Draft, turn: Turn) -> Iterator[Event]:
    """The deal's `moved` and `seated` lines, in order. A move in an earlier deal has no time."""
    entries = draft.entries
    before_play = list(takewhile(lambda entry: not is_a_landing(entry), entries))
    if _ends_vouched_for(before_play):
        entries = entries[len(before_play) :]
    elif turn.moved and not _is_led_as_predicted(setup, draft, turn):
        yield Event(Verb.MOVED)
    for entry in entries:
        if is_a_move(entry):
            yield Event(Verb.MOVED, at=entry.at)
        elif is_tap(entry, Verb.SEATED):
            yield Event(Verb.SEATED)


def named_dealer(draft: Draft) -> Event | None:
    """The latest deal line that a person gave. "Next deal" names nobody, and is passed over."""
    for tap in reversed(draft.taps):
        if tap.event.verb is Verb.DEAL and tap.event.seat:
            return tap.event
    return None


def dealer_owes_nothing_to_the_move(deal: Deal, draft: Draft) -> bool:
    """Whether a person named this deal's dealer, or its first lead came before any move."""
    if named_dealer(draft):
        return True
    led_at = deal.plays[0].event.at if deal.plays else None
    moves = (moved.event.at for moved in deal.said(Verb.MOVED))
    return led_at is not None and all(at is not None and led_at < at for at in moves)


def _ends_vouched_for(entries: Sequence[DealEntry]) -> bool:
    """Whether a person has confirmed the seats, and the camera has not been moved since."""
    for entry in reversed(entries):
        if is_tap(entry, Verb.SEATED):
            return True
        if is_a_move(entry):
            return False
    return False


def _is_led_as_predicted(setup: Setup, draft: Draft, turn: Turn) -> bool:
    """The prediction must owe nothing to the camera, whose mistakes would all agree."""
    if not _first_trick_was_plain(draft.observed):
        return False
    lead = min(draft.observed.tricks[0].landings, key=lambda seen: seen.at)
    dealers: Sequence[str] = [turn.dealer] if turn.known else setup.game.seats
    if named := named_dealer(draft):
        dealers = [named.seat]
    # A call card has a time, and its seat is the camera's guess.
    by_people = [tap for tap in draft.taps if tap.event.at is None]
    leaders = {_first_leader(setup, dealer, draft.taps) for dealer in dealers}
    leaders |= {_first_leader(setup, dealer, by_people) for dealer in dealers}
    return lead.seat is not None and leaders == {lead.seat}


def _first_trick_was_plain(observed: ObservedDeal) -> bool:
    """Whether it was seen whole, and was surely the first."""
    if not observed.tricks or observed.search.clockwise or observed.joined_midway:
        return False
    first = observed.tricks[0]
    is_whole = len(first.landings) >= len(observed.game.seats) and not first.pieced
    return is_whole and not observed.has_a_gap_before_play


def _first_leader(setup: Setup, dealer: str, taps: Sequence[Tap]) -> str | None:
    deal = begin(setup, Event(Verb.DEAL, dealer))
    try:
        for call in opening_calls(setup, [tap.event for tap in taps]):
            deal.add(call)
    except ImpossibleError:
        return None
    return deal.first_leader
