"""Other web sites that are open in the same browser must not be able to act here."""

from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from referee.messages import Message
from referee_web.http.addresses import host_asked_for
from referee_web.service.network import is_this_machine

_POLICY = "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; form-action 'self'"


def guard(app: Flask, listening_on: str) -> None:
    is_local_only = is_this_machine(listening_on)

    @app.before_request
    def refuse_other_sites() -> None:
        # A site can point its own name at 127.0.0.1, but its name stays in the Host header.
        if is_local_only and not is_this_machine(host_asked_for()):
            abort(403, Message("This server answers only to localhost."))
        if request.method not in ("GET", "HEAD") and _is_from_another_site():
            abort(403, Message("Another web site may not change a match."))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _is_from_another_site() -> bool:
    """Another port of this host counts as another site, though it is sent the same cookies."""
    origin = request.headers.get("Origin", request.host_url)
    relation = request.headers.get("Sec-Fetch-Site", "none")
    return urlsplit(origin).netloc != request.host or relation not in ("same-origin", "none")
