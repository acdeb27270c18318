"""The language switch, which is on every page."""

from datetime import timedelta
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from referee.messages import Message
from referee_web.http.languages import COOKIE, LANGUAGES
from referee_web.http.roles import Who, allow
from referee_web.pages.common import within_the_site

blueprint = Blueprint("language", __name__)
_KEPT = timedelta(days=365)


@blueprint.app_template_global()
def this_page() -> str:
    """The answer to a form cannot be asked for again, so the form's own page stands for it."""
    if request.method == "GET":
        return request.full_path.removesuffix("?")
    came_from = request.referrer or ""
    return came_from[len(request.host_url) - 1 :] if came_from.startswith(request.host_url) else "/"


@blueprint.post("/language")
@allow(Who.ANYONE)
def choose() -> ResponseReturnValue:
    if (chosen := request.form.get("language")) not in LANGUAGES:
        abort(400, Message("There is no such language."))
    # The query is checked apart, as a search may hold a name in any script.
    path, _, query = request.form.get("next", "").partition("?")
    back = f"{within_the_site(path, '/')}?{urlencode(parse_qsl(query, keep_blank_values=True))}"
    answer = redirect(back.removesuffix("?"), 303)
    answer.set_cookie(COOKIE, str(chosen), _KEPT, httponly=True, samesite="Lax")
    return answer
