"""What a station has seen and recorded, on disk until the main referee has it."""

import json
import sqlite3
import threading
import time
from pathlib import Path
from secrets import token_hex
from typing import Any

from referee.errors import RefereeError
from referee.observations import Observation
from referee.rules.verdict import Json
from referee_vision.camera.station.messages import seen_json
from referee_vision.video.recording.reel import LOOSE

_AT_ONCE = 40  # reports
_TABLES = """
pragma journal_mode = wal;
create table if not exists notes (name text primary key, value text);
create table if not exists reports (
    number integer primary key autoincrement, match integer, time real, seen text
);
"""


class Outbox:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._lock = folder, threading.RLock()
        self.has_news = threading.Event()
        try:
            self._db = sqlite3.connect(folder / "outbox.db", check_same_thread=False)
            self._db.executescript(_TABLES)
            self.station: str = self.noted("station") or token_hex(8)
        except sqlite3.Error as error:
            raise RefereeError(f"cannot use {folder / 'outbox.db'}: {error}") from error
        self.note("station", self.station)

    def noted(self, name: str) -> Any:
        with self._lock:
            row = self._db.execute("select value from notes where name = ?", [name]).fetchone()
        return row and json.loads(row[0])

    def note(self, name: str, value: object) -> None:
        self._write(("replace into notes values (?, ?)", [name, json.dumps(value)]))

    def told(self, watch: str) -> int:
        """How many reports have come from this source for this match."""
        noted, count = self.noted("told") or ("", 0)
        return count if noted == watch else 0

    def add(self, match: int, watch: str, seen: Observation) -> None:
        report = [match, time.time(), json.dumps(seen_json(seen))]
        self._write(
            ("insert into reports (match, time, seen) values (?, ?, ?)", report),
            ("replace into notes values ('told', ?)", [json.dumps([watch, self.told(watch) + 1])]),
        )
        self.has_news.set()

    def reports(self) -> list[Json]:
        """The oldest. Each keeps its id however often it is sent."""
        with self._lock:
            rows = self._db.execute("select * from reports order by 1 limit ?", [_AT_ONCE])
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
        """And all before it."""
        self._write(("delete from reports where number <= ?", [int(report["id"].split("-")[1])]))

    def recording(self, match: int) -> Path:
        return self._folder / "recording" / str(match)

    def close_reels(self, only: Path | None) -> None:
        (closed := self._folder / "video").mkdir(exist_ok=True)
        for reel in [only] if only else list(self._folder.glob(f"recording/*/*{LOOSE}")):
            reel.replace(closed / f"{reel.parent.name}.{reel.name}")

    def reels(self) -> list[Path]:
        """Each is named MATCH.REEL."""
        return sorted(self._folder.glob(f"video/*{LOOSE}"))

    def _write(self, *statements: tuple[str, list[Any]]) -> None:
        try:
            with self._lock, self._db:
                for statement in statements:
                    self._db.execute(*statement)
        except sqlite3.Error as error:
            raise RefereeError(f"the station cannot write to its disk ({error})") from error
