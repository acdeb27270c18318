"""What the pages share."""

import zlib
from collections.abc import Callable

from flask import abort, current_app, render_template, request
from flask.typing import ResponseReturnValue

from referee.store.match import Match
from referee_vision.packs import shelf
from referee_web.club import Club
from referee_web.guards import is_this_machine
from referee_web.view import MatchView


def club() -> Club:
    found: Club = current_app.extensions["club"]
    return found


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:].rstrip(".") + "."


def chosen_source() -> str | None:
    # Windows' "Copy as path" adds the quotes.
    source = request.form.get("camera", "").strip().strip('"')
    if source and not is_this_machine(request.remote_addr):
        abort(403, "A camera can be chosen only on the computer that runs the referee.")
    return source or None


def chosen_pack() -> str | None:
    return shelf.known(name) if (name := request.form.get("pack")) else None


def live_page(
    template: str, id_: int, more: Callable[[Match], dict[str, object]] = lambda _: {}
) -> ResponseReturnValue:
    """Open pages keep asking again, which holds no thread; most answers are empty."""
    camera = club().camera(id_)
    status = camera.status if camera else None
    with club().match(id_) as match:
        version = f"{len(match.entries)}-{zlib.crc32(repr(status).encode())}"
        if request.args.get("since") == version:
            return "", 204
        view = MatchView.of(match, request.args.get("deal", type=int))
        return render_template(template, match=view, camera=status, version=version, **more(match))
