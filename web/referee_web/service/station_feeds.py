"""Takes the reports and the video that a station sends, and gives it its orders."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import IO

from referee.errors import RefereeError
from referee.store.folder import write_whole
from referee.store.log import Log, MatchRow
from referee.store.passes import Pass
from referee.store.settings import Settings
from referee.store.tables import Tables
from referee_vision.camera.station.messages import SEGMENT_NAME, Answer, News, Orders, Report
from referee_vision.video.sources import STATION
from referee_web.service.archive import Archive
from referee_web.service.camera_reports import CameraReports
from referee_web.service.cameras import Cameras

_PREVIEWED_FOR = 4.0  # seconds after the last look
_NO_MATCH = 0  # in the orders of a camera that is only being checked


class StationFeeds:
    """The server's end of every station."""

    def __init__(
        self, log: Log, cameras: Cameras, reports: CameraReports, archive: Archive
    ) -> None:
        self._log = log
        self._cameras = cameras
        self._reports = reports
        self._archive = archive

    def hear(self, station: Pass, news: News) -> Answer:
        """The answer is the station's receipt, so every report is stored before it is given."""
        table = station.holder
        camera = self._cameras.stations[table]
        if news.first:
            self._cameras.give(table, STATION)
        if news.first or not camera.station:
            camera.station = news.station
        for report in news.reports:
            self._store(table, report)
        if camera.station != news.station:
            return Answer(station.name, "another station has taken over", None)
        camera.hear(news)
        orders = self._orders(table)
        if orders and orders.match != _NO_MATCH:
            return Answer(station.name, f"watching match {orders.match}", orders)
        return Answer(station.name, "waiting for a match", orders)

    def keep_segment(self, table: int, match: int, name: str, size: int, video: IO[bytes]) -> None:
        """A segment's name begins with the millisecond of the match at which it starts."""
        if not re.fullmatch(SEGMENT_NAME, name, re.ASCII):
            raise RefereeError("that is not the name of a segment")
        if size > self._archive.room().free:
            raise RefereeError("the disk is full, so the station keeps its video")
        rows = self._log.at_table_since(table, match)
        if not rows:
            return
        milliseconds, _, ending = name.partition("-")
        row, start = _match_at(rows, int(milliseconds) / 1000)
        path = self._archive.folder(row.id) / f"{round(start * 1000):010}-{ending}"
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():  # or else it is sent again, and Windows may have the first open
            write_whole(path, video)
        self._archive.close_segments(row.id, path)

    def _store(self, table: int, report: Report) -> None:
        rows = self._log.at_table_since(table, report.match)
        if not rows:
            return
        row, at = _match_at(rows, report.seen.at)
        if row.camera in (STATION, None):  # or else another camera has gone on from there
            seen = replace(report.seen, at=round(at, 2))
            self._reports.store(row.id, report.id, seen, report.age)

    def _orders(self, table_id: int) -> Orders | None:
        table = Tables(self._log).all()[table_id]
        camera = self._cameras.stations[table_id]
        row = self._log.newest_at(table_id)
        filmed = row if row and row.camera == STATION else None
        is_checked = table.camera == STATION and not filmed and self._cameras.at(table_id) is camera
        if not (filmed or is_checked):
            return None
        return Orders(
            match=filmed.id if filmed else _NO_MATCH,
            since=filmed.camera_since if filmed else 0,
            pack=filmed.pack if filmed else None,
            placing=table.placing,
            video_policy=Settings(self._log).video_policy(),
            now=filmed.elapsed if filmed else 0,
            looked_at=time.time() - camera.looked_at < _PREVIEWED_FOR,
        )


def _match_at(newest_first: Sequence[MatchRow], at: float) -> tuple[MatchRow, float]:
    """The match that was on at this time on the oldest one's clock, and the time on its own.

    A station knows nothing of a match that began during an outage.
    """
    *later, oldest = newest_first
    for row in later:
        on_its_own_clock = at - (row.started - oldest.started).total_seconds()
        if on_its_own_clock >= 0:
            return row, on_its_own_clock
    return oldest, at
