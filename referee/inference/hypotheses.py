"""Ways to explain what the camera saw: which cards were plays, and where each trick began.

A story knows that a trick has a card from each seat and that a card is played once. It knows no
other rule. Its costs are in `tuning.py`.
"""

from collections.abc import Iterator
from math import exp, log
from typing import NamedTuple

from referee.cards import Card
from referee.events import Event
from referee.inference.tuning import Odds, Tuning
from referee.observations import Observation, Seen
from referee.rules.game import Game
from referee.rules.offences import AT_ONCE


class Report(NamedTuple):
    seen: Observation
    odds: Odds
    in_a_fan: bool = False


class Step(NamedTuple):
    seen: Observation
    trick: int
    seat: str
    late: bool = False  # it landed after its trick was gathered


class Hypothesis(NamedTuple):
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

    def cost_if_over(self, game: Game, tuning: Tuning) -> float:
        if self.swept is None:  # a late card is a lead, until it is swept by itself
            return self.cost + tuning.missed_cost * self._late
        return self.cost + self._missed(game, tuning)

    def after_tap(self, trick: int, play: Event) -> "Hypothesis":
        story = self._replace(played=self.played | {play.card})
        if trick > self.trick:
            return story._replace(trick=trick, seats=(play.seat,), swept=None)
        if trick == self.trick and play.seat not in self.seats:
            return story._replace(seats=(*self.seats, play.seat))
        return story

    def after(self, report: Report, game: Game, tuning: Tuning) -> Iterator["Hypothesis"]:
        seen = report.seen
        if seen.kind is Seen.CLEARED:
            swept = seen.at if self.swept is None else self.swept
            yield self._replace(swept=swept)
            return
        fresh = {c: p for c, p in seen.cards.items() if c in game.pack and c not in self.played}
        new, total = sum(fresh.values()), sum(seen.cards.values())
        odds = report.odds
        if report.in_a_fan:
            odds = Odds(
                tuning.in_a_fan.play + tuning.in_a_fan_factor * odds.play, tuning.in_a_fan.other
            )
        old = (total - new) * exp(-min(odds.other, tuning.laid_again_cost))
        unread = tuning.unread_weight * max(0, 1 - total)
        other = -log(new * exp(-odds.other) + old + unread)
        yield self._replace(cost=self.cost + other)

        # A nudged card, or a won trick turned up for a look, must not stand in for a missed one.
        was_played = new < tuning.hardly_new_chance
        again = was_played and (report.in_a_fan or self._in_this_trick(seen))
        cost = self.cost - log(new + tuning.misread_chance) + tuning.stand_in_cost * again
        used_up = max(tuning.used_up_chance, tuning.used_up_share * new)
        played = self.played | {card for card, p in fresh.items() if p > used_up}
        weight = sum(seen.seats.get(seat, 0) for seat in game.seats) + tuning.wrong_seat_chance
        for trick, seat, surprise in self._places(seen, game, tuning):
            # The last trick may be tossed in together (P8).
            surprise += (odds if trick % game.hand else report.odds).play
            surprise -= log(seen.seats.get(seat, 0) / weight + tuning.wrong_seat_chance)
            seats = (*self.seats, seat) if trick == self.trick else (seat,)
            step = Step(seen, trick, seat, trick == self.trick and self.swept is not None)
            surprise += tuning.stand_in_cost * (step.late and was_played)
            yield Hypothesis(cost + surprise, (*self.steps, step), played, trick, seats)

    def _in_this_trick(self, seen: Observation) -> bool:
        return any(step.seen.likeliest == seen.likeliest for step in self.steps[-len(self.seats) :])

    def _places(
        self, seen: Observation, game: Game, tuning: Tuning
    ) -> Iterator[tuple[int, str, float]]:
        order = game.round_from(self.seats[0]) if self.seats else ()
        waiting = [seat for seat in order if seat not in self.seats]
        if waiting:
            hurried = any(seen.at - step.seen.at <= AT_ONCE for step in self.steps[-1:])
            hurried |= not self.trick % game.hand
            late = self._lateness(seen, len(waiting), tuning)
            for seat in waiting:
                out_of_order = seat != waiting[0] and not hurried
                yield self.trick, seat, late + tuning.out_of_order_cost * out_of_order
        if self.trick < game.tricks:
            unswept = tuning.late_and_not_swept_cost if self._late else tuning.not_swept_cost
            unswept *= bool(self.steps) and self.swept is None
            for seat in game.seats:
                yield self.trick + 1, seat, self._missed(game, tuning) + unswept

    def _lateness(self, seen: Observation, waiting: int, tuning: Tuning) -> float:
        """A winner may gather the trick before its last card lands."""
        if self.swept is None:
            return 0
        if seen.at - self.swept >= tuning.just_swept_seconds:
            return tuning.very_late_card_cost
        return tuning.late_last_card_cost if waiting == 1 else tuning.late_card_cost

    def _missed(self, game: Game, tuning: Tuning) -> float:
        missing = len(game.seats) - len(self.seats) if self.seats else 0
        return tuning.missed_cost + tuning.missed_another_cost * (missing - 1) if missing else 0
