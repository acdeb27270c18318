"""The page that the launcher opens: that the referee is running, and how to stop it."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import UnsureError, about
from referee.messages import Message
from referee_web.forms.settings import new_passphrase
from referee_web.http.addresses import go_to
from referee_web.http.current import club, hall_network, laptop, listening
from referee_web.http.launched import LAPTOPS_PAGE, admit_the_launcher, is_launched
from referee_web.http.roles import Who, allow, may_choose_the_first_passphrase
from referee_web.http.sessions import admit
from referee_web.service.laptop import Stop
from referee_web.service.passphrase import set_passphrase
from referee_web.views.backups import has_a_fuller_backup, last_backups

blueprint = Blueprint("laptop", __name__, url_prefix=LAPTOPS_PAGE)


@blueprint.get("/open/<key>")
@allow(Who.AT_THE_LAPTOP)
def open_with_key(key: str) -> ResponseReturnValue:
    return admit_the_launcher(key)


@blueprint.get("")
@allow(Who.AT_THE_LAPTOP)
def show() -> ResponseReturnValue:
    if laptop().was_set_aside and is_launched():
        laptop().was_set_aside = False
        return go_to("restore.show")
    host = hall_network().host
    return render_template(
        "laptop/show.html",
        first=may_choose_the_first_passphrase(),
        has_earlier_club=has_a_fuller_backup(),
        address=listening().address(host) if host else None,
        outcome=laptop().outcome_to_show(),
        last=last_backups(),
        may_sleep=club().awake.was_refused,
    )


@blueprint.post("/stop")
@allow(Who.CARETAKERS)
def stop() -> ResponseReturnValue:
    if club().is_a_match_on() and "sure" not in request.form:
        question = Message("a match is being played. It is kept, and goes on at the next start")
        raise UnsureError(question, [(Message("Stop all the same"), {"sure": "on"})])
    laptop().order(Stop())
    return go_to(".show")


@blueprint.get("/passphrase")
@allow(Who.LAUNCHER)
def forgotten() -> str:
    return render_template("laptop/passphrase.html")


@blueprint.post("/passphrase")
@allow(Who.LAUNCHER)
def reset_passphrase() -> ResponseReturnValue:
    with about("passphrase"):
        admit(set_passphrase(club().log, new_passphrase()))
    return go_to(".show", changed=1)
