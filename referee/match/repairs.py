"""Repairs that renumber tricks: a deal that ended elsewhere, a missed trick, a phantom."""

from dataclasses import replace

from referee.entries import Missed, Removed, Split, Tap
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.inference.draft import Draft, InADeal
from referee.inference.tapped_calls import is_opening
from referee.match.rulings import RULINGS
from referee.messages import Message
from referee.observations import Observation
from referee.rules.setup import Setup


def parted(setup: Setup, draft: Draft, split: Split) -> list[Draft]:
    _check(draft)
    earlier: list[InADeal] = []
    later: list[InADeal] = []
    for entry in draft.entries:
        if isinstance(entry, Observation):
            (later if split.at is not None and entry.at >= split.at else earlier).append(entry)
        elif trick := _trick_of(entry):
            (later if trick >= split.trick else earlier).append(
                _moved(entry, split.trick, 1 - split.trick)
            )
        elif isinstance(entry, Tap) and (_is(entry, Verb.DEAL) or is_opening(setup, entry.event)):
            # A second contract was the next deal's, tapped while the first still showed.
            contracts = sum(_is(old, Verb.CONTRACT) for old in (*earlier, *later, entry))
            (later if contracts > 1 else earlier).append(entry)
        else:  # a hand that was shown, or an ending, belongs with the cards that came before it
            (later if any(map(_is_a_card, later)) else earlier).append(entry)
    spread_later = [seen for seen in draft.spread if split.at is not None and seen.at >= split.at]
    spread_earlier = [seen for seen in draft.spread if seen not in spread_later]
    halves = [draft.refilled(earlier, spread_earlier), draft.refilled(later, spread_later)]
    if not all(half.heaps.heaps for half in halves):
        raise ImpossibleError(Message("that would leave a deal with no cards"))
    return halves


def joined(setup: Setup, earlier: Draft, later: Draft) -> Draft:
    _check(earlier, later)
    whole = sum(heap.size == len(earlier.heaps.game.seats) for heap in earlier.heaps.heaps[-1:])
    tricks = len(earlier.heaps.heaps[:-1]) + whole
    if tricks + len(later.heaps.heaps) > setup.game.tricks:
        raise ImpossibleError(
            Message("together they would have more than {tricks} tricks", tricks=setup.game.tricks)
        )
    rest = (_moved(entry, 1, tricks) for entry in later.entries if not _is(entry, Verb.DEAL))
    whole_deal = earlier.refilled([*earlier.entries, *rest], [*earlier.spread, *later.spread])
    whole_deal.pauses += later.pauses
    return whole_deal


def lengthened(setup: Setup, draft: Draft, missed: Missed) -> Draft:
    _check(draft)
    heaps = draft.heaps.heaps
    if not 1 <= missed.trick <= len(heaps) < setup.game.tricks:
        raise ImpossibleError(Message("this deal has no room for another trick there"))
    next_trick = heaps[missed.trick - 1]
    place = next(
        place
        for place, entry in enumerate(draft.entries)
        if (isinstance(entry, Observation) and entry.at >= next_trick.began and next_trick.landings)
        or (isinstance(entry, Tap) and _is(entry, Verb.PLAY) and entry.trick >= missed.trick)
    )
    entries = [_moved(entry, missed.trick, 1) for entry in draft.entries]
    unknown = [Tap(missed.deal, Event(Verb.PLAY, seat), missed.trick) for seat in missed.seats]
    return draft.refilled([*entries[:place], *unknown, *entries[place:]], draft.spread)


def shortened(draft: Draft, removed: Removed) -> Draft:
    """If its whole trick goes with it, what was tapped for later ones stays with their cards."""
    _check(draft, frozen_too=False)

    def goes(entry: InADeal) -> bool:
        if isinstance(entry, Observation):
            return bool(entry.cards) and (entry.mark, entry.at) == (removed.mark, removed.at)
        played = (
            isinstance(entry, Tap) and _is(entry, Verb.PLAY) and entry.event.seat == removed.seat
        )
        return played and entry.trick == removed.trick

    left, heaps = [entry for entry in draft.entries if not goes(entry)], draft.heaps.heaps
    if len(left) == len(draft.entries) or removed.trick > len(heaps):
        raise ImpossibleError(
            Message("that play was not seen or tapped, so it can only be given a card")
        )
    by = -(heaps[removed.trick - 1].size == 1)
    following = (
        seen.at for heap in heaps[removed.trick : removed.trick + 1] for seen in heap.landings
    )
    if (at := next(following, None)) is not None:
        seen = draft.refilled(
            e for e in left if isinstance(e, Observation) or e.trick <= removed.trick
        )
        now = (
            n for n, heap in enumerate(seen.heaps.heaps) if any(s.at == at for s in heap.landings)
        )
        by = next(now, removed.trick) - removed.trick
    shorter = draft.refilled((_moved(entry, removed.trick + 1, by) for entry in left), draft.spread)
    shorter.frozen, shorter.frozen_since = draft.frozen, draft.frozen_since
    return shorter


def _trick_of(entry: InADeal) -> int:
    if isinstance(entry, Tap) and entry.event.verb in RULINGS:
        return entry.event.number
    return 0 if isinstance(entry, Observation) else entry.trick


def _moved(entry: InADeal, since: int, by: int) -> InADeal:
    if isinstance(entry, Observation) or _trick_of(entry) < since:
        return entry
    if isinstance(entry, Tap) and entry.event.verb in RULINGS:
        return replace(entry, event=replace(entry.event, number=entry.event.number + by))
    return replace(entry, trick=entry.trick + by)


def _is_a_card(entry: InADeal) -> bool:
    return isinstance(entry, Observation) or _is(entry, Verb.PLAY)


def _is(entry: InADeal, verb: Verb) -> bool:
    return isinstance(entry, Tap) and entry.event.verb is verb


def _check(*drafts: Draft, frozen_too: bool = True) -> None:
    if any(draft.lines for draft in drafts):
        raise ImpossibleError(Message("that was typed, so correct the record and import it again"))
    if frozen_too and any(draft.frozen for draft in drafts):
        raise ImpossibleError(Message("the deal is frozen; let play go on first"))
