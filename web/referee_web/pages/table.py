"""The phone page at the table."""

from functools import partial

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.desk.queue import open_calls
from referee.entries import Body, Summons, Undo
from referee.match import acts
from referee.match.footage import span_of
from referee.match.match import Match
from referee.match.pictures import pictured
from referee_web.forms.taps import tap_from, undoable
from referee_web.http.roles import Who, allow, visitor
from referee_web.pages.common import live_page, this_act
from referee_web.pages.video import parts_of
from referee_web.service.club import club
from referee_web.views.match import MatchView

blueprint = Blueprint("table", __name__, url_prefix="/matches/<int:id_>/table")


@blueprint.get("")
@allow(Who.ANYONE)
def show(id_: int) -> ResponseReturnValue:
    if not (role := visitor().role_in(club().log.match(id_))):
        return live_page("table/closed.html", id_, follows=True)
    return live_page(
        "table/show.html",
        id_,
        lambda match: {
            "undoable": undoable(match, role),
            "pictured": partial(pictured, match.state),
            "director_called": _has_called(match),
            **_beside_the_video(match),
        },
    )


def _beside_the_video(match: Match) -> dict[str, object]:
    """For an upload, whose contracts and unread cards are entered afterwards."""
    stored = club().log.match(match.id)
    if stored.reading is None or not visitor().sees_deals_in_play(stored):
        return {}
    span = span_of(match.state, request.args.get("deal", 0, int))
    return parts_of(club().archive.pieces(match.id), span and span[0])


def _has_called(match: Match) -> bool:
    return any(not call.quiet for _, call in open_calls(match.entries))


@blueprint.post("")
@allow(Who.KEEPERS)
def enter(id_: int) -> ResponseReturnValue:
    form = request.form
    with club().match(id_) as match:
        body: Body
        if "call" in form:
            view = MatchView.of(match)
            body = Summons(view.number, len(view.deal.tricks))
        else:
            body = Undo(form["undo"]) if "undo" in form else tap_from(form)
        if not (isinstance(body, Summons) and _has_called(match)):
            why = "Settled at the table" if acts.needs_a_reason(body) else ""
            acts.enter(match, this_act(id_, why), [body])
    return redirect(url_for(".show", id_=id_, deal=request.args.get("deal", type=int)), 303)
