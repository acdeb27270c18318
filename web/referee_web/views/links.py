"""Links that are handed to a phone or a station."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import segno
from flask import request, url_for
from markupsafe import Markup

from referee.errors import RefereeError
from referee.store.folder import beside
from referee.store.passes import Pass
from referee_web.http.addresses import host_asked_for
from referee_web.http.current import club, hall_network, listening
from referee_web.http.roles import visitor
from referee_web.service.network import fingerprint, is_this_machine

_CODES_KEPT = 8


class PrintedCode(NamedTuple):
    """One link, by the laptop's number and, if that is switched on, by its name."""

    by_number: str
    by_name: str | None


def chosen_host() -> str | None:
    """This computer may be on several networks, and a page's address may name one of them."""
    network, asked_for = hall_network(), request.args.get("host")
    return asked_for if network.has(asked_for) else network.host


def _address(secure: bool) -> str:
    return listening().address(chosen_host() or listening().own_host, secure)


def join_link(pass_: Pass, camera_page: str | None = None) -> str:
    """A phone gives its camera only to an encrypted page."""
    secure = bool(camera_page and listening().tls_port)
    return _address(secure) + url_for("sign_in.join", key=pass_.key, next=camera_page)


def station_link(pass_: Pass) -> str:
    if not listening().tls_port:
        return f"{_address(secure=False)}/station/{pass_.key}"
    certificate = beside(club().log.path, "pem")
    return f"{_address(secure=True)}/station/{pass_.key}/{fingerprint(certificate)}"


def encrypted_address() -> str | None:
    """That of this page, if it came over the network in the clear."""
    if request.is_secure or is_this_machine(host_asked_for()) or not listening().tls_port:
        return None
    return listening().address(host_asked_for(), secure=True) + request.full_path.removesuffix("?")


@lru_cache(_CODES_KEPT)  # the hall's screen draws one again at every card
def qr_code(link: str) -> Markup:
    return Markup(segno.make(link).svg_inline(omitsize=True, light="#fff", title="QR code"))


def link_for_anyone(endpoint: str) -> str:
    return _address(secure=False) + url_for(endpoint)


def printed_code(endpoint: str, **values: Any) -> PrintedCode:
    name, path = hall_network().name, url_for(endpoint, **values)
    by_name = listening().address(name) + path if name else None
    return PrintedCode(_address(secure=False) + path, by_name)


def printing_context() -> dict[str, object]:
    """For a page of codes. Their address is noted, so that the director is told if it changes."""
    if visitor().director:
        with suppress(RefereeError):  # as on a full disk
            hall_network().note_printing(chosen_host())
    return {"host": chosen_host(), "qr_code": qr_code}
