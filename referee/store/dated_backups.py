"""A folder that gets a backup after each evening, and keeps the latest few."""

import hashlib
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from referee.errors import RefereeError
from referee.store.backup import DATABASE_NAME, appearing_whole, copy_matches, copy_packs_into
from referee.store.busy_files import move
from referee.store.checking import broken_chains, erased, exhibits
from referee.store.database import disk_is_full
from referee.store.folder import (
    beside,
    copy_missing,
    copy_whole,
    free_space,
    place_beside,
    write_whole,
)
from referee.store.log import Log
from referee.store.seals import Seals
from referee.store.settings import BACKUPS, Settings

DAYS_KEPT = 7  # of those that have a backup
_LABEL = "backup.json"
_LEFT_FREE = 50_000_000  # bytes, so that a backup never takes the room that the score needs
_TOTALS = "select count(*), total(length), (select count(*) from steps) from matches"
_EDITED_IN_PLACE = ("players", "tables", "seasons", "nights", "passes", "presets", "told_trumps")


class NoRoomForPicturesError(RefereeError):
    """A backup has the matches, and as many of the latest pictures as would fit."""


class Label(msgspec.Struct, frozen=True):
    """What a backup says of itself, so that it can be listed without being opened."""

    made: datetime
    club_id: str = ""
    club_name: str = ""
    matches: int = 0
    events: int = 0
    last_played: datetime | None = None
    state: str = ""  # what `state_of` gave
    broken: tuple[int, ...] = ()  # the matches that were already altered
    before_upgrade: bool = False
    is_finished: bool = True  # or else it lacks some of the pictures that were meant for it

    @property
    def is_good(self) -> bool:
        return self.is_finished and not self.broken


class DatedBackup(NamedTuple):
    """One backup in such a folder."""

    folder: Path
    label: Label


def on_the_laptop(database: Path) -> Path:
    return beside(database, "backups")


def state_of(log: Log) -> str:
    """It changes whenever there is something new to back up."""
    with log.reading() as db:
        queries = [_TOTALS, *(f"select * from {table}" for table in _EDITED_IN_PLACE)]
        queries.append(f"select * from settings where name != '{BACKUPS}' order by name")
        rows = [db.execute(query).fetchall() for query in queries]
    return hashlib.sha256(repr(rows).encode()).hexdigest()


def count_of_events(log: Log) -> int:
    with log.reading() as db:
        return int(db.execute("select total(length) from matches").fetchone()[0])


def backups_in(place: Path, club_id: str | None = None) -> list[DatedBackup]:
    """The newest first."""
    found = []
    for path in place.glob(f"*/{_LABEL}"):
        with suppress(OSError, msgspec.DecodeError):
            label = msgspec.json.decode(path.read_bytes(), type=Label)
            is_whole = ".partial-" not in path.parent.name
            if is_whole and club_id in (None, label.club_id):
                found.append(DatedBackup(path.parent, label))
    return sorted(found, key=lambda backup: backup.label.made, reverse=True)


def add_backup(database: Path, place: Path, with_pictures: bool = False) -> DatedBackup:
    """The matches are saved first, so they are safe even if the pictures then find no room."""
    _make_ready(place, database)
    with Log(database, create=False) as log:
        log.check_whole()
        log.allow_damaged_text()
        folder = _new_folder(place)
        with appearing_whole(folder) as partial:
            copy_matches(log, partial / DATABASE_NAME)
            copy_packs_into(partial)
            with Log(partial / DATABASE_NAME, create=False) as copy:
                label = msgspec.structs.replace(_label_of(copy), is_finished=not with_pictures)
            _write_label(partial, label)
    new = DatedBackup(folder, label)
    earlier = [one for one in backups_in(place, label.club_id) if one.folder != folder]
    _take_over_pictures(new, earlier)
    if not label.broken:
        _remove_superseded(new, earlier)
    if with_pictures:
        _bring_pictures_up_to_date(database, folder / DATABASE_NAME)
        label = msgspec.structs.replace(label, is_finished=True)
        _write_label(folder, label)
    return DatedBackup(folder, label)


