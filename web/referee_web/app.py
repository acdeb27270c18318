"""The Flask application."""

from datetime import timedelta

from flask import Flask, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from referee.cards import SUITS, Card
from referee.desk.cases import NoSuchFindingError
from referee.errors import RefereeError
from referee.match import history
from referee.match.acts import ConflictError, NotAllowedError
from referee.messages import Message
from referee.rules import options
from referee.rules.names import CALL_NAMES
from referee.seats import SEAT_NAMES
from referee.store.log import NoSuchMatchError, new_id
from referee.tournament.storage import NoSuchTournamentError
from referee_vision.packs import taught_packs
from referee_web.forms.uploads import UploadRequest
from referee_web.http.guards import guard
from referee_web.http.languages import said, translate_pages
from referee_web.http.rates import limit_rates
from referee_web.http.roles import enforce_roles, visitor
from referee_web.pages import (
    accuracy,
    api,
    camera,
    deals,
    desk,
    entries,
    hall,
    home,
    language,
    library,
    packs,
    phone,
    printouts,
    replay,
    scoreboard,
    settings,
    sign_in,
    station,
    table,
    tables,
    tournaments,
    upload,
    video,
)
from referee_web.pages.common import sentence
from referee_web.service.club import Club
from referee_web.service.network import Listening
from referee_web.service.passphrase import LoginThrottle
from referee_web.views.match import signed

_LARGEST_FORM = 64_000  # bytes
_MATCH_PAGES = (camera, deals, printouts, replay, scoreboard, table, video)
_CLUB_PAGES = (accuracy, api, desk, home, language, library, settings, packs, sign_in, upload)
_NIGHT_PAGES = (entries, hall, phone, station, tables, tournaments)
_STATUS = {
    NotAllowedError: 403,
    NoSuchFindingError: 404,
    NoSuchTournamentError: 404,
    ConflictError: 409,
}
_USUAL = {  # in place of Werkzeug's words, which no catalogue has
    404: Message("There is no such page."),
    413: Message("That is too large to send."),
    500: Message("Something went wrong in the referee. Try again."),
}


def create_app(club: Club, listening: Listening | None = None) -> Flask:
    app, listening = Flask(__name__), listening or Listening()
    app.request_class = UploadRequest
    app.config.update(
        MAX_CONTENT_LENGTH=_LARGEST_FORM,
        SECRET_KEY=club.settings.get("secret"),
        # Two referees on one computer would otherwise sign each other's visitors out.
        SESSION_COOKIE_NAME=f"referee-{club.settings.get('club')[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
    )
    app.extensions.update(club=club, listening=listening, brake=LoginThrottle())
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        Card=Card,
        CALL_NAMES=CALL_NAMES,
        RULES=options,
        SEAT_NAMES=SEAT_NAMES,
        SUITS=SUITS,
        in_words=history.in_words,
        is_kept=club.stills.has,
        new_id=new_id,
        taught_packs=taught_packs.names,
        visitor=visitor,
    )
    app.jinja_env.filters.update(
        signed=signed, sentence=sentence, clock=history.clock, who=history.who
    )
    translate_pages(app)
    limit_rates(app)
    guard(app, listening.host)
    enforce_roles(app)
    for module in (*_MATCH_PAGES, *_CLUB_PAGES, *_NIGHT_PAGES):
        app.register_blueprint(module.blueprint)
    app.register_error_handler(RefereeError, _problem)
    app.register_error_handler(HTTPException, _problem)
    return app


def _problem(error: RefereeError | HTTPException) -> ResponseReturnValue:
    headers = []
    if isinstance(error, HTTPException):
        status, words = error.code or 500, error.description or ""
        if words == type(error).description:
            words = _USUAL.get(status, words)
        headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    elif isinstance(error, NoSuchMatchError):
        status, words = 404, Message("There is no such match.")
    else:
        status, words = _STATUS.get(type(error), 400), sentence(error.words)
    if request.path.startswith("/api/"):  # for programs, so in English
        return jsonify(error=words), status, headers
    if request.accept_mimetypes.best == "application/json":
        return jsonify(error=said(words)), status, headers
    return render_template("layouts/problem.html", problem=words, status=status), status, headers
