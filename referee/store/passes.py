"""Who may do what."""

from secrets import token_urlsafe
from typing import NamedTuple

from referee.entries import Role
from referee.store.database import Database
from referee.store.tables import Tables

_KEY_BYTES = 18
_THE_DIRECTOR = 0  # as a holder
_WITH_NAMES = """
select role, holder, key, coalesce(tables.name, players.name, '') as name,
coalesce(tables.retired, 0) from passes
left join tables on role in ('table', 'station') and tables.id = holder
left join players on role = 'player' and players.id = holder
"""


class Pass(NamedTuple):
    """A secret key to one role: the director's, a table's, its station's or a player's."""

    role: Role
    holder: int  # the id of the table or the player
    key: str
    name: str  # the holder's
    is_retired: bool = False  # it is of a table that is no longer used


class Passes:
    """The `passes` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def grant(self, role: Role, holder: int = _THE_DIRECTOR) -> Pass:
        """The holder's pass, which is made if there is none."""
        row = {"role": role.value, "holder": holder, "key": token_urlsafe(_KEY_BYTES)}
        with self._database.writing() as db:
            db.table("passes").insert(row, ignore=True)
        (granted,) = self._where("role = ? and holder = ?", role.value, holder)
        return granted

    def for_table_named(self, name: str) -> Pass:
        """A table that is new to the club is added, and so every table has a pass."""
        return self.grant(Role.TABLE, Tables(self._database).find_or_add(name))

    def renew(self, old: Pass) -> Pass:
        """Whoever has the old key is shut out."""
        new = old._replace(key=token_urlsafe(_KEY_BYTES))
        with self._database.writing() as db:
            db.table("passes").update((old.role.value, old.holder), {"key": new.key})
        return new

    def with_key(self, key: str) -> Pass | None:
        found = self._where("key = ?", key)
        return found[0] if found else None

    def held_by(self, role: Role, holder: int) -> Pass | None:
        found = self._where("role = ? and holder = ?", role.value, holder)
        return found[0] if found else None

    def of(self, role: Role) -> dict[int, Pass]:
        """By holder."""
        return {found.holder: found for found in self._where("role = ?", role.value)}

    def _where(self, where: str, *values: object) -> list[Pass]:
        with self._database.reading() as db:
            rows = db.execute(f"{_WITH_NAMES} where {where} order by holder", values)
            return [Pass(Role(role), *columns) for role, *columns in rows]
