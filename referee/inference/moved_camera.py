"""After the camera has lost the table, the seats are in doubt until something vouches for them."""

from collections.abc import Iterator, Sequence

from referee.entries import Tap, Turn
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.inference.draft import Draft, InADeal, is_a_move
from referee.inference.tapped_calls import opening_calls
from referee.observations import Observation, Seen
from referee.rules.deal import Deal
from referee.rules.judge import begin
from referee.rules.setup import Setup


def seat_lines(setup: Setup, draft: Draft, turn: Turn) -> Iterator[Event]:
    """In the order that they happened. A move in an earlier deal has no time."""
    entries = draft.entries
    landed = (n for n, one in enumerate(entries) if _is_a_landing(one))
    before_play = entries[: next(landed, len(entries))]
    moved = [one for one in before_play if is_a_move(one) or _vouches(one)]
    answered = bool(moved) and _vouches(moved[-1])
    if turn.moved and not answered and not _is_led_as_predicted(setup, draft, turn):
        yield Event(Verb.MOVED)
    for entry in entries[len(before_play) if answered else 0 :]:
        if isinstance(entry, Observation) and is_a_move(entry):
            yield Event(Verb.MOVED, at=entry.at)
        elif _vouches(entry):
            yield Event(Verb.SEATED)


def named_dealer(draft: Draft) -> Event | None:
    """The latest that a person gave. "Next deal" names nobody."""
    events = (tap.event for tap in reversed(draft.taps))
    return next((event for event in events if event.verb is Verb.DEAL and event.seat), None)


def dealer_owes_nothing_to_the_move(deal: Deal, draft: Draft) -> bool:
    """Whether a person named this deal's dealer, or its first lead came before any move."""
    if named_dealer(draft):
        return True
    led = deal.plays[0].event.at if deal.plays else None
    moves = (moved.event.at for moved in deal.said(Verb.MOVED))
    return led is not None and all(at is not None and led < at for at in moves)


def _is_led_as_predicted(setup: Setup, draft: Draft, turn: Turn) -> bool:
    """The prediction must owe nothing to the camera, whose mistakes would all agree."""
    heaps = draft.heaps
    if not heaps.heaps or heaps.sifter.clockwise or heaps.joined:
        return False
    first = heaps.heaps[0]
    if len(first.landings) < len(heaps.game.seats) or first.pieced:
        return False
    if any(seen.kind is Seen.GAP and seen.at < first.began for seen in heaps.reports):
        return False  # the first trick may have been missed
    lead = min(first.landings, key=lambda seen: seen.at)
    dealers: Sequence[str] = [turn.dealer] if turn.known else setup.game.seats
    if named := named_dealer(draft):
        dealers = [named.seat]
    # A call card has a time and no entry of its own, and its seat is the camera's guess.
    by_people = [tap for tap in draft.taps if tap.entry or tap.event.at is None]
    leaders = {
        _first_leader(setup, dealer, taps) for dealer in dealers for taps in (draft.taps, by_people)
    }
    return lead.seat is not None and leaders == {lead.seat}


def _first_leader(setup: Setup, dealer: str, taps: Sequence[Tap]) -> str | None:
    deal = begin(setup, Event(Verb.DEAL, dealer))
    try:
        for call in opening_calls(setup, [tap.event for tap in taps]):
            deal.add(call)
    except ImpossibleError:
        return None
    return deal.first_leader


def _is_a_landing(entry: InADeal) -> bool:
    return isinstance(entry, Observation) and entry.kind is Seen.LANDED


def _vouches(entry: InADeal) -> bool:
    return isinstance(entry, Tap) and entry.event.verb is Verb.SEATED
