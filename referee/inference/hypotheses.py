"""Ways to explain what the camera saw: which cards were plays, and where each trick began.

A hypothesis knows that a trick has a card from each seat and that a card is played once. It knows
no other rule. Its costs are in `tuning.py`.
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


class CostedReport(NamedTuple):
    """A report, with what it costs in any hypothesis."""

    seen: Observation
    odds: Odds
    in_a_fan: bool = False


class Step(NamedTuple):
    """A report that is taken to be one seat's play to one trick."""

    seen: Observation
    trick: int
    seat: str
    late: bool = False  # it landed after its trick was gathered


class Hypothesis(NamedTuple):
    """One explanation of a deal's reports so far. The cheaper it is, the likelier."""

    cost: float = 0
    steps: tuple[Step, ...] = ()
    played: frozenset[Card | None] = frozenset()
    trick: int = 0  # the latest that has begun
    seats: tuple[str, ...] = ()  # that have played to that trick
    swept_at: float | None = None  # if the table has been cleared since the latest play

    @property
    def future(self) -> object:
        """Of hypotheses that agree in this, only the cheapest can ever win."""
        return self.trick, self.seats, self.swept_at is None, self._ends_late, self.played

    @property
    def _ends_late(self) -> bool:
        return bool(self.steps) and self.steps[-1].late

    def cost_if_over(self, game: Game, tuning: Tuning) -> float:
        if self.swept_at is not None:
            return self.cost + self._cost_of_missing_cards(game, tuning)
        if self._ends_late:  # a late card is more likely a lead, until it is swept by itself
            return self.cost + tuning.missed_cost
        return self.cost

    def after_tap(self, trick: int, play: Event) -> "Hypothesis":
        tapped = self._replace(played=self.played | {play.card})
        if trick > self.trick:
            return tapped._replace(trick=trick, seats=(play.seat,), swept_at=None)
        if trick == self.trick and play.seat not in self.seats:
            return tapped._replace(seats=(*self.seats, play.seat))
        return tapped

    def after(self, report: CostedReport, game: Game, tuning: Tuning) -> Iterator["Hypothesis"]:
        """Every way to explain one more report: as no play, or as a play by some seat."""
        seen = report.seen
        if seen.kind is Seen.CLEARED:
            yield self._replace(swept_at=seen.at) if self.swept_at is None else self
            return
        unplayed = {
            card: chance
            for card, chance in seen.cards.items()
            if card in game.pack and card not in self.played
        }
        new_chance = sum(unplayed.values())
        odds = _odds_in_a_fan(report.odds, tuning) if report.in_a_fan else report.odds
        yield self._replace(cost=self.cost + _cost_as_no_play(seen, new_chance, odds, tuning))

        # A nudged card, or a won trick turned up for a look, must not stand in for a missed one.
        was_played = new_chance < tuning.hardly_new_chance
        cost = self.cost - log(new_chance + tuning.misread_chance)
        if was_played and (report.in_a_fan or self._is_in_this_trick(seen)):
            cost += tuning.stand_in_cost
        used_up = max(tuning.used_up_chance, tuning.used_up_share * new_chance)
        played = self.played | {card for card, chance in unplayed.items() if chance > used_up}
        any_seat = sum(seen.seats.get(seat, 0) for seat in game.seats) + tuning.wrong_seat_chance
        for trick, seat, surprise in self._places_for(seen, game, tuning):
            # The last trick of a hand may be tossed in together, so a fan costs no more (P8).
            surprise += report.odds.play if trick % game.hand == 0 else odds.play
            surprise -= log(seen.seats.get(seat, 0) / any_seat + tuning.wrong_seat_chance)
            is_same_trick = trick == self.trick
            seats = (*self.seats, seat) if is_same_trick else (seat,)
            is_late = is_same_trick and self.swept_at is not None
            if is_late and was_played:
                surprise += tuning.stand_in_cost
            steps = (*self.steps, Step(seen, trick, seat, is_late))
            yield Hypothesis(cost + surprise, steps, played, trick, seats)

    def _is_in_this_trick(self, seen: Observation) -> bool:
        return any(step.seen.likeliest == seen.likeliest for step in self.steps[-len(self.seats) :])

    def _places_for(
        self, seen: Observation, game: Game, tuning: Tuning
    ) -> Iterator[tuple[int, str, float]]:
        """Each trick and seat that could have this card, with the cost of putting it there."""
        order = game.round_from(self.seats[0]) if self.seats else ()
        if waiting := [seat for seat in order if seat not in self.seats]:
            cost = self._cost_of_lateness(seen, len(waiting), tuning)
            yield self.trick, waiting[0], cost
            if not self._may_come_in_any_order(seen, game):
                cost += tuning.out_of_order_cost
            for seat in waiting[1:]:
                yield self.trick, seat, cost
        if self.trick < game.tricks:
            cost = self._cost_of_missing_cards(game, tuning) + self._cost_of_no_sweep(tuning)
            for seat in game.seats:
                yield self.trick + 1, seat, cost

    def _may_come_in_any_order(self, seen: Observation, game: Game) -> bool:
        """Cards that land at once may, and so may those of a hand's last trick (P8)."""
        if self.trick % game.hand == 0:
            return True
        return bool(self.steps) and seen.at - self.steps[-1].seen.at <= AT_ONCE

    def _cost_of_lateness(self, seen: Observation, waiting: int, tuning: Tuning) -> float:
        """A winner may gather the trick before its last card lands."""
        if self.swept_at is None:
            return 0
        if seen.at - self.swept_at >= tuning.just_swept_seconds:
            return tuning.very_late_card_cost
        return tuning.late_last_card_cost if waiting == 1 else tuning.late_card_cost

    def _cost_of_no_sweep(self, tuning: Tuning) -> float:
        if not self.steps or self.swept_at is not None:
            return 0
        return tuning.late_and_not_swept_cost if self._ends_late else tuning.not_swept_cost

    def _cost_of_missing_cards(self, game: Game, tuning: Tuning) -> float:
        missing = len(game.seats) - len(self.seats)
        if not self.seats or not missing:
            return 0
        return tuning.missed_cost + tuning.missed_another_cost * (missing - 1)


def _odds_in_a_fan(alone: Odds, tuning: Tuning) -> Odds:
    return Odds(tuning.in_a_fan.play + tuning.in_a_fan_factor * alone.play, tuning.in_a_fan.other)


def _cost_as_no_play(seen: Observation, new_chance: float, odds: Odds, tuning: Tuning) -> float:
    """It is a card that has yet to be played, or one that cannot be, or none that was read."""
    total = sum(seen.cards.values())
    new = new_chance * exp(-odds.other)
    old = (total - new_chance) * exp(-min(odds.other, tuning.laid_again_cost))
    unread = tuning.unread_weight * max(0, 1 - total)
    return -log(new + old + unread)
