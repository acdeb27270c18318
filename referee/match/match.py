"""A stored match that is open for more entries."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from referee.entries import (
    BY_THE_REFEREE,
    Body,
    Entry,
    Freeze,
    Join,
    Missed,
    Removed,
    Repair,
    Split,
    Tap,
    Undo,
    Video,
    not_undone,
    trick_named_by,
)
from referee.errors import RefereeError
from referee.inference.editions import EDITIONS
from referee.match.ledger import Ledger
from referee.match.state import MatchState
from referee.match.undoing import after_undoing
from referee.messages import Message
from referee.observations import Observation
from referee.store.log import Log, new_id, now


class Match:
    """A match's log and its state. Each deal is settled in the log as it ends or changes."""

    def __init__(self, log: Log, id_: int) -> None:
        self.id = id_
        self._log = log
        self.setup, entries, edition = log.read(id_)
        self._acts = {entry.act for entry in entries}
        with log.undamaged(id_):
            self._tuning = EDITIONS[edition]
            self._ledger = Ledger(self.setup, self._tuning, entries)
        self.state = self._ledger.state()

    @property
    def entries(self) -> list[Entry]:
        return self._ledger.entries

    @property
    def last_seen(self) -> float:
        """When the camera last reported, on the match's clock."""
        seen = (entry.body.at for entry in self.entries if isinstance(entry.body, Observation))
        return max(seen, default=0)

    @property
    def videos(self) -> list[Video]:
        """In order of time, including those that were pruned."""
        found = (entry.body for entry in self.entries if isinstance(entry.body, Video))
        return sorted(found, key=lambda video: video.start)

    @property
    def by_people(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.by_a_person]

    def has(self, act: str) -> bool:
        return act in self._acts

    def add(self, *entries: Entry) -> None:
        """Stores the entries of one act, unless it was stored before or cannot have happened."""
        if self.has(entries[0].act):
            return
        stamped = [replace(entry, time=now()) for entry in entries]
        stored = len(self.entries)
        try:
            self.state = self._after(stamped, self.state)
            for entry in stamped:
                self._ledger.note(entry)
            for body in self._ledger.missing_bookkeeping(self.state):
                self._ledger.note(Entry(new_id(), body, BY_THE_REFEREE, now()))
            self._log.append(self.id, *self.entries[stored:])
        except BaseException:
            self._ledger = Ledger(self.setup, self._tuning, self.entries[:stored])
            self.state = self._ledger.state()
            raise
        self._acts.add(entries[0].act)

    def if_added(self, *entries: Entry) -> MatchState:
        """The state that these entries would bring about. The match itself is not changed."""
        return self._after(entries, None)

    def standing(self, id_: str) -> list[Entry]:
        """The entry with this id, or all of that act, unless it was undone."""
        return [entry for entry in not_undone(self.entries) if id_ in (entry.id, entry.act)]

    def _after(self, entries: Sequence[Entry], state: MatchState | None) -> MatchState:
        """It may change and return `state`. Without one, it works on a copy of the match's."""
        for entry in entries:
            self._check(entry.body)
        if any(isinstance(entry.body, Undo) for entry in entries):
            state = after_undoing(self._ledger, self.state, entries)
        else:
            state = state or self._ledger.state(self.state.deals())
            for entry in entries:
                state.enter(entry)
        state.deals()  # which raises an error if the entries cannot have happened
        return state

    def _check(self, body: Body) -> None:
        if isinstance(body, Undo):
            self._check_undo(body)
        elif isinstance(body, Tap | Repair | Freeze) and body.deal > len(self.state.deals()) + 1:
            raise RefereeError(f"the match has not reached deal {body.deal}")

    def _check_undo(self, undo: Undo) -> None:
        undone = self.standing(undo.entry)
        if not any(isinstance(entry.body, Tap | Observation | Repair) for entry in undone):
            raise RefereeError(Message("that entry has already been undone, or cannot be"))
        standing = not_undone(self.entries)
        since = standing[standing.index(undone[-1]) + 1 :]
        later = [entry.body for entry in since if isinstance(entry.body, Tap | Repair)]
        if later and any(self._undoing_renumbers(entry, later) for entry in undone):
            raise RefereeError(Message("later entries count on that one, so take them back first"))

    def _undoing_renumbers(self, undone: Entry, later: Sequence[Tap | Repair]) -> bool:
        """Whether a later entry would be left naming another trick or deal."""
        match undone.body:
            case Split(deal=number):
                return any(other.deal >= number for other in later)
            case Join(deal=number):
                return any(other.deal >= number - 1 for other in later)
            case Missed(deal=number):
                return any(other.deal == number for other in later)
            case Observation() | Removed():
                undo = Entry(new_id(), Undo(undone.id))
                without = after_undoing(self._ledger, self.state, [undo])
                return _renumbers(_trick_counts(self.state), _trick_counts(without), later)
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
