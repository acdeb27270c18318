"""The club's players. A name becomes an id here and nowhere else."""

import re
from collections.abc import Iterable
from secrets import token_hex
from typing import NamedTuple

import sqlite_utils

from referee.rules.setup import clean_name
from referee.store.database import Database
from referee.store.shapes import to_json

_TAG = re.compile(r"Player [0-9a-f]{6}")
_NOT_PLAIN = "name glob '*[^ -~]*'"
_KNOWN_AS = """
select asked.id, known.id, known.name from players as asked
join players as known on known.id = coalesce(asked.same_as, asked.id)
where asked.id in (select value from json_each(?))
"""


class Identity(NamedTuple):
    """A player's id and name."""

    id: int
    name: str


def find_player(db: sqlite_utils.Database, name: str) -> int | None:
    if row := db.execute("select id from players where name = ?", [name]).fetchone():
        return int(row[0])
    # An earlier release kept a name just as it was typed.
    others = db.execute(f"select id, name from players where {_NOT_PLAIN} order by id")
    return next((int(id_) for id_, other in others if clean_name(other) == name), None)


def find_or_add_player(db: sqlite_utils.Database, name: str) -> int:
    return find_player(db, name) or int(db.table("players").insert({"name": name}).last_pk or 0)


def known_as(db: sqlite_utils.Database, player_ids: Iterable[int]) -> dict[int, Identity]:
    """Who each of these players is now. One who was merged into another is that other."""
    rows = db.execute(_KNOWN_AS, [to_json(list(player_ids))])
    return {asked_id: Identity(id_, name) for asked_id, id_, name in rows}


def new_tag() -> str:
    """What takes the place of a name that is deleted."""
    return f"Player {token_hex(3)}"


def is_tag(name: str) -> bool:
    return bool(_TAG.fullmatch(name))


class Players:
    """The `players` table, for a caller that has no transaction of its own."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, name: str) -> int | None:
        with self._database.reading() as db:
            return find_player(db, name)

    def find_or_add(self, name: str) -> int:
        with self._database.writing() as db:
            return find_or_add_player(db, name)

    def names(self, player_ids: Iterable[int]) -> dict[int, str]:
        with self._database.reading() as db:
            return {id_: known.name for id_, known in known_as(db, player_ids).items()}
