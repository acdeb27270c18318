"""Where a request came from, and where a browser may be sent."""

import re
from typing import Any
from urllib.parse import urlsplit

from flask import redirect, request, url_for
from werkzeug import Response

from referee_web.service.network import is_this_machine

_PATH_ON_THIS_SITE = re.compile(r"/(?:[\w-][\w/?=&#.-]*)?", re.ASCII)


def is_from_the_laptop() -> bool:
    return is_this_machine(request.remote_addr)


def is_at_the_laptop() -> bool:
    """Somebody there, and not a site that has pointed its own name at it."""
    return is_from_the_laptop() and is_this_machine(host_asked_for())


def host_asked_for() -> str:
    return urlsplit(f"//{request.host}").hostname or ""


def within_the_site(path: str | None, otherwise: str) -> str:
    """The path that a form asked to go to next, unless it would lead to another site."""
    return path if path and _PATH_ON_THIS_SITE.fullmatch(path) else otherwise


def see_other(address: str) -> Response:
    """The answer to a form, after which reloading the page does not send the form again."""
    return redirect(address, 303)


def go_on(endpoint: str, **values: Any) -> Response:
    """As `go_to`, unless the form is on another page, and names that as `next`."""
    return see_other(within_the_site(request.form.get("next"), url_for(endpoint, **values)))


def go_to(endpoint: str, **values: Any) -> Response:
    return see_other(url_for(endpoint, **values))
