"""Matches and their events. Events are only ever added."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, cast
from uuid import uuid4

from referee.entries import LATEST_EDITION, Entry
from referee.errors import RefereeError
from referee.games.registry import game_named
from referee.record.record import Record
from referee.rules.setup import Setup
from referee.store.database import Database, DiskFullError
from referee.store.event_shapes import Start
from referee.store.folder import data_folder
from referee.store.reserve import release_reserve
from referee.store.rows import Fields, chain_hash, entry_of, fields_of
from referee.store.seals import Seal

_LARGEST_ID = 2**63 - 1  # SQLite's
_RECENT = 100  # matches, among which a start that is sent again is looked for
_ADD = """insert into events (match, position, id, author, time, kind, seat, card, detail, hash)
    values (:match, :position, :id, :author, :time, :kind, :seat, :card, :detail, :hash)"""
_KNOWN_AS = """select name from players
    where id = (select coalesce(same_as, id) from players where id = ?)"""


class NoSuchMatchError(RefereeError):
    pass


class MatchRow(NamedTuple):
    id: int
    started: datetime
    camera: str | None
    camera_since: float  # on the match's clock
    pack: str | None
    at_table: int | None
    directed: bool  # or else the table settles its own findings
    owner: int | None  # the player whose private match it is
    game: str
    event: str | None
    reading: str | None  # of an uploaded video: whether it can be read
    length: int
    last_hash: str

    @property
    def elapsed(self) -> float:
        """The time on the match's clock, for a live camera."""
        return (datetime.now(UTC) - self.started).total_seconds()


class Logged(NamedTuple):
    """All that a match's log holds."""

    setup: Setup
    entries: list[Entry]
    edition: int  # of the inference that it was started with


def default_database() -> Path:
    return data_folder() / "matches.db"


def new_id() -> str:
    return uuid4().hex


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def typed_entries(record: Record) -> list[Entry]:
    return [Entry(new_id(), event) for deal in record.deals for event in deal]


