"""Finds out whether anything stored has been changed or removed."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from referee.entries import EVERY_STILL
from referee.store.folder import video_folder
from referee.store.log import Log
from referee.store.rows import Row, chain_hash
from referee.store.seals import Seal
from referee.store.stills import Stills

_HIDDEN = """
select match from events join matches on matches.id = match
where position = 1 and json_valid(detail) and json_extract(detail, '$.owner') is not owner
"""


class Exhibit(NamedTuple):
    """A file of evidence, as the log describes it."""

    match: int
    path: Path
    sha256: str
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
    found = broken_chains(log)
    doubted = {exhibit: fault for exhibit in exhibits(log) if (fault := exhibit.fault())}
    for exhibit in exhibits(log) if doubted else ():  # less what a server has pruned meanwhile
        if exhibit in doubted:
            found.setdefault(exhibit.match, doubted[exhibit])
    return dict(sorted(found.items()))


def broken_chains(log: Log) -> dict[int, str]:
    seals: dict[int, list[Seal]] = {}
    for match, seal in log.seals.all():  # first, so that a running server can only be ahead of them
        seals.setdefault(match, []).append(seal)
    found, chained = {}, set()
    with log.reading() as db:
        heads = {r["id"]: Seal(r["length"], r["last_hash"]) for r in db.table("matches").rows}
        rows = db.table("events").rows_where(order_by="match, position")
        for match, events in groupby(rows, lambda row: row["match"]):
            chained.add(match)
            found[match] = _chain_fault(events, heads.get(match), seals.get(match, ()))
        for (match,) in db.execute(_HIDDEN):
            found[match] = found[match] or "whose it is was changed"
    sealed = {match for match, own in seals.items() if any(seal.length for seal in own)}
    skipped = {match - 1 for match in heads if match > 1}  # they are numbered in order
    found |= dict.fromkeys(
        (sealed | skipped | heads.keys()) - chained, "it is missing from the database"
    )
    for match in heads.keys() - seals.keys() if log.seals.folder.exists() else ():
        if not (found[match] or log.seals.of(match)):
            found[match] = f"its last hash is missing from {log.seals.folder}"
    return {match: fault for match, fault in found.items() if fault}


def _chain_fault(events: Iterable[Row], head: Seal | None, seals: Collection[Seal]) -> str:
    reached, unmet = Seal(), {seal for seal in seals if seal.length}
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
    stills, standing = Stills(log.path), []
    with log.reading() as db:
        wanted = "author = 'camera' or kind in ('video', 'pruned')"
        rows = db.table("events").rows_where(wanted, order_by="match, position")
        for _, events in groupby(rows, lambda row: row["match"]):
            found: dict[Path, Exhibit] = {}
            for exhibit in (one for row in events for one in _named_in(row, log.path, stills)):
                found[exhibit.path] = exhibit
                if exhibit.path.name == EVERY_STILL:
                    found = {path: one for path, one in found.items() if path.suffix != ".jpg"}
            standing += [exhibit for exhibit in found.values() if exhibit.sha256]
    return standing


def _named_in(row: Row, database: Path, stills: Stills) -> Iterator[Exhibit]:
    try:
        match, detail = row["match"], json.loads(row["detail"])
        if row["author"] != "camera":
            path = video_folder(database, match) / Path(detail["name"]).name
            yield Exhibit(match, path, detail.get("sha256", ""))
        elif (name := detail.get("picture") or detail.get("still")) and name.isalnum():
            yield Exhibit(match, stills.path(name), name, "picture" in detail)
    except (LookupError, ValueError, TypeError, AttributeError):
        return  # its chain shows that it was changed


def match_with_hash(log: Log, start: str) -> int | None:
    with log.reading() as db:
        rows = db.table("events").rows_where("substr(hash, 1, ?) = ?", [len(start), start], limit=1)
        return next((row["match"] for row in rows), None)
