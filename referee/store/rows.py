"""Entries as rows of the `events` table. docs/storage.md describes them."""

import hashlib
import json
from dataclasses import asdict
from typing import Any, NamedTuple, get_args

from referee.cards import Card
from referee.events import Event, Offence, Verb
from referee.table.entries import (
    Author,
    Body,
    Entry,
    Notice,
    Observation,
    Repair,
    Role,
    Seen,
    Tap,
    Undo,
)

Row = dict[str, Any]
_ALSO_SEEN = ("mark", "held", "marker")
_HASHED = ("match", "position", "id", "author", "time", "kind", "seat", "card", "detail")
# These are stored field by field, so their names and their fields' names are the format.
_PLAIN = {kind.__name__.lower(): kind for kind in (Undo, *get_args(Repair), *get_args(Notice))}


class Fields(NamedTuple):
    author: str
    kind: str
    seat: str | None
    card: Card | None
    detail: dict[str, Any]

    def columns(self) -> Row:
        detail = json.dumps(self.detail, ensure_ascii=False)
        return self._asdict() | {"card": str(self.card) if self.card else None, "detail": detail}


def chain_hash(previous: str, row: Row) -> str:
    text = json.dumps([previous, *(row[column] for column in _HASHED)], default=repr)
    return hashlib.sha256(text.encode()).hexdigest()


def fields_of(entry: Entry) -> Fields:
    fields, by = _fields(entry.body), entry.by
    signed = {name: part for name in ("name", "why", "keeps") if (part := getattr(by, name))}
    detail = fields.detail | ({"by": signed} if signed else {})
    return fields._replace(author=fields.author or by.role.value, detail=detail)


def entry_of(row: Row) -> Entry:
    detail = json.loads(row["detail"])
    signed = detail.pop("by", {})
    keeps = signed.get("keeps")
    role = Role.TABLE if row["author"] in ("camera", "record") else Role(row["author"])
    by = Author(role, signed.get("name", ""), signed.get("why", ""), keeps and tuple(keeps))
    return Entry(row["id"], _body(row, detail), by, row["time"])


def _fields(body: Body) -> Fields:
    if isinstance(body, Observation):
        cards = {str(card): chance for card, chance in body.cards.items()}
        seen = {"at": body.at, "cards": cards, "sides": dict(body.sides)}
        seen |= {name: part for name in _ALSO_SEEN if (part := getattr(body, name))}
        seen |= {"picture": body.still} if body.still else {}
        return Fields("camera", body.kind.value, body.side, body.likeliest, seen)
    if not isinstance(body, Tap | Event):
        return Fields("", type(body).__name__.lower(), None, None, asdict(body))
    event = body.event if isinstance(body, Tap) else body
    parts = {
        "suit": event.suit,
        "taken_back": str(event.taken_back or ""),
        "side": event.side,
        "number": event.number,
        "offence": event.offence,
        "words": event.words,
        "doubt": event.doubt,
    }
    detail: dict[str, Any] = {name: part for name, part in parts.items() if part}
    if event.at is not None:
        detail["at"] = event.at
    if isinstance(body, Tap):
        detail |= {"deal": body.deal, "trick": body.trick, "placed": body.placed}
        detail |= {"grounds": body.grounds} if body.grounds else {}
    author = "" if isinstance(body, Tap) else "record"
    return Fields(author, event.verb.value, event.seat or None, event.card, detail)


def _body(row: Row, detail: Row) -> Body:
    if row["kind"] in _PLAIN:
        plain: Body = _PLAIN[row["kind"]](**detail)
        return plain
    if row["author"] == "camera":
        cards = {Card.parse(card): chance for card, chance in detail["cards"].items()}
        also = {name: detail[name] for name in _ALSO_SEEN if name in detail}
        also["still"] = detail.get("picture") or detail.get("still", "")
        return Observation(Seen(row["kind"]), detail["at"], cards, detail["sides"], **also)
    event = Event(
        Verb(row["kind"]),
        row["seat"] or "",
        Card.parse(row["card"]) if row["card"] else None,
        suit=detail.get("suit"),
        taken_back=Card.parse(detail["taken_back"]) if "taken_back" in detail else None,
        side=detail.get("side", ""),
        number=detail.get("number", 0),
        offence=Offence(detail["offence"]) if "offence" in detail else None,
        words=detail.get("words", ""),
        at=detail.get("at"),
        doubt=detail.get("doubt", ""),
    )
    if "deal" not in detail:
        return event
    return Tap(detail["deal"], event, detail["trick"], detail["placed"], detail.get("grounds", ""))
