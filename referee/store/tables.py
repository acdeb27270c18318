"""The club's tables, and what is remembered of each one's camera."""

from itertools import count
from typing import NamedTuple

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.database import Database
from referee.table_names import are_one_table


class ClubTable(NamedTuple):
    """One of the club's card tables."""

    id: int
    name: str
    camera: str | None
    placing: str | None  # of the seats and the trick area
    retired: bool = False


class Tables:
    """The `tables` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[int, ClubTable]:
        with self._database.reading() as db:
            rows = db.execute("select id, name, camera, placing, retired from tables order by id")
            return {table.id: table for table in map(ClubTable._make, rows)}

    def in_use(self) -> dict[int, ClubTable]:
        return {id_: table for id_, table in self.all().items() if not table.retired}

    def find_or_add(self, name: str) -> int:
        """A table that was retired is brought back."""
        with self._database.writing() as db:
            found = self._named(name)
            id_ = found.id if found else int(db.table("tables").lookup({"name": name}))
            if found and found.retired:
                db.table("tables").update(id_, {"retired": False})
            return id_

    def next_name(self) -> str:
        """The lowest number that is no table's name."""
        return next(str(number) for number in count(1) if not self._named(str(number)))

    def rename(self, table: int, name: str) -> None:
        with self._database.writing() as db:
            other = self._named(name)
            if other and other.id != table:
                raise RefereeError(Message("another table has that name"))
            db.table("tables").update(table, {"name": name})

    def change(self, table: int, **columns: str | bool | None) -> None:
        with self._database.writing() as db:
            db.table("tables").update(table, columns)

    def _named(self, name: str) -> ClubTable | None:
        """The very name comes first, as a club may have had both "1" and "Table 1"."""
        alike = [table for table in self.all().values() if are_one_table(table.name, name)]
        return min(alike, key=lambda table: table.name != name, default=None)
