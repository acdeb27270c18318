"""What any form that changes a match says: who sent it, why, and what they had seen."""

import hashlib
from dataclasses import replace

from flask import abort, request

from referee.errors import RefereeError, about
from referee.match.acts import Act
from referee.messages import Message
from referee.record.lines import LONGEST_WORDS
from referee.rules.setup import one_line
from referee.store.log import new_id
from referee_vision.video.sources import is_live
from referee_web.http.current import club
from referee_web.http.roles import visitor

_ID_LENGTH = 32  # characters
_LONGEST_FORM_ID = 64  # characters


def reason_given() -> str:
    """What was typed, or else the button that was tapped."""
    why = one_line(request.form.get("typed", "")) or one_line(request.form.get("why", ""))
    if len(why) > LONGEST_WORDS:
        with about("typed"):
            raise RefereeError(Message("a reason may run to {most} characters", most=LONGEST_WORDS))
    return why


def reason_needed() -> str:
    if why := reason_given():
        return why
    with about("typed"):
        raise RefereeError(Message("give a reason"))


def with_reason(act: Act, why: str) -> Act:
    return replace(act, by=replace(act.by, why=why))


def this_act(match_id: int, why: str = "") -> Act:
    """The same form, sent again from the same page, is the same act."""
    row = club().log.match(match_id)
    author = visitor().author(row, why)
    seen = request.form.get("seen", type=int)
    identity = repr((request.path, author.role, _what_makes_it_unique(seen)))
    return Act(
        hashlib.sha256(identity.encode()).hexdigest()[:_ID_LENGTH],
        author,
        may_judge=visitor().may_judge(row),
        seen=None if seen is None else max(0, seen),
        at=row.elapsed if row.camera and is_live(row.camera) else None,
    )


def _what_makes_it_unique(seen: int | None) -> object:
    if entry := request.form.get("entry"):
        return entry
    return new_id() if seen is None else list(request.form.items(multi=True))


def form_id() -> str:
    """The id that a form which starts a match was drawn with, so that it starts only one."""
    return request.form.get("entry", "")[:_LONGEST_FORM_ID]


def check_is_sure() -> None:
    if "sure" not in request.form:
        abort(400, Message("Tick the box first, as this cannot be undone."))
