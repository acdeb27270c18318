"""Repairs that renumber tricks: a deal that ended elsewhere, a missed trick, a phantom play."""

from collections.abc import Sequence
from dataclasses import replace

from referee.entries import Missed, Removed, Split, Tap
from referee.errors import ImpossibleError
from referee.events import Event, Verb
from referee.inference.draft import DealEntry, Draft, is_tap
from referee.inference.observed_tricks import ObservedTrick
from referee.inference.tapped_calls import is_opening
from referee.match.rulings import RULINGS
from referee.messages import Message
from referee.observations import Observation
from referee.rules.setup import Setup


def split_in_two(setup: Setup, draft: Draft, split: Split) -> list[Draft]:
    _check_repairable(draft)
    earlier: list[DealEntry] = []
    later: list[DealEntry] = []
    for entry in draft.entries:
        if _is_of_the_later_deal(setup, entry, split, earlier, later):
            later.append(_renumbered(entry, since=split.trick, by=1 - split.trick))
        else:
            earlier.append(entry)
    spread_earlier = [seen for seen in draft.spread if not _was_seen_after(split, seen)]
    spread_later = [seen for seen in draft.spread if _was_seen_after(split, seen)]
    halves = [draft.refilled(earlier, spread_earlier), draft.refilled(later, spread_later)]
    if not all(half.observed.tricks for half in halves):
        raise ImpossibleError(Message("that would leave a deal with no cards"))
    return halves


def joined(setup: Setup, earlier: Draft, later: Draft) -> Draft:
    _check_repairable(earlier, later)
    tricks = earlier.observed.tricks
    finished = len(tricks)
    if tricks and tricks[-1].size != len(earlier.observed.game.seats):
        finished -= 1  # the later deal's first cards complete it
    if finished + len(later.observed.tricks) > setup.game.tricks:
        raise ImpossibleError(
            Message("together they would have more than {tricks} tricks", tricks=setup.game.tricks)
        )
    kept = [entry for entry in later.entries if not is_tap(entry, Verb.DEAL)]
    rest = [_renumbered(entry, since=1, by=finished) for entry in kept]
    whole = earlier.refilled([*earlier.entries, *rest], [*earlier.spread, *later.spread])
    whole.pauses += later.pauses
    return whole


def with_missed_trick(setup: Setup, draft: Draft, missed: Missed) -> Draft:
    _check_repairable(draft)
    tricks = draft.observed.tricks
    if not 1 <= missed.trick <= len(tricks) < setup.game.tricks:
        raise ImpossibleError(Message("this deal has no room for another trick there"))
    place = next(
        place
        for place, entry in enumerate(draft.entries)
        if _is_in_or_after(entry, missed.trick, tricks[missed.trick - 1])
    )
    entries = [_renumbered(entry, since=missed.trick, by=1) for entry in draft.entries]
    unknown = [Tap(missed.deal, Event(Verb.PLAY, seat), missed.trick) for seat in missed.seats]
    return draft.refilled([*entries[:place], *unknown, *entries[place:]], draft.spread)


def without_play(draft: Draft, removed: Removed) -> Draft:
    """If its whole trick goes with it, what was tapped for later ones stays with their cards."""
    _check_not_imported(draft)
    left = [entry for entry in draft.entries if not _is_removed(entry, removed)]
    if len(left) == len(draft.entries) or removed.trick > len(draft.observed.tricks):
        raise ImpossibleError(
            Message("that play was not seen or tapped, so it can only be given a card")
        )
    shift = _shift_of_later_tricks(draft, left, removed.trick)
    entries = [_renumbered(entry, since=removed.trick + 1, by=shift) for entry in left]
    shorter = draft.refilled(entries, draft.spread)
    shorter.frozen = draft.frozen
    shorter.frozen_since = draft.frozen_since
    return shorter


def _is_of_the_later_deal(
    setup: Setup,
    entry: DealEntry,
    split: Split,
    earlier: Sequence[DealEntry],
    later: Sequence[DealEntry],
) -> bool:
    """`earlier` and `later` are the entries that have been shared out so far."""
    if isinstance(entry, Observation):
        return _was_seen_after(split, entry)
    if trick := _trick_of(entry):
        return trick >= split.trick
    if isinstance(entry, Tap) and (entry.event.verb is Verb.DEAL or is_opening(setup, entry.event)):
        # A second contract was the next deal's, tapped while the first still showed.
        return sum(is_tap(other, Verb.CONTRACT) for other in (*earlier, *later, entry)) > 1
    # A hand that was shown, or an ending, belongs with the cards that came before it.
    return any(isinstance(other, Observation) or is_tap(other, Verb.PLAY) for other in later)


def _was_seen_after(split: Split, seen: Observation) -> bool:
    return split.at is not None and seen.at >= split.at


def _is_in_or_after(entry: DealEntry, number: int, trick: ObservedTrick) -> bool:
    if isinstance(entry, Observation):
        return bool(trick.landings) and entry.at >= trick.began
    return is_tap(entry, Verb.PLAY) and entry.trick >= number


def _is_removed(entry: DealEntry, removed: Removed) -> bool:
    if isinstance(entry, Observation):
        return bool(entry.cards) and entry.sighting == (removed.mark, removed.at)
    if is_tap(entry, Verb.PLAY):
        return entry.trick == removed.trick and entry.event.seat == removed.seat
    return False


def _shift_of_later_tricks(draft: Draft, left: Sequence[DealEntry], number: int) -> int:
    """What is added to their numbers when a play goes from this trick, leaving these entries."""
    trick, *later = draft.observed.tricks[number - 1 :]
    if not later or not later[0].landings:
        return -1 if trick.size == 1 else 0
    # See which trick the next one's first card is in without that play.
    at = later[0].landings[0].at
    unaffected = [one for one in left if isinstance(one, Observation) or one.trick <= number]
    for new_number, new_trick in enumerate(draft.refilled(unaffected).observed.tricks, 1):
        if new_trick.landed_at(at):
            return new_number - (number + 1)
    return 0


def _trick_of(entry: DealEntry) -> int:
    """The trick that a person named, or 0."""
    if is_tap(entry, *RULINGS):
        return entry.event.number
    return 0 if isinstance(entry, Observation) else entry.trick


def _renumbered(entry: DealEntry, since: int, by: int) -> DealEntry:
    """If it names this trick or a later one, it is moved by so many tricks."""
    trick = _trick_of(entry)
    if isinstance(entry, Observation) or not trick or trick < since:
        return entry
    if is_tap(entry, *RULINGS):
        return replace(entry, event=replace(entry.event, number=trick + by))
    return replace(entry, trick=trick + by)


def _check_repairable(*drafts: Draft) -> None:
    _check_not_imported(*drafts)
    if any(draft.frozen for draft in drafts):
        raise ImpossibleError(Message("the deal is frozen; let play go on first"))


def _check_not_imported(*drafts: Draft) -> None:
    if any(draft.lines for draft in drafts):
        raise ImpossibleError(Message("that was typed, so correct the record and import it again"))
