"""Other web sites that are open in the same browser must not be able to act here."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from referee.messages import Message

_POLICY = "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; form-action 'self'"


def is_this_machine(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def guard(app: Flask, listening_on: str) -> None:
    @app.before_request
    def refuse_other_sites() -> None:
        # A site can point its own name at 127.0.0.1, but its name stays in the Host header.
        named = urlsplit(f"//{request.host}").hostname
        if is_this_machine(listening_on) and not is_this_machine(named):
            abort(403, Message("This server answers only to localhost."))
        origin = request.headers.get("Origin", request.host_url)
        site = request.headers.get(
            "Sec-Fetch-Site", "none"
        )  # a cookie goes to every port of a host
        foreign = urlsplit(origin).netloc != request.host or site not in ("same-origin", "none")
        if foreign and request.method not in ("GET", "HEAD"):
            abort(403, Message("Another web site may not change a match."))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers.setdefault("Cache-Control", "no-store")
        return response
