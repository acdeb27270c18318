"""A stored match that is open for more entries."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from referee.entries import (
    BY_THE_REFEREE,
    Body,
    Dated,
    Entry,
    Freeze,
    Hidden,
    Repair,
    Seating,
    Stopped,
    Tap,
    Undo,
    Video,
)
from referee.errors import RefereeError
from referee.events import FinalScore
from referee.inference.editions import EDITIONS
from referee.match.entry_index import EntryIndex
from referee.match.ledger import Ledger
from referee.match.state import MatchState
from referee.match.undoing import after_undoing, check_undo
from referee.messages import Message
from referee.observations import Observation
from referee.store.log import Log, new_id, now


class Match:
    """A match's log and its state. Each deal is settled in the log as it ends or changes."""

    state: MatchState

    def __init__(self, log: Log, id_: int) -> None:
        self.id = id_
        self._log = log
        self._read()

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
        return self.index.by_people

    def has(self, act: str) -> bool:
        return self.index.has(act)

    def add(self, *entries: Entry) -> None:
        """Stores the entries of one act, unless it was stored before or cannot have happened."""
        is_too_late = self.state.was_closed and isinstance(entries[0].body, Observation)
        if self.has(entries[0].act) or is_too_late:
            return
        stamped = [replace(entry, time=now()) for entry in entries]
        unaffected = self.state.unaffected_by(entry.body for entry in stamped)
        try:
            self.state = self._after(stamped, self.state)
        except BaseException:
            self.state = self._ledger.state(unaffected)
            raise
        finally:
            self._note_the_ending()
        self._store(stamped)

    def if_added(self, *entries: Entry) -> MatchState:
        """The state that these entries would bring about. The match itself is not changed."""
        return self._after(entries, None)

    def standing(self, id_: str) -> list[Entry]:
        """The entry with this id, or all of that act, unless it was undone."""
        return self.index.standing(id_)

    def touched_by(self, bodies: Iterable[Body]) -> Iterator[Body]:
        """These, with what each undo takes back or brings back in place of the undo."""
        for body in bodies:
            if isinstance(body, Undo):
                yield from self.touched_by(entry.body for entry in self.index.named(body.entry))
            else:
                yield body

    def _read(self) -> None:
        self.setup, entries, edition = self._log.read(self.id)
        with self._log.undamaged(self.id):
            self._tuning = EDITIONS[edition]
        self._take_up(entries)

    def _take_up(self, entries: Sequence[Entry]) -> None:
        with self._log.undamaged(self.id):
            self._ledger = Ledger(self.setup, self._tuning, entries)
        self.index = EntryIndex(entries)
        self.state = self._ledger.state()
        self._note_the_ending()

    def _note_the_ending(self) -> None:
        stops = (stopped.how for _, stopped in self.index.standing_of(Stopped))
        self.state.stop = next(stops, None)
        scores = (given for _, given in self.index.standing_of(FinalScore))
        self.state.final_score = next(scores, None)

    def _store(self, entries: Sequence[Entry]) -> None:
        """The state has them already."""
        stored = len(self.entries)
        touched = self.touched_by(entry.body for entry in entries)
        changes_the_lists = any(isinstance(body, Seating | Hidden | Dated) for body in touched)
        try:
            for entry in entries:
                self._ledger.note(entry)
            for body in self._ledger.missing_bookkeeping(self.state):
                self._ledger.note(Entry(new_id(), body, BY_THE_REFEREE, now()))
            self._log.append(self.id, *self.entries[stored:], relist=changes_the_lists)
        except BaseException:
            self._take_up(self.entries[:stored])
            raise
        for entry in self.entries[stored:]:
            self.index.add(entry)
        self._note_the_ending()
        if changes_the_lists:
            self._read()  # as every deal is judged with its players' names

    def _after(self, entries: Sequence[Entry], state: MatchState | None) -> MatchState:
        """It may change and return `state`. Without one, it works on a copy of the match's."""
        bodies = [entry.body for entry in entries]
        for body in bodies:
            self._check(body)
        if any(isinstance(body, Undo) for body in bodies):
            state = after_undoing(self._ledger, self.state, entries)
        else:
            state = state or self._ledger.state(self.state.unaffected_by(bodies))
            for entry in entries:
                state.enter(entry)
        state.deals()  # which raises an error if the entries cannot have happened
        for entry in entries:
            _check_fits(state, entry)
        return state

    def _check(self, body: Body) -> None:
        if isinstance(body, Undo):
            check_undo(self._ledger, self.state, self.index, body)
        elif isinstance(body, Tap | Repair | Freeze) and body.deal > len(self.state.deals()) + 1:
            raise RefereeError(Message("the match has not reached deal {deal}", deal=body.deal))


def _check_fits(state: MatchState, entry: Entry) -> None:
    """An earlier call may be left not fitting by a correction, but a new one must fit."""
    if isinstance(entry.body, Tap) and state.has_deal(entry.body.deal):
        for misfit in state.judged(entry.body.deal).lines.misfits:
            if misfit.tap.entry == entry.id:
                raise misfit.error
