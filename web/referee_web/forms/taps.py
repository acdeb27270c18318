"""What the table's page sends."""

from collections.abc import Mapping
from dataclasses import replace

from referee.entries import Body, Summons, Tap, Undo
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.match.history import SAID
from referee.match.match import Match
from referee.messages import Message
from referee.record.lines import read_event, read_seat, write_words
from referee_web.forms.numbers import number_in
from referee_web.service.deals import has_summoned_the_director
from referee_web.service.scoreline import progress_of

_IN_A_TRICK = (Verb.PLAY, Verb.REVEAL, Verb.OFFENCE)
_CALLS_DURING_PLAY = (Verb.JODHI, Verb.DOUBLE, Verb.KHANUCK)


def body_from(form: Mapping[str, str], match: Match) -> Body | None:
    """None if it only summons the director again."""
    if "call" in form:
        if has_summoned_the_director(match):
            return None
        progress = progress_of(match.state.spectators_verdict())
        return Summons(progress.deal, progress.trick)
    return Undo(form["undo"]) if "undo" in form else tap_from(form)


def tap_from(form: Mapping[str, str]) -> Tap:
    """A button holds a line of the record notation, with SEAT for the player who is chosen."""
    event = _event_from(form)
    deal = number_in(form, "deal")
    if event.verb in _CALLS_DURING_PLAY and not form.get("trick"):  # it was made "just now"
        if "during" not in form:
            return Tap(deal, event, placed=False)
        return Tap(number_in(form, "during"), event, number_in(form, "reached"), placed=False)
    if event.verb in (*_IN_A_TRICK, *_CALLS_DURING_PLAY):
        return Tap(deal, event, number_in(form, "trick"))
    return Tap(deal, event)


def _event_from(form: Mapping[str, str]) -> Event:
    words = form.get("say", "").split()
    if not words:
        raise RefereeError(Message("nothing was chosen"))
    if words == ["deal"]:  # by whoever's turn it is
        return Event(Verb.DEAL)
    if "SEAT" in words and not form.get("seat"):
        raise RefereeError(Message("choose a player first"))
    words = [read_seat(form["seat"]) if word == "SEAT" else word for word in words]
    event = read_event([*words, *write_words(form.get("words", "")).split()])
    if event.verb not in SAID:
        raise RefereeError(Message("{verb} cannot be tapped in", verb=event.verb))
    if event.verb is Verb.REVEAL and form.get("seat"):  # which is the asker's
        return replace(event, seat=read_seat(form["seat"]))
    return event
