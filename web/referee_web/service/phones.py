"""A phone that is a table's camera."""

import time
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import Any

from referee.messages import Message
from referee.store.folder import beside
from referee_vision.camera.process import Health, Status
from referee_vision.camera.supervisor import Camera
from referee_vision.video.spool import Spool

_SILENT_AFTER = 4.0  # seconds


class Phone:
    """What is known of a table's phone. Its times are on the monotonic clock."""

    def __init__(self, folder: Path) -> None:
        self.spool = Spool(folder)
        self.session = ""  # of the one page that is sending
        self.started_at = -inf
        self.heard_at = -inf
        self.battery: int | None = None  # percent
        self.charging = False

    @property
    def is_silent(self) -> bool:
        return time.monotonic() - self.heard_at > _SILENT_AFTER


class Phones:
    """The phone of each table."""

    def __init__(self, database: Path) -> None:
        self._folder = beside(database, "phones")
        self._by_table: dict[int, Phone] = {}

    def at(self, table: int) -> Phone:
        if table not in self._by_table:  # two threads that get here together must agree on one
            self._by_table.setdefault(table, Phone(self._folder / str(table)))
        return self._by_table[table]


class PhoneCamera(Camera):
    """A camera whose process reads the pictures that a phone has sent."""

    def __init__(self, phone: Phone, *arguments: Any) -> None:
        self._phone = phone
        super().__init__(*arguments)

    @property
    def status(self) -> Status:
        """In an outage the process just waits, as the phone keeps its pictures to send later."""
        phone = self._phone
        status = replace(super().status, battery=phone.battery, charging=phone.charging)
        if phone.is_silent:
            return replace(
                status, health=Health.LOST, cause=Message("the phone is not sending"), behind=0
            )
        return status
