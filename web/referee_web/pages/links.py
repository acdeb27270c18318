"""Links that are handed to a phone or a station."""

import segno
from flask import current_app, request, url_for
from markupsafe import Markup

from referee.store.folder import beside
from referee.store.passes import Pass
from referee_web.service.club import club
from referee_web.service.network import Listening, fingerprint


def listening() -> Listening:
    found: Listening = current_app.extensions["listening"]
    return found


def chosen_host() -> str | None:
    """This computer may be on several networks, so a page lets the director try another."""
    hosts = listening().on_the_network()
    return next((host for host in (request.args.get("host"), *hosts) if host in hosts), None)


def _address(secure: bool) -> str:
    return listening().address(chosen_host() or listening().own_host, secure)


def join_link(key: Pass, camera_page: str | None = None) -> str:
    """A phone gives its camera only to an encrypted page."""
    secure = bool(camera_page and listening().tls_port)
    return _address(secure) + url_for("sign_in.join", key=key.key, next=camera_page)


def station_link(key: Pass) -> str:
    if not listening().tls_port:
        return f"{_address(False)}/station/{key.key}"
    return f"{_address(True)}/station/{key.key}/{fingerprint(beside(club().log.path, 'pem'))}"


def qr_code(link: str) -> Markup:
    return Markup(segno.make(link).svg_inline(omitsize=True, light="#fff", title="QR code"))
