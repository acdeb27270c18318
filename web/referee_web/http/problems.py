"""Turns an error into its status, and a sentence for a person or a program."""

from flask import Flask, Response, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from referee.errors import RefereeError
from referee.match.acts import ConflictError
from referee.match.powers import NotAllowedError
from referee.match.rulings import NoSuchFindingError
from referee.messages import Message
from referee.store.log import NoSuchMatchError
from referee.tournament.storage import NoSuchTournamentError
from referee_web.http.languages import said
from referee_web.service.errors import NotFoundError
from referee_web.service.wording import sentence

_STATUS_OF = {  # any other error is a 400
    NotAllowedError: 403,
    NotFoundError: 404,
    NoSuchFindingError: 404,
    NoSuchTournamentError: 404,
    ConflictError: 409,
}
_OUR_WORDS = {  # in place of Werkzeug's, which no catalogue has
    404: Message("There is no such page."),
    413: Message("That is too large to send."),
    500: Message("Something went wrong in the referee. Try again."),
}


def explained(error: RefereeError) -> str:
    """Its sentence. The page that shows it will also say which field it is about."""
    g.refused = error
    return sentence(error.words)


def refused() -> RefereeError | None:
    found: RefereeError | None = g.get("refused")
    return found


def explain_problems(app: Flask) -> None:
    @app.errorhandler(RefereeError)
    def refusal(error: RefereeError) -> ResponseReturnValue:
        status = _STATUS_OF.get(type(error), 400)
        return _explanation(explained(error), status), status

    @app.errorhandler(NoSuchMatchError)
    def no_such_match(_: NoSuchMatchError) -> ResponseReturnValue:
        """The error's own words name the database's file."""
        return _explanation(Message("There is no such match."), 404), 404

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> ResponseReturnValue:
        status = error.code or 500
        words = error.description or ""
        if words == type(error).description:
            words = _OUR_WORDS.get(status, words)
        headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
        return _explanation(words, status), status, headers


def _explanation(words: str, status: int) -> Response | str:
    if request.path.startswith("/api/"):  # for programs, so in English
        return jsonify(error=words)
    if request.accept_mimetypes.best == "application/json":
        return jsonify(error=said(words))
    return render_template("layouts/problem.html", problem=words, status=status)
