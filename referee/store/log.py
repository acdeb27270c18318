"""Matches and their events. Events are only ever added."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, Unpack
from uuid import uuid4

from referee.entries import (
    LATEST_EDITION,
    TAPS_IN_ANY_ORDER,
    Body,
    Dated,
    Entry,
    Hidden,
    Seating,
    Stopped,
    not_undone,
)
from referee.errors import RefereeError
from referee.games.registry import game_named
from referee.record.record import Record
from referee.rules.setup import Setup
from referee.store.database import Database, DiskFullError
from referee.store.event_shapes import Start
from referee.store.folder import data_folder
from referee.store.players import known_as
from referee.store.reserve import release_reserve
from referee.store.rows import Fields, chain_hash, detail_of, entry_of, fields_of
from referee.store.seals import Seal
from referee.store.seating import list_players, seated, seatings_of, standing_seatings, with_names
from referee.store.shapes import to_json

LARGEST_ID = 2**63 - 1  # SQLite's
_NO_LIMIT = -1  # as SQLite spells it
_RECENT_MATCHES = 100  # among which a start that is sent again is looked for
_ADD_EVENT = """
insert into events (match, position, id, author, time, kind, seat, card, detail, hash)
values (:match, :position, :id, :author, :time, :kind, :seat, :card, :detail, :hash)
"""
_MOVE_HEAD = """
update matches set length = ?, last_hash = ?, settled = 0, result_kept = 0 where id = ?
"""
_NEWEST_AT = "select id from matches where at_table = {} order by coalesce(moved, id) desc limit 1"
_STARTED_BY = f"""
select match from events where position = 1 and id = ?
and match in (select id from matches order by id desc limit {_RECENT_MATCHES})
"""


class NoSuchMatchError(RefereeError):
    """No stored match has that id."""


class KeptBy(StrEnum):
    """The ways in which a table can keep its match."""

    CAMERA = "camera"
    CARDS = "cards"  # each is tapped in
    SCORE = "score"  # only each deal's contract, calls and result


class MatchRow(NamedTuple):
    """A row of the `matches` table: how a match is run, and how far its log has got."""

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
    kept_by: KeptBy | None = None  # if anybody has chosen
    hidden: bool = False
    played: date | None = None  # if its date was given
    tournament: int | None = None
    pairing: str | None = None  # of that tournament, if it stands only for a typed result
    season: int | None = None  # from whose page it was started or entered

    @property
    def day(self) -> date:
        return self.played or self.started.astimezone().date()

    @property
    def is_upload(self) -> bool:
        """An uploaded video, or a player's own record."""
        return self.reading is not None or self.owner is not None

    @property
    def elapsed(self) -> float:
        """The time on the match's clock, for a live camera."""
        return (datetime.now(UTC) - self.started).total_seconds()


class MatchColumns(TypedDict, total=False):
    """The parts of a `MatchRow` that can be chosen at the start, or changed later."""

    camera: str | None
    camera_since: float
    pack: str | None
    at_table: int | None
    directed: bool
    owner: int | None
    event: str | None
    reading: str | None
    kept_by: KeptBy | None
    tournament: int | None
    pairing: str | None
    season: int | None


class Logged(NamedTuple):
    """All that a match's log holds."""

    setup: Setup
    entries: list[Entry]
    edition: int  # of the inference that it was started with


class _NewEvent(NamedTuple):
    """An event that has no place in a match's chain yet."""

    id: str
    time: str
    fields: Fields

    @classmethod
    def of(cls, entry: Entry) -> "_NewEvent":
        return cls(entry.id, entry.time or now(), fields_of(entry))


def default_database() -> Path:
    return data_folder() / "matches.db"


def new_id() -> str:
    return uuid4().hex


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def typed_entries(record: Record) -> list[Entry]:
    entries = [Entry(new_id(), event) for deal in record.deals for event in deal]
    endings = (Stopped(record.stop) if record.stop else None, record.final_score)
    return [*entries, *(Entry(new_id(), ending) for ending in endings if ending)]


def id_limit(before: int | None) -> int:
    """The id below which a page of a list begins, as a number that SQLite can hold."""
    return max(0, min(before or LARGEST_ID, LARGEST_ID))


