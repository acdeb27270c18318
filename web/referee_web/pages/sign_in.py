"""The director's sign-in, and the links that admit a table or a player."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.entries import Role
from referee.errors import RefereeError, about
from referee.messages import Message
from referee.store.passes import Pass
from referee.table_names import table_title
from referee_web.forms.players import name_in
from referee_web.forms.settings import new_passphrase
from referee_web.http.addresses import go_to, see_other, within_the_site
from referee_web.http.current import club
from referee_web.http.launched import is_launched
from referee_web.http.login_throttle import login_throttle
from referee_web.http.problems import explained
from referee_web.http.roles import Who, allow, may_choose_the_first_passphrase, visitor
from referee_web.http.sessions import admit, name_the_director, sign_out
from referee_web.service.passphrase import is_right, is_set, set_passphrase
from referee_web.views.links import encrypted_address

blueprint = Blueprint("sign_in", __name__)


@blueprint.get("/sign-in")
@allow(Who.ANYONE)
def show(problem: str = "") -> str:
    return render_template(
        "sign_in/show.html",
        first=may_choose_the_first_passphrase(),
        ready=is_set(club().log),
        encrypted=encrypted_address(),
        problem=problem,
    )


@blueprint.post("/sign-in")
@allow(Who.ANYONE)
def enter() -> ResponseReturnValue:
    is_first = may_choose_the_first_passphrase()
    try:
        name = name_in(request.form, "name")
        with about("passphrase"):
            granted = (
                set_passphrase(club().log, new_passphrase()) if is_first else _try_passphrase()
            )
    except RefereeError as error:
        return show(explained(error)), 400
    if granted is None:
        return show(Message("That is not the passphrase.")), 403
    admit(granted)
    name_the_director(name)
    usual = url_for("desk.show")
    if is_first:
        club().guide.begin()
        usual = url_for("guide.show" if is_launched() else "home.show")  # which leads to the guide
    return see_other(within_the_site(request.args.get("next"), usual))


def _try_passphrase() -> Pass | None:
    login_throttle().count_this_try()
    if not is_right(club().log, request.form.get("passphrase", "")):
        return None
    login_throttle().forgive_this_address()
    return club().passes.grant(Role.DIRECTOR)


@blueprint.post("/sign-out")
@allow(Who.ANYONE)
def leave() -> ResponseReturnValue:
    sign_out()
    return go_to("home.show")


@blueprint.get("/join/<key>")
@allow(Who.ANYONE)
def join(key: str) -> ResponseReturnValue:
    found = club().passes.with_key(key)
    if found is None:
        abort(404, Message("That link is out of date. Ask the director."))
    if found.role is Role.STATION:
        abort(404, Message("That link is for a station, and not a browser."))
    if found.is_retired:
        abort(
            404,
            Message(
                "{table} is no longer in use. Ask the director.", table=table_title(found.name)
            ),
        )
    if found.role is Role.PLAYER and visitor().director:
        abort(
            403,
            Message(
                "This link is {name}'s own, and opens their private matches. You are signed in as "
                "the director, so it was not opened. If it is yours, sign out first.",
                name=found.name,
            ),
        )
    admit(found)
    return see_other(within_the_site(request.args.get("next"), _first_page_for(found)))


def _first_page_for(pass_: Pass) -> str:
    if pass_.role is Role.PLAYER:
        return url_for("member.show")
    newest = club().log.newest_at(pass_.holder) if pass_.role is Role.TABLE else None
    if newest and not newest.hidden:  # as the first evening's practice is
        return url_for("table.show", id_=newest.id)
    return url_for("home.show")
