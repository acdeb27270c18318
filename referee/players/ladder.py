"""The club's results in memory, with the ratings that follow from them."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from referee.games.registry import GAMES
from referee.players.ratings import Rating, Ratings
from referee.players.results import MatchResult, Results
from referee.store.log import Log


class Ladder:
    """It follows the `results` table. A player who was merged into another is that other."""

    def __init__(self, log: Log, results: Results) -> None:
        self._log = log
        self._results = results
        self._lock = threading.Lock()
        self._serial = 0
        self._start_again({})

    @property
    def version(self) -> object:
        return self._serial, self._merges

    def update(self, also: Sequence[MatchResult] = ()) -> None:
        """Takes in the results kept since it last did, and `also` any that a full disk refused."""
        with self._lock:
            merges = self._log.merges()
            if merges != self._merges:
                self._start_again(merges)
            self._serial, changed = self._results.since(self._serial)
            latest = {result.match: self._merged(result) for result in (*changed, *also)}
            self._take_in([one for id_, one in latest.items() if one != self._by_match.get(id_)])

    def ratings(self, game: str) -> dict[int, Rating]:
        """By player, the strongest first."""
        with self._lock:
            return self._ratings_in(game).latest()

    def history_of(self, player: int, game: str) -> list[Rating]:
        with self._lock:
            return self._ratings_in(game).history_of(player)

    def games(self) -> list[str]:
        """Those that have a rated match."""
        return [game for game in GAMES if self.ratings(game)]

    def results_of(self, player: int) -> list[MatchResult]:
        """With those that have no winner yet. The latest is first."""
        with self._lock:
            return _latest_first([self._by_match[id_] for id_ in self._by_player.get(player, ())])

    def won_between(self, game: str, first: date, last: date) -> list[MatchResult]:
        """The latest first."""
        with self._lock:
            within = (one for one in self._by_match.values() if first <= one.day <= last)
            return _latest_first([one for one in within if one.game == game and one.is_won])

    def _start_again(self, merges: dict[int, int]) -> None:
        self._merges = merges
        self._serial = 0
        self._by_match: dict[int, MatchResult] = {}
        self._by_player: dict[int, set[int]] = defaultdict(set)
        self._ratings: dict[str, Ratings] = {}

    def _ratings_in(self, game: str) -> Ratings:
        if game not in self._ratings:
            self._ratings[game] = Ratings(len(GAMES[game].sides[0]))
        return self._ratings[game]

    def _merged(self, result: MatchResult) -> MatchResult:
        if not self._merges:
            return result
        sides = (
            tuple(self._merges.get(player, player) for player in side) for side in result.sides
        )
        return result._replace(sides=tuple(sides))

    def _take_in(self, changed: Sequence[MatchResult]) -> None:
        gone = [self._by_match.pop(one.match) for one in changed if one.match in self._by_match]
        new = [result for result in changed if result.is_public]
        for result in gone:
            for player in _players_in(result):
                self._by_player[player].discard(result.match)
        for result in new:
            self._by_match[result.match] = result
            for player in _players_in(result):
                self._by_player[player].add(result.match)
        for game in {result.game for result in (*gone, *new)}:
            self._ratings_in(game).change(_rated(gone, game), _rated(new, game))


def _players_in(result: MatchResult) -> list[int]:
    return [player for side in result.sides for player in side if player]


def _rated(results: Sequence[MatchResult], game: str) -> list[MatchResult]:
    """A match with one person in two seats says nothing of anybody's strength."""
    rated = (result for result in results if result.game == game and result.is_rated)
    return [one for one in rated if len(_players_in(one)) == len(set(_players_in(one)))]


def _latest_first(results: list[MatchResult]) -> list[MatchResult]:
    return sorted(results, key=lambda result: result.when, reverse=True)
