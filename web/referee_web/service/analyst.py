"""Feeds the solver's process, which runs only while there is something to solve."""

import logging
import multiprocessing
import threading
from collections import deque
from pathlib import Path

from cachetools import TTLCache

from referee.errors import RefereeError
from referee.review.story import Played, key_of
from referee.review.worker import Analysed, Job, Summary, work
from referee.rules.verdict import Json
from referee.store.log import Log
from referee.store.reviews import Reviews

_IDLE_SECONDS = 60.0  # after which the process is stopped
_RETRY_SECONDS = 120.0  # after a failure
_CLOSING_CHECKED_EVERY = 0.2  # seconds
_MOST_JOBS = 500
_log = logging.getLogger(__name__)


class _SolverProcess:
    """The solver's process, and the pipe to it."""

    def __init__(self, database: Path) -> None:
        context = multiprocessing.get_context("spawn")  # forking would copy the server's locks
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=work, args=(database, theirs), daemon=True)
        self._process.start()
        theirs.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Analyst:
    """The queue of work for the solver, and the thread that stores its answers."""

    def __init__(self, log: Log) -> None:
        self.reviews = Reviews(log)
        self.answers = 0  # so far, by which an open page knows that there is more to show
        self._database = log.path
        self._changed = threading.Condition()
        self._jobs: deque[Job] = deque()
        self._failures: TTLCache[int, Job] = TTLCache(_MOST_JOBS, _RETRY_SECONDS)  # by match
        self._closing = False
        self._thread: threading.Thread | None = None

    def analysis_of(self, match: int, number: int, played: Played) -> Json | None:
        """None if that deal has still to be solved, in which case it is asked for."""
        analysis = self.reviews.analysis(key_of(played))
        if analysis is None:
            self.want(Job(match, number))
        return analysis

    def want(self, job: Job) -> None:
        with self._changed:
            if job in self._jobs or self.has_failed(job.match) or len(self._jobs) > _MOST_JOBS:
                return
            if job.deal:  # someone is looking at it, so it goes before any whole match
                self._jobs.appendleft(job)
            else:
                self._jobs.append(job)
            self._changed.notify()
            if self._thread is None and not self._closing:
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def has_failed(self, match: int) -> bool:
        with self._changed:
            return match in self._failures

    def close(self) -> None:
        with self._changed:
            self._closing = True
            thread = self._thread
            self._changed.notify()
        if thread:
            thread.join()

    def _run(self) -> None:
        solver = None
        while job := self._next_job():
            try:
                solver = solver or _SolverProcess(self._database)
                self._do(job, solver)
            except (EOFError, OSError, RefereeError) as error:
                _log.warning("match %s was not analysed: %r", job.match, error)
                if solver:
                    solver.stop()
                    solver = None
                with self._changed:
                    self._failures[job.match] = job
            self.answers += 1
        if solver:
            solver.stop()

    def _next_job(self) -> Job | None:
        """None ends the thread."""
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closing, _IDLE_SECONDS)
            if self._jobs and not self._closing:
                return self._jobs.popleft()
            self._thread = None
            return None

    def _do(self, job: Job, solver: _SolverProcess) -> None:
        solver.pipe.send(job)
        while not solver.pipe.poll(_CLOSING_CHECKED_EVERY):
            if self._closing:
                return
        answer = solver.pipe.recv()
        if isinstance(answer, Summary):
            self.reviews.keep_summary(*answer)
        elif isinstance(answer, Analysed):
            self.reviews.keep(*answer)
        if answer and not job.deal:  # a whole match is answered a piece at a time
            self.want(job)
