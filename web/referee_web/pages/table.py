"""The phone page at the table."""

from functools import partial

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.store.log import new_id
from referee.table.entries import Entry, Undo
from referee.table.evidence import pictured
from referee_web.pages.common import club, live_page
from referee_web.taps import tap_from, undoable

blueprint = Blueprint("table", __name__, url_prefix="/matches/<int:id_>/table")
_LONGEST_ID = 64


@blueprint.get("")
def show(id_: int) -> ResponseReturnValue:
    return live_page(
        "table.html",
        id_,
        lambda match: {"undoable": undoable(match), "pictured": partial(pictured, match.table)},
    )


@blueprint.post("")
def enter(id_: int) -> ResponseReturnValue:
    form = request.form
    body = Undo(form["undo"]) if "undo" in form else tap_from(form)
    club().enter(id_, Entry(form.get("entry", "")[:_LONGEST_ID] or new_id(), body))
    return redirect(url_for(".show", id_=id_, deal=request.args.get("deal", type=int)), 303)
