"""Counts how the camera did in the matches that are new, while somebody is waiting to see."""

import logging
import threading
import time

from referee.desk.camera_tally import tallies_of
from referee.errors import RefereeError
from referee.match.match import Match
from referee.store.camera_tallies import CameraTallies
from referee.store.log import Log

_PATIENCE = 10.0  # seconds since the page last asked, after which counting stops
_log = logging.getLogger(__name__)


class Tallying:
    """Each match is read from a copy, in a thread, so that no page and no table waits for it."""

    def __init__(self, log: Log) -> None:
        self.tallies, self._stored = CameraTallies(log), log
        self.waiting = 0  # matches that are still to be counted
        self._asked_at, self._starting, self._closing = 0.0, threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None

    def want(self, afresh: bool) -> None:
        """Goes on counting. `afresh` also looks for matches that have changed."""
        with self._starting:
            self._asked_at = time.monotonic()
            idle = not (self._thread and self._thread.is_alive())
            if idle and (afresh or self.waiting) and not self._closing.is_set():
                matches = self.tallies.uncounted()
                self.waiting = len(matches)
                self._thread = threading.Thread(target=self._count, args=[matches], daemon=True)
                self._thread.start()

    def close(self) -> None:
        with self._starting:
            self._closing.set()
            if self._thread:
                self._thread.join()

    def _count(self, matches: list[int]) -> None:
        for id_ in matches:
            began = time.monotonic()
            try:
                stored, match = self._stored.match(id_), Match(self._stored, id_)
                self.tallies.keep(stored, list(tallies_of(match.state, match.entries)))
            except RefereeError as error:  # one damaged match must not hide the others
                _log.warning("match %d was not counted: %s", id_, error)
            self.waiting -= 1
            # It rests as long as it worked, since Python runs one thread at a time.
            ended = time.monotonic()
            if self._closing.wait(ended - began) or ended - self._asked_at > _PATIENCE:
                return
