"""What the director keeps for the club: its video, its passes and its passphrase."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from referee.entries import Author, Role
from referee.errors import about
from referee.match.powers import NotAllowedError
from referee.messages import Message
from referee.store.passes import Pass
from referee_web.forms.players import name_in
from referee_web.forms.settings import chosen_video_policy, holders_name, new_passphrase
from referee_web.http.addresses import go_on, go_to
from referee_web.http.current import club
from referee_web.http.login_throttle import login_throttle
from referee_web.http.roles import Who, allow
from referee_web.http.sessions import admit, directors_name
from referee_web.service.passphrase import is_right, set_passphrase
from referee_web.views.links import printed_code, printing_context

blueprint = Blueprint("settings", __name__, url_prefix="/club")
_ROLE = "<any(table, player):role>"
_UNKNOWN = {
    Role.TABLE: Message("There is no such table."),
    Role.PLAYER: Message("There is no such player."),
}


@blueprint.get("")
@allow(Who.DIRECTOR)
def show() -> str:
    return render_template(
        "settings/show.html",
        video_policy=club().settings.video_policy(),
        used=club().archive.used(),
        room=club().archive.room(club().cameras.watching),
        passes={
            role: [held for held in club().passes.of(role).values() if not held.is_retired]
            for role in (Role.TABLE, Role.PLAYER)
        },
    )


@blueprint.post("/name")
@allow(Who.DIRECTOR)
def name_the_club() -> ResponseReturnValue:
    club().settings.name_the_club(name_in(request.form, "name"))
    return go_on(".show")


@blueprint.post("/video")
@allow(Who.DIRECTOR)
def set_video_policy() -> ResponseReturnValue:
    club().settings.set_video_policy(chosen_video_policy())
    author = Author(Role.DIRECTOR, directors_name(), "The club's limits for video")
    return go_to(".show", freed=club().archive.prune(author))


@blueprint.post("/passphrase")
@allow(Who.DIRECTOR)
def change_passphrase() -> ResponseReturnValue:
    login_throttle().count_this_try()
    with about("old"):
        if not is_right(club().log, request.form.get("old", "")):
            raise NotAllowedError(Message("That is not the present passphrase."))
    with about("passphrase"):
        admit(set_passphrase(club().log, new_passphrase()))
    return go_to(".show", changed=1)


@blueprint.post(f"/{_ROLE}")
@allow(Who.DIRECTOR)
def grant(role: str) -> ResponseReturnValue:
    name = holders_name(Role(role))
    holders = club().tables if role == Role.TABLE else club().players
    granted = club().passes.grant(Role(role), holders.find_or_add(name))
    return go_to(".code", role=role, holder=granted.holder)


@blueprint.get(f"/{_ROLE}/<int:holder>")
@allow(Who.DIRECTOR)
def code(role: str, holder: int) -> str:
    found = _pass_or_404(Role(role), holder)
    link = printed_code("sign_in.join", key=found.key)
    return render_template("settings/code.html", pass_=found, code=link, **printing_context())


@blueprint.post(f"/{_ROLE}/<int:holder>")
@allow(Who.DIRECTOR)
def renew(role: str, holder: int) -> ResponseReturnValue:
    club().passes.renew(_pass_or_404(Role(role), holder))
    return go_to(".code", role=role, holder=holder)


def _pass_or_404(role: Role, holder: int) -> Pass:
    return club().passes.of(role).get(holder) or abort(404, _UNKNOWN[role])
