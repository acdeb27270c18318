"""Playing a real deal on from any of its decisions, against the advisers."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from referee.coach.progress import Lesson
from referee.record.lines import write_event
from referee.review.summary import offence_that_decided
from referee_web.http.addresses import go_to
from referee_web.http.current import club
from referee_web.http.roles import Who, allow
from referee_web.views.lessons import is_about_a_call, past_deal, sitting_at, told
from referee_web.views.sitting import sitting_page

blueprint = Blueprint("again", __name__, url_prefix="/matches/<int:id_>/again")


@blueprint.get("")
@allow(Who.ANYONE)
def from_a_play(id_: int) -> ResponseReturnValue:
    """The replay links here, with the number of the card that it is showing."""
    number = request.args.get("deal", 1, int)
    past = past_deal(id_, number)
    plays = past.played.deal.plays
    place = min(max(request.args.get("play", 1, int), 1), len(plays)) - 1
    # After an offence there is no play by the rules to take up, so it goes back to the offence.
    step = min(past.step_of_play(place), past.first_irregular_step())
    return go_to(".play", id_=id_, number=number, seat=past.steps[step].seat, step=step)


@blueprint.get("/<int:number>/<seat>/<int:step>")
@allow(Who.ANYONE)
def play(id_: int, number: int, seat: str, step: int) -> ResponseReturnValue:
    past, is_a_call = past_deal(id_, number, seat), "call" in request.args
    sitting = sitting_at(past, seat, step, is_a_call, request.args.get("moves", ""))
    lessons = club().analyst.lessons_of(id_, number, past.played)
    mistakes = lessons.of(seat).mistakes if lessons else []
    puzzles = (one for one in mistakes if one.has_an_answer)
    here = [one for one in puzzles if one.step == step and is_about_a_call(one) == is_a_call]
    lesson, is_right = None, False
    if here and len(sitting.own_choices) == 1:
        choice = write_event(sitting.own_choices[0])
        is_right = any(choice in one.good_enough for one in here)
        lesson = told(Lesson(id_, number, seat, here[0]), past.played.deal.setup)
    return sitting_page(
        "again/play.html",
        sitting,
        id_=id_,
        number=number,
        past=past,
        offence=offence_that_decided(past.played.deal, past.played.verdict),
        lesson=lesson,
        is_right=is_right,
    )
