"""How the camera did in each of the club's matches. All of it can be worked out again."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from referee.store.log import Log, MatchRow

Counts = tuple[int, int, int, int]  # a deal's number, and its cards read, corrected and asked about
_CURRENT = "camera_tallies join matches on id = match and hash = last_hash"
_UNCOUNTED = """select id from matches left join camera_tallies on match = id
    where +owner is null and hash is not last_hash order by id desc"""
_BY_TABLE = f"""select at_table, sum(deals), sum(read), sum(corrected), sum(asked)
    from {_CURRENT} where deals and started >= ? group by +at_table order by at_table"""
_TROUBLED = f"select match, by_deal from {_CURRENT} where corrected or asked order by match desc"


class TableTotal(NamedTuple):
    """Over the filmed deals at one table, or over those that were at none."""

    table: int | None
    deals: int
    read: int
    corrected: int
    asked: int


class CameraTallies:
    """A row counts only while its match has the hash that it had when it was counted."""

    def __init__(self, log: Log) -> None:
        self._log = log

    def uncounted(self) -> list[int]:
        """The club's matches that are new or have changed, the newest first."""
        with self._log.reading() as db:
            return [match for (match,) in db.execute(_UNCOUNTED)]

    def keep(self, match: MatchRow, deals: Sequence[Counts]) -> None:
        row = {"match": match.id, "hash": match.last_hash, "deals": len(deals)}
        for place, name in enumerate(("read", "corrected", "asked"), 1):
            row[name] = sum(deal[place] for deal in deals)
        with self._log.writing() as db:
            db.table("camera_tallies").insert(row | {"by_deal": json.dumps(deals)}, replace=True)

    def by_table(self, since: datetime | None = None) -> list[TableTotal]:
        earliest = since.astimezone(UTC).isoformat() if since else ""
        with self._log.reading() as db:
            return [TableTotal(*row) for row in db.execute(_BY_TABLE, [earliest])]

    def troubled(self, count: int) -> dict[int, list[Counts]]:
        """The deals of the latest matches that had a correction or a question."""
        with self._log.reading() as db:
            rows = db.execute(f"{_TROUBLED} limit ?", [count]).fetchall()
        return {match: [*map(tuple, json.loads(by_deal))] for match, by_deal in rows}
