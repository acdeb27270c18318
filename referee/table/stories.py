"""Ways to explain what the camera saw: which cards were plays, and where each trick began.

A cost is a surprise in natural logarithms, so 7 is about a thousand to one. A story knows that a
trick has a card from each seat and that a card is played once. It knows no other rule.
"""

from collections.abc import Iterator
from math import exp, log
from typing import NamedTuple

from referee.cards import Card
from referee.events import Event
from referee.rules.games import Game
from referee.rules.offences import AT_ONCE
from referee.table.entries import Observation, Seen

_MISSED, _MISSED_ANOTHER = 5.5, 0.8  # misses come together, as when the camera was away
_OUT_OF_ORDER = 2.2
_NOT_SWEPT, _LATE_AND_NOT_SWEPT = 1.8, 4
_LAID_AGAIN = 1.5
_JUST_SWEPT = 2.5  # seconds
_WRONG_SEAT, _MISREAD = 0.003, 0.006  # chances


class Odds(NamedTuple):
    """The cost of taking a card that is yet to be played as a play, and as none."""

    play: float
    other: float


_IN_A_FAN = Odds(1.3, 0.8)


class Report(NamedTuple):
    seen: Observation
    odds: Odds
    in_a_fan: bool = False


class Step(NamedTuple):
    seen: Observation
    trick: int
    seat: str
    late: bool = False  # it landed after its trick was gathered


class Story(NamedTuple):
    cost: float = 0
    steps: tuple[Step, ...] = ()
    played: frozenset[Card | None] = frozenset()
    trick: int = 0
    seats: tuple[str, ...] = ()  # that have played to that trick
    swept: float | None = None

    @property
    def future(self) -> object:
        """Of stories that agree in this, only the cheapest can ever win."""
        return self.trick, self.seats, self.swept is None, self._late, self.played

    @property
    def _late(self) -> bool:
        return bool(self.steps) and self.steps[-1].late

    def cost_if_over(self, game: Game) -> float:
        if self.swept is None:  # a late card is a lead, until it is swept by itself
            return self.cost + _MISSED * self._late
        return self.cost + self._missed(game)

    def after_tap(self, trick: int, play: Event) -> "Story":
        story = self._replace(played=self.played | {play.card})
        if trick > self.trick:
            return story._replace(trick=trick, seats=(play.seat,), swept=None)
        if trick == self.trick and play.seat not in self.seats:
            return story._replace(seats=(*self.seats, play.seat))
        return story

    def after(self, report: Report, game: Game) -> Iterator["Story"]:
        seen = report.seen
        if seen.kind is Seen.CLEARED:
            swept = seen.at if self.swept is None else self.swept
            yield self._replace(swept=swept)
            return
        fresh = {c: p for c, p in seen.cards.items() if c in game.pack and c not in self.played}
        new, total = sum(fresh.values()), sum(seen.cards.values())
        odds = report.odds
        if report.in_a_fan:
            odds = Odds(_IN_A_FAN.play + 2 * odds.play, _IN_A_FAN.other)
        old, unread = (total - new) * exp(-min(odds.other, _LAID_AGAIN)), max(0, 1 - total)
        other = -log(new * exp(-odds.other) + old + 0.5 * unread)
        yield self._replace(cost=self.cost + other)

        # A nudged card, or a won trick turned up for a look, must not stand in for a missed one.
        again = new < 0.01 and (report.in_a_fan or self._in_this_trick(seen))
        cost = self.cost - log(new + _MISREAD) + 3 * again
        played = self.played | {card for card, p in fresh.items() if p > max(0.3, 0.8 * new)}
        weight = sum(seen.sides.get(seat, 0) for seat in game.seats) + _WRONG_SEAT
        for trick, seat, surprise in self._places(seen, game):
            # The last trick may be tossed in together (P8).
            surprise += (odds if trick % game.hand else report.odds).play
            surprise -= log(seen.sides.get(seat, 0) / weight + _WRONG_SEAT)
            seats = (*self.seats, seat) if trick == self.trick else (seat,)
            step = Step(seen, trick, seat, trick == self.trick and self.swept is not None)
            surprise += 3 * (step.late and new < 0.01)
            yield Story(cost + surprise, (*self.steps, step), played, trick, seats)

    def _in_this_trick(self, seen: Observation) -> bool:
        return any(step.seen.likeliest == seen.likeliest for step in self.steps[-len(self.seats) :])

    def _places(self, seen: Observation, game: Game) -> Iterator[tuple[int, str, float]]:
        order = game.round_from(self.seats[0]) if self.seats else ()
        waiting = [seat for seat in order if seat not in self.seats]
        if waiting:
            hurried = any(seen.at - step.seen.at <= AT_ONCE for step in self.steps[-1:])
            hurried |= not self.trick % game.hand
            late = 0.0
            if self.swept is not None:  # a winner may gather the trick before its last card lands
                soon = seen.at - self.swept < _JUST_SWEPT
                late = 7 if not soon else 1 if len(waiting) == 1 else 3.5
            for seat in waiting:
                yield self.trick, seat, late + _OUT_OF_ORDER * (seat != waiting[0] and not hurried)
        if self.trick < game.tricks:
            unswept = _LATE_AND_NOT_SWEPT if self._late else _NOT_SWEPT
            unswept *= bool(self.steps) and self.swept is None
            for seat in game.seats:
                yield self.trick + 1, seat, self._missed(game) + unswept

    def _missed(self, game: Game) -> float:
        missing = len(game.seats) - len(self.seats) if self.seats else 0
        return _MISSED + _MISSED_ANOTHER * (missing - 1) if missing else 0
