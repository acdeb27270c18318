"""Which camera watches which match. A table keeps its camera from one match to the next."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from referee.entries import Entry
from referee.errors import RefereeError
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.store.folder import beside
from referee.store.log import MatchRow, new_id
from referee_models.layout import Picture
from referee_vision.camera.process import Assignment
from referee_vision.camera.supervisor import Camera
from referee_vision.camera.uploaded_video import Look
from referee_vision.tracking.placing import Placing
from referee_vision.video.sources import PHONE, STATION, check_source, is_live, picture_from
from referee_web.service.late_reports import store_report
from referee_web.service.phones import Phone, PhoneCamera
from referee_web.service.stations import StationCamera

if TYPE_CHECKING:
    from referee_web.service.club import Club

AnyCamera = Camera | StationCamera
_CHANGEOVER = 10.0  # seconds on the match's clock between one source and the next
_CHECKED_FOR = 20.0  # after the last look


class Cameras:
    def __init__(self, club: "Club") -> None:
        self._club, self._log = club, club.log
        self._changing, self._closed = threading.RLock(), False
        self._watching: dict[int, AnyCamera] = {}  # by match
        self._checking: dict[int, AnyCamera] = {}  # by table, where there is no match to watch
        self._phones: dict[int, Phone] = {}
        self.stations: dict[int, StationCamera] = defaultdict(StationCamera)

    @property
    def watching(self) -> dict[int, AnyCamera]:
        return dict(self._watching)

    def of(self, match: int) -> AnyCamera | None:
        return self._watching.get(match)

    def at(self, table: int) -> AnyCamera | None:
        stored = self._log.at_table(table)
        return (stored and self.of(stored.id)) or self._checking.get(table)

    def using(self, source: str) -> Camera | None:
        found = (self.of(match) for match in self._holders(source))
        return next((camera for camera in found if isinstance(camera, Camera)), None)

    def phone(self, table: int) -> Phone:
        folder = beside(self._log.path, "phones") / str(table)
        return self._phones.get(table) or self._phones.setdefault(table, Phone(folder))

    def check(self, table: int) -> AnyCamera | None:
        """The table's camera, switched on for a look if need be."""
        if camera := self.at(table):
            return camera
        with self._changing:
            source = self._club.tables.all()[table].camera
            if source and not self.at(table) and not self._closed:
                self._checking[table] = self._camera(source, table, None)
                self._checking[table].look()
            return self.at(table)

    def end_checks(self) -> None:
        for table, camera in list(self._checking.items()):
            if time.time() - camera.looked_at > _CHECKED_FOR:
                with self._changing:
                    _stop(self._checking.pop(table, None))

    def uploads_in_hand(self) -> int:
        return sum(self._is_upload(stored.camera) for stored in self._log.with_cameras())

    def checked(self, source: str) -> str:
        """As it will be stored, if it gives a picture."""
        if not is_live(source):
            check_source(source)
            return str(Path(source).expanduser().resolve())
        if source not in (PHONE, STATION) and not self._holders(source):
            with self._paused(source):  # a webcam in use cannot be opened twice
                check_source(source)
        return source

    def picture_from(self, source: str) -> Picture:
        with self._paused(source):
            return picture_from(source)

    def begin(self, stored: MatchRow, source: str | None) -> None:
        own = self._club.tables.all()[stored.at_table].camera if stored.at_table else None
        if chosen := source or own:
            with self._changing:
                self._attach(stored, chosen)

    def change(self, match: int, source: str | None, pack: str | None = None) -> None:
        stored, source = self._log.match(match), source and self.checked(source)
        if source in (PHONE, STATION) and not stored.at_table:
            raise RefereeError(
                Message(
                    "a {source} belongs to a table, so put this match at one first", source=source
                )
            )
        with self._changing:
            self._detach(match)
            if source:
                self._log.change(match, pack=pack)
                self._attach(stored, source)

    def give(self, table: int, source: str | None) -> None:
        """For the match that is being played there, and the next."""
        if source and not is_live(source):
            raise RefereeError(
                Message("a table's camera is a webcam's number or an address, and no file")
            )
        source = source and self.checked(source)
        with self._changing:
            latest, playing = self._log.at_table(table), self._club.in_play_at(table)
            if latest and latest.camera and latest.camera != source:
                self._detach(latest.id)
            self._remember(table, source)
            if playing and source and playing.camera != source:
                self._attach(playing, source)

    def place(self, table: int, placing: Placing | None) -> None:
        with self._changing:
            self._club.tables.change(table, placing=placing and str(placing))
            _stop(self._checking.pop(table, None))
            if stored := self._log.at_table(table):
                self._restart(stored.id)

    def change_pack(self, match: int, pack: str | None) -> None:
        with self._changing:
            self._log.change(match, pack=pack)
            self._restart(match)

    def resume(self, watched: list[MatchRow]) -> None:
        for stored in watched:
            self._run(stored.id)

    def close(self) -> None:
        with self._changing:
            self._closed, cameras = True, [*self._watching.values(), *self._checking.values()]
            for camera in cameras:
                camera.stop()
            for camera in cameras:
                camera.wait()

    @contextmanager
    def _paused(self, source: str) -> Iterator[None]:
        """Whoever has this camera lends it for a moment."""
        with self._changing:
            holders = self._holders(source)
            for match in holders:
                _stop(self._watching.pop(match, None))
            for table in self._club.tables.all().values():
                _stop(self._checking.pop(table.id, None) if table.camera == source else None)
            try:
                yield
            finally:
                for match in holders:
                    self._run(match)

    def _holders(self, source: str, table: int | None = None) -> list[int]:
        """The matches that have this camera, or any other live one at this table."""
        shared = is_live(source) and source not in (PHONE, STATION)
        return [
            stored.id
            for stored in self._log.with_cameras()
            if (shared and stored.camera == source)
            or (table and stored.at_table == table and is_live(stored.camera or ""))
        ]

    def _remember(self, table: int | None, source: str | None) -> None:
        for other in self._club.tables.all().values():
            if other.id == table or (
                source not in (PHONE, STATION, None) and other.camera == source
            ):
                _stop(self._checking.pop(other.id, None))
                self._club.tables.change(other.id, camera=source if other.id == table else None)

    def _attach(self, stored: MatchRow, source: str) -> None:
        for holder in self._holders(source, stored.at_table):
            self._detach(holder)
        if is_live(source):
            self._remember(stored.at_table, source)
        if stored.at_table:
            self.phone(stored.at_table).spool.clear()
        with self._club.match(stored.id) as match:
            reached = max([match.last_seen, *(video.end for video in match.videos)])
            since = reached and reached + _CHANGEOVER * (not is_live(source))
            if since:
                match.add(Entry(new_id(), Observation(Seen.GAP, since)))
            self._log.change(stored.id, camera=source, camera_since=since)
        self._run(stored.id)

    def _detach(self, match: int) -> None:
        _stop(self._watching.pop(match, None))
        self._log.change(match, camera=None)

    def _restart(self, match: int) -> None:
        _stop(self._watching.pop(match, None))
        self._run(match)

    def _run(self, match: int) -> None:
        stored = self._log.match(match)
        if stored.camera and match not in self._watching and not self._closed:
            self._watching[match] = self._camera(stored.camera, stored.at_table or 0, match)

    def _camera(self, source: str, table: int, match: int | None) -> AnyCamera:
        if source == STATION:
            return self.stations[table]
        make = partial(PhoneCamera, self.phone(table)) if source == PHONE else Camera
        assign = partial(self.assignment, source, table, match)
        if match is None:
            return make(assign)
        close_reels = partial(self._club.archive.close_reels, match)
        return make(assign, partial(self._report, match), close_reels, partial(self._ended, match))

    def assignment(self, source: str, table: int, match: int | None) -> Assignment:
        club, own = self._club, self._club.tables.all().get(table)
        job = Assignment(
            source,
            club.model,
            placing=Placing.read(own.placing) if own and own.placing and is_live(source) else None,
            spool=self.phone(table).spool.folder if source == PHONE else None,
        )
        if match is None:
            return job
        stored, keeping = self._log.match(match), club.settings.keeping()
        with club.match(match) as found:
            reached, filmed = found.last_seen, [video.end for video in found.videos]
        return replace(
            job,
            since=stored.camera_since,
            now=max(reached, stored.elapsed, *filmed),
            reached=reached,
            pack=stored.pack,
            folder=club.archive.folder(match),
            keeping=replace(keeping, sound=True) if stored.owner else keeping,  # it is their own
            upload=self._is_upload(source),
        )

    def _report(self, match: int, seen: Observation | Look) -> None:
        if isinstance(seen, Look):
            self._log.change(match, reading=seen.words)
            return
        stored = self._log.match(match)
        age = stored.elapsed - seen.at if stored.camera == PHONE else 0
        store_report(self._club, match, new_id(), seen, age)

    def _ended(self, match: int, cause: str) -> None:
        stored = self._log.match(match)
        self._log.change(match, camera=None)
        if stored.camera and self._is_upload(stored.camera):  # the recording has taken its place
            warning = f" But {cause.replace(stored.camera, 'the file')}." * bool(cause)
            self._log.change(match, reading=f"{stored.reading or ''}{warning}")
            self._watching.pop(match, None)
            Path(stored.camera).unlink(missing_ok=True)

    def _is_upload(self, source: str | None) -> bool:
        return Path(source or "").parent == self._club.uploads


def _stop(camera: AnyCamera | None) -> None:
    if camera:
        camera.stop()
        camera.wait()
