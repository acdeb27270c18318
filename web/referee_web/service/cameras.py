"""Which camera watches which match. A table keeps its camera from one match to the next."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.busy_files import delete_when_free
from referee.store.folder import is_upload
from referee.store.log import Log, MatchRow
from referee.store.tables import Tables
from referee_models.layout import Picture
from referee_vision.camera.process import Health
from referee_vision.camera.supervisor import Camera
from referee_vision.tracking.placing import Placing
from referee_vision.video import webcams
from referee_vision.video.sources import PHONE, STATION, check_source, is_live, picture_from
from referee_web.service.assignments import Assignments
from referee_web.service.camera_reports import CameraReports
from referee_web.service.phones import PhoneCamera, Phones
from referee_web.service.scoreline import Scorelines
from referee_web.service.stations import StationCamera

AnyCamera = Camera | StationCamera
TABLES_OWN = (PHONE, STATION)  # these sources name a different camera at each table
_NO_TABLE = 0
_CHECKED_FOR = 20.0  # seconds after the last look


class Cameras:
    """The cameras that are on: each watches a match, or is being checked at a table."""

    def __init__(
        self,
        log: Log,
        scorelines: Scorelines,
        assignments: Assignments,
        reports: CameraReports,
        phones: Phones,
    ) -> None:
        self.stations: dict[int, StationCamera] = defaultdict(StationCamera)  # by table
        self._log = log
        self._tables = Tables(log)
        self._scorelines = scorelines
        self._assignments = assignments
        self._reports = reports
        self._phones = phones
        self._changing = threading.RLock()
        self._closed = False
        self._watching: dict[int, AnyCamera] = {}  # by match
        self._checking: dict[int, AnyCamera] = {}  # by table, where there is no match to watch

    # Finding a camera.

    @property
    def watching(self) -> dict[int, AnyCamera]:
        """By match."""
        return dict(self._watching)

    def of(self, match: int) -> AnyCamera | None:
        return self._watching.get(match)

    def at(self, table: int) -> AnyCamera | None:
        row = self._log.newest_at(table)
        watching = self.of(row.id) if row else None
        return watching or self._checking.get(table)

    def is_working(self, match: int) -> bool:
        camera = self.of(match)
        return camera is not None and camera.status.health in (Health.STARTING, Health.WATCHING)

    def using(self, source: str) -> Camera | None:
        cameras = (self.of(match) for match in self._matches_using(self._as_stored(source)))
        return next((camera for camera in cameras if isinstance(camera, Camera)), None)

    # Looking through one.

    def check(self, table: int) -> AnyCamera | None:
        """The table's camera, switched on for a look if need be."""
        if camera := self.at(table):
            return camera
        with self._changing:
            source = self._camera_of(table)
            if source and not self.at(table) and not self._closed:
                self._checking[table] = self._switch_on(source, table, match=None)
                self._checking[table].look()
            return self.at(table)

    def end_checks(self) -> None:
        for table, camera in list(self._checking.items()):
            if time.time() - camera.looked_at > _CHECKED_FOR:
                with self._changing:
                    self._stop_checking(table)
        self._look_for_lost_webcams()

    def verified(self, source: str) -> str:
        """The source as it will be stored. One that gives no picture is refused."""
        if not is_live(source):
            check_source(source)
            return str(Path(source).expanduser().resolve())
        source = self._as_stored(source)
        if source not in TABLES_OWN and not self._matches_using(source):
            with self._borrowed(source):
                check_source(source)
        return source

    def picture_from(self, source: str) -> Picture:
        source = self._as_stored(source)
        with self._borrowed(source):
            return picture_from(source)

    # Choosing one.

    def begin(self, row: MatchRow, source: str | None) -> None:
        """With no source, the match has its table's camera."""
        if not source and row.at_table:
            source = self._camera_of(row.at_table)
        if source:
            with self._changing:
                self._attach(row, source)

    def change(self, match: int, source: str | None, pack: str | None = None) -> None:
        """With no source, the match's camera is switched off."""
        row = self._log.match(match)
        if source in TABLES_OWN and not row.at_table:
            raise RefereeError(
                Message(
                    "a {source} belongs to a table, so put this match at one first", source=source
                )
            )
        source = self.verified(source) if source else None
        with self._changing:
            self._detach(match)
            if source:
                self._log.change(match, pack=pack)
                self._attach(row, source)

    def give(self, table: int, source: str | None) -> None:
        """Makes it the table's camera, for the match that is being played there and the next."""
        if source and not is_live(source):
            raise RefereeError(
                Message("a table's camera is a webcam's number or an address, and no file")
            )
        source = self.verified(source) if source else None
        with self._changing:
            newest = self._log.newest_at(table)
            in_play = self._scorelines.in_play_at(table)
            if newest and newest.camera and newest.camera != source:
                self._detach(newest.id)
            self._remember(table, source)
            if in_play and source and in_play.camera != source:
                self._attach(in_play, source)

    def release(self, table: int) -> None:
        """The table's earlier matches stop being filmed, as another has begun there."""
        with self._changing:
            for match in self._matches_using(PHONE, table):
                self._detach(match)

    def place(self, table: int, placing: Placing | None) -> None:
        with self._changing:
            self._tables.change(table, placing=str(placing) if placing else None)
            self._stop_checking(table)
            if row := self._log.newest_at(table):
                self._restart(row.id)

    def change_pack(self, match: int, pack: str | None) -> None:
        with self._changing:
            self._log.change(match, pack=pack)
            self._restart(match)

    # When the server starts and stops.

    def resume(self) -> None:
        if any(webcams.is_webcam(row.camera or "") for row in self._log.with_cameras()):
            self._find_webcams()
        for row in self._log.with_cameras():
            self._start_watching(row.id)

    def close(self) -> None:
        with self._changing:
            self._closed = True
            cameras = [*self._watching.values(), *self._checking.values()]
            for camera in cameras:
                camera.stop()
            for camera in cameras:
                camera.wait()

    # Knowing a webcam again, whatever its number is now.

    def _camera_of(self, table: int) -> str | None:
        if webcams.is_webcam(self._tables.all()[table].camera or ""):
            self._find_webcams()
        return self._tables.all()[table].camera

    def _as_stored(self, source: str) -> str:
        """A webcam has one spelling, so that two tables cannot both hold it."""
        if not webcams.is_webcam(source):
            return source
        self._find_webcams()
        source = webcams.pinned(source)
        same = (stored for stored in self._stored_webcams() if webcams.are_one(stored, source))
        return next(same, source)

    def _look_for_lost_webcams(self) -> None:
        sources = [self._log.match(match).camera for match in _lost(self._watching)]
        sources += [self._tables.all()[table].camera for table in _lost(self._checking)]
        if any(webcams.is_webcam(source or "") for source in sources):
            self._find_webcams()

    def _stored_webcams(self) -> set[str]:
        tables = (table.camera for table in self._tables.all().values())
        sources = {*tables, *(row.camera for row in self._log.with_cameras())}
        return {source for source in sources if source and webcams.is_webcam(source)}

    def _find_webcams(self) -> None:
        """Stores each as it is now: a number gets its name, and one that was moved its socket."""
        if not self._stored_webcams():
            return
        present = webcams.plugged_in()
        with self._changing:
            for old, new in webcams.changes(self._stored_webcams(), present).items():
                self._rename(old, new)

    def _rename(self, old: str, new: str | None) -> None:
        has_moved = not (new and webcams.are_one(old, new))
        for table in self._tables.all().values():
            if table.camera == old:
                self._tables.change(table.id, camera=new)
                if has_moved:
                    self._stop_checking(table.id)
        for match in self._matches_using(old):
            self._log.change(match, camera=new)
            if has_moved:
                self._restart(match)

    @contextmanager
    def _borrowed(self, source: str) -> Iterator[None]:
        """Whoever has this camera lets go of it meanwhile, as a webcam cannot be opened twice."""
        with self._changing:
            matches = self._matches_using(source)
            for match in matches:
                self._stop_watching(match)
            for table in self._tables.all().values():
                if table.camera == source:
                    self._stop_checking(table.id)
            try:
                yield
            finally:
                for match in matches:
                    self._start_watching(match)

    def _matches_using(self, source: str, table: int | None = None) -> list[int]:
        """Those that have this live camera, or any other live one at this table."""
        found = []
        for row in self._log.with_cameras():
            is_same_camera = row.camera == source and source not in TABLES_OWN
            is_same_table = table is not None and row.at_table == table
            if is_live(row.camera or "") and (is_same_camera or is_same_table):
                found.append(row.id)
        return found

    def _remember(self, table_id: int | None, source: str | None) -> None:
        """It becomes that table's camera, and is no longer any other's."""
        for table in self._tables.all().values():
            if table.id == table_id:
                self._stop_checking(table.id)
                self._tables.change(table.id, camera=source)
            elif source and source not in TABLES_OWN and table.camera == source:
                self._stop_checking(table.id)
                self._tables.change(table.id, camera=None)

    def _attach(self, row: MatchRow, source: str) -> None:
        for match in self._matches_using(source, row.at_table):
            self._detach(match)
        if is_live(source):
            self._remember(row.at_table, source)
        if row.at_table:
            self._phones.at(row.at_table).spool.clear()
        self._assignments.choose_source(row.id, source)
        self._start_watching(row.id)

    def _detach(self, match: int) -> None:
        self._stop_watching(match)
        self._log.change(match, camera=None)

    def _restart(self, match: int) -> None:
        self._stop_watching(match)
        self._start_watching(match)

    def _start_watching(self, match: int) -> None:
        row = self._log.match(match)
        if row.camera and match not in self._watching and not self._closed:
            self._watching[match] = self._switch_on(row.camera, row.at_table or _NO_TABLE, match)

    def _stop_watching(self, match: int) -> None:
        _switch_off(self._watching.pop(match, None))

    def _stop_checking(self, table: int) -> None:
        _switch_off(self._checking.pop(table, None))

    def _switch_on(self, source: str, table: int, match: int | None) -> AnyCamera:
        if source == STATION:
            return self.stations[table]
        camera_type = partial(PhoneCamera, self._phones.at(table)) if source == PHONE else Camera
        if match is None:
            return camera_type(partial(self._assignments.for_a_check, source, table))
        return camera_type(
            partial(self._assignments.for_a_match, source, table, match),
            partial(self._reports.take, match),
            partial(self._reports.take_segment, match),
            partial(self._ended, match),
        )

    def _ended(self, match: int, cause: str) -> None:
        """A file has been read to its end, or as far as `cause` allowed."""
        row = self._log.match(match)
        self._log.change(match, camera=None)
        if row.camera and is_upload(self._log.path, row.camera):
            reading = row.reading or ""
            if cause:
                reading += f" But {cause.replace(row.camera, 'the file')}."
            self._log.change(match, reading=reading)
            self._watching.pop(match, None)
            delete_when_free(Path(row.camera))  # the recording has taken its place


def _lost(cameras: dict[int, AnyCamera]) -> list[int]:
    return [key for key, camera in cameras.copy().items() if camera.status.health is Health.LOST]


def _switch_off(camera: AnyCamera | None) -> None:
    if camera:
        camera.stop()
        camera.wait()
