"""Who may do what. A pass is a secret key to one role: the director's, a table's, and so on."""

from secrets import token_urlsafe
from typing import NamedTuple

from referee.entries import Role
from referee.store.database import Database

_HOLDERS = {Role.TABLE: "tables", Role.STATION: "tables", Role.PLAYER: "players"}
_NAMED = """
select role, holder, key, coalesce(tables.name, players.name, '') as name from passes
left join tables on role in ('table', 'station') and tables.id = holder
left join players on role = 'player' and players.id = holder
"""


class Pass(NamedTuple):
    role: Role
    holder: int  # the id of a table or a player; 0 for the director
    key: str
    name: str


class Passes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def grant(self, role: Role, name: str = "") -> Pass:
        """The pass that goes with this name. It is made if there is none."""
        with self._database.writing() as db:
            holder = db.table(_HOLDERS[role]).lookup({"name": name}) if role in _HOLDERS else 0
            row = {"role": role.value, "holder": holder, "key": token_urlsafe(18)}
            db.table("passes").insert(row, ignore=True)
        return self._where("role = ? and holder = ?", role.value, holder)[0]

    def renew(self, old: Pass) -> Pass:
        """Whoever has the old key is shut out."""
        new = old._replace(key=token_urlsafe(18))
        with self._database.writing() as db:
            db.table("passes").update((old.role.value, old.holder), {"key": new.key})
        return new

    def with_key(self, key: str) -> Pass | None:
        return next(iter(self._where("key = ?", key)), None)

    def of(self, role: Role) -> dict[int, Pass]:
        return {one.holder: one for one in self._where("role = ?", role.value)}

    def _where(self, where: str, *values: object) -> list[Pass]:
        with self._database.reading() as db:
            rows = db.execute(f"{_NAMED} where {where} order by holder", values)
            return [Pass(Role(role), *rest) for role, *rest in rows]
