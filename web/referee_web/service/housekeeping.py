"""What goes on between requests."""

import logging
import threading

from referee.errors import RefereeError
from referee.store.log import Log
from referee.store.reserve import hold_reserve
from referee_web.service.archive import Archive
from referee_web.service.cameras import Cameras
from referee_web.service.care import Care
from referee_web.service.ladder_keeper import LadderKeeper
from referee_web.service.open_matches import OpenMatches
from referee_web.service.timekeeper import Timekeeper

_PRUNE_EVERY = 600.0  # seconds
_RATE_EVERY = 30.0  # seconds
_BACKUPS_LOOKED_AT_EVERY = 60.0  # seconds
_TICK_EVERY = 1.0  # seconds
_log = logging.getLogger(__name__)


class Housekeeping:
    """A thread each for room on the disk, whatever has a time limit, the ladder and backups."""

    def __init__(
        self,
        log: Log,
        matches: OpenMatches,
        archive: Archive,
        cameras: Cameras,
        timekeeper: Timekeeper,
        ladder: LadderKeeper,
        care: Care,
    ) -> None:
        self._database = log.path
        self._matches = matches
        self._archive = archive
        self._cameras = cameras
        self._timekeeper = timekeeper
        self._ladder = ladder
        self._care = care
        self._closing = threading.Event()
        self._ticking = threading.Thread(target=self._keep_time, daemon=True)

    def start(self) -> None:
        threading.Thread(target=self._keep_room, daemon=True).start()
        threading.Thread(target=self._keep_the_ladder, daemon=True).start()
        threading.Thread(target=self._keep_backups, daemon=True).start()
        self._ticking.start()

    def close(self) -> None:
        self._closing.set()
        if self._ticking.is_alive():
            self._ticking.join()

    def _keep_room(self) -> None:
        while not self._closing.is_set():
            try:
                self._archive.prune()
                hold_reserve(self._database)
            except (RefereeError, OSError) as error:
                _log.warning("old video was not pruned: %s", error)
            self._closing.wait(_PRUNE_EVERY)

    def _keep_the_ladder(self) -> None:
        while not self._closing.is_set():
            try:
                self._ladder.catch_up(self._closing)
            except RefereeError as error:
                if not self._closing.is_set():
                    _log.warning("the ladder is behind: %s", error)
            self._closing.wait(_RATE_EVERY)

    def _keep_backups(self) -> None:
        while not self._closing.wait(_BACKUPS_LOOKED_AT_EVERY):
            try:
                self._care.back_up_if_due()
            except (RefereeError, OSError) as error:
                _log.warning("no backup was begun: %s", error)

    def _keep_time(self) -> None:
        while not self._closing.wait(_TICK_EVERY):
            try:
                self._matches.notice_outside_writes()
                self._matches.put_away(self._cameras.watching)
                self._cameras.end_checks()
                self._timekeeper.call_time()
            except (RefereeError, OSError) as error:
                _log.warning("time was not called: %s", error)
