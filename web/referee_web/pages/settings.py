"""What the director keeps for the club: its video, its passes and its passphrase."""

from dataclasses import replace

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

from referee.entries import Author, Role
from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import player_name
from referee.store.passes import Pass
from referee.store.settings import VideoPolicy
from referee_web.http.roles import Who, admit, allow
from referee_web.pages.links import chosen_host, join_link, listening, qr_code
from referee_web.service.club import club
from referee_web.service.passphrase import is_right, set_passphrase

blueprint = Blueprint("settings", __name__, url_prefix="/club")
_ROLES = "<any(table, player):role>"


@blueprint.get("")
@allow(Who.DIRECTOR)
def show() -> str:
    keeping = club().settings.keeping()
    return render_template(
        "settings/show.html",
        keeping=keeping,
        used=club().archive.used(),
        room=club().archive.room(keeping, list(club().cameras.watching)),
        passes={role: club().passes.of(role).values() for role in (Role.TABLE, Role.PLAYER)},
    )


@blueprint.post("/video")
@allow(Who.DIRECTOR)
def keep() -> ResponseReturnValue:
    keeping = VideoPolicy(_count("days"), _count("gigabytes"), sound="sound" in request.form)
    keeping = replace(keeping, free_gigabytes=_count("free") or keeping.free_gigabytes)
    club().settings.keep(keeping)
    by = Author(Role.DIRECTOR, session.get("name", ""), "The club's limits for video")
    return redirect(url_for(".show", freed=club().archive.prune(keeping, by)), 303)


def _count(field: str) -> int | None:
    text = request.form.get(field, "").strip()
    if text and not (text.isdecimal() and len(text) < 6):
        raise RefereeError(Message("{text!r} is not a whole number below 100,000", text=text))
    return int(text) if text else None


@blueprint.post("/passphrase")
@allow(Who.DIRECTOR)
def change_passphrase() -> ResponseReturnValue:
    current_app.extensions["brake"].count(request.remote_addr or "")
    if not is_right(club().log, request.form.get("old", "")):
        abort(403, Message("That is not the present passphrase."))
    if request.form.get("passphrase") != request.form.get("again"):
        raise RefereeError(Message("the two passphrases differ"))
    admit(set_passphrase(club().log, request.form.get("passphrase", "")))
    return redirect(url_for(".show", changed=1), 303)


@blueprint.post(f"/{_ROLES}")
@allow(Who.DIRECTOR)
def grant(role: str) -> ResponseReturnValue:
    if not (name := player_name(request.form.get("name", ""))):
        raise RefereeError(
            Message("give the table a name")
            if role == Role.TABLE
            else Message("give the player a name")
        )
    granted = club().passes.grant(Role(role), name)
    return redirect(url_for(".code", role=role, holder=granted.holder), 303)


def _pass(role: str, holder: int) -> Pass:
    unknown = (
        Message("There is no such table.")
        if role == Role.TABLE
        else Message("There is no such player.")
    )
    return club().passes.of(Role(role)).get(holder) or abort(404, unknown)


@blueprint.get(f"/{_ROLES}/<int:holder>")
@allow(Who.DIRECTOR)
def code(role: str, holder: int) -> str:
    found = _pass(role, holder)
    link, hosts = join_link(found), listening().on_the_network()
    return render_template(
        "settings/code.html",
        found=found,
        link=link,
        drawn=qr_code(link),
        host=chosen_host(),
        hosts=hosts,
    )


@blueprint.post(f"/{_ROLES}/<int:holder>")
@allow(Who.DIRECTOR)
def renew(role: str, holder: int) -> ResponseReturnValue:
    club().passes.renew(_pass(role, holder))
    return redirect(url_for(".code", role=role, holder=holder), 303)
