"""Feeds the solver's process, which runs only while there is something to solve."""

import logging
import multiprocessing
import threading
import time
from collections import deque
from typing import Any

from referee.errors import RefereeError
from referee.review.worker import Analysed, Job, Summary, work
from referee.store.log import Log
from referee.store.reviews import Reviews

_IDLE, _TRY_AGAIN = 60.0, 120.0  # seconds
_MOST_JOBS = 500
_log = logging.getLogger(__name__)


class Analyst:
    def __init__(self, log: Log) -> None:
        self.reviews, self._database = Reviews(log), log.path
        self.answers = 0
        self._jobs: deque[Job] = deque()
        self._failed: dict[int, float] = {}  # by match, when
        self._changed, self._closing = threading.Condition(), False
        self._thread: threading.Thread | None = None

    def want(self, job: Job) -> None:
        """A deal that someone is looking at goes before any whole match."""
        with self._changed:
            if job in self._jobs or self.has_failed(job.match) or len(self._jobs) > _MOST_JOBS:
                return
            (self._jobs.appendleft if job.deal else self._jobs.append)(job)
            self._changed.notify()
            if self._thread is None and not self._closing:
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def has_failed(self, match: int) -> bool:
        return match in self._failed and time.monotonic() - self._failed[match] < _TRY_AGAIN

    def close(self) -> None:
        with self._changed:
            self._closing, thread = True, self._thread
            self._changed.notify()
        if thread:
            thread.join()

    def _run(self) -> None:
        context, process = multiprocessing.get_context("spawn"), None
        while job := self._next():
            try:
                if process is None:
                    ours, theirs = context.Pipe()
                    process = context.Process(
                        target=work, args=(self._database, theirs), daemon=True
                    )
                    process.start()
                    theirs.close()
                self._do(job, ours)
            except (EOFError, OSError, RefereeError) as error:
                _log.warning("match %s was not analysed: %r", job.match, error)
                _stop(process)
                self._failed[job.match], process = time.monotonic(), None
            self.answers += 1
        _stop(process)

    def _next(self) -> Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closing, _IDLE)
            if self._jobs and not self._closing:
                return self._jobs.popleft()
            self._thread = None
            return None

    def _do(self, job: Job, pipe: Any) -> None:
        pipe.send(job)
        while not pipe.poll(0.2):
            if self._closing:
                return
        answer = pipe.recv()
        if isinstance(answer, Summary):
            self.reviews.keep_summary(*answer)
        elif isinstance(answer, Analysed):
            self.reviews.keep(*answer)
        if answer and not job.deal:
            self.want(job)


def _stop(process: multiprocessing.process.BaseProcess | None) -> None:
    if process and process.pid:
        process.kill()
        process.join()
