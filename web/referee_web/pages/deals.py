"""A deal under review: its tricks, a play, a finding, and the hands."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from referee.desk.cases import Case
from referee.events import Offence, Verb
from referee.match import acts, corrections
from referee.match.corrections import Slot
from referee.match.footage import scene_of_trick
from referee.match.match import Match
from referee.messages import Message
from referee_web.forms.acts import reason_given, this_act
from referee_web.forms.deal import Action, DealForm
from referee_web.forms.new_match import chosen_table
from referee_web.http.addresses import go_to, see_other, within_the_site
from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.service.deals import check_has_deal
from referee_web.views import Context
from referee_web.views.deal import DealView
from referee_web.views.match_pages import live_page, match_page

blueprint = Blueprint("deals", __name__, url_prefix="/matches/<int:id_>/deals")


def _deal_page(template: str, view: DealView, **more: object) -> str:
    return match_page(template, view.match, view.number, view=view, **more)


@blueprint.get("")
@allow(Who.KEEPERS)
def show(id_: int) -> ResponseReturnValue:
    return live_page("deals/list.html", id_, lambda _: {"tables": club().tables.all()})


@blueprint.post("")
@allow(Who.DIRECTOR)
def move(id_: int) -> ResponseReturnValue:
    club().starter.move(id_, **chosen_table())
    return go_to(".show", id_=id_)


@blueprint.get("/<int:number>")
@allow(Who.KEEPERS)
def deal(id_: int, number: int) -> str:
    with club().matches.open(id_) as match:
        view = DealView(match, number)
        splits = corrections.likely_splits(match.state, number)
        return _deal_page("deals/deal.html", view, splits=splits)


@blueprint.post("/<int:number>")
@allow(Who.KEEPERS)
def change(id_: int, number: int) -> ResponseReturnValue:
    why = reason_given()
    act = this_act(id_, why)
    with club().matches.open(id_) as match:
        if not match.has(act.id):  # if it was sent before, what it names may have gone
            check_has_deal(match, number)
            acts.enter(match, act, DealForm(request.form, match, number, why).bodies())
        usual = _address_after_a_change(match, number)
    return see_other(within_the_site(request.form.get("then"), usual))


def _address_after_a_change(match: Match, number: int) -> str:
    """The deal's own page, or the nearest if that deal is no more."""
    deal_count = len(match.state.deals())
    if not deal_count:
        return url_for(".show", id_=match.id)
    if request.form.get("do") == Action.JOIN:
        number -= 1
    return url_for(".deal", id_=match.id, number=max(1, min(number, deal_count)))


@blueprint.get("/<int:number>/tricks/<int:trick>")
@allow(Who.KEEPERS)
def trick(id_: int, number: int, trick: int) -> str:
    with club().matches.open(id_) as match:
        view = DealView(match, number)
        if not 1 <= trick <= len(view.deal.tricks):
            abort(404, Message("This deal has no such trick."))
        scene = view.shown(scene_of_trick(view.deal, trick))
        orders = corrections.orders(match.state, number, trick)
        return _deal_page("deals/trick.html", view, trick=trick, scene=scene, orders=orders)


@blueprint.get("/<int:number>/tricks/<int:trick>/<seat>")
@allow(Who.KEEPERS)
def play(id_: int, number: int, trick: int, seat: str) -> str:
    with club().matches.open(id_) as match:
        view = DealView(match, number)
        if seat not in view.deal.game.seats or not 1 <= trick <= view.reached:
            abort(404, Message("This deal has no such play."))
        slot = Slot(number, trick, seat)
        return _deal_page(
            "deals/play.html",
            view,
            slot=slot,
            play=slot.play(match.state),
            cards=corrections.likely_cards(match.state, slot),
            seats=corrections.likely_seats(match.state, slot),
        )


@blueprint.get("/<int:number>/findings/<kind>/<seat>/<int:trick>")
@allow(Who.KEEPERS)
def finding(id_: int, number: int, kind: str, seat: str, trick: int) -> str:
    with club().matches.open(id_) as match:
        view = DealView(match, number)
        if kind not in list(Offence):
            abort(404)
        case = Case.of(match.state, number, Offence(kind), seat, trick)
        outcomes = {verb: case.if_ruled(match.state, verb) for verb in (Verb.UPHOLD, Verb.DISMISS)}
        return _deal_page("deals/finding.html", view, case=case, outcomes=outcomes)


@blueprint.get("/<int:number>/hands")
@allow(Who.KEEPERS)
def hands(id_: int, number: int) -> ResponseReturnValue:
    def context(match: Match) -> Context:
        view = DealView(match, number)
        return {"view": view, "spread": corrections.spread_cards(match.state, number)}

    return live_page("deals/hands.html", id_, context)
