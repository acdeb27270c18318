"""Repairs that renumber tricks: a deal that ended elsewhere, and a trick that was missed."""

from dataclasses import replace

from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.rules.setup import Setup
from referee.table.draft import Draft, InADeal
from referee.table.entries import Missed, Observation, Split, Tap


def parted(setup: Setup, draft: Draft, split: Split) -> list[Draft]:
    _check(draft)
    earlier: list[InADeal] = []
    later: list[InADeal] = []
    for entry in draft.entries:
        if isinstance(entry, Observation):
            (later if split.at is not None and entry.at >= split.at else earlier).append(entry)
        elif entry.trick >= split.trick:
            later.append(replace(entry, trick=entry.trick - split.trick + 1))
        else:
            # A second contract was the next deal's, tapped while the first still showed.
            again = _is(entry, Verb.CONTRACT) and any(_is(old, Verb.CONTRACT) for old in earlier)
            (later if again else earlier).append(entry)
    halves = [Draft(setup, earlier), Draft(setup, later)]
    if not all(half.heaps.heaps for half in halves):
        raise ImpossibleError("that would leave a deal with no cards")
    return halves


def joined(setup: Setup, earlier: Draft, later: Draft) -> Draft:
    _check(earlier, later)
    whole = sum(heap.size == len(earlier.heaps.game.seats) for heap in earlier.heaps.heaps[-1:])
    tricks = len(earlier.heaps.heaps[:-1]) + whole
    if tricks + len(later.heaps.heaps) > setup.game.tricks:
        raise ImpossibleError(f"together they would have more than {setup.game.tricks} tricks")
    rest = (_moved(entry, 1, tricks) for entry in later.entries if not _is(entry, Verb.DEAL))
    return Draft(setup, [*earlier.entries, *rest])


def lengthened(setup: Setup, draft: Draft, missed: Missed) -> Draft:
    _check(draft)
    heaps = draft.heaps.heaps
    if not 1 <= missed.trick <= len(heaps) < setup.game.tricks:
        raise ImpossibleError("this deal has no room for another trick there")
    next_trick = heaps[missed.trick - 1]
    place = next(
        place
        for place, entry in enumerate(draft.entries)
        if (isinstance(entry, Observation) and entry.at >= next_trick.began and next_trick.landings)
        or (isinstance(entry, Tap) and _is(entry, Verb.PLAY) and entry.trick >= missed.trick)
    )
    entries = [_moved(entry, missed.trick, 1) for entry in draft.entries]
    unknown = [Tap(missed.deal, Event(Verb.PLAY, seat), missed.trick) for seat in missed.seats]
    return Draft(setup, [*entries[:place], *unknown, *entries[place:]])


def _moved(entry: InADeal, since: int, by: int) -> InADeal:
    if isinstance(entry, Observation) or entry.trick < since:
        return entry
    return replace(entry, trick=entry.trick + by)


def _is(entry: InADeal, verb: Verb) -> bool:
    return isinstance(entry, Tap) and entry.event.verb is verb


def _check(*drafts: Draft) -> None:
    if any(draft.lines for draft in drafts):
        raise ImpossibleError("that was typed, so correct the record and import it again")
    if any(draft.frozen for draft in drafts):
        raise ImpossibleError("the deal is frozen; let play go on first")
