"""Counts how the camera did in the matches that are new, while somebody is waiting to see."""

import logging
import threading
import time
from collections.abc import Iterator

from referee.desk.camera_tally import Tally, tallies_of
from referee.errors import RefereeError
from referee.match.match import Match
from referee.store.camera_tallies import CameraTallies
from referee.store.log import Log, MatchRow

_PATIENCE = 10.0  # seconds since the page last asked, after which counting stops
_TROUBLED_MATCHES = 20  # whose deals are listed
_log = logging.getLogger(__name__)


class Tallying:
    """The thread that counts. It reads each match from a copy, so that no table waits for it."""

    def __init__(self, log: Log) -> None:
        self.tallies = CameraTallies(log)
        self.waiting = 0  # matches that are still to be counted
        self._log = log
        self._asked_at = 0.0
        self._starting = threading.Lock()
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def want(self, afresh: bool) -> None:
        """Goes on counting. `afresh` also looks for matches that have changed."""
        with self._starting:
            self._asked_at = time.monotonic()
            is_counting = self._thread is not None and self._thread.is_alive()
            if (afresh or self.waiting) and not is_counting and not self._closing.is_set():
                matches = self.tallies.uncounted()
                self.waiting = len(matches)
                self._thread = threading.Thread(target=self._count, args=[matches], daemon=True)
                self._thread.start()

    def troubled_deals(self) -> Iterator[tuple[MatchRow, Tally]]:
        """The latest that had a correction or a question."""
        by_match = self.tallies.troubled(_TROUBLED_MATCHES)
        for row in self._log.among(list(by_match)):
            for tally in map(Tally._make, reversed(by_match[row.id])):
                if tally.corrected or tally.asked:
                    yield row, tally

    def close(self) -> None:
        with self._starting:
            self._closing.set()
            if self._thread:
                self._thread.join()

    def _count(self, matches: list[int]) -> None:
        for id_ in matches:
            began = time.monotonic()
            try:
                row = self._log.match(id_)
                match = Match(self._log, id_)
                self.tallies.keep(row, list(tallies_of(match.state, match.entries)))
            except RefereeError as error:  # one damaged match must not hide the others
                _log.warning("match %d was not counted: %s", id_, error)
            self.waiting -= 1
            # It rests as long as it worked, since Python runs one thread at a time.
            ended = time.monotonic()
            if self._closing.wait(ended - began) or ended - self._asked_at > _PATIENCE:
                return
