"""A match as a whole: ending, abandoning or hiding it, and its result, date and players."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.entries import Body, Dated, Hidden, Role, Seating, Stopped, Undo
from referee.errors import RefereeError
from referee.events import FinalScore, Stop
from referee.match import acts
from referee.match.agreeing import open_proposal
from referee.match.match import Match
from referee.match.powers import NotAllowedError
from referee.match.stopping import stop_match
from referee.messages import Message
from referee.tournament import directing
from referee_web.forms.acts import reason_given, reason_needed, this_act
from referee_web.forms.dates import day_played
from referee_web.forms.final_score import given_result
from referee_web.forms.players import check_sides_are_kept, identified, players_in
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, match_asked_for
from referee_web.views.match_pages import match_page

blueprint = Blueprint("manage", __name__, url_prefix="/matches/<int:id_>/manage")


@blueprint.get("")
@allow(Who.KEEPERS)
def show(id_: int) -> str:
    with club().matches.open(id_) as match:
        hidden = match.index.latest_of(Hidden)
        stopped = match.index.latest_of(Stopped)
        return match_page(
            "manage/show.html",
            match,
            hidden_by=hidden,
            stopped_by=stopped,
            given_by=match.index.latest_of(FinalScore),
            proposal=open_proposal(match),
            roster=club().members.to_pick_from(),
        )


@blueprint.post("")
@allow(Who.KEEPERS)
def change(id_: int) -> ResponseReturnValue:
    act = this_act(id_, reason_needed())
    action = request.form.get("do", "")
    if action == "hide" and club().organiser.pairing_of(match_asked_for()):
        raise RefereeError(Message("this match counts in a tournament, so it cannot be hidden"))
    with club().matches.open(id_) as match:
        was_stopped = match.state.stop
        acts.enter(match, act, _bodies_for(match, action))
        is_stopped = match.state.stop
    if is_stopped and not was_stopped:
        club().keeping.after_a_stop(match_asked_for())
    elif was_stopped and not is_stopped:
        club().keeping.after_reopening(match_asked_for())
    return go_to(".show" if action in ("hide", "unhide") else "table.show", id_=id_)


def _bodies_for(match: Match, action: str) -> list[Body]:
    hidden = match.index.latest_of(Hidden)
    if action in list(Stop):
        return stop_match(match.state, Stop(action))
    if action == "reopen":
        return _undoing(match, Stopped)
    if action == "unhide":
        return _undoing(match, Hidden)
    if action != "hide":
        raise RefereeError(Message("nothing was chosen"))
    if hidden:
        return []
    is_over = match.state.spectators_verdict().is_over
    return [Hidden()] if is_over else [*stop_match(match.state, Stop.ABANDONED), Hidden()]


def _undoing(match: Match, kind: type) -> list[Body]:
    """The whole act, with any deal that it made void."""
    entry = match.index.latest_of(kind)
    return [Undo(entry.act)] if entry else []


@blueprint.post("/result")
@allow(Who.KEEPERS)
def give_result(id_: int) -> ResponseReturnValue:
    """A tournament's match has its result typed there, which then comes back to the match."""
    row, act = match_asked_for(), this_act(id_, reason_given())
    with club().matches.open(id_) as match:
        sides = match.setup.game.sides
        given = None if request.form.get("do") == "take-back" else given_result(match.setup)
        acts.check_may(match, act, given or FinalScore(""))
    pairing = club().organiser.pairing_of(row)
    if pairing and act.by.role is not Role.DIRECTOR:
        raise NotAllowedError(Message("only the director can do that"))
    if pairing and row.tournament and (given or pairing.typed):
        typed = directing.type_final_score(pairing, sides, given)
        club().organiser.do(row.tournament, lambda _: [typed], act.by.name, act.by.why)
        return go_to(".show", id_=id_)
    with club().matches.open(id_) as match:
        earlier: list[Body] = [Undo(entry.id) for entry, _ in match.index.standing_of(FinalScore)]
        if bodies := [*earlier, given] if given else earlier:
            acts.enter(match, act, bodies)
        is_closed = match.state.was_closed
    if is_closed:
        club().keeping.after_a_stop(row)
    else:
        club().keeping.after_reopening(row)
    return go_to(".show", id_=id_)


@blueprint.post("/date")
@allow(Who.KEEPERS)
def give_date(id_: int) -> ResponseReturnValue:
    act, day = this_act(id_), day_played(request.form)
    with club().matches.open(id_) as match:
        acts.check_may(match, act, Dated(day))
        if day != match_asked_for().day:
            acts.enter(match, act, [Dated(day)])
    return go_to(".show", id_=id_)


@blueprint.post("/players")
@allow(Who.KEEPERS)
def seat(id_: int) -> ResponseReturnValue:
    act = this_act(id_)
    with club().matches.open(id_) as match:
        setup = match.setup
        names = players_in(request.form, setup.game)
        first_deal = 1 if request.form.get("since") == "start" else match.state.deal_in_hand
        if first_deal > 1:
            check_sides_are_kept(setup, names)
        if names != setup.in_deal(first_deal).players or names != setup.players:
            acts.check_may(match, act, Seating(first_deal, {}))  # before any name is stored
            acts.enter(match, act, [Seating(first_deal, identified(request.form, names))])
    return go_to("deals.show" if match_asked_for().is_upload else "table.show", id_=id_)
