"""A stored match that is open for more entries."""

from referee.errors import RefereeError
from referee.store.log import Log
from referee.table.entries import Entry, Observation, Tap, Undo
from referee.table.table import Table, not_undone


class Match:
    def __init__(self, log: Log, id_: int) -> None:
        self.id = id_
        self._log = log
        self.setup, self.entries = log.read(id_)
        self._ids = {entry.id for entry in self.entries}
        self.table = Table(self.setup, self.entries)

    @property
    def last_seen(self) -> float:
        """When the camera last reported, on the match's clock."""
        seen = (entry.body.at for entry in self.entries if isinstance(entry.body, Observation))
        return max(seen, default=0)

    def add(self, entry: Entry) -> None:
        """Store an entry, unless it was stored before or makes the match impossible."""
        if entry.id in self._ids:
            return
        body = entry.body
        if isinstance(body, Tap) and body.deal > len(self.table.deals()) + 1:
            raise RefereeError(f"the match has not reached deal {body.deal}")
        try:
            if isinstance(body, Undo):
                self._check_undo(body)
                self.table = Table(self.setup, [*self.entries, entry])
            else:
                self.table.add(body)
            self.table.deals()
            self._log.append(self.id, entry)
        except BaseException:
            self.table = Table(self.setup, self.entries)
            raise
        self.entries.append(entry)
        self._ids.add(entry.id)

    def _check_undo(self, undo: Undo) -> None:
        bodies = [entry.body for entry in not_undone(self.entries) if entry.id == undo.entry]
        if not (bodies and isinstance(bodies[0], Tap | Observation)):
            raise RefereeError("that entry has already been undone, or cannot be")
