"""Ended deals and their lessons, for the coach's pages."""

from typing import NamedTuple

from flask import abort, url_for

from referee.coach.explaining import option_name, sentence_on
from referee.coach.lessons import Mistake, option_of
from referee.coach.past_deal import MOVES, PastDeal
from referee.coach.practice import Practice
from referee.coach.progress import Lesson
from referee.events import Event
from referee.messages import Message
from referee.review.story import Played
from referee.rules.setup import Setup
from referee_web.http.current import club
from referee_web.service.sitting import Sitting


class ToldLesson(NamedTuple):
    """A mistake, in words."""

    deal: int
    mistake: Mistake
    made: Event
    better: Event
    made_name: str
    better_name: str
    sentence: str
    address: str  # at which it is tried again


def told(lesson: Lesson, setup: Setup) -> ToldLesson:
    mistake = lesson.mistake
    made, better = option_of(mistake.made), option_of(mistake.better)
    sentence = sentence_on(mistake, setup.in_deal(lesson.deal))
    names = option_name(made), option_name(better)
    return ToldLesson(lesson.deal, mistake, made, better, *names, sentence, address_of(lesson))


def is_about_a_call(mistake: Mistake) -> bool:
    return option_of(mistake.made).verb not in MOVES


def address_of(lesson: Lesson, moves: str | None = None, via: str | None = None) -> str:
    return url_for(
        "again.play",
        id_=lesson.match,
        number=lesson.deal,
        seat=lesson.seat,
        step=lesson.mistake.step,
        call=1 if is_about_a_call(lesson.mistake) else None,
        moves=moves,
        via=via,
    )


def ended_deal(match_id: int, number: int) -> Played:
    """Nobody is coached on a deal that may still be in play, whatever their role (P7)."""
    with club().matches.open(match_id) as match:
        deals = club().analyst.deals_of(match)
    if not 1 <= number <= len(deals) or not deals[number - 1].verdict.ended:
        abort(404, Message("Each deal can be replayed once it has ended."))
    return deals[number - 1]


def past_deal(match_id: int, number: int, seat: str | None = None) -> PastDeal:
    past = PastDeal.of(ended_deal(match_id, number))
    if past is None:
        abort(
            404, Message("The coach needs the contract and every card, and this deal lacks some.")
        )
    if seat is not None and seat not in past.played.deal.game.seats:
        abort(404, Message("That seat did not play in this deal."))
    return past


def sitting_at(past: PastDeal, seat: str, step: int, is_a_call: bool, moves: str = "") -> Sitting:
    if step > past.first_irregular_step():
        abort(404, Message("Play cannot be taken up after an offence. Choose an earlier card."))
    if not past.first_step_in_play() <= step < len(past.steps):
        abort(404, Message("That decision is no longer in this deal."))
    practice = Practice(past.hands_before(step), True, may_call=seat if is_a_call else "")
    return Sitting(practice, seat, moves, club().advisers)
