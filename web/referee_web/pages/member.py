"""What a member's own link opens: their matches, their mistakes and their puzzles."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from referee.coach.progress import Lesson, Trend, recurring
from referee.games.registry import GAMES
from referee.messages import Message
from referee.record.lines import write_event
from referee.store.coaching import Puzzle
from referee_web.forms.numbers import whole_number
from referee_web.http.addresses import see_other
from referee_web.http.current import club
from referee_web.http.roles import Who, allow, match_asked_for, visitor
from referee_web.http.versions import NO_CONTENT, is_poll, is_unchanged, version_of
from referee_web.service.sitting import Sitting
from referee_web.views.lessons import address_of, is_about_a_call, past_deal, sitting_at, told
from referee_web.views.match_list import TO_FETCH, before_asked_for, match_list
from referee_web.views.sitting import sitting_page

blueprint = Blueprint("member", __name__, url_prefix="/me")
_LARGEST_NUMBER = 10**7


def _own_id() -> int:
    player = visitor().player
    assert player
    return player.holder


@blueprint.get("")
@allow(Who.MEMBER)
def show() -> ResponseReturnValue:
    version = version_of(club().analyst.jobs_done)
    if is_unchanged(version):
        return NO_CONTENT
    tutor, player = club().tutor, _own_id()
    rows = club().library.of_one_player(player, TO_FETCH, before_asked_for())
    latest = tutor.latest_reviews(player)
    reviews = latest | tutor.reviews(player, [row for row in rows if row.id not in latest])
    whole = [review for review in latest.values() if review.is_whole]
    by_game = {game: [one for one in whole if one.game == name] for name, game in GAMES.items()}
    trends = {game: Trend.of(own) for game, own in by_game.items()}
    waiting = sum(not (review.is_whole or review.has_failed) for review in reviews.values())
    return render_template(
        "member/show.html",
        reviews=reviews,
        told=told,
        trends={game: trend for game, trend in trends.items() if trend.by_match},
        kinds=recurring(whole),
        puzzle_count=len(tutor.unsolved(player, whole)),
        waiting=waiting,
        version=version if waiting or is_poll() else None,
        **match_list(rows),
    )


@blueprint.get("/matches/<int:id_>")
@allow(Who.MEMBER)
def match(id_: int) -> ResponseReturnValue:
    version = version_of(club().analyst.answers)
    if is_unchanged(version):
        return NO_CONTENT
    row = match_asked_for()
    review = club().tutor.reviews(_own_id(), [row]).get(id_)
    scoreline = club().scorelines.of(row)
    if review is None or scoreline is None:
        abort(404, Message("You did not play in that match."))
    return render_template(
        "member/match.html",
        review=review,
        match_row=row,
        setup=scoreline.setup,
        told=told,
        version=version if not review.is_whole or is_poll() else None,
    )


@blueprint.get("/puzzle")
@allow(Who.MEMBER)
def puzzle() -> ResponseReturnValue:
    reviews = list(club().tutor.latest_reviews(_own_id()).values())
    unsolved = club().tutor.unsolved(_own_id(), reviews)
    if not unsolved:
        is_waiting = not all(review.is_whole for review in reviews)
        return render_template("member/no_puzzle.html", is_waiting=is_waiting)
    lesson = unsolved[0]
    return sitting_page(
        "member/puzzle.html", _sitting_for(lesson), lesson=lesson, left=len(unsolved)
    )


@blueprint.post("/puzzle")
@allow(Who.MEMBER)
def answer() -> ResponseReturnValue:
    asked = Puzzle(*(whole_number(field, 0, _LARGEST_NUMBER) for field in Puzzle._fields))
    reviews = club().tutor.latest_reviews(_own_id()).values()
    lesson = next((one for own in reviews for one in own.worst if one.puzzle == asked), None)
    if lesson is None:
        abort(404, Message("That decision is no longer in this deal."))
    moves = request.form.get("moves", "")
    is_right = write_event(_sitting_for(lesson).option_for(moves)) in lesson.mistake.good_enough
    club().tutor.puzzles.note_an_attempt(_own_id(), asked, is_right)
    return see_other(address_of(lesson, moves, via="puzzle"))


def _sitting_for(lesson: Lesson) -> Sitting:
    past = past_deal(lesson.match, lesson.deal, lesson.seat)
    return sitting_at(past, lesson.seat, lesson.mistake.step, is_about_a_call(lesson.mistake))
