"""Keeps one camera's process running, and passes on what it sees."""

import logging
import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from referee.errors import RefereeError
from referee.table.entries import Observation
from referee_vision.camera_process import Assignment, Health, Status, watch
from referee_vision.home_videos import Look

_RESTART_AFTER = 1.0  # seconds
_log = logging.getLogger(__name__)


class Camera:
    def __init__(
        self,
        assign: Callable[[], Assignment],
        report: Callable[[Observation | Look], None],
        close_reels: Callable[[Path | None], None],
        ended: Callable[[str], None],
    ) -> None:
        self.status = Status(Health.STARTING)
        self.picture: bytes | None = None
        self._assign, self._report, self._ended = assign, report, ended
        self._close_reels = close_reels
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._supervise, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()

    def wait(self) -> None:
        self._thread.join()

    def _supervise(self) -> None:
        self._close_reels(None)  # that a crash left
        while not self._stopping.is_set():
            try:
                self._run_once()
                cause = "the camera's process stopped"
            except (RefereeError, OSError) as error:  # a full disk, say
                cause = str(error)
            self._close_reels(None)
            if self.status.health is Health.ENDED:
                return self._ended(self.status.cause)
            if not self._stopping.is_set():
                _log.warning("restarting the camera: %s", cause)
                self.status = Status(Health.LOST, cause)
            self._stopping.wait(_RESTART_AFTER)
        return None

    def _run_once(self) -> None:
        context = multiprocessing.get_context("spawn")  # forking would copy the server's locks
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=watch, args=(self._assign(), theirs), daemon=True)
        process.start()
        theirs.close()
        try:
            with ours, suppress(EOFError):
                while not self._stopping.is_set():
                    if ours.poll(0.2):
                        self._take(ours.recv())
        finally:
            process.kill()
            process.join()

    def _take(self, message: Status | Observation | Look | Path | bytes) -> None:
        if isinstance(message, Status):
            self.status = message
        elif isinstance(message, Observation | Look):
            self._report(message)
        elif isinstance(message, Path):
            self._close_reels(message)
        else:
            self.picture = message
