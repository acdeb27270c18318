"""The table as it is after an undo. Settled deals that the undo does not touch stay as they are."""

from collections.abc import Sequence

from referee.entries import Contents, Entry, Undo, act_of
from referee.errors import ImpossibleError
from referee.inference.draft import Draft
from referee.match.ledger import Ledger
from referee.match.state import MatchState, not_undone
from referee.messages import Message


def after_undoing(ledger: Ledger, state: MatchState, act: Sequence[Entry]) -> MatchState:
    """A new table. `table` is the ledger's present one, and `act` has at least one undo."""
    log = [*ledger.entries, *act]
    if not ledger.is_kept:
        return MatchState(ledger.setup, log, ledger.tuning)
    start = _first_affected(log, len(ledger.entries))
    before = Ledger(ledger.setup, ledger.tuning, log[:start])
    if not _repeats_itself(before, ledger):
        return _with_entries_taken_out(ledger, act)
    replayed = _replayed(before, log[start:])
    numbers = {contents: number for number, contents in enumerate(ledger.deals, 1)}
    contents = _contents(replayed)
    drafts = [
        ledger.draft(numbers[one]) if one in numbers else replayed.draft_of(number)
        for number, one in enumerate(contents, 1)
    ]
    # The last deal of either is judged again, as it may have become the last or ceased to be.
    same = 0
    while same + 1 < min(len(contents), len(ledger.deals)) and contents[same] == ledger.deals[same]:
        same += 1
    return MatchState.of(ledger.setup, ledger.tuning, drafts, state.deals()[:same])


def _first_affected(log: Sequence[Entry], stored: int) -> int:
    """The latest place at which an act begins, and before which nothing is undone afterwards."""
    sought: set[str] = set()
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


def _repeats_itself(before: Ledger, ledger: Ledger) -> bool:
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
    for entry in (entry for entry in act if isinstance(entry.body, Undo)):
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
