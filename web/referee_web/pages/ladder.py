"""The club's ladder, for each game."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from referee.games.registry import GAMES
from referee.players.ratings import FIRST_RATING, PROVISIONAL_BELOW
from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.http.versions import if_changed, version_of
from referee_web.views.ladder import game_asked_for, ladder_lines

blueprint = Blueprint("ladder", __name__)


@blueprint.get("/ladder")
@allow(Who.ANYONE)
def show() -> ResponseReturnValue:
    ladder = club().ladder.current()
    is_catching_up = club().ladder.has_a_backlog()
    version = version_of(ladder.version, club().roster.name_changes, is_catching_up)

    def draw() -> str:
        game = game_asked_for(ladder)
        return render_template(
            "ladder/show.html",
            game=game,
            games=[GAMES[name] for name in ladder.games()],
            lines=ladder_lines(ladder, game),
            is_catching_up=is_catching_up,
            first_rating=FIRST_RATING,
            provisional_below=PROVISIONAL_BELOW,
            version=version,
        )

    return if_changed(version, draw)
