"""Keeps one camera's process running, and passes on what it sees."""

import logging
import multiprocessing
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_double
from pathlib import Path

from referee.errors import RefereeError
from referee.observations import Observation
from referee_vision.camera.process import Assignment, Health, Preview, Status, watch
from referee_vision.camera.uploaded_video import Readability

_RESTART_AFTER = 1.0  # seconds
_STALE = 10.0  # seconds since anybody looked, after which a preview is too old to show
_PREVIEW_CHECKED_EVERY = 0.1  # seconds
_STOP_CHECKED_EVERY = 0.2  # seconds
_SPAWN = multiprocessing.get_context("spawn")  # forking would copy the server's locks
_log = logging.getLogger(__name__)


class Camera:
    """A camera's process, and the thread that listens to it and starts it again if it dies."""

    def __init__(
        self,
        assign: Callable[[], Assignment],
        report: Callable[[Observation | Readability], None] = lambda _: None,
        close_segments: Callable[[Path | None], None] = lambda _: None,
        ended: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`close_segments` is given a recorded file, or None for all that are still open."""
        self._status = Status(Health.STARTING)
        self._preview = Preview()
        self._looked_at: c_double = _SPAWN.RawValue(c_double)
        self._assign = assign
        self._report = report
        self._ended = ended
        self._close_segments = close_segments
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._supervise, daemon=True)
        self._thread.start()

    @property
    def status(self) -> Status:
        return self._status

    @property
    def looked_at(self) -> float:
        return self._looked_at.value

    def look(self, patience: float = 0) -> Preview:
        """Previews are drawn only while somebody keeps looking."""
        if time.time() - self.looked_at > _STALE:
            self._preview = Preview()
        self._looked_at.value = time.time()
        while not self._preview.jpeg and patience > _PREVIEW_CHECKED_EVERY:
            time.sleep(_PREVIEW_CHECKED_EVERY)
            patience -= _PREVIEW_CHECKED_EVERY
        return self._preview

    def stop(self) -> None:
        self._stopping.set()

    def wait(self) -> None:
        self._thread.join()

    def _supervise(self) -> None:
        self._close_segments(None)  # that a crash left
        while not self._stopping.is_set():
            try:
                self._run_once()
                cause = "the camera's process stopped"
            except (RefereeError, OSError) as error:  # a full disk, say
                cause = str(error)
            self._close_segments(None)
            if self._status.health is Health.ENDED:
                self._ended(self._status.cause)
                return
            if not self._stopping.is_set():
                _log.warning("restarting the camera: %s", cause)
                self._status = Status(Health.LOST, cause)
            self._stopping.wait(_RESTART_AFTER)

    def _run_once(self) -> None:
        ours, theirs = _SPAWN.Pipe(duplex=False)
        job = self._assign(), theirs, self._looked_at
        process = _SPAWN.Process(target=watch, args=job, daemon=True)
        process.start()
        theirs.close()
        try:
            with ours, suppress(EOFError, BrokenPipeError):  # Windows raises the second
                while not self._stopping.is_set():
                    if ours.poll(_STOP_CHECKED_EVERY):
                        self._take(ours.recv())
        finally:
            process.kill()
            process.join()

    def _take(self, message: Status | Observation | Readability | Path | Preview) -> None:
        if isinstance(message, Status):
            self._status = message
        elif isinstance(message, Observation | Readability):
            self._report(message)
        elif isinstance(message, Path):
            self._close_segments(message)
        else:
            self._preview = message
