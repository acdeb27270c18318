"""The rest of the form that starts a match: its dealer, its table and its preset."""

from flask import request

from referee.entries import Entry, Tap
from referee.errors import RefereeError, UnsureError, about
from referee.events import Event, Verb
from referee.messages import Message
from referee.rules.setup import Setup
from referee.rules.variant import variant_of
from referee.store.log import KeptBy, MatchColumns, new_id
from referee.table_names import table_title
from referee_web.forms.players import name_in
from referee_web.http.current import club
from referee_web.http.roles import visitor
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
    return [Entry(new_id(), Tap(1, Event(Verb.DEAL, dealer)), visitor().as_a_starter())]


def preset_to_save(setup: Setup) -> str:
    typed = request.form.get("save-as", "")
    with about("save-as"):
        return new_preset_name(variant_of(setup), typed) if typed else ""


def chosen_event() -> str | None:
    return name_in(request.form, "event") or None


def chosen_way() -> KeptBy:
    if request.form.get("way") not in list(KeptBy):
        raise RefereeError(Message("choose how the match is kept"))
    return KeptBy(request.form["way"])


def check_table_is_free(table: int) -> None:
    """The home page asks for this check. Its answer is to start the match all the same."""
    if request.form.get("if-busy") == "ask" and club().scorelines.in_play_at(table):
        name = table_title(club().tables.all()[table].name)
        question = Message(
            "a match is being played at {table}. Its phones would leave it for this one", table=name
        )
        with about("table"):
            raise UnsureError(
                question, [(Message("Start it there all the same"), {"if-busy": "start"})]
            )


def chosen_table() -> MatchColumns:
    """With no name it is a free table, and a name that is new adds one."""
    name = name_in(request.form, "table") or club().free_table_name()
    event = chosen_event()
    table = club().passes.for_table_named(name).holder
    return MatchColumns(at_table=table, directed="directed" in request.form, event=event)


def as_before_at(table: int) -> MatchColumns:
    """A table's phone chooses none of these. Its next match is run as its last was."""
    last = club().log.newest_at(table)
    if last is None:
        return MatchColumns(at_table=table)
    if last.tournament or last.season:  # this one is not part of it
        return MatchColumns(at_table=table, pack=last.pack)
    return MatchColumns(at_table=table, directed=last.directed, pack=last.pack, event=last.event)
