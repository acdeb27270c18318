"""A deal under review: its tricks, a play, a finding, and the hands."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.desk.cases import Case
from referee.entries import Role
from referee.events import Offence, Verb
from referee.match import acts, corrections
from referee.match.corrections import Slot
from referee.match.footage import scene_of_trick
from referee.match.match import Match
from referee.messages import Message
from referee_vision.video.sources import PHONE, STATION
from referee_web.forms.deal import bodies_from
from referee_web.http.roles import Who, allow
from referee_web.pages.common import live_page, match_page, reason_given, this_act, within_the_site
from referee_web.pages.home import chosen_table
from referee_web.service.club import club
from referee_web.views.deal import DealView

blueprint = Blueprint("deals", __name__, url_prefix="/matches/<int:id_>/deals")


def _page(template: str, match: Match, view: DealView, **more: object) -> str:
    return match_page(template, match, view.number, view=view, **more)


@blueprint.get("")
@allow(Who.KEEPERS)
def show(id_: int) -> ResponseReturnValue:
    return live_page("deals/list.html", id_, lambda _: {"tables": club().passes.of(Role.TABLE)})


@blueprint.post("")
@allow(Who.DIRECTOR)
def seat(id_: int) -> ResponseReturnValue:
    before, chosen = club().log.match(id_), chosen_table()
    club().log.change(id_, **chosen)
    if before.at_table != chosen["at_table"] and before.camera in (PHONE, STATION, None):
        club().cameras.change(id_, None)
        club().cameras.begin(club().log.match(id_), None)
    return redirect(url_for(".show", id_=id_), 303)


@blueprint.get("/<int:number>")
@allow(Who.KEEPERS)
def deal(id_: int, number: int) -> str:
    with club().match(id_) as match:
        view = DealView.of(match, number)
        return _page(
            "deals/deal.html", match, view, splits=corrections.likely_splits(match.state, number)
        )


@blueprint.post("/<int:number>")
@allow(Who.KEEPERS)
def change(id_: int, number: int) -> ResponseReturnValue:
    act, form = this_act(id_, reason_given()), request.form
    with club().match(id_) as match:
        if not match.has(act.id):  # or what it names may have gone
            DealView.of(match, number)
            bodies = bodies_from(form, match, number, act.by.why)
            acts.enter(match, act, bodies)
        joined = form.get("do") == "join"
        usual = url_for(
            ".deal", id_=id_, number=max(1, min(number - joined, len(match.state.deals())))
        )
        if not match.state.deals():
            usual = url_for(".show", id_=id_)
    return redirect(within_the_site(form.get("then"), usual), 303)


@blueprint.get("/<int:number>/tricks/<int:trick>")
@allow(Who.KEEPERS)
def trick(id_: int, number: int, trick: int) -> str:
    with club().match(id_) as match:
        view = DealView.of(match, number)
        if not 1 <= trick <= len(view.state.tricks):
            abort(404, Message("This deal has no such trick."))
        scene = view.shown(scene_of_trick(view.state, trick))
        orders = corrections.orders(match.state, number, trick)
        return _page("deals/trick.html", match, view, trick=trick, scene=scene, orders=orders)


@blueprint.get("/<int:number>/tricks/<int:trick>/<seat>")
@allow(Who.KEEPERS)
def play(id_: int, number: int, trick: int, seat: str) -> str:
    with club().match(id_) as match:
        view, slot = DealView.of(match, number), Slot(number, trick, seat)
        if seat not in view.state.game.seats or not 1 <= trick <= view.reached:
            abort(404, Message("This deal has no such play."))
        return _page(
            "deals/play.html",
            match,
            view,
            slot=slot,
            play=slot.play(match.state),
            cards=corrections.likely_cards(match.state, slot),
            seats=corrections.likely_seats(match.state, slot),
        )


@blueprint.get("/<int:number>/findings/<kind>/<seat>/<int:trick>")
@allow(Who.KEEPERS)
def finding(id_: int, number: int, kind: str, seat: str, trick: int) -> str:
    with club().match(id_) as match:
        view = DealView.of(match, number)
        offence = Offence(kind) if kind in list(Offence) else abort(404)
        case = Case.of(match.state, number, offence, seat, trick)
        outcomes = {verb: case.if_ruled(match.state, verb) for verb in (Verb.UPHOLD, Verb.DISMISS)}
        return _page("deals/finding.html", match, view, case=case, outcomes=outcomes)


@blueprint.get("/<int:number>/hands")
@allow(Who.KEEPERS)
def hands(id_: int, number: int) -> ResponseReturnValue:
    def spread(match: Match) -> dict[str, object]:
        view = DealView.of(match, number)
        return {"view": view, "spread": corrections.spread_cards(match.state, number)}

    return live_page("deals/hands.html", id_, spread)
