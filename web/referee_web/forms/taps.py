"""What the table page sends, and the list of what can be undone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from referee.cards import ALL_CARDS
from referee.entries import Role, Tap
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.match.history import SAID, in_words
from referee.match.match import Match
from referee.match.state import not_undone
from referee.messages import Message
from referee.observations import Observation, Seen
from referee.record.lines import read_event, read_seat, write_words

_IN_A_TRICK = (Verb.PLAY, Verb.REVEAL, Verb.OFFENCE)
_CALLS = (Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK)
_RECENT = 4
_UNDOABLE = (Seen.LANDED, Seen.TURNED_UP, Seen.DEALT, Seen.CALLED)


def tap_from(form: Mapping[str, str]) -> Tap:
    """A button holds a line of the record notation, with SEAT for the player who is chosen."""
    words = form.get("say", "").split()
    if words == ["deal"]:  # whoever's turn it is
        return Tap(number_in(form, "deal"), Event(Verb.DEAL))
    if "SEAT" in words and not form.get("seat"):
        raise RefereeError(Message("choose a player first"))
    words = [read_seat(form["seat"]) if word == "SEAT" else word for word in words]
    if not words:
        raise RefereeError(Message("nothing was chosen"))
    event = read_event([*words, *write_words(form.get("words", "")).split()])
    if event.verb not in SAID:
        raise RefereeError(Message("{verb} cannot be tapped in", verb=event.verb))
    if event.verb is Verb.REVEAL and form.get("seat"):
        event = replace(event, seat=read_seat(form["seat"]))
    deal = number_in(form, "deal")
    if event.verb in _CALLS and not form.get("trick"):  # "just now"
        if "during" not in form:
            return Tap(deal, event, placed=False)
        return Tap(number_in(form, "during"), event, number_in(form, "reached"), placed=False)
    return Tap(
        deal, event, number_in(form, "trick") if event.verb in (*_IN_A_TRICK, *_CALLS) else 0
    )


def number_in(form: Mapping[str, str], name: str) -> int:
    text = form.get(name, "")
    if not (text.isdecimal() and len(text) < 7 and int(text)):
        raise RefereeError(Message("the {name} must be a number from 1", name=name))
    return int(text)


class Undoable(NamedTuple):
    id: str
    words: str


def undoable(match: Match, role: Role | None) -> list[Undoable]:
    """The table's and the camera's latest entries. Cards of earlier tricks go unnamed (P7)."""
    deals = match.state.deals()
    tricks = deals[-1].deal.tricks if deals else []
    on_the_table = {play.card for trick in tricks[-1:] for play in trick}
    reveal = deals[-1].deal.reveal if deals else None
    covered = set(ALL_CARDS) - on_the_table - {reveal and reveal.card}
    found: dict[str, Undoable] = {}
    for entry in [] if match.state.frozen else reversed(not_undone(match.entries)):
        if isinstance(seen := entry.body, Observation):
            # A card that seems to be turned up may only be a play, just after a pile was moved.
            revealed = seen.kind is not Seen.TURNED_UP or (reveal and reveal.event.at == seen.at)
            listed = seen.kind in _UNDOABLE and revealed
        else:
            listed = isinstance(seen, Tap) and entry.by.role in (Role.TABLE, role)
        if listed:
            found.setdefault(entry.act, Undoable(entry.act, in_words(match.setup, seen, covered)))
        if len(found) == _RECENT:
            break
    return list(found.values())
