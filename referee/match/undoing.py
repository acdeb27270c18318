"""A match's state after an undo. Settled deals that the undo does not touch stay as they are."""

from collections.abc import Sequence
from itertools import takewhile, zip_longest

from referee.entries import (
    AboutTheMatch,
    ChangeRequest,
    Contents,
    Entry,
    Join,
    Missed,
    Removed,
    Repair,
    Split,
    Tap,
    Undo,
    act_of,
    not_undone,
    trick_named_by,
)
from referee.errors import ImpossibleError, RefereeError
from referee.inference.draft import Draft
from referee.match.deals import FirstDeals
from referee.match.entry_index import EntryIndex
from referee.match.ledger import Ledger
from referee.match.state import MatchState
from referee.messages import Message
from referee.observations import Observation
from referee.store.log import new_id

_UNDOABLE = Tap | Observation | Repair | Undo | AboutTheMatch | ChangeRequest


def check_undo(ledger: Ledger, state: MatchState, index: EntryIndex, undo: Undo) -> None:
    undone = index.standing(undo.entry)
    if not any(isinstance(entry.body, _UNDOABLE) for entry in undone):
        raise RefereeError(Message("that entry has already been undone, or cannot be"))
    since = takewhile(lambda entry: entry is not undone[-1], reversed(ledger.entries))
    later = [one.body for one in since if isinstance(one.body, Tap | Repair) and index.stands(one)]
    if later and any(_undoing_renumbers(ledger, state, entry, later) for entry in undone):
        raise RefereeError(Message("later entries count on that one, so take them back first"))


def after_undoing(ledger: Ledger, state: MatchState, act: Sequence[Entry]) -> MatchState:
    """A new state. `state` is the ledger's present one, and `act` has at least one undo."""
    log = [*ledger.entries, *act]
    if not ledger.says_where_deals_begin:
        return MatchState(ledger.setup, log, ledger.tuning)
    start = _first_affected(log, len(ledger.entries))
    before = ledger.as_it_was(start)
    shared = state.unaffected_by((entry.body for entry in log[start:]), len(before.deals))
    if not _inference_still_agrees(before, ledger, shared):
        return _with_entries_taken_out(ledger, act)
    replayed = _replayed(before, log[start:], shared)
    first = len(shared.drafts) + 1
    # A deal that has the contents it had keeps its settlement, though its number may have changed.
    old_numbers = {old: number for number, old in enumerate(ledger.deals[first - 1 :], first)}
    drafts = [
        ledger.draft(old_numbers[one]) if one in old_numbers else replayed.draft_of(number)
        for number, one in enumerate(_contents(replayed, shared), first)
    ]
    return MatchState.of(ledger.setup, ledger.tuning, [*shared.drafts, *drafts], shared.judged)


def _undoing_renumbers(
    ledger: Ledger, state: MatchState, undone: Entry, later: Sequence[Tap | Repair]
) -> bool:
    """Whether a later entry would be left naming another trick or deal."""
    match undone.body:
        case Split(deal=number):
            return any(other.deal >= number for other in later)
        case Join(deal=number):
            return any(other.deal >= number - 1 for other in later)
        case Missed(deal=number):
            return any(other.deal == number for other in later)
        case Observation() | Removed():
            without = after_undoing(ledger, state, [Entry(new_id(), Undo(undone.id))])
            return _renumbers(_trick_counts(state), _trick_counts(without), later)
    return False


def _trick_counts(state: MatchState) -> list[int]:
    return [len(judged.deal.tricks) for judged in state.deals()]


def _renumbers(before: list[int], after: list[int], later: Sequence[Tap | Repair]) -> bool:
    """`before` and `after` give the number of tricks in each deal."""
    if before == after:
        return False
    both = enumerate(zip_longest(before, after), 1)
    first_changed = next(number for number, (old, new) in both if old != new)
    if len(before) != len(after):
        return any(other.deal >= first_changed for other in later)
    return any(other.deal == first_changed and trick_named_by(other) for other in later)


def _first_affected(log: Sequence[Entry], stored: int) -> int:
    """The latest place at which an act begins, and before which nothing is undone afterwards."""
    sought: set[str] = set()  # the acts that are undone, and have not been reached yet
    for place in range(len(log) - 1, 0, -1):
        entry = log[place]
        if isinstance(entry.body, Undo):
            sought.add(act_of(entry.body.entry))
        if log[place - 1].act != entry.act:
            sought.discard(entry.act)
            if not sought and place <= stored:
                return place
    return 0


def _replayed(before: Ledger, entries: Sequence[Entry], shared: FirstDeals) -> MatchState:
    state = before.state(shared)
    for entry in not_undone(entries):
        state.enter(entry)
    return state


def _inference_still_agrees(before: Ledger, ledger: Ledger, shared: FirstDeals) -> bool:
    """Whether the inference still ends the deals where it did."""
    try:
        replayed = _replayed(before, ledger.entries[len(before.entries) :], shared)
    except ImpossibleError:
        return False
    return _contents(replayed, shared) == ledger.deals[len(shared.drafts) :]


def _contents(state: MatchState, shared: FirstDeals) -> list[Contents]:
    """Of the deals after those that are shared."""
    numbers = range(len(shared.drafts) + 1, state.deals_begun + 1)
    return [state.draft_of(number).contents for number in numbers]


def _with_entries_taken_out(ledger: Ledger, act: Sequence[Entry]) -> MatchState:
    """Every deal keeps its bounds, so only a tap or a report within one can go."""
    after = Ledger(ledger.setup, ledger.tuning, ledger.entries)
    undos = [entry for entry in act if isinstance(entry.body, Undo)]
    for entry in undos:
        deals = list(after.deals)
        after.note(entry)
        if after.deals == deals:
            raise ImpossibleError(
                Message("that can no longer be undone, so correct the deal itself")
            )
    drafts: list[Draft] = []
    for number, (old, new) in enumerate(zip(ledger.deals, after.deals, strict=True), 1):
        drafts.append(after.draft(number))
        if new != old:
            drafts[-1].settlement = None
    state = MatchState.of(ledger.setup, ledger.tuning, drafts)
    for entry in act:
        state.enter(entry)
    return state
