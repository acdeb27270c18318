"""An open page keeps asking with the version that it has, and most answers are empty."""

import zlib
from collections.abc import Callable

from flask import request
from flask.typing import ResponseReturnValue

from referee_web.http.current import club
from referee_web.http.languages import language
from referee_web.http.roles import visitor

NO_CONTENT = "", 204


def version_of(*all_that_it_shows: object) -> str:
    return f"{zlib.crc32(repr(all_that_it_shows).encode()):08x}"


def is_poll() -> bool:
    return "since" in request.args


def is_unchanged(version: str) -> bool:
    return request.args.get("since") == version


def if_changed(version: str, draw: Callable[[], str]) -> ResponseReturnValue:
    """Spectators all see the same, so each change is drawn once for those who ask alike."""
    if is_unchanged(version):
        return NO_CONTENT
    if list(request.args) == ["since"] and visitor().is_spectator:
        return club().matches.remembered((request.path, language()), version, draw)
    return draw()
