"""Puts back into a database that still opens whatever it has lost since a backup."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
import sqlite_utils

from referee.errors import RefereeError
from referee.store.busy_files import move
from referee.store.checking import broken_chains, exhibits, is_sound
from referee.store.folder import copy_whole, dated_folder_beside
from referee.store.log import Log
from referee.store.players import find_or_add_player, is_tag
from referee.store.rows import Row
from referee.store.seals import Seal
from referee.store.settings import Settings
from referee.store.shapes import to_json

_STEPS_WITH_PLAYERS = ("entered", "renamed")
_OF_THE_CLUB = ("players", "tables", "seasons", "nights", "puzzles", "told_trumps")


def mend(log: Log, backup: Log) -> Iterator[str]:
    """Yields what was done."""
    if Settings(log).club_id != Settings(backup).club_id:
        raise RefereeError(f"that backup is not of {log.path}; restore it to a new --db")
    saved = _sound_matches(backup)
    sound = _sound_matches(log)
    forked = {match for match in saved if _has_forked(log, backup, match, match in sound)}
    for match in sorted(forked):
        yield f"match {match} has changed since, and is left; a new --db would show the backup's"
    lost = sorted(saved - sound - forked)
    aside = dated_folder_beside(log.path, "before-restore")
    if lost:
        log.copy_to(aside / log.path.name)
    _put_back_the_club(log, backup)
    for match in lost:
        _put_back_match(log, backup, match)
        yield f"match {match} was brought back"
    if step_count := _put_back_tournaments(log, backup):
        yield f"{step_count} steps of tournaments were brought back"
    yield from _put_back_evidence(log, backup, aside)
    if any(aside.iterdir()):
        yield f"What was replaced is kept in {aside}"
    else:
        aside.rmdir()


def salvage(log: Log, damaged: Log) -> Iterator[str]:
    """Adds to a restored database what was played since its backup, where that can be read."""
    restored = {row.id: row for row in log.matches("true")}
    with damaged.reading() as db:
        lengths = dict(db.execute("select id, length from matches"))
    if sum(lengths.values()) < sum(row.length for row in restored.values()):
        return  # it is older than the backup
    for name in (*_OF_THE_CLUB, "passes", "presets", "settings"):
        with suppress(RefereeError), damaged.reading() as later, log.writing() as db:
            db.table(name).insert_all(later.table(name).rows, replace=True)
    for match, length in sorted(lengths.items()):
        row = restored.get(match)
        if row and row.length >= length:
            continue
        is_saved = False
        with suppress(RefereeError):
            if is_sound(damaged, match) and not (row and _has_forked(log, damaged, match, False)):
                _put_back_match(log, damaged, match)
                is_saved = True
        fate = "was saved" if is_saved else "could not be saved"
        yield f"what was played in match {match} since the backup {fate}"
    _put_back_tournaments(log, damaged)


def _sound_matches(log: Log) -> set[int]:
    with log.reading() as db:
        return {row["id"] for row in db.table("matches").rows} - broken_chains(log).keys()


def _has_forked(log: Log, backup: Log, match: int, is_whole: bool) -> bool:
    """Whether something else now stands where one of the backup's events was.

    An event that differs in only its id, or only its hash, is the same one damaged.
    """
    query = "select position, id, hash from events where match = ?"
    if is_whole:
        query += " and position = 1"  # only whether it is the same match is left to ask
    with backup.reading() as saved, log.reading() as db:
        saved_events = {position: marks for position, *marks in saved.execute(query, [match])}
        return any(
            position in saved_events and set(marks).isdisjoint(saved_events[position])
            for position, *marks in db.execute(query, [match])
        )


def _put_back_the_club(log: Log, backup: Log) -> None:
    with backup.reading() as saved, log.writing() as db:
        for name in _OF_THE_CLUB:
            db.table(name).insert_all(saved.table(name).rows, ignore=True)


def _put_back_match(log: Log, backup: Log, match: int) -> None:
    """Events that came after the backup are left, and chain on from it again."""
    with backup.reading() as saved, log.writing() as db:
        saved_row = saved.table("matches").get(match)
        db.table("matches").insert(saved_row | {"camera": None}, ignore=True)
        for name in ("seats", "events"):
            rows = saved.table(name).rows_where("match = ?", [match])
            db.table(name).insert_all(rows, replace=True)
        (last,) = db.table("events").rows_where("match = ?", [match], "position desc", limit=1)
        head = {"length": last["position"], "last_hash": last["hash"]}
        head |= {"settled": False, "result_kept": False}
        db.table("matches").update(match, head | {"owner": saved_row["owner"]})
        with suppress(RefereeError):  # an event that came after the backup may be damaged too
            log.relist(match)
    if not log.seals.of(match):
        log.seals.write(match, Seal.of(saved_row))


def _put_back_tournaments(log: Log, backup: Log) -> int:
    """Returns how many steps were missing. A tournament that is not the same one is left."""
    count = 0
    with backup.reading() as saved, log.writing() as db:
        db.table("tournaments").insert_all(saved.table("tournaments").rows, ignore=True)
        present = set(db.execute("select tournament, position from steps"))
        for tournament in saved.table("tournaments").rows:
            if db.table("tournaments").get(tournament["id"])["started"] != tournament["started"]:
                continue
            for step in saved.table("steps").rows_where("tournament = ?", [tournament["id"]]):
                if (step["tournament"], step["position"]) not in present:
                    db.table("steps").insert(_with_present_ids(db, saved, step))
                    count += 1
    return count


def _with_present_ids(db: sqlite_utils.Database, saved: sqlite_utils.Database, step: Row) -> Row:
    """A backup from before format 5 numbers its entered players by itself, when it is opened."""
    if step["kind"] not in _STEPS_WITH_PLAYERS:
        return step

    def present_id(saved_id: int) -> int:
        saved_name = saved.table("players").get(saved_id)["name"]
        for same_id in db.table("players").rows_where("id = ?", [saved_id]):
            if same_id["name"] == saved_name or is_tag(same_id["name"]):
                return saved_id  # so a name that has been deleted since stays deleted
        return find_or_add_player(db, saved_name)

    detail = msgspec.json.decode(step["detail"])
    detail["players"] = [present_id(player) for player in detail["players"]]
    if detail.get("named_after"):
        detail["named_after"] = present_id(detail["named_after"])
    return step | {"detail": to_json(detail)}


def _put_back_evidence(log: Log, backup: Log, aside: Path) -> Iterator[str]:
    spares = {exhibit.sha256: exhibit for exhibit in exhibits(backup)}
    for exhibit in exhibits(log):
        spare = spares.get(exhibit.sha256)
        if spare and exhibit.fault() and not spare.fault():
            if exhibit.path.exists():
                move(exhibit.path, aside / f"{exhibit.match}-{exhibit.path.name}")
            copy_whole(spare.path, exhibit.path)
            yield f"{exhibit.path} was brought back"
