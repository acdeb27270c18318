"""Entries as rows of the `events` table. docs/storage.md describes them."""

import hashlib
import json
from typing import Any, NamedTuple

from referee.cards import Card
from referee.entries import Author, Body, Entry, Filed, Role, Settled, Tap
from referee.events import Event
from referee.observations import Observation, Seen
from referee.store import deal_shapes
from referee.store.event_shapes import FLAT, By, Line, Report
from referee.store.shapes import Detail, Shape

Row = dict[str, Any]
_CAMERA, _RECORD = "camera", "record"  # authors that are no person
_HASHED = ("match", "position", "id", "author", "time", "kind", "seat", "card", "detail")
_IN_COLUMNS = ("verb", "seat", "card", "entry")  # of a line


class Fields(NamedTuple):
    """The columns of a row that say what happened."""

    author: str
    kind: str
    seat: str | None
    card: Card | None
    detail: Detail

    @classmethod
    def of(cls, author: str, shape: Shape) -> "Fields":
        return cls(author, shape.tag(), None, None, shape.detail())

    def columns(self) -> Row:
        detail = json.dumps(self.detail, ensure_ascii=False)
        return self._asdict() | {"card": str(self.card) if self.card else None, "detail": detail}


def chain_hash(previous: str, row: Row) -> str:
    text = json.dumps([previous, *(row[column] for column in _HASHED)], default=repr)
    return hashlib.sha256(text.encode()).hexdigest()


def fields_of(entry: Entry) -> Fields:
    by = entry.by
    fields = _fields(entry.body, by.role.value)
    if signed := By(by.name, by.why, by.keeps).detail():
        fields.detail["by"] = signed
    return fields


def entry_of(row: Row) -> Entry:
    detail = json.loads(row["detail"])
    signed = By.read(detail.pop("by")) if "by" in detail else By()
    role = Role.TABLE if row["author"] in (_CAMERA, _RECORD) else Role(row["author"])
    by = Author(role, signed.name, signed.why, signed.keeps)
    return Entry(row["id"], _body(row, detail), by, row["time"])


def _fields(body: Body, author: str) -> Fields:
    match body:
        case Observation():
            detail = Report.of(body).detail()
            return Fields(_CAMERA, body.kind.value, body.seat, body.likeliest, detail)
        case Tap():
            return _line_fields(author, body.event, Line.of(body))
        case Event():
            return _line_fields(_RECORD, body, Line.of(body))
        case Settled():
            return Fields.of(author, deal_shapes.Settled.of(body))
        case Filed():
            return Fields.of(author, deal_shapes.Filed.of(body))
    return Fields.of(author, FLAT.shape_of(body))


def _line_fields(author: str, event: Event, line: Line) -> Fields:
    detail = {key: part for key, part in line.detail().items() if key not in _IN_COLUMNS}
    return Fields(author, event.verb.value, event.seat or None, event.card, detail)


def _body(row: Row, detail: Detail) -> Body:
    kind = row["kind"]
    if row["author"] == _CAMERA:
        return Report.read(detail).observation(Seen(kind))
    if kind == deal_shapes.Settled.tag():
        return deal_shapes.Settled.read(detail).body()
    if kind == deal_shapes.Filed.tag():
        return deal_shapes.Filed.read(detail).body()
    if kind in FLAT:
        flat: Body = FLAT.read(kind, detail)
        return flat
    line = Line.read(detail | {"verb": kind, "seat": row["seat"] or "", "card": row["card"] or ""})
    return line.event() if line.deal is None else line.tap()
