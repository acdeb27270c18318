"""A queue of work for a process of low priority, which runs only while there is something to do."""

import logging
import multiprocessing
import threading
from collections import deque
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from referee.errors import RefereeError

_CLOSING_CHECKED_EVERY = 0.2  # seconds
_log = logging.getLogger(__name__)

Work = TypeVar("Work")


class _Process:
    """The process, and the pipe to it."""

    def __init__(self, serve: Callable[[Connection], None]) -> None:
        context = multiprocessing.get_context("spawn")  # forking would copy the server's locks
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Background(Generic[Work]):
    """It sends each job to the process in turn, and hands on the answer."""

    def __init__(
        self,
        serve: Callable[[Connection], None],
        on_answer: Callable[[Work, Any], bool],
        on_failure: Callable[[Work], None],
        most_jobs: int,
        idle_seconds: float,
    ) -> None:
        """`on_answer` returns whether the job is done. If not, it is sent again."""
        self._serve = serve
        self._on_answer = on_answer
        self._on_failure = on_failure
        self._most_jobs = most_jobs
        self._idle_seconds = idle_seconds
        self._changed = threading.Condition()
        self._jobs: deque[Work] = deque()  # a job stays here until it is done
        self._closing = False
        self._thread: threading.Thread | None = None

    def add(self, job: Work) -> bool:
        """After all that are waiting. Returns False if there is no room for it."""
        with self._changed:
            if job not in self._jobs:
                if len(self._jobs) >= self._most_jobs:
                    return False
                self._jobs.append(job)
            self._wake()
            return True

    def put_first(self, jobs: Sequence[Work]) -> None:
        """If there is no room, the last in the queue make way. Their pages will ask again."""
        with self._changed:
            others = [job for job in self._jobs if job not in jobs]
            self._jobs = deque([*jobs, *others][: self._most_jobs])
            self._wake()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            thread = self._thread
            self._changed.notify()
        if thread:
            thread.join()

    def _wake(self) -> None:
        self._changed.notify()
        if self._jobs and self._thread is None and not self._closing:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def _run(self) -> None:
        process = None
        while (job := self._next_job()) is not None:
            try:
                process = process or _Process(self._serve)
                is_done = self._do(job, process)
            except (EOFError, OSError, RefereeError) as error:
                _log.warning("work in the background failed: %r", error)
                if process:
                    process.stop()
                process, is_done = None, True
                self._on_failure(job)
            with self._changed:
                if is_done and job in self._jobs:
                    self._jobs.remove(job)
        if process:
            process.stop()

    def _next_job(self) -> Work | None:
        """None ends the thread."""
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closing, self._idle_seconds)
            if self._jobs and not self._closing:
                return self._jobs[0]
            self._thread = None
            return None

    def _do(self, job: Work, process: _Process) -> bool:
        process.pipe.send(job)
        while not process.pipe.poll(_CLOSING_CHECKED_EVERY):
            if self._closing:
                return True
        return self._on_answer(job, process.pipe.recv())