class Log(Database):
    """The club's database, with its matches and their hash-chained events."""

    def start(
        self,
        setup: Setup,
        entries: Iterable[Entry] = (),
        act: str = "",
        **columns: Unpack[MatchColumns],
    ) -> int:
        """Stores a new match, whole or not at all, and returns its id."""
        with self._lock:
            with self.writing() as db:
                match = self._next_match_id()
                self.seals.write(match, Seal())
                empty = {"id": match, "started": now(), "length": 0, "last_hash": ""}
                played = setup.day.isoformat() if setup.day else None
                row = {**empty, "game": setup.game.name, "played": played, **columns}
                marks = ", ".join(f":{column}" for column in row)
                db.execute(f"insert into matches ({', '.join(row)}) values ({marks})", row)
                seatings = seatings_of(db, setup)
                list_players(db, match, seatings[-1])
                more: list[Body] = [*seatings[1:], *([Dated(setup.day)] if setup.day else [])]
                entries = [*entries, *(Entry(new_id(), body) for body in more)]
                start = Start(
                    game=setup.game.name,
                    options=dict(setup.options),
                    players=dict(seatings[0].players),
                    scorekeepers=setup.scorekeepers,
                    owner=columns.get("owner") or None,
                    edition=LATEST_EDITION,
                )
                first = _NewEvent(act or new_id(), now(), Fields.of("table", start))
                seal = self._add(match, [first, *map(_NewEvent.of, entries)])
            self.seals.write(match, seal)
        return match

    def import_record(self, record: Record) -> int:
        return self.start(record.setup, typed_entries(record))

    def append(self, match: int, *entries: Entry, relist: bool = False) -> None:
        """Stores all or none. Say `relist` if they hide it, or change its players or its date."""
        with self._lock:
            try:
                with self.writing():
                    seal = self._add(match, map(_NewEvent.of, entries))
                    if relist:
                        self.relist(match)
            except DiskFullError:
                if not release_reserve(self.path):
                    raise
                self.append(match, *entries, relist=relist)
            else:
                self.seals.write(match, seal)

    def read(self, match: int) -> Logged:
        """A player who has been merged into another is given as that other."""
        start, entries = self._events_of(match)
        seatings = [entry.body for entry in entries if isinstance(entry.body, Seating)]
        everyone = [start.players, *(seating.players for seating in seatings)]
        with self.reading() as db:
            known = known_as(db, (id_ for players in everyone for id_ in players.values()))
        with self.undamaged(match):
            setup = Setup(
                game_named(start.game),
                start.options,
                scorekeepers=start.scorekeepers,
                day=_day_of(entries),
                keeps_old_readings=start.edition < TAPS_IN_ANY_ORDER,
            )
            setup = seated(setup, standing_seatings(start.players, entries), known)
            for place, entry in enumerate(entries if seatings else ()):
                if isinstance(entry.body, Seating):
                    entries[place] = replace(entry, body=with_names(entry.body, known))
        return Logged(setup, entries, start.edition)

    def relist(self, match: int) -> None:
        """Brings what lists are made from into line with the match's events. Call it in a write."""
        start, entries = self._events_of(match)
        list_players(self._db, match, standing_seatings(start.players, entries)[-1])
        is_hidden = any(isinstance(entry.body, Hidden) for entry in not_undone(entries))
        day = _day_of(entries)
        self._db.execute(
            "update matches set hidden = ?, played = ?, result_kept = 0 where id = ?",
            [is_hidden, day.isoformat() if day else None, match],
        )

    def _events_of(self, match: int) -> tuple[Start, list[Entry]]:
        with self.reading() as db:
            self.match(match)  # which refuses one that does not exist
            rows = list(db.query("select * from events where match = ? order by position", [match]))
        with self.undamaged(match):  # with the database free again, as this takes longest
            return Start.read(detail_of(rows[0])), list(map(entry_of, rows[1:]))

    @contextmanager
    def undamaged(self, match: int) -> Iterator[None]:
        """Names the match, if what is read from it makes no sense."""
        try:
            yield
        except (LookupError, ValueError, TypeError, AttributeError, RefereeError) as error:
            raise RefereeError(f"match {match} in {self.path} is damaged ({error})") from error

    def merges(self) -> dict[int, int]:
        """Who each merged player is now."""
        with self.reading() as db:
            return dict(db.execute("select id, same_as from players where same_as"))

    def started_by(self, act: str) -> int | None:
        """The recent match that this act started, if it has been sent before."""
        with self.reading() as db:
            row = db.execute(_STARTED_BY, [act]).fetchone()
        return int(row[0]) if row else None

    def match(self, match: int) -> MatchRow:
        found = self.matches("id = ?", [match]) if 0 < match < LARGEST_ID else []
        if not found:
            raise NoSuchMatchError(f"there is no match {match} in {self.path}")
        return found[0]

    def latest(
        self, count: int, before: int | None = None, owner: int | None = None
    ) -> list[MatchRow]:
        """The club's matches, or one player's private ones."""
        return self.matches(
            "id < ? and owner is ? and not hidden", [id_limit(before), owner], count
        )

    def hidden(self, count: int, before: int | None = None) -> list[MatchRow]:
        return self.matches("id < ? and hidden and +owner is null", [id_limit(before)], count)

    def unsettled(self, count: int, before: int | None = None) -> list[MatchRow]:
        """The club's matches that have changed since they were found to have nothing open."""
        return self.matches("id < ? and owner is null and not settled", [id_limit(before)], count)

    def newest_at(self, table: int) -> MatchRow | None:
        found = self.matches(f"id = ({_NEWEST_AT.format('?')})", [table])
        return found[0] if found else None

    def newest_at_each_table(self) -> list[MatchRow]:
        return self.matches(f"id in (select ({_NEWEST_AT.format('tables.id')}) from tables)")

    def make_newest_at(self, table: int, match: int) -> None:
        """Moves it there. It then ranks after that table's matches, and before any that starts."""
        latest = "select max(coalesce(moved, id)) from matches where at_table = ?"
        with self.writing() as db:
            (rank,) = db.execute(latest, [table]).fetchone()
            moved = ((rank or 0) + self._next_match_id()) / 2
            db.table("matches").update(match, {"at_table": table, "moved": moved})

    def at_table_since(self, table: int, match: int) -> list[MatchRow]:
        """That match and the table's later ones, or none if it was not at this table."""
        found = self.matches("at_table = ? and id >= ?", [table, min(match, LARGEST_ID)])
        return found if found and found[-1].id == match else []

    def among(self, ids: Sequence[int]) -> list[MatchRow]:
        return self.matches("id in (select value from json_each(?))", [to_json(ids)])

    def with_cameras(self) -> list[MatchRow]:
        return self.matches("camera is not null")

    def matches(
        self, where: str, values: Sequence[object] = (), limit: int | None = None
    ) -> list[MatchRow]:
        """Those that pass an SQL test, the newest first."""
        # Every open page asks this, and sqlite-utils' `rows_where` would read the schema first.
        query = (
            f"select {', '.join(MatchRow._fields)} from matches where {where} "
            f"order by id desc limit {limit or _NO_LIMIT}"
        )
        with self._guarded():
            return list(map(_match_row, self._db.execute(query, values)))

    def change(self, match: int, **columns: Unpack[MatchColumns]) -> None:
        """Changes how a match is run, as against what happened in it."""
        with self.writing() as db:
            db.table("matches").update(match, dict(columns))

    def mark_settled(self, row: MatchRow) -> None:
        """Notes that the match has nothing open, unless it has changed since the row was read."""
        if_unchanged = "update matches set settled = 1 where id = ? and last_hash = ?"
        with self.writing() as db:
            db.execute(if_unchanged, [row.id, row.last_hash])

    def _next_match_id(self) -> int:
        (highest,) = self._db.execute("select coalesce(max(id), 0) from matches").fetchone()
        match = int(highest) + 1
        while self.seals.has_events(match):  # a match that was lost keeps its number
            match += 1
        return match

    def _add(self, match: int, events: Iterable[_NewEvent]) -> Seal:
        # In plain SQL: sqlite-utils reads the schema for each step, while every table waits.
        head = self._db.execute("select length, last_hash from matches where id = ?", [match])
        position, last_hash = head.fetchone()
        seal = self.seals.of(match)
        if seal and not self._fits(match, seal):
            self.seals.set_aside(match, seal)
        rows = []
        for event in events:
            position += 1
            row = {"match": match, "position": position, "id": event.id, "time": event.time}
            row |= event.fields.columns()
            last_hash = row["hash"] = chain_hash(last_hash, row)
            rows.append(row)
        self._db.conn.executemany(_ADD_EVENT, rows)
        self._db.execute(_MOVE_HEAD, [position, last_hash, match])
        return Seal(position, last_hash)

    def _fits(self, match: int, seal: Seal) -> bool:
        same = "select 1 from events where match = ? and position = ? and hash = ?"
        return not seal.length or bool(self._db.execute(same, [match, *seal]).fetchall())


def _day_of(entries: Sequence[Entry]) -> date | None:
    if not any(isinstance(entry.body, Dated) for entry in entries):  # which is quicker to find out
        return None
    days = [entry.body.day for entry in not_undone(entries) if isinstance(entry.body, Dated)]
    return days[-1] if days else None


def _match_row(columns: Sequence[Any]) -> MatchRow:
    row = MatchRow(*columns)
    return row._replace(
        started=datetime.fromisoformat(str(row.started)),
        camera_since=row.camera_since or 0,
        directed=bool(row.directed),
        kept_by=KeptBy(row.kept_by) if row.kept_by else None,
        hidden=bool(row.hidden),
        played=date.fromisoformat(str(row.played)) if row.played else None,
    )
