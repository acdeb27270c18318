"""The director's queue, for all tables."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.entries import Attended
from referee.match import acts, change_requests
from referee_web.forms.acts import this_act
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.http.versions import NO_CONTENT, is_unchanged, version_of
from referee_web.views.match_list import before_asked_for

blueprint = Blueprint("desk", __name__)
_MATCHES_ON_A_PAGE = 40


@blueprint.get("/desk")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    unsettled = club().log.unsettled(_MATCHES_ON_A_PAGE, before_asked_for())
    statuses = {match: camera.status for match, camera in club().cameras.watching.items()}
    room = club().archive.room(statuses)
    version = version_of(unsettled, statuses, round(room.hours))
    if is_unchanged(version):
        return NO_CONTENT
    return render_template(
        "desk/show.html",
        lines=club().desk.lines(unsettled),
        older=unsettled[-1].id if len(unsettled) == _MATCHES_ON_A_PAGE else None,
        tables=club().tables.all(),
        room=room,
        version=version,
    )


@blueprint.post("/matches/<int:id_>/calls")
@allow(Who.DIRECTOR)
def attend(id_: int) -> ResponseReturnValue:
    summons = request.form.get("call", "")
    with club().matches.open(id_) as match:
        if match.standing(summons):
            acts.enter(match, this_act(id_), [Attended(summons)])
    return go_to(".show")


@blueprint.post("/matches/<int:id_>/requests")
@allow(Who.DIRECTOR)
def answer(id_: int) -> ResponseReturnValue:
    is_allowed = request.form.get("do") == "allow"
    with club().matches.open(id_) as match:
        change_requests.answer(match, this_act(id_), request.form.get("request", ""), is_allowed)
    return go_to(".show")
