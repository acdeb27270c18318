"""The rest of the form that starts a match: its dealer, its table and its preset."""

from flask import abort, request

from referee.entries import Entry, Tap
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.messages import Message
from referee.rules.setup import Setup, player_name
from referee.rules.variant import variant_of
from referee.store.log import MatchColumns, new_id
from referee_web.http.current import club
from referee_web.service.presets import new_preset_name


def first_entries(setup: Setup) -> list[Entry]:
    """The first dealer, if one was chosen."""
    dealer = request.form.get("dealer", "")
    if not dealer:
        return []
    if dealer not in setup.game.seats:
        raise RefereeError(
            Message(
                "{game} has no seat {dealer} to deal from", game=setup.game.title, dealer=dealer
            )
        )
    return [Entry(new_id(), Tap(1, Event(Verb.DEAL, dealer)))]


def preset_to_save(setup: Setup) -> str:
    typed = request.form.get("save-as", "")
    return new_preset_name(variant_of(setup), typed) if typed else ""


def chosen_event() -> str | None:
    return player_name(request.form.get("event", "")) or None


def chosen_table() -> MatchColumns:
    """With no name it is a free table, and a name that is new adds one."""
    name = player_name(request.form.get("table", "")) or club().scorelines.free_table_name()
    event = chosen_event()
    table = club().passes.for_table_named(name).holder
    return MatchColumns(at_table=table, directed="directed" in request.form, event=event)


def as_before_at(table: int) -> MatchColumns:
    """A table's phone chooses none of these. Its next match is run as its last was."""
    last = club().log.newest_at(table)
    if last is None:
        return MatchColumns(at_table=table)
    if last.directed and club().scorelines.in_play_at(table):
        abort(403, Message("This table's match is still being played. Call the director."))
    return MatchColumns(at_table=table, directed=last.directed, pack=last.pack, event=last.event)
