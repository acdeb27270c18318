"""The director's queue, for all tables."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.desk import acts
from referee.desk.queue import Item, Need, waiting
from referee.errors import RefereeError
from referee.rules.setup import Setup
from referee.store.log import Stored
from referee.table.entries import Attended, Role
from referee_vision.camera_process import Health
from referee_web.club import club
from referee_web.pages.common import sentence, this_act, version_of
from referee_web.roles import Who, allow

blueprint = Blueprint("desk", __name__)
_MATCHES = 40  # looked at for one page


class Line(NamedTuple):
    item: Item
    match: Stored
    setup: Setup | None
    ended: bool = True


@blueprint.get("/desk")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    unsettled = club().log.unsettled(_MATCHES, request.args.get("before", type=int))
    cameras = {id_: camera.status for id_, camera in club().cameras.items()}
    room = club().archive.room(club().settings.keeping(), list(cameras))
    version = version_of(unsettled, cameras, round(room.hours))
    if request.args.get("since") == version:
        return "", 204
    lines = [*_camera_troubles(), *(line for stored in unsettled for line in _waiting(stored))]
    return render_template(
        "desk.html",
        lines=sorted(lines, key=lambda line: line.item.need),
        older=unsettled[-1].id if len(unsettled) == _MATCHES else None,
        tables=club().passes.of(Role.TABLE),
        room=room,
        version=version,
    )


def _camera_troubles() -> Iterator[Line]:
    for id_, camera in club().cameras.items():
        status = camera.status
        lost = status.health is Health.LOST or (status.health is Health.ENDED and status.cause)
        trouble = f"Camera lost: {status.cause}" if lost else status.video
        if trouble and (stored := club().log.match(id_)).owner is None:
            yield Line(Item(Need.CAMERA, sentence(trouble)), stored, None)


def _waiting(stored: Stored) -> list[Line]:
    try:
        with club().match(stored.id) as match:
            items, table = list(waiting(match.table, match.entries)), match.table
            if not items and not stored.camera:  # a camera would only unsettle it again
                club().log.change(stored.id, settled=True)
            return [Line(item, stored, match.setup, table.has_ended(item.deal)) for item in items]
    except RefereeError as error:
        return [Line(Item(Need.QUESTION, sentence(str(error))), stored, None)]


@blueprint.post("/matches/<int:id_>/calls")
@allow(Who.DIRECTOR)
def attend(id_: int) -> ResponseReturnValue:
    with club().match(id_) as match:
        if match.standing(call := request.form.get("call", "")):
            acts.enter(match, this_act(id_), [Attended(call)])
    return redirect(url_for(".show"), 303)
