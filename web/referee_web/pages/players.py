"""The club's roster, and each player's page."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.entries import Role
from referee.errors import about
from referee.games.registry import GAMES
from referee.players.members import Membership
from referee_web.forms.acts import check_is_sure
from referee_web.forms.members import chosen_membership, names_to_add
from referee_web.forms.settings import holders_name
from referee_web.http.addresses import go_on, go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, visitor
from referee_web.http.versions import NO_CONTENT, is_poll, is_unchanged, version_of
from referee_web.service.roster import CAREER_MATCHES
from referee_web.views.ladder import rating_graph

blueprint = Blueprint("players", __name__, url_prefix="/players")


@blueprint.get("")
@allow(Who.ANYONE)
def show() -> str:
    return render_template("players/list.html", players=list(club().members.everyone().values()))


@blueprint.post("")
@allow(Who.DIRECTOR)
def add() -> ResponseReturnValue:
    """A guest of that name, or one who had left, becomes a member."""
    for name in names_to_add(club().members.names()):
        known = club().members.names().player(name)
        if known and known.membership is not Membership.MEMBER:
            club().roster.set_membership(known.id, Membership.MEMBER)
        else:
            club().members.add(name)
    return go_on(".show")


@blueprint.get("/<int:player>")
@allow(Who.ANYONE)
def career(player: int) -> ResponseReturnValue:
    version = version_of(club().analyst.jobs_done, club().log.latest(1))
    if is_unchanged(version):
        return NO_CONTENT
    everyone = club().roster.everyone(including=player)
    so_far = club().roster.career(player)
    return render_template(
        "players/career.html",
        player=everyone[player],
        everyone=everyone,
        career=so_far.career,
        waiting=so_far.waiting,
        latest=CAREER_MATCHES,
        games=GAMES,
        rating_graph=rating_graph,
        version=version if so_far.waiting or is_poll() else None,
    )


@blueprint.post("/<int:player>")
@allow(Who.DIRECTOR)
def change(player: int) -> ResponseReturnValue:
    roster = club().roster
    found = roster.player(player)
    other = request.form.get("other", 0, int)
    if "membership" in request.form:
        membership = chosen_membership()
        with about("name"):
            roster.rename(found, holders_name(Role.PLAYER))
        roster.set_membership(player, membership)
    elif "separate" in request.form:
        roster.separate(other, out_of=found)
    else:
        roster.merge(other, into=found)
    return go_to(".career", player=player)


@blueprint.post("/<int:player>/forget")
@allow(Who.DIRECTOR)
def forget(player: int) -> ResponseReturnValue:
    found = club().roster.player(player)
    check_is_sure()
    club().roster.delete_name(found, visitor().as_a_starter())
    return go_to(".career", player=player)
