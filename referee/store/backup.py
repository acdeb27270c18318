"""Copies a club's matches and evidence to a folder, and brings back what has since been lost."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from referee.errors import RefereeError
from referee.store.checking import broken_chains, exhibits, faults
from referee.store.database import DamagedError
from referee.store.folder import beside, data_folder, dated_folder_beside, move_evidence
from referee.store.log import Log
from referee.store.seals import Seal, Seals
from referee.store.settings import Settings

_NAME = "matches.db"


def back_up(database: Path, folder: Path) -> tuple[int, dict[int, str]]:
    """Returns how many matches it holds, and their faults. The folder appears once it is whole."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RefereeError(f"{folder} is in use; a backup needs a new or an empty folder")
    with Log(database, create=False) as log:
        log.check_whole()
        folder.resolve().parent.mkdir(parents=True, exist_ok=True)
        partial = dated_folder_beside(folder.resolve(), "partial")
        try:
            count = _copy_all(log, partial / _NAME)
            _copy_missing(data_folder() / "packs", partial / "packs")
            with suppress(FileNotFoundError):
                folder.resolve().rmdir()
            partial.rename(folder.resolve())
        except BaseException:
            shutil.rmtree(partial, ignore_errors=True)
            raise
    with Log(folder / _NAME, create=False) as copy:
        return count, faults(copy)


def restore(folder: Path, database: Path) -> Iterator[str]:
    """Yields what was done. Nothing that has been played since the backup is touched."""
    if not (folder / _NAME).is_file():
        raise RefereeError(f"{folder} is not a backup: it has no {_NAME}")
    with Log(folder / _NAME, create=False) as backup:
        backup.check_whole()
        try:
            if database.exists():
                with Log(database) as log:
                    log.check_whole()
                    yield from _mend(log, backup)
            else:
                yield from _replace(database, backup)
        except DamagedError:
            yield from _replace(database, backup)
    _copy_missing(folder / "packs", data_folder() / "packs")


def _copy_all(log: Log, copy: Path) -> int:
    # The seals go first, as they must not be ahead of the log. Video goes before it in case some
    # is being pruned, and again after it for what has just been closed.
    _copy_missing(log.seals.folder, Seals(copy).folder)
    _copy_missing(beside(log.path, "video"), beside(copy, "video"), "*.mp4")
    log.copy_to(copy)
    for what in ("stills", "video"):
        _copy_missing(beside(log.path, what), beside(copy, what))
    with Log(copy) as copied, copied.reading() as db:
        for match in db.table("matches").rows:
            if not (copied.seals.of(match["id"]) or Seal()).length:
                copied.seals.write(match["id"], Seal(match["length"], match["last_hash"]))
        return db.table("matches").count


def _copy_missing(source: Path, target: Path, named: str = "*") -> None:
    for path in source.rglob(named):
        if path.is_file() and not (copy := target / path.relative_to(source)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):  # a recording that was closed meanwhile
                shutil.copy2(path, copy)


def _replace(database: Path, backup: Log) -> Iterator[str]:
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(beside(database, "lock"), timeout=0):
            fresh = dated_folder_beside(database, "restoring")
            count = _copy_all(backup, fresh / database.name)
            old = [database.with_name(database.name + end) for end in ("", "-wal", "-shm")]
            if database.exists() or Seals(database).folder.exists():
                move_evidence(database, aside := dated_folder_beside(database, "earlier"))
                for path in filter(Path.exists, old):
                    path.rename(aside / path.name)
                yield f"What was left of {database} was moved to {aside}"
            move_evidence(fresh / database.name, database.parent)
            (fresh / database.name).rename(database)
            shutil.rmtree(fresh)
    except Timeout as error:
        raise RefereeError(f"{database} is damaged; stop its server, then restore") from error
    yield f"{database} now holds the backup's {count} match{'es' * (count != 1)}"


def _mend(log: Log, backup: Log) -> Iterator[str]:
    if Settings(log).get("club") != Settings(backup).get("club"):
        raise RefereeError(f"that backup is not of {log.path}; restore it to a new --db")
    with backup.reading() as db:
        saved = {row["id"] for row in db.table("matches").rows} - broken_chains(backup).keys()
    with log.reading() as db:
        sound = {row["id"] for row in db.table("matches").rows} - broken_chains(log).keys()
    forked = {match for match in saved if _has_forked(log, backup, match, match in sound)}
    for match in sorted(forked):
        yield f"match {match} has changed since, and is left; a new --db would show the backup's"
    lost = sorted(saved - sound - forked)
    aside = dated_folder_beside(log.path, "before-restore")
    if lost:
        log.copy_to(aside / log.path.name)
    for match in lost:
        _put_back(log, backup, match)
        yield f"match {match} was brought back"
    yield from _put_back_tournaments(log, backup)
    spares = {exhibit.sha256: exhibit for exhibit in exhibits(backup)}
    for exhibit in exhibits(log):
        if (spare := spares.get(exhibit.sha256)) and exhibit.fault() and not spare.fault():
            exhibit.path.parent.mkdir(parents=True, exist_ok=True)
            if exhibit.path.exists():
                exhibit.path.rename(aside / f"{exhibit.match}-{exhibit.path.name}")
            shutil.copy2(spare.path, exhibit.path)
            yield f"{exhibit.path} was brought back"
    if any(aside.iterdir()):
        yield f"What was replaced is kept in {aside}"
    else:
        aside.rmdir()


def _put_back_tournaments(log: Log, backup: Log) -> Iterator[str]:
    """Steps that are missing, of a tournament that is the same one."""
    with backup.reading() as saved, log.writing() as db:
        before = db.table("steps").count
        db.table("tournaments").insert_all(saved.table("tournaments").rows, ignore=True)
        for row in saved.table("tournaments").rows:
            if db.table("tournaments").get(row["id"]) == row:
                steps = saved.table("steps").rows_where("tournament = ?", [row["id"]])
                db.table("steps").insert_all(steps, ignore=True)
        lost = db.table("steps").count - before
    if lost:
        yield f"{lost} steps of tournaments were brought back"


def _has_forked(log: Log, backup: Log, match: int, sound: bool) -> bool:
    """Whether something else now stands where one of the backup's events was."""
    ids = f"select position, id from events where match = ? {'and position = 1' * sound}"
    with backup.reading() as saved, log.reading() as db:
        then = dict(saved.execute(ids, [match]))
        return any(then.get(position, id_) != id_ for position, id_ in db.execute(ids, [match]))


def _put_back(log: Log, backup: Log, match: int) -> None:
    """Events that came after the backup are left, and chain on from it again."""
    with backup.reading() as saved, log.writing() as db:
        for table in ("players", "tables"):
            db.table(table).insert_all(saved.table(table).rows, ignore=True)
        head = saved.table("matches").get(match)
        db.table("matches").insert(head | {"camera": None}, ignore=True)
        db.table("matches").update(match, {"owner": head["owner"]})
        db.table("seats").insert_all(
            saved.table("seats").rows_where("match = ?", [match]), replace=True
        )
        events = saved.table("events").rows_where("match = ?", [match])
        db.table("events").insert_all(events, replace=True)
        (last,) = db.table("events").rows_where("match = ?", [match], "position desc", limit=1)
        moved = {"length": last["position"], "last_hash": last["hash"], "settled": False}
        db.table("matches").update(match, moved)
    if not log.seals.of(match):
        log.seals.write(match, Seal(head["length"], head["last_hash"]))
