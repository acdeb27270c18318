"""What answers while the club is closed: for a restore, at the end, or if it will not open."""

from pathlib import Path

from flask import Flask, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from referee_web.http.addresses import is_at_the_laptop, see_other
from referee_web.http.current import attach
from referee_web.http.downloads import as_download
from referee_web.http.guards import guard
from referee_web.http.languages import translate_pages
from referee_web.http.launched import (
    BY_THE_LAUNCHER,
    LAPTOPS_PAGE,
    admit_the_launcher,
    is_launched,
)
from referee_web.service.journal import LOG_FILE, about_the_system, journal_of, without_secrets
from referee_web.service.laptop import Laptop, Reopen, Stop
from referee_web.service.network import Listening

_UNAVAILABLE = 503  # on which a table's phone keeps its taps, and tries again


def create_closed_app(laptop: Laptop, listening: Listening, database: Path) -> Flask:
    app = Flask(__name__)
    attach(app, None, listening, laptop)
    translate_pages(app)
    guard(app, listening.host)
    app.add_url_rule(f"{LAPTOPS_PAGE}/open/<key>", view_func=admit_the_launcher)

    @app.get(LAPTOPS_PAGE)
    def show() -> str:
        page = render_template(
            "laptop/closed.html", laptop=laptop, is_here=is_at_the_laptop(), may_act=is_launched()
        )
        if laptop.has_stopped and is_at_the_laptop() and request.path == LAPTOPS_PAGE:
            laptop.farewell_seen.set()
        return page

    @app.post(LAPTOPS_PAGE)
    def order() -> ResponseReturnValue:
        action = request.form.get("do")
        if is_launched():
            afresh = action == "afresh" and laptop.is_damaged
            laptop.order(Stop() if action == "stop" else Reopen(afresh))
        return see_other(LAPTOPS_PAGE)

    @app.get(f"{LAPTOPS_PAGE}/log")
    def log() -> ResponseReturnValue:
        if not is_launched():
            abort(403, BY_THE_LAUNCHER)
        text = without_secrets("\n".join([*about_the_system(), "", journal_of(database)]))
        return as_download(Response(text, mimetype="text/plain"), LOG_FILE)

    @app.errorhandler(404)
    @app.errorhandler(405)
    def any_other_page(_: Exception) -> ResponseReturnValue:
        return show(), _UNAVAILABLE

    return app
