"""The director's queue, for all tables."""

from collections.abc import Iterator
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.desk.queue import Item, Need, waiting
from referee.entries import Attended, Role
from referee.errors import RefereeError
from referee.match import acts
from referee.match.match import Match
from referee.messages import Message
from referee.rules.setup import Setup
from referee.store.log import MatchRow
from referee_vision.camera.process import Health, Status
from referee_web.http.roles import Who, allow
from referee_web.pages.common import sentence, this_act, version_of
from referee_web.service.club import club

blueprint = Blueprint("desk", __name__)
_MATCHES = 40  # looked at for one page
_FAR_BEHIND, _LOW_BATTERY = 5, 20


class Line(NamedTuple):
    item: Item
    match: MatchRow
    setup: Setup | None
    ended: bool = True


@blueprint.get("/desk")
@allow(Who.DIRECTOR)
def show() -> ResponseReturnValue:
    unsettled = club().log.unsettled(_MATCHES, request.args.get("before", type=int))
    cameras = {id_: camera.status for id_, camera in club().cameras.watching.items()}
    room = club().archive.room(club().settings.keeping(), list(cameras))
    version = version_of(unsettled, cameras, round(room.hours))
    if request.args.get("since") == version:
        return "", 204
    lines = [*_camera_troubles(), *(line for stored in unsettled for line in _waiting(stored))]
    return render_template(
        "desk/show.html",
        lines=sorted(lines, key=lambda line: line.item.need),
        older=unsettled[-1].id if len(unsettled) == _MATCHES else None,
        tables=club().passes.of(Role.TABLE),
        room=room,
        version=version,
    )


def _camera_troubles() -> Iterator[Line]:
    for id_, camera in club().cameras.watching.items():
        if (trouble := _trouble(camera.status)) and (stored := club().log.match(id_)).owner is None:
            in_use = not stored.at_table or club().in_play_at(stored.at_table)
            if in_use or camera.status.health is not Health.LOST:  # or it was just packed away
                yield Line(Item(Need.CAMERA, sentence(trouble)), stored, None)


def _trouble(status: Status) -> str:
    if status.health is Health.LOST or (status.health is Health.ENDED and status.cause):
        return Message("Camera lost: {cause}", cause=status.cause)
    if status.overloaded:
        return Message("Its machine is overloaded, and may miss cards. Move a table to a station")
    if status.behind >= _FAR_BEHIND:
        return Message(
            "The camera is {behind} s behind, and nothing is being dropped", behind=status.behind
        )
    if status.battery is not None and status.battery <= _LOW_BATTERY and not status.charging:
        return Message("The phone's battery is at {battery}%. Plug it in", battery=status.battery)
    return status.video


def _waiting(stored: MatchRow) -> list[Line]:
    try:
        return club().matches.gist(stored, _lines_of)
    except RefereeError as error:
        return [Line(Item(Need.QUESTION, sentence(error.words)), stored, None)]


def _lines_of(match: Match, stored: MatchRow) -> list[Line]:
    items = list(waiting(match.state, match.entries))
    if not items and not stored.camera:  # a camera would only unsettle it again
        club().log.settle(stored)
    return [Line(item, stored, match.setup, match.state.has_ended(item.deal)) for item in items]


@blueprint.post("/matches/<int:id_>/calls")
@allow(Who.DIRECTOR)
def attend(id_: int) -> ResponseReturnValue:
    with club().match(id_) as match:
        if match.standing(call := request.form.get("call", "")):
            acts.enter(match, this_act(id_), [Attended(call)])
    return redirect(url_for(".show"), 303)
