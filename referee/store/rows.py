"""Entries as rows of the `events` table. docs/storage.md describes them."""

import hashlib
import json
from typing import Any, NamedTuple

from referee.cards import Card
from referee.events import Event, Offence, Verb
from referee.table.entries import Body, Observation, Seen, Tap, Undo

Row = dict[str, Any]
_ALSO_SEEN = ("mark", "held", "still")
_HASHED = ("match", "position", "id", "author", "time", "kind", "seat", "card", "detail")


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


def fields_of(body: Body) -> Fields:
    if isinstance(body, Undo):
        return Fields("table", "undo", None, None, {"entry": body.entry})
    if isinstance(body, Observation):
        cards = {str(card): chance for card, chance in body.cards.items()}
        seen = {"at": body.at, "cards": cards, "sides": dict(body.sides)}
        seen |= {name: part for name in _ALSO_SEEN if (part := getattr(body, name))}
        return Fields("camera", body.kind.value, body.side, body.likeliest, seen)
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
    author = "table" if isinstance(body, Tap) else "record"
    return Fields(author, event.verb.value, event.seat or None, event.card, detail)


def body_of(row: Row) -> Body:
    detail = json.loads(row["detail"])
    if row["kind"] == "undo":
        return Undo(detail["entry"])
    if row["author"] == "camera":
        cards = {Card.parse(card): chance for card, chance in detail["cards"].items()}
        also = {name: detail[name] for name in _ALSO_SEEN if name in detail}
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
    return (
        Tap(detail["deal"], event, detail["trick"], detail["placed"]) if "deal" in detail else event
    )
