"""How the camera did in each of the club's matches. All of it can be worked out again."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from referee.store.log import Log, MatchRow
from referee.store.shapes import to_json

Counts = tuple[int, int, int, int]  # a deal's number, and its cards read, corrected and asked about
_CURRENT = "camera_tallies join matches on id = match and hash = last_hash"
# A plus sign before a column keeps SQLite from using that column's index, which is slower here.
_UNCOUNTED = """select id from matches left join camera_tallies on match = id
    where +owner is null and hash is not last_hash order by id desc"""
_BY_TABLE = f"""select at_table, sum(deals), sum(read), sum(corrected), sum(asked)
    from {_CURRENT} where deals and started >= ? group by +at_table order by at_table"""
_TROUBLED = f"""select match, by_deal from {_CURRENT}
    where corrected or asked order by match desc limit ?"""


class TableTotal(NamedTuple):
    """The sums over the filmed deals at one table, or over those that were at none."""

    table: int | None
    deals: int
    read: int
    corrected: int
    asked: int


class CameraTallies:
    """The `camera_tallies` table. A row counts only while its match has the same last hash."""

    def __init__(self, log: Log) -> None:
        self._log = log

    def uncounted(self) -> list[int]:
        """The club's matches that are new or have changed, the newest first."""
        with self._log.reading() as db:
            return [match for (match,) in db.execute(_UNCOUNTED)]

    def keep(self, match: MatchRow, deals: Sequence[Counts]) -> None:
        row = {
            "match": match.id,
            "hash": match.last_hash,
            "deals": len(deals),
            "read": sum(read for _, read, _, _ in deals),
            "corrected": sum(corrected for _, _, corrected, _ in deals),
            "asked": sum(asked for _, _, _, asked in deals),
            "by_deal": to_json(deals),
        }
        with self._log.writing() as db:
            db.table("camera_tallies").insert(row, replace=True)

    def by_table(self, since: datetime | None = None) -> list[TableTotal]:
        earliest = since.astimezone(UTC).isoformat() if since else ""
        with self._log.reading() as db:
            return [TableTotal(*row) for row in db.execute(_BY_TABLE, [earliest])]

    def troubled(self, count: int) -> dict[int, list[Counts]]:
        """The deals of the latest matches that had a correction or a question."""
        with self._log.reading() as db:
            rows = db.execute(_TROUBLED, [count]).fetchall()
        return {match: msgspec.json.decode(deals, type=list[Counts]) for match, deals in rows}
