"""What a station has seen and recorded, on disk until the main referee has it."""

import json
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple, TypeVar

import msgspec

from referee.errors import RefereeError
from referee.observations import Observation
from referee.rules.verdict import Json
from referee.store.busy_files import awaits_deletion
from referee_vision.camera.station.messages import Orders, seen_json
from referee_vision.video.recording.segment import OPEN_SUFFIX

_SENT_AT_ONCE = 40  # reports
_TABLES = """
pragma journal_mode = wal;
create table if not exists notes (name text primary key, value text);
create table if not exists reports (
    number integer primary key autoincrement, match integer, time real, seen text
);
"""


_Note = TypeVar("_Note")


class StandingOrders(msgspec.Struct):
    """The latest orders, which a station follows if it starts with the referee out of reach."""

    orders: Orders
    made: float  # when they came, in seconds since the epoch


class _Progress(NamedTuple):
    watch: str
    reports: int


class Outbox:
    """One table's folder at a station: its unsent reports and video, and its latest orders."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._lock = threading.RLock()
        self._to_move: set[Path] = set()  # closed segments that are not yet among those to send
        self.has_news = threading.Event()
        try:
            self._db = sqlite3.connect(folder / "outbox.db", check_same_thread=False)
            self._db.executescript(_TABLES)
            self.station = self._noted("station", str) or token_hex(8)
        except sqlite3.Error as error:
            raise RefereeError(f"cannot use {folder / 'outbox.db'}: {error}") from error
        self._write(_noting("station", self.station))

    def standing_orders(self) -> StandingOrders | None:
        return self._noted("orders", StandingOrders)

    def keep_orders(self, orders: Orders | None, made: float) -> None:
        self._write(_noting("orders", StandingOrders(orders, made) if orders else None))

    def count_reported(self, watch: str) -> int:
        """How many reports have come from one `watch`, which names a match and its source."""
        progress = self._noted("told", _Progress)
        return progress.reports if progress and progress.watch == watch else 0

    def add(self, match: int, watch: str, seen: Observation) -> None:
        report = [match, time.time(), json.dumps(seen_json(seen))]
        self._write(
            ("insert into reports (match, time, seen) values (?, ?, ?)", report),
            _noting("told", _Progress(watch, self.count_reported(watch) + 1)),
        )
        self.has_news.set()

    def reports(self) -> list[Json]:
        """The oldest that are not yet delivered. Each keeps its id however often it is sent."""
        with self._lock:
            rows = self._db.execute("select * from reports order by 1 limit ?", [_SENT_AT_ONCE])
            return [
                {
                    "id": f"{self.station}-{number}",
                    "match": match,
                    "age": max(0, time.time() - seen_at),
                    "seen": json.loads(seen),
                }
                for number, match, seen_at, seen in rows
            ]

    def delivered(self, report: Json) -> None:
        """Forgets this report, and all before it."""
        _station, number = report["id"].split("-")
        self._write(("delete from reports where number <= ?", [int(number)]))

    def recording(self, match: int) -> Path:
        return self._folder / "recording" / str(match)

    def close_segments(self, only: Path | None) -> None:
        closed = [only] if only else self._folder.glob(f"recording/*/*{OPEN_SUFFIX}")
        with self._lock:
            self._to_move.update(closed)
            self._move_closed_segments()

    def segments(self) -> list[Path]:
        """The closed files that are not yet sent. Each is named MATCH.SEGMENT."""
        with self._lock:
            self._move_closed_segments()
        paths = self._folder.glob(f"video/*{OPEN_SUFFIX}")
        return sorted(path for path in paths if not awaits_deletion(path))

    def _move_closed_segments(self) -> None:
        """Windows will not move one that another program has open, so that one is tried again."""
        to_send = self._folder / "video"
        to_send.mkdir(exist_ok=True)
        for segment in list(self._to_move):
            with suppress(PermissionError):
                with suppress(FileNotFoundError):  # no picture was ever written to it
                    segment.replace(to_send / f"{segment.parent.name}.{segment.name}")
                self._to_move.remove(segment)

    def _noted(self, name: str, kind: type[_Note]) -> _Note | None:
        with self._lock:
            row = self._db.execute("select value from notes where name = ?", [name]).fetchone()
        value = json.loads(row[0]) if row else None
        return None if value is None else msgspec.convert(value, kind)

    def _write(self, *statements: tuple[str, list[Any]]) -> None:
        try:
            with self._lock, self._db:
                for statement in statements:
                    self._db.execute(*statement)
        except sqlite3.Error as error:
            raise RefereeError(f"the station cannot write to its disk ({error})") from error


def _noting(name: str, value: object) -> tuple[str, list[Any]]:
    # A file's name need not be valid Unicode, which only the standard library's JSON allows.
    return "replace into notes values (?, ?)", [name, json.dumps(msgspec.to_builtins(value))]
