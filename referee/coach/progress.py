"""One player's lessons put together: over a match, and over all their matches."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.coach.explaining import Kind, kind_of
from referee.coach.lessons import WORST_IN_A_MATCH, Lessons, Mistake, Reason
from referee.store.coaching import Puzzle

RECENT_MATCHES = 5  # which are compared with as many before them
_RECURS = 2  # times
_MOST_KINDS = 3


class Lesson(NamedTuple):
    """A mistake, with where it was made."""

    match: int
    deal: int
    seat: str
    mistake: Mistake

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.match, self.deal, self.mistake.step)


class OwnDeal(NamedTuple):
    """One deal that a player sat in."""

    number: int
    seat: str
    lessons: Lessons


@dataclass
class MatchReview:
    """One player's decisions in one match."""

    match: int
    game: str
    deals: list[OwnDeal] = field(default_factory=list)
    is_whole: bool = True  # or else some of its deals have still to be examined
    has_failed: bool = False  # and so they are not being waited for

    @property
    def choices(self) -> int:
        return sum(deal.lessons.of(deal.seat).choices for deal in self.deals)

    @property
    def lessons(self) -> list[Lesson]:
        """In the order of play."""
        return [
            Lesson(self.match, number, seat, mistake)
            for number, seat, lessons in self.deals
            for mistake in lessons.of(seat).mistakes
        ]

    @property
    def worst(self) -> list[Lesson]:
        """A call that was missed again and again counts once, to leave room for the cards."""
        ranked = sorted(self.lessons, key=lambda lesson: -lesson.mistake.loss)
        missed = [one for one in ranked if one.mistake.why.reason is Reason.MISSED_CALL]
        return [one for one in ranked if one not in missed[1:]][:WORST_IN_A_MATCH]

    @property
    def accuracy(self) -> float | None:
        return accuracy_in([self])

    @property
    def waiting_for_trumps(self) -> list[OwnDeal]:
        return [deal for deal in self.deals if deal.lessons.waits_for_trumps == deal.seat]


def accuracy_in(reviews: Sequence[MatchReview]) -> float | None:
    """The share of their choices for which nothing was clearly better."""
    choices = sum(review.choices for review in reviews)
    return 1 - sum(len(review.lessons) for review in reviews) / choices if choices else None


class Trend(NamedTuple):
    """A player's accuracy in one game."""

    by_match: list[float]  # the earliest first
    recent: float | None
    earlier: float | None  # unless they have played too few

    @classmethod
    def of(cls, latest_first: Sequence[MatchReview]) -> "Trend":
        judged = [review for review in latest_first if review.choices]
        span = min(RECENT_MATCHES, (len(judged) + 1) // 2)
        by_match = [review.accuracy or 0 for review in reversed(judged)]
        return cls(by_match, accuracy_in(judged[:span]), accuracy_in(judged[span : 2 * span]))


def recurring(reviews: Sequence[MatchReview]) -> list[tuple[Kind, int]]:
    """The commonest kinds of mistake, and how often each was made."""
    kinds = Counter(kind_of(lesson.mistake) for review in reviews for lesson in review.lessons)
    return [(kind, count) for kind, count in kinds.most_common(_MOST_KINDS) if count >= _RECURS]
