"""The routes for programs."""

from flask import Blueprint

from referee.rules.verdict import Json
from referee_web.http.current import club
from referee_web.http.roles import Who, allow

blueprint = Blueprint("api", __name__)


@blueprint.get("/healthz")
@allow(Who.ANYONE)
def health() -> Json:
    return {"ready": True}


@blueprint.get("/api/matches/<int:id_>")
@allow(Who.ANYONE)
def match(id_: int) -> Json:
    with club().matches.open(id_) as found:
        return found.state.spectators_verdict().to_json()
