"""A table whose rows each hold one value as JSON, which is replaced whole when it changes."""

from collections.abc import Callable
from datetime import datetime
from typing import Generic, NamedTuple, TypeVar

import msgspec

from referee.store.database import Database
from referee.store.log import id_limit, now
from referee.store.shapes import Shape

_Value = TypeVar("_Value", bound=Shape)


class Document(NamedTuple, Generic[_Value]):
    """One row."""

    id: int
    started: datetime
    value: _Value


class Documents(Generic[_Value]):
    """The `seasons` table, or the `nights` table."""

    def __init__(self, database: Database, table: str, shape: type[_Value]) -> None:
        self._database = database
        self._table = table
        self._read: Callable[[str], _Value] = lambda text: shape.read(msgspec.json.decode(text))

    def add(self, value: _Value) -> int:
        with self._database.writing() as db:
            row = {"started": now(), "detail": value.json()}
            return int(db.table(self._table).insert(row).last_pk or 0)

    def replace(self, id_: int, value: _Value) -> None:
        with self._database.writing() as db:
            db.table(self._table).update(id_, {"detail": value.json()})

    def latest(self, count: int, before: int | None = None) -> list[Document[_Value]]:
        query = (
            f"select id, started, detail from {self._table} where id < ? order by id desc limit ?"
        )
        with self._database.reading() as db:
            rows = db.execute(query, [id_limit(before), count]).fetchall()
        return [
            Document(id_, datetime.fromisoformat(started), self._read(detail))
            for id_, started, detail in rows
        ]

    def get(self, id_: int) -> Document[_Value] | None:
        return next((found for found in self.latest(1, id_ + 1) if found.id == id_), None)
