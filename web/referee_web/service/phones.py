"""A phone that is a table's camera."""

import time
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import Any

from referee.messages import Message
from referee_vision.camera.process import Health, Status
from referee_vision.camera.supervisor import Camera
from referee_vision.video.spool import Spool

_SILENCE = 4.0  # seconds


class Phone:
    def __init__(self, folder: Path) -> None:
        self.spool = Spool(folder)
        self.session = ""  # of the page that is sending; a table has one
        self.began = self.heard = -inf
        self.battery: int | None = None
        self.charging = False

    @property
    def is_silent(self) -> bool:
        return time.monotonic() - self.heard > _SILENCE


class PhoneCamera(Camera):
    def __init__(self, phone: Phone, *arguments: Any) -> None:
        self._phone = phone
        super().__init__(*arguments)

    @property
    def status(self) -> Status:
        """The process just waits, since the phone keeps its pictures and sends them late."""
        phone = self._phone
        status = replace(super().status, battery=phone.battery, charging=phone.charging)
        if phone.is_silent:
            return replace(
                status, health=Health.LOST, cause=Message("the phone is not sending"), behind=0
            )
        return status