class Log(Database):
    def start(
        self, setup: Setup, entries: Iterable[Entry] = (), act: str = "", **columns: object
    ) -> int:
        """Store a new match, whole or not at all. `columns` are those of `MatchRow`."""
        with self._lock:
            with self.writing() as db:
                match = 1 + (db.execute("select max(id) from matches").fetchone()[0] or 0)
                while (self.seals.of(match) or Seal()).length:  # a lost match keeps its number
                    match += 1
                self.seals.write(match, Seal())
                head = {"id": match, "started": now(), "length": 0, "last_hash": ""}
                db.table("matches").insert(head | {"game": setup.game.name} | columns)
                players = {
                    seat: db.table("players").lookup({"name": name})
                    for seat, name in setup.players.items()
                }
                self._seat(match, players)
                owner = cast(int | None, columns.get("owner") or None)
                options, keepers = dict(setup.options), setup.scorekeepers
                agreed = Start(setup.game.name, options, players, keepers, owner, LATEST_EDITION)
                start = act or new_id(), now(), Fields.of("table", agreed)
                seal = self._add(match, [start, *map(_unchained, entries)])
            self.seals.write(match, seal)
        return match

    def _seat(self, match: int, players: Mapping[str, int]) -> None:
        """So that it can be found by them."""
        rows = ({"match": match, "seat": seat, "player": id_} for seat, id_ in players.items())
        self._db.table("seats").insert_all(rows, replace=True)

    def merges(self) -> object:
        """It changes when names are merged or separated, and so matches read differently."""
        with self.reading() as db:
            return db.execute("select id, same_as from players where same_as").fetchall()

    def started_by(self, act: str) -> int | None:
        recent = f"match > (select max(id) from matches) - {_RECENT} and position = 1 and id = ?"
        with self.reading() as db:
            return next(
                (row["match"] for row in db.table("events").rows_where(recent, [act])), None
            )

    def import_record(self, record: Record) -> int:
        return self.start(record.setup, typed_entries(record))

    def append(self, match: int, *entries: Entry) -> None:
        """All of them, or none."""
        with self._lock:
            try:
                with self.writing():
                    seal = self._add(match, list(map(_unchained, entries)))
            except DiskFullError:
                if not release_reserve(self.path):
                    raise
                return self.append(match, *entries)
            return self.seals.write(match, seal)

    def read(self, match: int) -> Logged:
        with self.reading() as db:
            self.match(match)
            rows = list(db.query("select * from events where match = ? order by position", [match]))
            with self.undamaged(match):
                start, names = Start.read(json.loads(rows[0]["detail"])), {}
                for seat, id_ in start.players.items():
                    names[seat] = db.execute(_KNOWN_AS, [id_]).fetchone()[0]
        with self.undamaged(match):  # with the database free again, as this takes longest
            setup = Setup(game_named(start.game), start.options, names, start.scorekeepers)
            return Logged(setup, list(map(entry_of, rows[1:])), start.edition)

    @contextmanager
    def undamaged(self, match: int) -> Iterator[None]:
        """Names the match, if what is read from it makes no sense."""
        try:
            yield
        except (LookupError, ValueError, TypeError, AttributeError, RefereeError) as error:
            raise RefereeError(f"match {match} in {self.path} is damaged ({error})") from error

    def match(self, match: int) -> MatchRow:
        found = self.matches("id = ?", [match]) if 0 < match < _LARGEST_ID else []
        if not found:
            raise NoSuchMatchError(f"there is no match {match} in {self.path}")
        return found[0]

    def latest(
        self, count: int, before: int | None = None, owner: int | None = None
    ) -> list[MatchRow]:
        """The club's matches, or one player's private ones."""
        return self.matches("id < ? and owner is ?", [below(before), owner], count)

    def unsettled(self, count: int, before: int | None = None) -> list[MatchRow]:
        """The club's matches that have changed since they were found to have nothing open."""
        return self.matches("id < ? and owner is null and not settled", [below(before)], count)

    def at_table(self, table: int) -> MatchRow | None:
        return next(iter(self.matches("at_table = ?", [table], 1)), None)

    def at_tables(self) -> list[MatchRow]:
        """Each table's newest."""
        newest = "select (select max(id) from matches where at_table = tables.id) from tables"
        return self.matches(f"id in ({newest})", [])

    def among(self, ids: Sequence[int]) -> list[MatchRow]:
        return self.matches("id in (select value from json_each(?))", [json.dumps(ids)])

    def with_cameras(self) -> list[MatchRow]:
        return self.matches("camera is not null", [])

    def change(self, match: int, **columns: object) -> None:
        """For how a match is run, as against what happened in it."""
        with self.writing() as db:
            db.table("matches").update(match, columns)

    def settle(self, match: MatchRow) -> None:
        """Notes that it has nothing open, unless it has changed since."""
        unchanged = "update matches set settled = 1 where id = ? and last_hash = ?"
        with self.writing() as db:
            db.execute(unchanged, [match.id, match.last_hash])

    def matches(
        self, where: str, values: Sequence[object], limit: int | None = None
    ) -> list[MatchRow]:
        with self._guarded():
            # Not by `rows_where`, which reads the schema first: every open page asks this.
            wanted = (
                f"select {', '.join(MatchRow._fields)} from matches where {where} order by id desc"
            )
            return list(map(_stored, self._db.execute(f"{wanted} limit {limit or -1}", values)))

    def _add(self, match: int, entries: list[tuple[str, str, Fields]]) -> Seal:
        # In plain SQL: sqlite-utils reads the schema for each step, while every table waits.
        head = self._db.execute("select length, last_hash from matches where id = ?", [match])
        (position, last_hash), rows = head.fetchone(), []
        if (sealed := self.seals.of(match)) and not self._fits(match, sealed):
            self.seals.keep(match, sealed)
        for id_, time, fields in entries:
            position += 1
            row = {"match": match, "position": position, "id": id_, "time": time} | fields.columns()
            last_hash = row["hash"] = chain_hash(last_hash, row)
            rows.append(row)
        self._db.conn.executemany(_ADD, rows)
        moved = "update matches set length = ?, last_hash = ?, settled = 0 where id = ?"
        self._db.execute(moved, [position, last_hash, match])
        return Seal(position, last_hash)

    def _fits(self, match: int, seal: Seal) -> bool:
        same = "select 1 from events where match = ? and position = ? and hash = ?"
        return not seal.length or bool(self._db.execute(same, [match, *seal]).fetchall())


def _unchained(entry: Entry) -> tuple[str, str, Fields]:
    return entry.id, entry.time or now(), fields_of(entry)


def below(before: int | None) -> int:
    return max(0, min(before or _LARGEST_ID, _LARGEST_ID))


def _stored(row: Sequence[Any]) -> MatchRow:
    stored = MatchRow(*row)
    return stored._replace(
        started=datetime.fromisoformat(row[1]),
        camera_since=stored.camera_since or 0,
        directed=bool(stored.directed),
    )
