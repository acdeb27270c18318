"""Entries as rows of the `events` table. docs/storage.md describes them.

Their text is the standard library's JSON. The hash is defined by its spacing and escapes, and it
reads any number that an earlier release may have stored, which msgspec's strict JSON does not.
"""

import hashlib
import json
from typing import Any, NamedTuple

from referee.cards import Card
from referee.entries import Author, Body, ChangeRequest, Entry, Filed, Role, Seating, Settled, Tap
from referee.events import Event
from referee.observations import Observation, Seen
from referee.store import deal_shapes, event_shapes
from referee.store.event_shapes import FLAT, By, Line, Report
from referee.store.shapes import Detail, Shape

Row = dict[str, Any]
# The authors that are no person.
CAMERA = "camera"
_RECORD = "record"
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
    author = entry.by
    fields = _fields(entry.body, author.role.value)
    if signature := By(author.name, author.why, author.keeps).detail():
        fields.detail["by"] = signature
    return fields


def detail_of(row: Row) -> Detail:
    detail: Detail = json.loads(row["detail"])
    return detail


def entry_of(row: Row) -> Entry:
    detail = detail_of(row)
    signature = By.read(detail.pop("by")) if "by" in detail else By()
    role = Role.TABLE if row["author"] in (CAMERA, _RECORD) else Role(row["author"])
    author = Author(role, signature.name, signature.why, signature.keeps)
    return Entry(row["id"], _body(row, detail), author, row["time"])


def _fields(body: Body, author: str) -> Fields:
    match body:
        case Observation():
            detail = Report.of(body).detail()
            return Fields(CAMERA, body.kind.value, body.seat, body.likeliest, detail)
        case Tap():
            return _line_fields(author, body.event, Line.of(body))
        case Event():
            return _line_fields(_RECORD, body, Line.of(body))
        case Settled():
            return Fields.of(author, deal_shapes.Settled.of(body))
        case Filed():
            return Fields.of(author, deal_shapes.Filed.of(body))
        case ChangeRequest():
            return Fields.of(author, event_shapes.ChangeRequest.of(body))
        case Seating():
            return Fields.of(author, event_shapes.Seating(body.deal, dict(body.players)))
    return Fields.of(author, FLAT.shape_of(body))


def _line_fields(author: str, event: Event, line: Line) -> Fields:
    detail = {key: part for key, part in line.detail().items() if key not in _IN_COLUMNS}
    return Fields(author, event.verb.value, event.seat or None, event.card, detail)


def _body(row: Row, detail: Detail) -> Body:
    kind = row["kind"]
    if row["author"] == CAMERA:
        return Report.read(detail).observation(Seen(kind))
    if kind == deal_shapes.Settled.tag():
        return deal_shapes.Settled.read(detail).body()
    if kind == deal_shapes.Filed.tag():
        return deal_shapes.Filed.read(detail).body()
    if kind == event_shapes.ChangeRequest.tag():
        return event_shapes.ChangeRequest.read(detail).body()
    if kind == event_shapes.Seating.tag():
        seating = event_shapes.Seating.read(detail)
        return Seating(seating.deal, seating.players)
    if kind in FLAT:
        flat: Body = FLAT.read(kind, detail)
        return flat
    line = Line.read(detail | {"verb": kind, "seat": row["seat"] or "", "card": row["card"] or ""})
    return line.event() if line.deal is None else line.tap()
