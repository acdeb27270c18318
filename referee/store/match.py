"""A stored match that is open for more entries."""

from copy import deepcopy
from dataclasses import replace

from referee.errors import RefereeError
from referee.store.log import Log, now
from referee.table.entries import Entry, Freeze, Observation, Order, Repair, Tap, Undo, Video
from referee.table.table import Table, not_undone


class Match:
    def __init__(self, log: Log, id_: int) -> None:
        self.id = id_
        self._log = log
        self.setup, self.entries = log.read(id_)
        self._acts = {entry.act for entry in self.entries}
        self.table = Table(self.setup, self.entries)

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
        # Corrections tell taps apart by their events, which the notation's reader would share.
        stamped = [replace(entry, body=deepcopy(entry.body), time=now()) for entry in entries]
        try:
            self.table = self._after(stamped, self.table)
            self._log.append(self.id, *stamped)
        except BaseException:
            self.table = Table(self.setup, self.entries)
            raise
        self.entries += stamped
        self._acts.add(entries[0].act)

    def if_added(self, *entries: Entry) -> Table:
        return self._after(list(entries), None)

    def _after(self, entries: list[Entry], table: Table | None) -> Table:
        for body in (entry.body for entry in entries):
            if isinstance(body, Undo):
                self._check_undo(body)
                table = None
            elif (
                isinstance(body, Tap | Repair | Freeze) and body.deal > len(self.table.deals()) + 1
            ):
                raise RefereeError(f"the match has not reached deal {body.deal}")
        if table is None:
            table = Table(self.setup, [*self.entries, *entries])
        else:
            for entry in entries:
                table.add(entry.body)
        table.deals()
        return table

    def standing(self, id_: str) -> list[Entry]:
        """The entry with this id, or all of that act, unless undone."""
        return [entry for entry in not_undone(self.entries) if id_ in (entry.id, entry.act)]

    def _check_undo(self, undo: Undo) -> None:
        # Later entries count on the numbering that a split, a join or a missed trick gave.
        bodies = [entry.body for entry in self.standing(undo.entry)]
        if not any(isinstance(body, Tap | Observation | Order) for body in bodies):
            raise RefereeError("that entry has already been undone, or cannot be")
