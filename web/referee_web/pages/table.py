"""The phone page at the table."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from referee.errors import RefereeError, about
from referee.match import acts, agreeing
from referee.match.powers import needs_a_reason
from referee.messages import Message
from referee.rules.score_form import IncompleteError
from referee.rules.scorekeeping import standing_after
from referee_web.forms.acts import this_act, with_reason
from referee_web.forms.final_score import typed_score
from referee_web.forms.new_match import chosen_way
from referee_web.forms.score import ScoreForm
from referee_web.forms.taps import TableForm
from referee_web.forms.video import start_asked_for
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, match_asked_for, visitor
from referee_web.service.wording import sentence
from referee_web.views.match_pages import live_page
from referee_web.views.table import closed_context, table_context

blueprint = Blueprint("table", __name__, url_prefix="/matches/<int:id_>/table")
_SETTLED_HERE = "Settled at the table"


@blueprint.get("")
@allow(Who.ANYONE)
def show(id_: int) -> ResponseReturnValue:
    role = visitor().role_in(match_asked_for())
    if role is None:
        return live_page("table/closed.html", id_, closed_context, follows=True)
    video_start = start_asked_for()
    return live_page("table/show.html", id_, lambda match: table_context(match, role, video_start))


@blueprint.post("")
@allow(Who.KEEPERS)
def enter(id_: int) -> ResponseReturnValue:
    act = this_act(id_)
    with club().matches.open(id_) as match:
        if not match.has(act.id):  # if it was sent before, what it names may have gone
            if "result" in request.form:
                bodies = ScoreForm(request.form, match.state).bodies(act.may_judge)
            else:
                bodies = TableForm(request.form, match, act.by).bodies()
            if any(map(needs_a_reason, bodies)):
                act = with_reason(act, _SETTLED_HERE)
            acts.enter(match, act, bodies)
    return go_to(".show", id_=id_, deal=request.args.get("deal"), by=request.args.get("by"))


@blueprint.get("/sum")
@allow(Who.KEEPERS)
def preview(id_: int) -> str:
    """What the form for keeping a deal by score would give, if it were saved."""
    with club().matches.open(id_) as match:
        form = ScoreForm(request.args, match.state)
        try:
            deal = form.verdict()
        except IncompleteError as error:
            return render_template("table/sum.html", lacking=sentence(error.words))
        after = standing_after(match.state.standing_before(form.number), deal)
        is_the_latest = form.number >= len(match.state.deals())
        return render_template(
            "table/sum.html",
            setup=match.setup.in_deal(form.number),
            number=form.number,
            deal=deal,
            after=after if is_the_latest else None,
        )


@blueprint.post("/result")
@allow(Who.KEEPERS)
def agree(id_: int) -> ResponseReturnValue:
    """One side enters the final score, and the other answers it."""
    act, form = this_act(id_), request.form
    with club().matches.open(id_) as match:
        if "proposal" in form:
            agreeing.answer(match, act, form["proposal"], agrees=form.get("do") == "agree")
        elif form.get("side") in match.setup.game.sides:
            agreeing.propose(match, act, form["side"], typed_score(match.setup))
        else:
            with about("side"):
                raise RefereeError(Message("say which side is entering it"))
        is_closed = match.state.was_closed
    if is_closed:
        club().keeping.after_a_stop(match_asked_for())
    return go_to(".show", id_=id_)


@blueprint.post("/way")
@allow(Who.KEEPERS)
def choose_way(id_: int) -> ResponseReturnValue:
    row = match_asked_for()
    club().keeping.choose(row, chosen_way(), visitor().may_judge(row))
    return go_to(".show", id_=id_)
