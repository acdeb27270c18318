"""What the table page sends, and the list of what can be undone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from referee.cards import SUIT_SIGNS, Card
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.record.lines import read_event, read_seat, write_words
from referee.rules.setup import Setup
from referee.store.match import Match
from referee.table.entries import Body, Observation, Seen, Tap
from referee.table.table import not_undone

_IN_A_TRICK = (Verb.PLAY, Verb.REVEAL, Verb.OFFENCE)
_CALLS = (Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK)
_RECENT = 4
_SAID = {
    Verb.DEAL: "{name} deals",
    Verb.BID: "{name} bid {number}",
    Verb.PASS: "{name} passed",
    Verb.CONTRACT: "{name}'s contract of {number}",
    Verb.DOUBLE: "{name} doubled",
    Verb.REDOUBLE: "{name} redoubled",
    Verb.SEVENTH_CARD: "{name} took the seventh card",
    Verb.SINGLE_HAND: "{name} plays alone",
    Verb.LAST_CARD: "{name} called last card",
    Verb.THUNEE: "{name} called Thunee",
    Verb.BLIND: "{name} called a blind Thunee",
    Verb.ROYALS: "{name} called royals",
    Verb.JODHI: "{name} called a jodhi of {number}",
    Verb.KHANUCK: "{name} called Khanuck",
    Verb.CLAIM: "{name} claimed the deal",
    Verb.CHALLENGE: "{name} claimed the penalty",
    Verb.AWARD: "The table's score was used",
    Verb.FORFEIT: "Balls were forfeit",
    Verb.PLAY: "{name} played {card}",
    Verb.REVEAL: "Trumps shown: {suit}",
    Verb.PAIR: "{name} showed the pair",
    Verb.CONCEDE: "{name} conceded",
    Verb.OFFENCE: "{name} was reported",
    Verb.REDEAL: "Dealt again",
    Verb.UPHOLD: "Finding on {name} upheld",
    Verb.DISMISS: "Finding on {name} dismissed",
}
_SEEN = {
    Seen.LANDED: "Camera: {card} played",
    Seen.TURNED_UP: "Camera: {card} turned up",
    Seen.DEALT: "Camera: cards dealt",
}


def tap_from(form: Mapping[str, str]) -> Tap:
    """A button holds a line of the record notation, with SEAT for the player who is chosen."""
    words = form.get("say", "").split()
    if words == ["deal"]:  # whoever's turn it is
        return Tap(_number(form, "deal"), Event(Verb.DEAL))
    if "SEAT" in words and not form.get("seat"):
        raise RefereeError("choose a player first")
    words = [read_seat(form["seat"]) if word == "SEAT" else word for word in words]
    if not words:
        raise RefereeError("nothing was chosen")
    event = read_event([*words, *write_words(form.get("words", "")).split()])
    if event.verb not in _SAID:
        raise RefereeError(f"{event.verb} cannot be tapped in")
    if event.verb is Verb.REVEAL and form.get("seat"):
        event = replace(event, seat=read_seat(form["seat"]))
    deal = _number(form, "deal")
    if event.verb in _CALLS and not form.get("trick"):  # "just now"
        if "during" not in form:
            return Tap(deal, event, placed=False)
        return Tap(_number(form, "during"), event, _number(form, "reached"), placed=False)
    return Tap(deal, event, _number(form, "trick") if event.verb in (*_IN_A_TRICK, *_CALLS) else 0)


def _number(form: Mapping[str, str], name: str) -> int:
    text = form.get(name, "")
    if not (text.isdecimal() and len(text) < 7 and int(text)):
        raise RefereeError(f"the {name} must be a number from 1")
    return int(text)


class Undoable(NamedTuple):
    id: str
    words: str


def undoable(match: Match) -> list[Undoable]:
    """The latest entries, newest first. Cards of earlier tricks go unnamed (P7)."""
    deals = match.table.deals()
    tricks = deals[-1].deal.tricks if deals else []
    covered = {play.card for trick in tricks[:-1] for play in trick}
    reveal = deals[-1].deal.reveal if deals else None
    found: list[Undoable] = []
    for entry in reversed(not_undone(match.entries)):
        seen = entry.body if isinstance(entry.body, Observation) else None
        if seen and seen.kind is Seen.TURNED_UP and not (reveal and reveal.event.at == seen.at):
            continue  # it was only a play, made just after a pile was moved
        if words := _describe(match.setup, entry.body, covered):
            found.append(Undoable(entry.id, words))
        if len(found) == _RECENT:
            break
    return found


def _describe(setup: Setup, body: Body, covered: set[Card | None]) -> str:
    if isinstance(body, Observation):
        form, card, parts = _SEEN.get(body.kind, ""), body.likeliest, {}
    elif isinstance(body, Tap):
        event = body.event
        form, card = _SAID.get(event.verb, ""), event.card
        name = setup.name(event.seat) if event.seat else "The next player"
        parts = {
            "name": name,
            "number": str(event.number),
            "suit": SUIT_SIGNS.get(event.suit or "", "none"),
        }
    else:
        return ""
    return form.format(card=card.sign if card and card not in covered else "a card", **parts)
