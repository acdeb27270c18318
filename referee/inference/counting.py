"""Finds the won cards that were laid face up to be counted. They are no plays (C7).

A count may follow its own deal's plays, or open the next deal's reports, since its first card looks
just like a lead.
"""

from collections.abc import Iterator, Sequence
from math import inf

from referee.cards import Card
from referee.inference.count_odds import odds_of_a_count
from referee.inference.tuning import Counting
from referee.observations import Observation, Seen
from referee.rules.game import Game

Cards = Sequence[Observation]  # face up, in the order that they were seen


class Counts:
    """The counts among one deal's reports."""

    def __init__(self, game: Game, tuning: Counting, cards: Cards, sweeps: Sequence[float]) -> None:
        self._game, self._tuning, self._sweeps = game, tuning, sweeps
        self._laid: set[Card | None] = set()
        self._short: list[Observation] = []  # of counts of a trick at most, with no play since
        self.counted: list[Observation] = []
        self.new: list[Observation] = []  # each landed for the first time, and was not counted
        bursts = list(_bursts(cards, tuning.burst_seconds))
        opening = self._opening_counts(bursts)
        for burst in bursts[:opening]:
            self.counted += burst
        for burst in bursts[opening:]:
            self._sort(burst)
        self.counted += self._short

    def _odds(self, cards: Cards) -> float:
        return odds_of_a_count(self._game, self._tuning, cards, self._sweeps)

    def _opening_counts(self, bursts: Sequence[Cards]) -> int:
        """How many bursts, before any play, are of the deal before."""
        tuning, found = self._tuning, 0
        for place, burst in enumerate(bursts):
            following = bursts[place + 1][0].at if place + 1 < len(bursts) else inf
            is_followed = following - burst[-1].at <= tuning.pause_seconds
            odds = self._odds(burst) if len(burst) > 1 else 0
            if odds > tuning.needed_odds:
                # Play cannot follow so soon, so an unclear count waits on what does.
                if odds > tuning.plain_odds or not is_followed:
                    found = place + 1
            elif place > found or odds < tuning.play_odds:
                break
            elif not is_followed and self._is_left_over(bursts, place, following, odds):
                found = place + 1
            elif odds <= 0 and len(burst) >= len(self._game.seats):
                break
        return found

    def _is_left_over(
        self, bursts: Sequence[Cards], place: int, following: float, odds: float
    ) -> bool:
        """A few cards that nobody played to, just after a count or soon gathered up."""
        burst = bursts[place]
        if odds <= 0 and len(burst) >= len(self._game.seats):
            return False
        if place and burst[0].at - bursts[place - 1][-1].at <= self._tuning.pause_seconds:
            return True
        stale = self._tuning.stale_seconds < following - burst[-1].at < inf
        if stale and len(burst) == 1 and not self._answers(bursts[place + 1][0], burst[0]):
            return True
        gathered = any(burst[-1].at <= at < following for at in self._sweeps)
        alone_among_four = len(burst) == 1 and self._game.has_partners
        return gathered and (alone_among_four or odds > 0)

    def _answers(self, second: Observation, lead: Observation) -> bool:
        """Whether it may be from the next player, after a long think."""
        if lead.seat not in self._game.seats:
            return False
        return second.seat in (None, self._game.seat_after(lead.seat))

    def _sort(self, burst: Cards) -> None:
        """After the first plays, a count is known by its cards, which have all landed before."""
        place = 0
        while place < len(burst):
            if count := self._count_from(burst, place):
                self._take(burst[count.start : count.stop])
                place = count.stop
                continue
            seen, place = burst[place], place + 1
            if seen.kind is Seen.LANDED and not self._is_again(seen):
                self.new.append(seen)
                self._laid.add(seen.likeliest)
                if seen.card:  # play has gone on, so that was a look at a trick, or a misreading
                    self._short.clear()

    def _take(self, count: Cards) -> None:
        while self.new and self.new[-1].at >= count[0].at:
            self.new.pop()
        if len({seen.card for seen in count if self._is_again(seen)}) > len(self._game.seats):
            self.counted += [*self._short, *count]
            self._short.clear()
        else:
            self._short += count

    def _is_again(self, seen: Observation) -> bool:
        return seen.card is not None and seen.card in self._laid

    def _count_from(self, burst: Cards, first: int) -> range:
        """The places of a count whose first plain card is this one. Empty if there is none."""
        again = self._repeats_from(burst, first)
        repeats = [burst[place] for place in again]
        different = len({seen.card for seen in repeats})
        if different < 2 or not self._is_a_count(burst[first : again[-1] + 1], different):
            return range(0)
        long = different > len(self._game.seats)

        def fits(seen: Observation) -> bool:
            """It may have been misread, or in a long count, missed when it was played."""
            same_side = max(_same_side(seen, one) for one in repeats)
            return same_side >= self._tuning.counter_chance and (long or seen.card is None)

        start, stop = first, again[-1] + 1
        while stop < len(burst) and fits(burst[stop]):
            stop += 1
        while start and fits(burst[start - 1]):
            if burst[start].at - burst[start - 1].at >= self._tuning.start_seconds:
                break
            start -= 1
        return range(start, stop)

    def _repeats_from(self, burst: Cards, first: int) -> list[int]:
        """The places of cards that have landed before, until new ones come one after another."""
        if not self._is_again(burst[first]):
            return []
        again, new = [first], 0
        for place in range(first + 1, len(burst)):
            if self._is_again(burst[place]):
                again.append(place)
                new = 0
            elif burst[place].card:
                new += 1
            if new > self._tuning.new_cards_in_a_row:
                break
        return again

    def _is_a_count(self, cards: Cards, repeats: int) -> bool:
        tuning, odds = self._tuning, self._odds(cards)
        too_soon_for_a_deal = self.new and cards[0].at - self.new[-1].at <= tuning.pause_seconds
        if too_soon_for_a_deal:
            odds += min(repeats, tuning.cards_weighed) * tuning.repeat_cost
        return odds > tuning.needed_odds


def _bursts(cards: Cards, gap: float) -> Iterator[Cards]:
    start = 0
    for place in range(1, len(cards) + 1):
        if place == len(cards) or cards[place].at - cards[place - 1].at > gap:
            yield cards[start:place]
            start = place


def _same_side(a: Observation, b: Observation) -> float:
    return sum(chance * b.seats.get(side, 0) for side, chance in a.seats.items())
