"""The page that makes a phone its table's camera, and the pictures that it sends."""

import time

from flask import Blueprint, render_template

from referee.rules.verdict import Json
from referee_web.forms.cameras import phones_batch, phones_session
from referee_web.http.current import club, table_or_404
from referee_web.http.languages import said_throughout
from referee_web.http.roles import Who, allow, visitor
from referee_web.views.links import encrypted_address

blueprint = Blueprint("phone", __name__, url_prefix="/tables/<int:table>/phone")


@blueprint.get("")
@allow(Who.THE_TABLE)
def show(table: int) -> str:
    return render_template(
        "phone/show.html", table=table_or_404(table), encrypted=encrypted_address()
    )


@blueprint.post("/start")
@allow(Who.THE_TABLE)
def start(table: int) -> Json:
    by_the_director = visitor().director is not None
    club().phone_feeds.start(table_or_404(table), phones_session(), by_the_director)
    return {"now": time.time()}


@blueprint.post("")
@allow(Who.THE_TABLE)
def take(table: int) -> Json:
    arrived = time.time()
    batch = phones_batch()
    receipt = club().phone_feeds.take(table_or_404(table), batch)
    answer: Json = said_throughout(receipt._asdict())
    # The phone sets its clock by the middle of the exchange.
    return answer | {"now": (arrived + time.time()) / 2}
