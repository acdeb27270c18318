"""Each member's reviews and puzzles, and the club's deal of the week."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from referee.coach.lessons import Lessons, Reason, lessons_key, option_of
from referee.coach.past_deal import MOVES
from referee.coach.progress import Lesson, MatchReview, OwnDeal
from referee.coach.worker import Job
from referee.players.library import Library
from referee.rules.verdict import Json
from referee.store.coaching import Puzzles
from referee.store.log import Log, MatchRow
from referee_web.service.analyst import Analyst

LATEST_MATCHES = 50  # from which a member's accuracy and puzzles are made
_MATCHES_OF_A_WEEK = 20  # at most
_WEEK = timedelta(days=7)


class _Examined(NamedTuple):
    """A match's deals that have ended, as far as they have been examined."""

    deals: list[tuple[int, Json, Lessons]]  # each with its number and its summary
    is_whole: bool


class DealOfTheWeek(NamedTuple):
    """It has no lesson if the club has no deal to choose from, or is still looking."""

    lesson: Lesson | None
    is_being_chosen: bool = False


class Tutor:
    """It reads what the analyst has kept, and asks for whatever is missing."""

    def __init__(self, log: Log, analyst: Analyst) -> None:
        self.puzzles = Puzzles(log)
        self._analyst = analyst
        self._library = Library(log)

    def reviews(self, player: int, rows: Sequence[MatchRow]) -> dict[int, MatchReview]:
        """By match, for those in which that player has a seat."""
        seats = self._library.own_seats(player, [row.id for row in rows])
        rows = [row for row in rows if row.id in seats]
        found = {}
        for row, (deals, is_whole) in zip(rows, self._examined(rows), strict=True):
            seats_then = ((n, deal["seats"].get(seats[row.id]), own) for n, deal, own in deals)
            own_deals = [OwnDeal(n, seat, lessons) for n, seat, lessons in seats_then if seat]
            has_failed = not is_whole and self._analyst.has_failed(row.id)
            found[row.id] = MatchReview(row.id, row.game, own_deals, is_whole, has_failed)
        return found

    def latest_reviews(self, player: int) -> dict[int, MatchReview]:
        """The latest first."""
        rows = self._library.of_one_player(player, LATEST_MATCHES)
        return self.reviews(player, sorted(rows, key=lambda row: (row.day, row.id), reverse=True))

    def unsolved(self, player: int, reviews: Sequence[MatchReview]) -> list[Lesson]:
        """Those that have not been tried come first, and then those that were tried longest ago."""
        tried = self.puzzles.tried_by(player)
        last_tried = {puzzle: one.time for puzzle, one in tried.items() if not one.is_solved}
        lessons = (lesson for review in reviews if review.is_whole for lesson in review.worst)
        puzzles = (lesson for lesson in lessons if lesson.mistake.has_an_answer)
        open_ = [one for one in puzzles if one.puzzle not in tried or one.puzzle in last_tried]
        return sorted(open_, key=lambda lesson: last_tried.get(lesson.puzzle, ""))

    def deal_of_the_week(self, today: date) -> DealOfTheWeek:
        """The card on which most hung, in the last week of play before this Monday.

        A club that has only just begun has this week's.
        """
        last_sunday = today - timedelta(days=today.isoweekday())
        for until in (last_sunday, today):
            rows = self._library.with_cards(until, _MATCHES_OF_A_WEEK)
            latest = max((row.day for row in rows), default=today)
            rows = [row for row in rows if latest - row.day < _WEEK]
            examined = self._examined(rows)
            missing = (row for row, one in zip(rows, examined, strict=True) if not one.is_whole)
            if not all(self._analyst.has_failed(row.id) for row in missing):
                return DealOfTheWeek(None, is_being_chosen=True)
            lessons = [
                lesson
                for row, (deals, _) in zip(rows, examined, strict=True)
                for number, _, found in deals
                for lesson in _choices_of_card(row.id, number, found)
            ]
            if lessons:
                return DealOfTheWeek(max(lessons, key=lambda lesson: lesson.mistake.loss))
        return DealOfTheWeek(None)

    def _examined(self, rows: Sequence[MatchRow]) -> list[_Examined]:
        found = list(map(self._as_kept, rows))
        missing = (row.id for row, one in zip(rows, found, strict=True) if not one.is_whole)
        self._analyst.want([Job(match, is_for_lessons=True) for match in missing])
        return found

    def _as_kept(self, row: MatchRow) -> _Examined:
        reviews = self._analyst.reviews
        summary = reviews.summary(row)
        if summary is None:
            return _Examined([], is_whole=False)
        keys = [lessons_key(deal["key"]) for deal in summary["deals"]]
        kept = reviews.analyses(keys)
        deals = [
            (number, deal, Lessons.read(kept[key]))
            for number, (deal, key) in enumerate(zip(summary["deals"], keys, strict=True), 1)
            if key in kept
        ]
        return _Examined(deals, is_whole=len(deals) == len(keys))


def _choices_of_card(match: int, deal: int, lessons: Lessons) -> list[Lesson]:
    """No offence is put before the whole club."""
    return [
        Lesson(match, deal, seat, mistake)
        for seat, own in lessons.seats.items()
        for mistake in own.mistakes
        if option_of(mistake.made).verb in MOVES and mistake.why.reason is not Reason.OFFENCE
    ]
