"""Knows the browser that the launcher opened. Its cookie needs no database, which may be lost."""

from flask import abort, request
from werkzeug import Response

from referee.messages import Message
from referee_web.http.addresses import is_at_the_laptop, see_other
from referee_web.http.current import laptop, listening

LAPTOPS_PAGE = "/laptop"
BY_THE_LAUNCHER = Message("Double-click Referee on the club's laptop, and use the page that opens.")


def is_launched() -> bool:
    return is_at_the_laptop() and laptop().is_key(request.cookies.get(_cookie(), ""))


def admit_the_launcher(key: str) -> Response:
    if not (is_at_the_laptop() and laptop().is_key(key)):
        abort(404, BY_THE_LAUNCHER)
    response = see_other(LAPTOPS_PAGE)
    response.set_cookie(_cookie(), key, httponly=True, samesite="Lax")
    return response


def _cookie() -> str:
    return f"referee-launcher-{listening().port}"
