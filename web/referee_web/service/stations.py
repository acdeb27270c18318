"""A camera at a station, as the main referee knows it."""

import time
from dataclasses import replace
from math import inf

from referee.messages import Message
from referee_vision.camera.process import Health, Preview, Status
from referee_vision.camera.station.messages import News

_SILENT_AFTER = 4.0  # seconds


class StationCamera:
    """The latest news of a camera that runs on another machine. It answers as a `Camera` does."""

    def __init__(self) -> None:
        self.station = ""  # the one that is obeyed, if two have the table's token
        self.looked_at = -inf
        self._heard_at = -inf
        self._status = Status(Health.STARTING)
        self._preview = Preview()

    def hear(self, news: News) -> None:
        waited = max((report.age for report in news.reports), default=0)
        self._status = replace(news.status, behind=news.status.behind + int(waited))
        self._preview = news.preview
        self._heard_at = time.monotonic()

    @property
    def status(self) -> Status:
        if time.monotonic() - self._heard_at > _SILENT_AFTER:
            return Status(Health.LOST, Message("the station is not in touch"))
        return self._status

    def look(self) -> Preview:
        self.looked_at = time.time()
        return self._preview

    def stop(self) -> None:
        """The station learns of it when it next asks."""

    def wait(self) -> None:
        """There is no process here."""
