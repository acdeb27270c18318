"""Keeps the laptop from sleeping while a match is on."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from referee.errors import RefereeError

LOOK_EVERY = 20.0  # seconds; no system sleeps after less than a minute
_log = logging.getLogger(__name__)


class Awake:
    """A thread of its own, as Windows stays awake only for the thread that asked."""

    def __init__(self, is_a_match_on: Callable[[], bool]) -> None:
        self.was_refused = False
        self._is_a_match_on = is_a_match_on
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        while not self._closing.wait(LOOK_EVERY):
            if self._is_needed():
                self._stay_awake()

    def _stay_awake(self) -> None:
        from wakepy import keep  # which takes a while to load

        with keep.presenting(on_fail="pass") as mode:  # its screen may be the scoreboard
            if not (mode.active or self.was_refused):
                _log.warning("this system would not be kept awake; set it never to sleep")
            self.was_refused = not mode.active
            while not self._closing.wait(LOOK_EVERY) and self._is_needed():
                pass

    def _is_needed(self) -> bool:
        with suppress(RefereeError):
            return self._is_a_match_on()
        return True
