"""Copies a club's matches, evidence and taught packs to a folder, and back again."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from referee.errors import RefereeError
from referee.store.checking import faults
from referee.store.database import DamagedError
from referee.store.folder import (
    beside,
    data_folder,
    dated_folder_beside,
    move_evidence,
    server_lock,
)
from referee.store.log import Log
from referee.store.mending import mend
from referee.store.seals import Seal, Seals
from referee.store.settings import Settings

_DATABASE_NAME = "matches.db"  # in a backup, whatever the club's own is called
_PACKS = "packs"
_SQLITE_SUFFIXES = ("", "-wal", "-shm")
_THE_CLUBS_WORK = ("matches", "players", "tournaments", "seasons")


class BackedUp(NamedTuple):
    """What a new backup holds."""

    matches: int
    faults: dict[int, str]  # by match


def back_up(database: Path, folder: Path) -> BackedUp:
    """The folder appears only once it is whole."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RefereeError(f"{folder} is in use; a backup needs a new or an empty folder")
    target = folder.resolve()
    with Log(database, create=False) as log:
        log.check_whole()
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = dated_folder_beside(target, "partial")
        try:
            count = _copy_with_evidence(log, partial / _DATABASE_NAME)
            _copy_missing(data_folder() / _PACKS, partial / _PACKS)
            with suppress(FileNotFoundError):
                target.rmdir()
            partial.rename(target)
        except BaseException:
            shutil.rmtree(partial, ignore_errors=True)
            raise
    with Log(folder / _DATABASE_NAME, create=False) as copy:
        copy.allow_damaged_text()
        return BackedUp(count, faults(copy))


def restore(folder: Path, database: Path) -> Iterator[str]:
    """Yields what was done. Nothing that has been played since the backup is touched."""
    if not (folder / _DATABASE_NAME).is_file():
        raise RefereeError(f"{folder} is not a backup: it has no {_DATABASE_NAME}")
    with Log(folder / _DATABASE_NAME, create=False) as backup:
        backup.check_whole()
        backup.allow_damaged_text()
        try:
            if database.exists() and not _is_unused(database, backup):
                with Log(database) as log:
                    log.check_whole()
                    log.allow_damaged_text()
                    yield from mend(log, backup)
            else:
                yield from _replace(database, backup)
        except DamagedError:
            yield from _replace(database, backup)
    _copy_missing(folder / _PACKS, data_folder() / _PACKS)


def _is_unused(database: Path, backup: Log) -> bool:
    """Whether it is only the new one that a server began, on finding the club's own gone."""
    with Log(database) as log, log.reading() as db:
        is_empty = not any(db.table(name).count for name in _THE_CLUBS_WORK)
        return is_empty and Settings(log).club_id != Settings(backup).club_id


def _replace(database: Path, backup: Log) -> Iterator[str]:
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(server_lock(database), timeout=0):
            scratch = dated_folder_beside(database, "restoring")
            fresh = scratch / database.name
            count = _copy_with_evidence(backup, fresh)
            if database.exists() or Seals(database).folder.exists():
                yield f"What was left of {database} was moved to {_move_aside(database)}"
            move_evidence(fresh, database.parent)
            fresh.rename(database)
            shutil.rmtree(scratch)
    except Timeout as error:
        raise RefereeError(f"{database} must be replaced; stop its server, then restore") from error
    yield f"{database} now holds the backup's {count_of_matches(count)}"


def _move_aside(database: Path) -> Path:
    aside = dated_folder_beside(database, "earlier")
    move_evidence(database, aside)
    for suffix in _SQLITE_SUFFIXES:
        path = database.with_name(database.name + suffix)
        if path.exists():
            path.rename(aside / path.name)
    return aside


def _copy_with_evidence(log: Log, target: Path) -> int:
    """Returns how many matches were copied."""
    # The seals go first, as they must not be ahead of the log. Video goes before it in case some
    # is being pruned, and again after it for what has just been closed.
    _copy_missing(log.seals.folder, Seals(target).folder)
    _copy_missing(beside(log.path, "video"), beside(target, "video"), "*.mp4")
    log.copy_to(target)
    for evidence in ("stills", "video"):
        _copy_missing(beside(log.path, evidence), beside(target, evidence))
    with Log(target) as copy, copy.reading() as db:
        for row in db.table("matches").rows:
            if not copy.seals.has_events(row["id"]):
                copy.seals.write(row["id"], Seal.of(row))
        return db.table("matches").count


def _copy_missing(source: Path, target: Path, pattern: str = "*") -> None:
    for path in source.rglob(pattern):
        copy = target / path.relative_to(source)
        if path.is_file() and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):  # a recording that was closed meanwhile
                shutil.copy2(path, copy)


def count_of_matches(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"
