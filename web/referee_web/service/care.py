"""Backs the club up when an evening is over, and backs up or checks it when the director asks."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.dated_backups import DatedBackup, backups_in, on_the_laptop, state_of
from referee.store.log import Log
from referee.store.settings import Settings
from referee_web.service import care_jobs
from referee_web.service.background import Background
from referee_web.service.backup_places import Place
from referee_web.service.outcome import Outcome

QUIET_FOR = 1800.0  # seconds with nothing new, after which the evening is taken to be over
_BACKING_UP = Message("A backup is being made. Leave any USB stick in.")
_log = logging.getLogger(__name__)


class _Job(NamedTuple):
    work: Callable[..., Outcome | None]
    arguments: tuple[Path | Place | None, ...]


class Care:
    """One job at a time, in a process of its own, so that no table waits for it."""

    def __init__(self, log: Log) -> None:
        self.doing = ""
        self.outcome: Outcome | None = None  # of the last job
        self._log = log
        self._state = ""
        self._changed_at = 0.0  # so what the last run left is backed up at the first look
        self._tried: object = None
        self._background = Background(
            _serve, self._take_outcome, self._take_failure, most_jobs=1, idle_seconds=0
        )

    def back_up(self, place: Place | None) -> None:
        self._start(_Job(care_jobs.back_up, (self._log.path, place)), _BACKING_UP)

    def check(self) -> None:
        self._start(_Job(care_jobs.check, (self._log.path,)), Message("The club is being checked."))

    def back_up_if_due(self) -> None:
        """What has failed is tried again only when there is something new, or another stick."""
        state = state_of(self._log)
        if self._state and state != self._state:
            self._changed_at = time.time()  # which goes on while the lid is shut
            if self.outcome and self.outcome.is_good:  # it is no longer true of the whole club
                self.outcome = None
        self._state = state
        if self.doing or time.time() - self._changed_at < QUIET_FOR:
            return
        behind = care_jobs.places_behind(self._log)
        if behind and (state, behind) != self._tried:
            job = _Job(care_jobs.back_up_all_that_are_behind, (self._log.path,))
            self._start(job, _BACKING_UP)
        self._tried = (state, behind)

    def last_on_the_laptop(self) -> DatedBackup | None:
        """The last good one."""
        found = backups_in(on_the_laptop(self._log.path), Settings(self._log).club_id)
        return next((backup for backup in found if backup.label.is_good), None)

    def close(self) -> None:
        self._background.close()

    def _start(self, job: _Job, words: str) -> None:
        if self.doing:
            raise RefereeError(Message("wait for the backup or the check that has begun"))
        self.doing, self.outcome = words, None
        self._background.put_first([job])

    def _take_outcome(self, _: _Job, outcome: Outcome | None) -> bool:
        if outcome and not outcome.is_good:
            _log.warning("%s %s", outcome.words, outcome.details)
        self.outcome, self.doing = outcome, ""
        return True

    def _take_failure(self, job: _Job) -> None:
        words = Message("The backup or the check was interrupted. Try again.")
        self._take_outcome(job, Outcome(False, words))


def _serve(pipe: Connection) -> None:
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            job: _Job = pipe.recv()
            pipe.send(job.work(*job.arguments))
