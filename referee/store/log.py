"""The database. Events are only ever added."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Self
from uuid import uuid4

from sqlite_utils import Database

from referee.errors import RefereeError
from referee.record.record import Record
from referee.rules.games import Family, game_named
from referee.rules.setup import Setup
from referee.store.folder import data_folder
from referee.store.rows import Fields, body_of, chain_hash, fields_of
from referee.store.schema import APPLICATION_ID, FORMAT, migrations
from referee.table.entries import Entry

_LARGEST_ID = 2**63 - 1  # SQLite's


class NoSuchMatchError(RefereeError):
    pass


class Stored(NamedTuple):
    id: int
    started: datetime
    camera: str | None
    camera_since: float  # on the match's clock
    pack: str | None


def default_database() -> Path:
    return data_folder() / "matches.db"


def new_id() -> str:
    return uuid4().hex


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Log:
    def __init__(self, path: Path, create: bool = True) -> None:
        self.path = path
        self._lock = threading.RLock()
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.exists():
            raise RefereeError(f"there is no database at {path}")
        with self._guarded():
            self._db = Database(sqlite3.connect(path, timeout=15, check_same_thread=False))
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._db.close()

    def start(self, setup: Setup, entries: Iterable[Entry] = ()) -> int:
        """Store a new match, whole or not at all."""
        with self._writing():
            matches = self._db.table("matches")
            match = int(
                matches.insert({"started": _now(), "length": 0, "last_hash": ""}).last_pk or 0
            )
            players = {
                seat: self._db.table("players").lookup({"name": name})
                for seat, name in setup.players.items()
            }
            detail = {
                "game": setup.game.name,
                "options": dict(setup.options),
                "players": players,
                "scorekeepers": setup.scorekeepers,
            }
            start = (new_id(), Fields("table", "start", None, None, detail))
            self._add(match, [start, *((entry.id, fields_of(entry.body)) for entry in entries)])
        return match

    def import_record(self, record: Record) -> int:
        entries = (Entry(new_id(), event) for deal in record.deals for event in deal)
        return self.start(record.setup, entries)

    def append(self, match: int, entry: Entry) -> None:
        with self._writing():
            self._add(match, [(entry.id, fields_of(entry.body))])

    def read(self, match: int) -> tuple[Setup, list[Entry]]:
        with self._guarded():
            self.match(match)
            rows = list(self._db.table("events").rows_where("match = ?", [match], "position"))
            try:
                start = json.loads(rows[0]["detail"])
                names = self._db.table("players")
                players = {seat: names.get(id_)["name"] for seat, id_ in start["players"].items()}
                setup = Setup(
                    game_named(start["game"]),
                    start["options"],
                    players,
                    tuple(start["scorekeepers"]),
                )
                return setup, [Entry(row["id"], body_of(row)) for row in rows[1:]]
            except (LookupError, ValueError, TypeError, RefereeError) as error:
                raise RefereeError(f"match {match} in {self.path} is damaged ({error})") from error

    def match(self, match: int) -> Stored:
        found = self._matches("id = ?", [match]) if 0 < match < _LARGEST_ID else []
        if not found:
            raise NoSuchMatchError(f"there is no match {match} in {self.path}")
        return found[0]

    def latest(self, count: int, before: int | None = None) -> list[Stored]:
        return self._matches("id < ?", [max(0, min(before or _LARGEST_ID, _LARGEST_ID))], count)

    def with_cameras(self) -> list[Stored]:
        return self._matches("camera is not null", [])

    def set_camera(self, match: int, camera: str | None, since: float = 0) -> None:
        with self._writing():
            self._db.table("matches").update(match, {"camera": camera, "camera_since": since})

    def set_pack(self, match: int, pack: str | None) -> None:
        with self._writing():
            self._db.table("matches").update(match, {"pack": pack})

    def presets(self, family: Family) -> dict[str, dict[str, str]]:
        """The club's own house rules, by name."""
        with self._guarded():
            rows = self._db.table("presets").rows_where("family = ?", [family.value], "name")
            return {row["name"]: json.loads(row["options"]) for row in rows}

    def save_preset(self, family: Family, name: str, options: Mapping[str, str]) -> None:
        with self._writing():
            row = {"family": family.value, "name": name, "options": json.dumps(dict(options))}
            self._db.table("presets").insert(row, replace=True)

    def altered(self) -> list[int]:
        """The matches whose events no longer fit their chain of hashes."""
        with self._guarded():
            heads = {row["id"]: row for row in self._db.table("matches").rows}
            chains = dict.fromkeys(heads, "")
            broken = set()
            for row in self._db.table("events").rows_where(order_by="match, position"):
                chains[row["match"]] = chain_hash(chains.get(row["match"], ""), row)
                if chains[row["match"]] != row["hash"] or row["match"] not in heads:
                    broken.add(row["match"])
        return sorted(broken | {m for m, head in heads.items() if chains[m] != head["last_hash"]})

    def _matches(self, where: str, values: list[int], limit: int | None = None) -> list[Stored]:
        with self._guarded():
            rows = self._db.table("matches").rows_where(where, values, "id desc", limit=limit)
            return [
                Stored(
                    r["id"],
                    datetime.fromisoformat(r["started"]),
                    r["camera"],
                    r["camera_since"] or 0,
                    r["pack"],
                )
                for r in rows
            ]

    def _add(self, match: int, entries: list[tuple[str, Fields]]) -> None:
        head = self._db.table("matches").get(match)
        position, last_hash, rows = head["length"], head["last_hash"], []
        for id_, fields in entries:
            position += 1
            row = {
                "match": match,
                "position": position,
                "id": id_,
                "time": _now(),
            } | fields.columns()
            last_hash = row["hash"] = chain_hash(last_hash, row)
            rows.append(row)
        self._db.table("events").insert_all(rows)
        self._db.table("matches").update(match, {"length": position, "last_hash": last_hash})

    def _prepare(self) -> None:
        with self._db.atomic():  # one snapshot, in case another process is creating the tables
            owner = self._db.execute("PRAGMA application_id").fetchone()[0]
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            tables = self._db.table_names()
        if owner != APPLICATION_ID and tables:
            raise RefereeError(f"{self.path} is another program's database")
        if version > FORMAT:
            raise RefereeError(
                f"{self.path} has format {version}, and this release reads up to {FORMAT}; upgrade"
            )
        self._db.execute("PRAGMA foreign_keys = ON")
        if version < FORMAT:
            with self._writing():
                migrations.apply(self._db)
            self._db.enable_wal()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        # A deferred transaction fails at once if another process wrote after its first read.
        with self._guarded():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                raise RefereeError(f"cannot use the database {self.path}: {error}") from error
