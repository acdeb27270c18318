"""A stored match that is open for more entries."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from math import inf

from referee.entries import (
    BY_THE_REFEREE,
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
)
from referee.errors import RefereeError
from referee.inference.editions import EDITIONS
from referee.match.ledger import Ledger
from referee.match.state import MatchState, not_undone
from referee.match.undoing import after_undoing
from referee.messages import Message
from referee.observations import Observation
from referee.store.log import Log, new_id, now


class Match:
    """A match's log and its table. Each deal is settled in the log as it ends or changes."""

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
        """Pruned ones included."""
        found = (entry.body for entry in self.entries if isinstance(entry.body, Video))
        return sorted(found, key=lambda video: video.start)

    @property
    def by_people(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.by_a_person]

    def has(self, act: str) -> bool:
        return act in self._acts

    def add(self, *entries: Entry) -> None:
        """Store the entries of one act, unless it was stored before or cannot have happened."""
        if self.has(entries[0].act):
            return
        stamped, stored = [replace(entry, time=now()) for entry in entries], len(self.entries)
        try:
            self.state = self._after(stamped, self.state)
            for entry in stamped:
                self._ledger.note(entry)
            for body in self._ledger.lacks(self.state):
                self._ledger.note(Entry(new_id(), body, BY_THE_REFEREE, now()))
            self._log.append(self.id, *self.entries[stored:])
        except BaseException:
            self._ledger = Ledger(self.setup, self._tuning, self.entries[:stored])
            self.state = self._ledger.state()
            raise
        self._acts.add(entries[0].act)

    def if_added(self, *entries: Entry) -> MatchState:
        return self._after(list(entries), None)

    def _after(self, entries: list[Entry], state: MatchState | None) -> MatchState:
        for body in (entry.body for entry in entries):
            if isinstance(body, Undo):
                self._check_undo(body)
            elif (
                isinstance(body, Tap | Repair | Freeze) and body.deal > len(self.state.deals()) + 1
            ):
                raise RefereeError(f"the match has not reached deal {body.deal}")
        if any(isinstance(entry.body, Undo) for entry in entries):
            state = after_undoing(self._ledger, self.state, entries)
        else:
            state = state or self._ledger.state(self.state.deals())
            for entry in entries:
                state.enter(entry)
        state.deals()
        return state

    def standing(self, id_: str) -> list[Entry]:
        """The entry with this id, or all of that act, unless undone."""
        return [entry for entry in not_undone(self.entries) if id_ in (entry.id, entry.act)]

    def _check_undo(self, undo: Undo) -> None:
        undone = self.standing(undo.entry)
        if not any(isinstance(entry.body, Tap | Observation | Repair) for entry in undone):
            raise RefereeError(Message("that entry has already been undone, or cannot be"))
        standing = not_undone(self.entries)
        since = standing[standing.index(undone[-1]) + 1 :]
        later = [entry.body for entry in since if isinstance(entry.body, Tap | Repair)]
        if later and any(self._renumbers(entry, later) for entry in undone):
            raise RefereeError(Message("later entries count on that one, so take them back first"))

    def _renumbers(self, undone: Entry, later: Sequence[Tap | Repair]) -> bool:
        """Whether a later entry would be left naming another trick or deal."""
        body = undone.body
        if isinstance(body, Split | Join):
            return any(other.deal >= body.deal - isinstance(body, Join) for other in later)
        if isinstance(body, Missed):
            return any(other.deal == body.deal for other in later)
        if not isinstance(body, Observation | Removed):
            return False
        without = after_undoing(self._ledger, self.state, [Entry(new_id(), Undo(undone.id))])
        before, after = ([len(w.deal.tricks) for w in t.deals()] for t in (self.state, without))
        changed = (n for n, both in enumerate(zip_longest(before, after), 1) if len({*both}) > 1)
        first, shifted = next(changed, inf), len(before) != len(after)
        in_a_trick = (other for other in later if getattr(other, "trick", 0) or shifted)
        return any(other.deal == first or (shifted and other.deal > first) for other in in_a_trick)
