"""Finds out whether anything stored has been changed or removed."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from referee.entries import EVERY_STILL
from referee.store.database import DamagedError
from referee.store.folder import video_folder
from referee.store.log import Log
from referee.store.rows import CAMERA, Row, chain_hash, detail_of
from referee.store.seals import Seal
from referee.store.stills import Stills

_OWNER_CHANGED = """
select match from events join matches on matches.id = match
where position = 1 and json_valid(detail) and json_extract(detail, '$.owner') is not owner
"""
_ONLY_IN_THE_INDEX = """
select match, position from events indexed by sqlite_autoindex_events_1
except select match, position from events not indexed
"""
_ABOUT_FILES = "author = 'camera' or kind in ('video', 'pruned')"


class Exhibit(NamedTuple):
    """A file of evidence, as the log describes it."""

    match: int
    path: Path
    sha256: str  # empty once the log has recorded its pruning
    required: bool = True  # format 2 let a club delete its stills

    def fault(self) -> str:
        try:
            with self.path.open("rb") as file:
                same = hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except FileNotFoundError:
            return f"{self.path} is missing" if self.required else ""
        return "" if same else f"{self.path} was changed"


def faults(log: Log) -> dict[int, str]:
    """The first thing wrong with each match that is not as it was stored."""
    log.check_whole()
    found = broken_chains(log) or _changed_behind_the_index(log)
    doubted = {exhibit: fault for exhibit in exhibits(log) if (fault := exhibit.fault())}
    if doubted:
        for exhibit in exhibits(log):  # again, as a server may have pruned some meanwhile
            if exhibit in doubted:
                found.setdefault(exhibit.match, doubted[exhibit])
    return dict(sorted(found.items()))


def broken_chains(log: Log) -> dict[int, str]:
    """What is wrong with the events of each match, leaving aside its files."""
    seals: dict[int, list[Seal]] = defaultdict(list)
    for match, seal in log.seals.all():  # first, so that a running server can only be ahead of them
        seals[match].append(seal)
    found: dict[int, str] = {}
    with log.reading() as db:
        heads = {row["id"]: Seal.of(row) for row in db.table("matches").rows}
        rows = db.table("events").rows_where(order_by="match, position")
        for match, events in groupby(rows, itemgetter("match")):
            found[match] = _chain_fault(events, heads.get(match), seals.get(match, ()))
        for (match,) in db.execute(_OWNER_CHANGED):
            found[match] = found[match] or "whose it is was changed"
    sealed = {match for match, own in seals.items() if any(seal.length for seal in own)}
    implied = {match - 1 for match in heads if match > 1}  # as they are numbered in order
    for match in (sealed | implied | heads.keys()) - found.keys():
        found[match] = "it is missing from the database"
    if log.seals.folder.exists():
        for match in heads.keys() - seals.keys():
            if not (found[match] or log.seals.of(match)):
                found[match] = f"its last hash is missing from {log.seals.folder}"
    return {match: fault for match, fault in found.items() if fault}


def _changed_behind_the_index(log: Log) -> dict[int, str]:
    """A chain is read through the index, which hides a change to a row's match or position."""
    try:
        log.check_whole(with_indexes=True)
    except DamagedError:
        with log.reading() as db:
            changed = db.execute(_ONLY_IN_THE_INDEX).fetchall()
        if not changed:
            raise
        return {match: f"event {position} was changed or removed" for match, position in changed}
    return {}


def is_sound(log: Log, match: int) -> bool:
    """For one match of a file that may be too damaged to be read through."""
    with log.reading() as db:
        head = Seal.of(db.table("matches").get(match))
        events = db.table("events").rows_where("match = ?", [match], order_by="position")
        return not _chain_fault(events, head, ())


def _chain_fault(events: Iterable[Row], head: Seal | None, seals: Collection[Seal]) -> str:
    reached = Seal()
    unmet = {seal for seal in seals if seal.length}
    for row in events:
        reached = Seal(reached.length + 1, chain_hash(reached.hash, row))
        if reached.hash != row["hash"]:
            return f"event {reached.length} was changed or removed"
        unmet.discard(reached)
    if head is None:
        return "it is missing from the list of matches"
    if any(seal.length > reached.length for seal in (head, *unmet)):
        return f"its events after {reached.length} are missing"
    return "its events were rewritten" if unmet or head != reached else ""


def exhibits(log: Log) -> list[Exhibit]:
    """Every file that the log vouches for, and has not recorded the pruning of."""
    found = []
    with log.reading() as db:
        rows = db.table("events").rows_where(_ABOUT_FILES, order_by="match, position")
        for _, events in groupby(rows, itemgetter("match")):
            found += _exhibits_of_one_match(events, log.path)
    return found


def erased(log: Log) -> set[Path]:
    """The files that the log once vouched for, and has recorded the pruning of."""
    stills = Stills(log.path)
    with log.reading() as db:
        rows = db.table("events").rows_where(_ABOUT_FILES)
        named = {found.path for row in rows if (found := _named_in(row, log.path, stills))}
    return named - {exhibit.path for exhibit in exhibits(log)}


def _exhibits_of_one_match(events: Iterable[Row], database: Path) -> list[Exhibit]:
    stills = Stills(database)
    latest: dict[Path, Exhibit] = {}
    for row in events:
        exhibit = _named_in(row, database, stills)
        if exhibit and exhibit.path.name == EVERY_STILL:
            latest = {path: kept for path, kept in latest.items() if path.suffix != ".jpg"}
        elif exhibit:
            latest[exhibit.path] = exhibit
    return [exhibit for exhibit in latest.values() if exhibit.sha256]


def _named_in(row: Row, database: Path, stills: Stills) -> Exhibit | None:
    try:
        detail = detail_of(row)
        if row["author"] != CAMERA:
            path = video_folder(database, row["match"]) / Path(detail["name"]).name
            return Exhibit(row["match"], path, detail.get("sha256", ""))
        name = detail.get("picture") or detail.get("still")
        if name and name.isalnum():
            return Exhibit(row["match"], stills.path(name), name, required="picture" in detail)
    except (LookupError, ValueError, TypeError, AttributeError):
        pass  # its chain shows that it was changed
    return None


def match_with_hash(log: Log, prefix: str) -> int | None:
    query = "select match from events where substr(hash, 1, ?) = ? limit 1"
    with log.reading() as db:
        row = db.execute(query, [len(prefix), prefix]).fetchone()
    return int(row[0]) if row else None