def back_up_before_upgrade(database: Path) -> DatedBackup:
    """The files as they are, which the older release can still open. No server may be running."""
    place = on_the_laptop(database)
    _make_ready(place, database)
    folder = _new_folder(place, " before upgrade")
    with appearing_whole(folder) as partial:
        copy = partial / DATABASE_NAME
        copy_whole(database, copy)
        with suppress(FileNotFoundError):  # which only a crash leaves
            copy_whole(Path(f"{database}-wal"), Path(f"{copy}-wal"))
        copy_missing(Seals(database).folder, Seals(copy).folder)
        copy_packs_into(partial)
        label = Label(datetime.now(UTC))
        with suppress(RefereeError), Log(copy, create=False, as_a_copy=True) as opened:
            label = _label_of(opened)
        label = msgspec.structs.replace(label, before_upgrade=True)
        _write_label(partial, label)
    return DatedBackup(folder, label)


def _make_ready(place: Path, database: Path) -> None:
    place.mkdir(exist_ok=True)  # not its parents, which would stand in for a missing stick
    for left_by_a_crash in place.glob("????-??-?? *.partial-*"):
        shutil.rmtree(left_by_a_crash, ignore_errors=True)
    needed = database.stat().st_size + (_LEFT_FREE if place == on_the_laptop(database) else 0)
    if free_space(place) < needed:
        raise disk_is_full(place)


def _new_folder(place: Path, remark: str = "") -> Path:
    name = f"{datetime.now():%Y-%m-%d %H.%M}{remark}"
    folder, number = place / name, 1
    while folder.exists():
        number += 1
        folder = place / f"{name} ({number})"
    return folder


def _write_label(folder: Path, label: Label) -> None:
    write_whole(folder / _LABEL, msgspec.json.encode(label), is_private=False)


def _label_of(copy: Log) -> Label:
    copy.check_whole()
    copy.allow_damaged_text()
    with copy.reading() as db:
        matches = db.table("matches").count_where("not hidden")
        latest = db.execute("select time from events order by rowid desc limit 1").fetchone()
    last_played = None
    with suppress(TypeError, ValueError):  # there is no event, or it is damaged
        last_played = datetime.fromisoformat(latest[0])
    settings = Settings(copy)
    return Label(
        made=datetime.now(UTC),
        club_id=settings.club_id,
        club_name=settings.club_name,
        matches=matches,
        events=count_of_events(copy),
        last_played=last_played,
        state=state_of(copy),
        broken=tuple(sorted(broken_chains(copy))),
    )


def _take_over_pictures(new: DatedBackup, earlier: Iterable[DatedBackup]) -> None:
    """Only the newest holds them, as a stick has room for one copy and cannot link files."""
    for backup in earlier:
        for kind in ("stills", "video"):
            theirs = beside(backup.folder / DATABASE_NAME, kind)
            ours = beside(new.folder / DATABASE_NAME, kind)
            if theirs.exists() and not ours.exists():
                move(theirs, ours)


def _remove_superseded(new: DatedBackup, earlier: Iterable[DatedBackup]) -> None:
    """One that holds more than the new one is left, as the club may have gone back by mistake."""
    days = {new.label.made.astimezone().date()}
    for folder, label in earlier:
        day = label.made.astimezone().date()
        if label.before_upgrade or label.events > new.label.events:
            continue
        if day in days or len(days) >= DAYS_KEPT:
            (folder / _LABEL).unlink()  # first, so that half of a backup is never on offer
            shutil.rmtree(folder, ignore_errors=True)
        days.add(day)


def _bring_pictures_up_to_date(database: Path, backup: Path) -> None:
    with Log(backup, create=False) as copy:
        copy.allow_damaged_text()
        wanted, pruned = exhibits(copy), erased(copy)
    for path in pruned:
        path.unlink(missing_ok=True)
    for_the_matches = DAYS_KEPT * backup.stat().st_size  # of the backups to come
    for exhibit in reversed(wanted):  # the latest first, in case the room runs out
        original = exhibit._replace(
            path=place_beside(exhibit.path, backup, database), required=True
        )
        if not (exhibit.path.exists() or original.fault()):
            with suppress(FileNotFoundError):  # it was pruned meanwhile
                if free_space(backup.parent) < original.path.stat().st_size + for_the_matches:
                    raise NoRoomForPicturesError
                copy_whole(original.path, exhibit.path)
