"""The club's tables, and what is remembered of each one's camera."""

from itertools import count
from typing import NamedTuple

from referee.store.database import Database


class ClubTable(NamedTuple):
    """One of the club's card tables."""

    id: int
    name: str
    camera: str | None
    placing: str | None  # of the seats and the trick area


class Tables:
    """The `tables` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[int, ClubTable]:
        with self._database.reading() as db:
            rows = db.execute("select id, name, camera, placing from tables order by id")
            return {table.id: table for table in map(ClubTable._make, rows)}

    def find_or_add(self, name: str) -> int:
        with self._database.writing() as db:
            return int(db.table("tables").lookup({"name": name}))

    def next_name(self) -> str:
        """The lowest number that is no table's name."""
        names = {table.name for table in self.all().values()}
        return next(str(number) for number in count(1) if str(number) not in names)

    def change(self, table: int, **columns: str | None) -> None:
        with self._database.writing() as db:
            db.table("tables").update(table, columns)
