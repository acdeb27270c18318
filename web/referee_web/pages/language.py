"""The language switch, which is on every page."""

from datetime import timedelta
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from referee.messages import Message
from referee_web.http.addresses import see_other, within_the_site
from referee_web.http.languages import COOKIE, LANGUAGES
from referee_web.http.roles import Who, allow

blueprint = Blueprint("language", __name__)
_KEPT_FOR = timedelta(days=365)


@blueprint.app_template_global()
def this_page() -> str:
    """The answer to a form cannot be asked for again, so the form's own page stands for it."""
    if request.method == "GET":
        return request.full_path.removesuffix("?")
    came_from = request.referrer or ""
    if not came_from.startswith(request.host_url):
        return "/"
    return "/" + came_from.removeprefix(request.host_url)


@blueprint.post("/language")
@allow(Who.ANYONE)
def choose() -> ResponseReturnValue:
    chosen = request.form.get("language", "")
    if chosen not in LANGUAGES:
        abort(400, Message("There is no such language."))
    # The query is checked apart, as a search may hold a name in any script.
    path, _, query = request.form.get("next", "").partition("?")
    query = urlencode(parse_qsl(query, keep_blank_values=True))
    answer = see_other(f"{within_the_site(path, '/')}?{query}".removesuffix("?"))
    answer.set_cookie(COOKIE, chosen, _KEPT_FOR, httponly=True, samesite="Lax")
    return answer
