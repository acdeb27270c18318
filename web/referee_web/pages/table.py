"""The phone page at the table."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.match import acts
from referee.match.powers import needs_a_reason
from referee_web.forms.acts import this_act
from referee_web.forms.taps import body_from
from referee_web.forms.video import start_asked_for
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor
from referee_web.views.match_pages import live_page
from referee_web.views.table import table_context

blueprint = Blueprint("table", __name__, url_prefix="/matches/<int:id_>/table")


@blueprint.get("")
@allow(Who.ANYONE)
def show(id_: int) -> ResponseReturnValue:
    role = visitor().role_in(club().log.match(id_))
    if role is None:
        return live_page("table/closed.html", id_, follows=True)
    video_start = start_asked_for()
    return live_page("table/show.html", id_, lambda match: table_context(match, role, video_start))


@blueprint.post("")
@allow(Who.KEEPERS)
def enter(id_: int) -> ResponseReturnValue:
    with club().matches.open(id_) as match:
        if body := body_from(request.form, match):
            why = "Settled at the table" if needs_a_reason(body) else ""
            acts.enter(match, this_act(id_, why), [body])
    return go_to(".show", id_=id_, deal=request.args.get("deal", type=int))
