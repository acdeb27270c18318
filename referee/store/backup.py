"""Copies a club's matches, evidence and taught packs to a folder."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from referee.errors import RefereeError
from referee.store.busy_files import move
from referee.store.checking import faults
from referee.store.folder import beside, copy_missing, data_folder, dated_folder_beside
from referee.store.log import Log
from referee.store.seals import Seal, Seals

DATABASE_NAME = "matches.db"  # in a backup, whatever the club's own is called
PACKS = "packs"


class BackedUp(NamedTuple):
    """What a new backup holds."""

    matches: int
    faults: dict[int, str]  # by match


def back_up(database: Path, folder: Path) -> BackedUp:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RefereeError(f"{folder} is in use; a backup needs a new or an empty folder")
    with Log(database, create=False) as log:
        log.check_whole()
        with appearing_whole(folder) as partial:
            copy = partial / DATABASE_NAME
            # Video goes before the log in case some is being pruned, and again after it for what
            # has just been closed.
            copy_missing(beside(database, "video"), beside(copy, "video"), "*.mp4")
            count = copy_matches(log, copy)
            copy_pictures(database, copy)
            copy_packs_into(partial)
    with Log(folder / DATABASE_NAME, create=False) as copied:
        copied.allow_damaged_text()
        return BackedUp(count, faults(copied))


@contextmanager
def appearing_whole(folder: Path) -> Iterator[Path]:
    """Gives a folder to fill, which takes this one's name only once it is whole."""
    target = folder.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = dated_folder_beside(target, "partial")
    try:
        yield partial
        with suppress(FileNotFoundError):
            target.rmdir()
        move(partial, target)
    except BaseException:
        shutil.rmtree(partial, ignore_errors=True)
        raise


def copy_matches(log: Log, target: Path) -> int:
    """The database and its seals. Returns how many matches were copied."""
    copy_missing(log.seals.folder, Seals(target).folder)  # first, so as not to be ahead of the log
    log.copy_to(target)
    with Log(target) as copy, copy.reading() as db:
        copy.allow_damaged_text()
        for row in db.table("matches").rows:
            if not copy.seals.has_events(row["id"]):
                copy.seals.write(row["id"], Seal.of(row))
        return db.table("matches").count


def copy_pictures(database: Path, target: Path) -> None:
    for evidence in ("stills", "video"):
        copy_missing(beside(database, evidence), beside(target, evidence))


def copy_packs_into(backup: Path) -> None:
    copy_missing(data_folder() / PACKS, backup / PACKS)


def count_of_matches(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"
