"""Takes the pictures that a table's phone sends, and tells it what to do."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from referee.match.acts import ConflictError
from referee.messages import Message
from referee.store.log import Log
from referee.store.tables import ClubTable
from referee_vision.video.sources import PHONE
from referee_web.service.cameras import Cameras
from referee_web.service.phones import PhoneCamera, Phones
from referee_web.service.scoreline import Scorelines

_MOST_WAITING = 40  # batches; beyond that the phone keeps them
_SETTING_UP = 300  # seconds for which the phone is given advice
_AIMING = 60  # seconds for which it shows its picture, though a match is being played


class Batch(NamedTuple):
    """One request from a phone's page."""

    session: str
    pictures: bytes  # empty if it is only asking whether any are wanted
    battery: int | None
    charging: bool


class Receipt(NamedTuple):
    """What the phone is told in return. The names are those that its script reads."""

    taken: bool  # or else it must send the batch again
    wanted: bool  # whether to go on sending
    match: bool  # whether a match is being filmed
    covered: bool  # its screen faces the room, and its picture may show the cards in a hand (P7)
    advice: Sequence[str]


class PhoneFeeds:
    """The server's end of every phone that is a camera."""

    def __init__(self, log: Log, scorelines: Scorelines, cameras: Cameras, phones: Phones) -> None:
        self._log = log
        self._scorelines = scorelines
        self._cameras = cameras
        self._phones = phones

    def start(self, table: ClubTable, session: str, by_the_director: bool) -> None:
        phone = self._phones.at(table.id)
        if session != phone.session and not by_the_director and self._is_protected(table):
            raise ConflictError(
                Message("This table's camera is working, so only the director can change it.")
            )
        phone.session = session
        phone.started_at = time.monotonic()
        self._cameras.give(table.id, PHONE)

    def _is_protected(self, table: ClubTable) -> bool:
        """Whether a working camera is filming a match there that a director rules."""
        in_play = self._scorelines.in_play_at(table.id)
        return bool(in_play and in_play.directed and self._cameras.is_working(in_play.id))

    def take(self, table: ClubTable, batch: Batch) -> Receipt:
        phone = self._phones.at(table.id)
        phone.session = phone.session or batch.session  # after the server was restarted
        if table.camera != PHONE or batch.session != phone.session:
            raise ConflictError(Message("This table has another camera now."))
        phone.battery = batch.battery
        phone.charging = batch.charging
        running_for = time.monotonic() - phone.started_at
        is_setting_up = running_for < _SETTING_UP
        camera = self._cameras.check(table.id) if is_setting_up else self._cameras.at(table.id)
        is_full = len(phone.spool.waiting()) > _MOST_WAITING
        if batch.pictures:
            phone.heard_at = time.monotonic()
            if isinstance(camera, PhoneCamera) and not is_full:
                phone.spool.put(batch.pictures)
        newest = self._log.newest_at(table.id)
        is_filming = newest is not None and newest.camera == PHONE
        return Receipt(
            taken=not (is_full and camera),
            wanted=isinstance(camera, PhoneCamera),
            match=is_filming,
            covered=is_filming and running_for > _AIMING,
            advice=camera.look().advice if camera and is_setting_up else (),
        )
