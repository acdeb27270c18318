"""A deal under review: its tricks, a play, a finding, and the hands."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.desk import acts, corrections
from referee.desk.cases import Case
from referee.desk.corrections import Slot
from referee.desk.footage import scene_of_trick
from referee.events import Offence, Verb
from referee.store.match import Match
from referee.table.entries import Role
from referee.words import Words
from referee_vision.video.sources import PHONE, STATION
from referee_web.club import club
from referee_web.deal_forms import bodies_from
from referee_web.deal_view import DealView
from referee_web.pages.common import live_page, match_page, reason_given, this_act, within_the_site
from referee_web.pages.home import chosen_table
from referee_web.roles import Who, allow

blueprint = Blueprint("deals", __name__, url_prefix="/matches/<int:id_>/deals")


def _page(template: str, match: Match, view: DealView, **more: object) -> str:
    return match_page(template, match, view.number, view=view, **more)


@blueprint.get("")
@allow(Who.KEEPERS)
def show(id_: int) -> ResponseReturnValue:
    return live_page("deals_list.html", id_, lambda _: {"tables": club().passes.of(Role.TABLE)})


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
            "deal.html", match, view, splits=corrections.likely_splits(match.table, number)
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
            ".deal", id_=id_, number=max(1, min(number - joined, len(match.table.deals())))
        )
        if not match.table.deals():
            usual = url_for(".show", id_=id_)
    return redirect(within_the_site(form.get("then"), usual), 303)


@blueprint.get("/<int:number>/tricks/<int:trick>")
@allow(Who.KEEPERS)
def trick(id_: int, number: int, trick: int) -> str:
    with club().match(id_) as match:
        view = DealView.of(match, number)
        if not 1 <= trick <= len(view.state.tricks):
            abort(404, Words("This deal has no such trick."))
        scene = view.shown(scene_of_trick(view.state, trick))
        orders = corrections.orders(match.table, number, trick)
        return _page("trick.html", match, view, trick=trick, scene=scene, orders=orders)


@blueprint.get("/<int:number>/tricks/<int:trick>/<seat>")
@allow(Who.KEEPERS)
def play(id_: int, number: int, trick: int, seat: str) -> str:
    with club().match(id_) as match:
        view, slot = DealView.of(match, number), Slot(number, trick, seat)
        if seat not in view.state.game.seats or not 1 <= trick <= view.reached:
            abort(404, Words("This deal has no such play."))
        return _page(
            "play.html",
            match,
            view,
            slot=slot,
            play=slot.play(match.table),
            cards=corrections.likely_cards(match.table, slot),
            seats=corrections.likely_seats(match.table, slot),
        )


@blueprint.get("/<int:number>/findings/<kind>/<seat>/<int:trick>")
@allow(Who.KEEPERS)
def finding(id_: int, number: int, kind: str, seat: str, trick: int) -> str:
    with club().match(id_) as match:
        view = DealView.of(match, number)
        offence = Offence(kind) if kind in list(Offence) else abort(404)
        case = Case.of(match.table, number, offence, seat, trick)
        outcomes = {verb: case.if_ruled(match.table, verb) for verb in (Verb.UPHOLD, Verb.DISMISS)}
        return _page("finding.html", match, view, case=case, outcomes=outcomes)


@blueprint.get("/<int:number>/hands")
@allow(Who.KEEPERS)
def hands(id_: int, number: int) -> ResponseReturnValue:
    def spread(match: Match) -> dict[str, object]:
        view = DealView.of(match, number)
        return {"view": view, "spread": corrections.spread_cards(match.table, number)}

    return live_page("hands.html", id_, spread)
