"""The Flask application."""

import time
from datetime import date
from itertools import chain

from flask import Flask

from referee.cards import SUITS, Card
from referee.match import history
from referee.rules import options
from referee.rules.names import CALL_NAMES
from referee.seats import SEAT_NAMES
from referee.store.log import new_id
from referee.store.visits import SIGNED_IN_FOR
from referee.table_names import table_title
from referee_vision.packs import taught_packs
from referee_web.http.addresses import is_at_the_laptop
from referee_web.http.current import UploadRequest, attach
from referee_web.http.guards import guard
from referee_web.http.languages import translate_pages
from referee_web.http.launched import is_launched
from referee_web.http.problems import explain_problems, refused
from referee_web.http.rates import limit_rates
from referee_web.http.roles import enforce_roles, visitor
from referee_web.http.templating import Templates
from referee_web.pages import (
    accuracy,
    again,
    api,
    bidding,
    camera,
    care,
    deals,
    desk,
    entries,
    find,
    guide,
    hall,
    help_pages,
    home,
    ladder,
    language,
    laptop_page,
    library,
    manage,
    member,
    network,
    night,
    packs,
    phone,
    players,
    practice,
    printouts,
    replay,
    restore,
    results,
    rules,
    scoreboard,
    seasons,
    settings,
    share,
    sign_in,
    station,
    table,
    tables,
    tournaments,
    upload,
    video,
)
from referee_web.service import club_nights
from referee_web.service.club import Club
from referee_web.service.laptop import Laptop
from referee_web.service.network import Listening
from referee_web.service.wording import sentence, signed
from referee_web.views.notices import notices

_SHORT_ID = 8  # characters, which tell one club from another
_LARGEST_FORM = 64_000  # bytes
_MATCH_PAGES = (camera, deals, manage, printouts, replay, rules, scoreboard, table, video)
_CLUB_PAGES = (accuracy, api, desk, home, language, library, settings, packs, sign_in, upload)
_HALL_PAGES = (entries, find, hall, phone, station, tables, tournaments)
_SEASON_PAGES = (ladder, night, players, results, seasons, share)
_COACH_PAGES = (again, bidding, member, practice)
_SECRETARYS_PAGES = (care, guide, help_pages, laptop_page, network, restore)
_PAGES = (_MATCH_PAGES, _CLUB_PAGES, _HALL_PAGES, _SEASON_PAGES, _COACH_PAGES, _SECRETARYS_PAGES)


def create_app(
    club: Club, listening: Listening | None = None, laptop: Laptop | None = None
) -> Flask:
    listening = listening or Listening()
    app = Flask(__name__)
    app.request_class = UploadRequest
    app.jinja_environment = Templates
    app.config.update(
        MAX_CONTENT_LENGTH=_LARGEST_FORM,
        SECRET_KEY=club.settings.cookie_secret,
        # Two referees on one computer would otherwise sign each other's visitors out.
        SESSION_COOKIE_NAME=f"referee-{club.settings.club_id[:_SHORT_ID]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=SIGNED_IN_FOR,
    )
    attach(app, club, listening, laptop or Laptop())
    _equip_templates(app, club)
    translate_pages(app)
    # A request must pass these in this order.
    limit_rates(app)
    guard(app, listening.host)
    enforce_roles(app)
    for module in chain(*_PAGES):
        app.register_blueprint(module.blueprint)
    explain_problems(app)
    return app


def _equip_templates(app: Flask, club: Club) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = True
    jinja.globals.update(
        Card=Card,
        CALL_NAMES=CALL_NAMES,
        RULES=options,
        SEAT_NAMES=SEAT_NAMES,
        SUITS=SUITS,
        club_name=lambda: club.settings.club_name,
        is_at_the_laptop=is_at_the_laptop,
        is_launched=is_launched,
        notices=notices,
        in_words=history.in_words,
        is_kept=club.stills.has,
        new_id=new_id,
        now=time.time,
        today=date.today,
        NIGHT_EVENT=club_nights.EVENT,
        score_in_words=history.score_in_words,
        taught_packs=taught_packs.names,
        visitor=visitor,
        refused=refused,
        club_id=club.settings.club_id[:_SHORT_ID],
    )
    jinja.filters.update(
        signed=signed,
        sentence=sentence,
        clock=history.clock,
        who=history.who,
        table_title=table_title,
    )
