"""The director's sign-in, and the links that admit a table or a player."""

from flask import (
    Blueprint,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue

from referee.entries import Role
from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import player_name
from referee_web.http.guards import is_this_machine
from referee_web.http.roles import Who, admit, allow
from referee_web.pages.common import encrypted_address, host_asked_for, sentence, within_the_site
from referee_web.service.club import club
from referee_web.service.passphrase import is_right, is_set, set_passphrase

blueprint = Blueprint("sign_in", __name__)


def is_first_start() -> bool:
    """Only somebody at the laptop, and not a site that has pointed its name at it, may choose."""
    at_the_laptop = is_this_machine(request.remote_addr) and is_this_machine(host_asked_for())
    return at_the_laptop and not is_set(club().log)


@blueprint.get("/sign-in")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    return render_template(
        "sign_in/show.html",
        first=is_first_start(),
        ready=is_set(club().log),
        encrypted=encrypted_address(),
        problem=problem,
    )


@blueprint.post("/sign-in")
@allow(Who.ANYONE)
def enter() -> ResponseReturnValue:
    words, address = request.form.get("passphrase", ""), request.remote_addr or ""
    try:
        name, first = player_name(request.form.get("name", "")), is_first_start()
        if first:
            if words != request.form.get("again"):
                raise RefereeError(Message("the two passphrases differ"))
            admit(set_passphrase(club().log, words))
        else:
            current_app.extensions["brake"].count(address)
            if not is_right(club().log, words):
                return show(Message("That is not the passphrase.")), 403
            current_app.extensions["brake"].forgive(address)
            admit(club().passes.grant(Role.DIRECTOR))
    except RefereeError as error:
        return show(sentence(error.words)), 400
    session["name"] = name
    usual = url_for("home.show" if first else "desk.show")
    return redirect(within_the_site(request.args.get("next"), usual), 303)


@blueprint.post("/sign-out")
@allow(Who.ANYONE)
def leave() -> ResponseReturnValue:
    session.clear()
    return redirect(url_for("home.show"), 303)


@blueprint.get("/join/<key>")
@allow(Who.ANYONE)
def join(key: str) -> ResponseReturnValue:
    found = club().passes.with_key(key) or abort(
        404, Message("That link is out of date. Ask the director.")
    )
    if found.role is Role.STATION:
        abort(404, Message("That link is for a station, and not a browser."))
    admit(found)
    usual = url_for("upload.show" if found.role is Role.PLAYER else "home.show")
    if found.role is Role.TABLE and (playing := club().log.at_table(found.holder)):
        usual = url_for("table.show", id_=playing.id)
    return redirect(within_the_site(request.args.get("next"), usual), 303)
