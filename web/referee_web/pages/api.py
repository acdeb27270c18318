"""The routes for programs."""

from flask import Blueprint

from referee.rules.verdict import Json
from referee_web.pages.common import club

blueprint = Blueprint("api", __name__)


@blueprint.get("/healthz")
def health() -> Json:
    return {"ready": True}


@blueprint.get("/api/matches/<int:id_>")
def match(id_: int) -> Json:
    with club().match(id_) as found:
        return found.table.spectators_verdict().to_json()
