"""Finds the won cards that were laid face up to be counted. They are no plays (C7).

A count may follow its own deal's plays, or open the next deal's reports, since its first card looks
just like a lead. A burst is a run of cards with no long pause in it.
"""

from collections.abc import Iterator, Sequence
from math import inf

from referee.cards import Card
from referee.inference.count_odds import odds_of_a_count
from referee.inference.tuning import Counting
from referee.observations import Observation, Seen
from referee.rules.game import Game

Cards = Sequence[Observation]  # face up, in the order that they were seen
_FEWEST_REPEATS = 2  # different cards that must land again to make a count
_NO_COUNT = range(0)


class Counts:
    """One deal's reports, sorted into cards that were counted and cards that are new."""

    def __init__(self, game: Game, tuning: Counting, cards: Cards, sweeps: Sequence[float]) -> None:
        self._game = game
        self._tuning = tuning
        self._sweeps = sweeps
        self._landed_before: set[Card | None] = set()
        # The cards of counts no longer than a trick. They stand only if no play follows them.
        self._tentative: list[Observation] = []
        self.counted: list[Observation] = []
        self.new: list[Observation] = []  # each landed for the first time, and was not counted
        bursts = list(_bursts(cards, tuning.burst_seconds))
        opening = self._bursts_of_the_deal_before(bursts)
        for burst in bursts[:opening]:
            self.counted += burst
        for burst in bursts[opening:]:
            self._sort(burst)
        self.counted += self._tentative

    def _odds(self, cards: Cards) -> float:
        return odds_of_a_count(self._game, self._tuning, cards, self._sweeps)

    # A count before the first play.

    def _bursts_of_the_deal_before(self, bursts: Sequence[Cards]) -> int:
        """How many bursts, before any play, were the counting of the deal before."""
        tuning = self._tuning
        found = 0
        for place, burst in enumerate(bursts):
            is_followed = _next_begins(bursts, place) - burst[-1].at <= tuning.pause_seconds
            odds = self._odds(burst) if len(burst) > 1 else 0
            if odds > tuning.needed_odds:
                # Play cannot follow so soon, so an unclear count waits on what does.
                if odds > tuning.plain_odds or not is_followed:
                    found = place + 1
                continue
            looks_like_a_trick = odds <= 0 and len(burst) >= len(self._game.seats)
            if place > found or odds < tuning.play_odds or looks_like_a_trick:
                break
            if not is_followed and self._is_left_over(bursts, place, odds):
                found = place + 1
        return found

    def _is_left_over(self, bursts: Sequence[Cards], place: int, odds: float) -> bool:
        """Whether it is a few cards that nobody played to, just after a count or soon gathered."""
        burst = bursts[place]
        if place and burst[0].at - bursts[place - 1][-1].at <= self._tuning.pause_seconds:
            return True
        next_begins = _next_begins(bursts, place)
        is_one_card = len(burst) == 1
        is_stale = self._tuning.stale_seconds < next_begins - burst[-1].at < inf
        if is_stale and is_one_card and not self._answers(bursts[place + 1][0], burst[0]):
            return True
        was_gathered = any(burst[-1].at <= at < next_begins for at in self._sweeps)
        alone_among_four = is_one_card and self._game.has_partners
        return was_gathered and (alone_among_four or odds > 0)

    def _answers(self, second: Observation, lead: Observation) -> bool:
        """Whether the second card may be from the next player, after a long think."""
        if lead.seat not in self._game.seats:
            return False
        return second.seat in (None, self._game.seat_after(lead.seat))

    # A count after it, which is known by its cards, as they have all landed before.

    def _sort(self, burst: Cards) -> None:
        place = 0
        while place < len(burst):
            if count := self._count_from(burst, place):
                self._take_count(burst[count.start : count.stop])
                place = count.stop
            else:
                self._take_card(burst[place])
                place += 1

    def _take_card(self, seen: Observation) -> None:
        if seen.kind is not Seen.LANDED or self._is_a_repeat(seen):
            return
        self.new.append(seen)
        self._landed_before.add(seen.likeliest)
        if seen.card:  # play has gone on, so those were a look at a trick, or misreadings
            self._tentative.clear()

    def _take_count(self, count: Cards) -> None:
        while self.new and self.new[-1].at >= count[0].at:
            self.new.pop()
        repeated = {seen.card for seen in count if self._is_a_repeat(seen)}
        self._tentative += count
        if len(repeated) > len(self._game.seats):
            self.counted += self._tentative
            self._tentative.clear()

    def _is_a_repeat(self, seen: Observation) -> bool:
        card = seen.card
        return card is not None and card in self._landed_before

    def _count_from(self, burst: Cards, first: int) -> range:
        """The places of a count whose first plain card is this one. Empty if there is none."""
        if not self._is_a_repeat(burst[first]):
            return _NO_COUNT
        places = self._repeats_from(burst, first)
        repeats = [burst[place] for place in places]
        different = len({seen.card for seen in repeats})
        start, stop = first, places[-1] + 1
        if different < _FEWEST_REPEATS or not self._is_a_count(burst[start:stop], different):
            return _NO_COUNT
        is_long = different > len(self._game.seats)

        def belongs(seen: Observation) -> bool:
            """It may have been misread, or in a long count, missed when it was played."""
            same_seat = max(seen.chance_of_same_seat(repeat) for repeat in repeats)
            return same_seat >= self._tuning.counter_chance and (is_long or seen.card is None)

        while stop < len(burst) and belongs(burst[stop]):
            stop += 1
        while start and belongs(burst[start - 1]):
            if burst[start].at - burst[start - 1].at >= self._tuning.start_seconds:
                break
            start -= 1
        return range(start, stop)

    def _repeats_from(self, burst: Cards, first: int) -> list[int]:
        """The places of this repeat and later ones, until new cards come one after another."""
        places = [first]
        new_in_a_row = 0
        for place in range(first + 1, len(burst)):
            if self._is_a_repeat(burst[place]):
                places.append(place)
                new_in_a_row = 0
            elif burst[place].card:
                new_in_a_row += 1
            if new_in_a_row > self._tuning.new_cards_in_a_row:
                break
        return places

    def _is_a_count(self, cards: Cards, repeats: int) -> bool:
        tuning = self._tuning
        odds = self._odds(cards)
        too_soon_for_a_deal = self.new and cards[0].at - self.new[-1].at <= tuning.pause_seconds
        if too_soon_for_a_deal:
            odds += min(repeats, tuning.cards_weighed) * tuning.repeat_cost
        return odds > tuning.needed_odds


def _bursts(cards: Cards, longest_pause: float) -> Iterator[Cards]:
    start = 0
    for place in range(1, len(cards) + 1):
        if place == len(cards) or cards[place].at - cards[place - 1].at > longest_pause:
            yield cards[start:place]
            start = place


def _next_begins(bursts: Sequence[Cards], place: int) -> float:
    return bursts[place + 1][0].at if place + 1 < len(bursts) else inf
