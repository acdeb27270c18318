"""A match's state after an undo. Settled deals that the undo does not touch stay as they are."""

from collections.abc import Sequence

from referee.entries import Contents, Entry, Undo, act_of, not_undone
from referee.errors import ImpossibleError
from referee.inference.draft import Draft
from referee.match.ledger import Ledger
from referee.match.state import MatchState
from referee.messages import Message


def after_undoing(ledger: Ledger, state: MatchState, act: Sequence[Entry]) -> MatchState:
    """A new state. `state` is the ledger's present one, and `act` has at least one undo."""
    log = [*ledger.entries, *act]
    if not ledger.has_bookkeeping:
        return MatchState(ledger.setup, log, ledger.tuning)
    start = _first_affected(log, len(ledger.entries))
    before = Ledger(ledger.setup, ledger.tuning, log[:start])
    if not _inference_still_agrees(before, ledger):
        return _with_entries_taken_out(ledger, act)
    replayed = _replayed(before, log[start:])
    # A deal that has the contents it had keeps its settlement, though its number may have changed.
    old_numbers = {contents: number for number, contents in enumerate(ledger.deals, 1)}
    contents = _contents(replayed)
    drafts = [
        ledger.draft(old_numbers[one]) if one in old_numbers else replayed.draft_of(number)
        for number, one in enumerate(contents, 1)
    ]
    still_judged = state.deals()[: _deals_unchanged(ledger.deals, contents)]
    return MatchState.of(ledger.setup, ledger.tuning, drafts, still_judged)


def _deals_unchanged(before: Sequence[Contents], after: Sequence[Contents]) -> int:
    """The last deal of either never counts, as it may have become the last or ceased to be."""
    count = 0
    for old, new in zip(before[:-1], after[:-1], strict=False):
        if old != new:
            break
        count += 1
    return count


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


def _replayed(before: Ledger, entries: Sequence[Entry]) -> MatchState:
    state = before.state()
    for entry in not_undone(entries):
        state.enter(entry)
    return state


def _inference_still_agrees(before: Ledger, ledger: Ledger) -> bool:
    """Whether the inference still ends the deals where it did."""
    try:
        return _contents(_replayed(before, ledger.entries[len(before.entries) :])) == ledger.deals
    except ImpossibleError:
        return False


def _contents(state: MatchState) -> list[Contents]:
    return [state.draft_of(number).contents for number in range(1, state.deals_begun + 1)]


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
