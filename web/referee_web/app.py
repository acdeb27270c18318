"""The Flask application."""

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from referee.cards import SUIT_NAMES, SUITS, Card
from referee.errors import RefereeError
from referee.rules import options
from referee.rules.thunee.bidding import BIDS
from referee.rules.thunee.deal import JODHIS
from referee.seats import SEAT_NAMES
from referee.store.log import NoSuchMatchError
from referee_vision.packs import shelf
from referee_web.club import Club
from referee_web.guards import guard
from referee_web.pages import api, camera, home, packs, scoreboard, table
from referee_web.pages.common import sentence
from referee_web.view import signed

_LARGEST_FORM = 64_000  # bytes


def create_app(club: Club, listening_on: str = "127.0.0.1") -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_FORM
    app.extensions["club"] = club
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        Card=Card,
        JODHIS=JODHIS,
        THUNEE_BIDS=BIDS,
        RULES=options,
        SEAT_NAMES=SEAT_NAMES,
        SUIT_NAMES=SUIT_NAMES,
        SUITS=SUITS,
        taught_packs=shelf.names,
    )
    app.jinja_env.filters["signed"] = signed
    app.jinja_env.filters["sentence"] = sentence
    guard(app, listening_on)
    for module in (api, camera, home, packs, scoreboard, table):
        app.register_blueprint(module.blueprint)
    app.register_error_handler(RefereeError, _problem)
    app.register_error_handler(HTTPException, _problem)
    return app


def _problem(error: RefereeError | HTTPException) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        status, words = error.code or 500, str(error.description)
    elif isinstance(error, NoSuchMatchError):
        status, words = 404, "There is no such match."
    else:
        status, words = 400, sentence(str(error))
    if request.path.startswith("/api/"):
        return jsonify(error=words), status
    return render_template("problem.html", problem=words), status
