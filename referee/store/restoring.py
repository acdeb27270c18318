"""Brings a club back from a backup. Whatever has to make way is kept beside the database."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from glob import escape
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.backup import (
    DATABASE_NAME,
    PACKS,
    copy_matches,
    copy_pictures,
    count_of_matches,
)
from referee.store.busy_files import move
from referee.store.checking import exhibits
from referee.store.database import DamagedError
from referee.store.folder import (
    copy_missing,
    copy_whole,
    data_folder,
    dated_folder_beside,
    move_evidence,
    place_beside,
    server_lock,
)
from referee.store.log import Log
from referee.store.mending import mend, salvage
from referee.store.seals import Seals
from referee.store.settings import Settings

_SQLITE_SUFFIXES = ("", "-wal", "-shm")
_THE_CLUBS_WORK = ("matches", "players", "tournaments", "seasons")


def restore(
    folder: Path, database: Path, replace: bool = False, lock: BaseFileLock | None = None
) -> Iterator[str]:
    """Yields what was done. Unless it is to `replace` all, nothing played since is touched.

    A server that has closed the database gives the `lock` that it still holds.
    """
    lock = lock or FileLock(server_lock(database), timeout=0)
    with Log(database_in(folder), create=False, as_a_copy=True) as backup:
        backup.check_whole()
        backup.allow_damaged_text()
        was_replaced = replace or not database.exists()
        try:
            was_replaced = was_replaced or _is_another_and_unused(database, backup)
            if not was_replaced:
                with Log(database) as log:
                    log.check_whole(with_indexes=True)
                    log.allow_damaged_text()
                    yield from mend(log, backup)
        except DamagedError:
            was_replaced = True
        if was_replaced:
            yield from _replace(database, backup, lock)
    if was_replaced and not replace:
        yield from _salvage_the_latest_set_aside(database)
    if found := _find_pictures(database, folder):
        yield f"{found} files of video and pictures were found elsewhere, and brought back"
    copy_missing(folder / PACKS, data_folder() / PACKS)


def database_in(folder: Path) -> Path:
    if not (folder / DATABASE_NAME).is_file():
        raise RefereeError(
            Message("{folder} is not a backup: it has no {name}", folder=folder, name=DATABASE_NAME)
        )
    return folder / DATABASE_NAME


def would_replace_work(folder: Path, log: Log) -> bool:
    """Whether the backup is of another club than this one, which has something to lose."""
    return not is_unused(log) and _club_of(database_in(folder)) != Settings(log).club_id


def is_unused(log: Log) -> bool:
    with log.reading() as db:
        return not any(db.table(name).count for name in _THE_CLUBS_WORK)


def move_aside(database: Path) -> Path:
    aside = dated_folder_beside(database, "earlier")
    for suffix in _SQLITE_SUFFIXES:
        path = database.with_name(database.name + suffix)
        if path.exists():
            move(path, aside / path.name)
    move_evidence(database, aside)  # last, as Windows refuses to move a database that is open
    return aside


def _club_of(database: Path) -> str:
    """A glance that writes nothing. It is empty for a file that is too old, or too damaged."""
    address = f"{database.resolve().as_uri()}?immutable=1"
    try:
        with closing(sqlite3.connect(address, uri=True)) as connection:
            row = connection.execute("select value from settings where name = 'club'").fetchone()
    except sqlite3.Error:
        return ""
    return str(row[0]) if row else ""


def _is_another_and_unused(database: Path, backup: Log) -> bool:
    """Whether it is only the new one that a server began, on finding the club's own gone."""
    with Log(database) as log:
        return is_unused(log) and Settings(log).club_id != Settings(backup).club_id


def _replace(database: Path, backup: Log, lock: BaseFileLock) -> Iterator[str]:
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        with lock:
            scratch = dated_folder_beside(database, "restoring")
            try:
                fresh = scratch / database.name
                count = copy_matches(backup, fresh)
                if database.exists() or Seals(database).folder.exists():
                    yield f"What was left of {database} was moved to {move_aside(database)}"
                move_evidence(fresh, database.parent)
                move(fresh, database)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
            _find_pictures(database)  # first, so that the disk need not hold them twice
            copy_pictures(backup.path, database)
    except Timeout as error:
        raise RefereeError(f"{database} must be replaced; stop its server, then restore") from error
    yield f"{database} now holds the backup's {count_of_matches(count)}"


def _set_aside(database: Path) -> list[Path]:
    """Where the earlier databases of this name were put, whether or not their files were left."""
    folders = database.parent.glob(f"{escape(database.name)}.earlier-*")
    return [folder / database.name for folder in folders]


def _salvage_the_latest_set_aside(database: Path) -> Iterator[str]:
    """Only the club's own counts, and not a new one that was begun in its place."""
    with Log(database) as log:
        own = [path for path in _set_aside(database) if _club_of(path) == Settings(log).club_id]
        if not own:
            return
        latest = max(own, key=lambda path: path.stat().st_mtime)
        try:
            with Log(latest, create=False, as_a_copy=True) as damaged:
                damaged.allow_damaged_text()
                yield from salvage(log, damaged)
        except (RefereeError, ValueError, TypeError) as error:
            yield f"No more could be read of what was played since the backup: {error}"


def _find_pictures(database: Path, backup: Path | None = None) -> int:
    """Those that are missing may have been set aside, or be in a later backup beside this one."""
    set_aside = _set_aside(database)
    neighbours = list(backup.resolve().parent.glob(f"*/{DATABASE_NAME}")) if backup else []
    with Log(database, create=False) as log:
        log.allow_damaged_text()
        missing = [exhibit for exhibit in exhibits(log) if not exhibit.path.exists()]
    count = 0
    for exhibit in missing:
        for other in (*set_aside, *neighbours):
            spare = exhibit._replace(
                path=place_beside(exhibit.path, database, other), required=True
            )
            if exhibit.path.exists() or spare.fault():
                continue
            if other in set_aside:
                exhibit.path.parent.mkdir(parents=True, exist_ok=True)
                move(spare.path, exhibit.path)
            else:
                copy_whole(spare.path, exhibit.path)
            count += 1
    return count
