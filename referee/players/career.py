"""One player's record, from the summaries of their matches."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from referee.games.registry import GAMES
from referee.rules.verdict import Json
from referee.store.log import MatchRow

_NO_BID = 0  # trumps were made without one


class Result(NamedTuple):
    """One match, from one player's seat."""

    match: MatchRow
    won: bool | None  # None while it has no winner
    score: tuple[int, int]  # their side's first
    partner: int | None
    opponents: list[int]
    given_away: float | None  # card points in a deal, on average


class Partner(NamedTuple):
    """Another player, with the matches that the two have finished together."""

    player: int
    played: int
    won: int


@dataclass
class InOneGame:
    """The part of a career that was in one game."""

    results: list[Result] = field(default_factory=list)
    contracts: Counter[int] = field(default_factory=Counter)  # by bid
    made: Counter[int] = field(default_factory=Counter)


@dataclass
class Career:
    """A player's results and contracts, by the title of the game."""

    player: int
    games: dict[str, InOneGame] = field(default_factory=dict)

    def add(
        self,
        match: MatchRow,
        player_ids: Mapping[str, int],
        summary: Json,
        given_away: Mapping[str, Json],
    ) -> None:
        """`player_ids` is by seat, and `given_away` by the key of a deal and then by seat."""
        game = GAMES[match.game]
        seat = next(seat for seat, player in player_ids.items() if player == self.player)
        side = game.side_of(seat)
        other_side = game.other_side(side)
        in_this_game = self.games.setdefault(game.title, InOneGame())
        costs = []
        for deal in summary["deals"]:
            seat_then = deal["seats"].get(seat) if "seats" in deal else seat
            if seat_then and deal["bidder"] == seat_then:
                bid = deal["bid"] or _NO_BID
                in_this_game.contracts[bid] += 1
                if deal["made"]:
                    in_this_game.made[bid] += 1
            cost_by_seat = given_away.get(deal["key"], {})
            if seat_then in cost_by_seat:
                costs.append(cost_by_seat[seat_then])
        result = Result(
            match,
            won=summary["winner"] == side if summary["winner"] else None,
            score=(summary["score"][side], summary["score"][other_side]),
            partner=player_ids.get(game.partner_of(seat) or ""),
            opponents=[player_ids[other] for other in other_side if other in player_ids],
            given_away=fmean(costs) if costs else None,
        )
        in_this_game.results.append(result)

    @property
    def partners(self) -> list[Partner]:
        """The most played with first."""
        results = [result for game in self.games.values() for result in game.results]
        finished = [result for result in results if result.won is not None]
        played = Counter(result.partner for result in finished if result.partner)
        won = Counter(result.partner for result in finished if result.won)
        return [Partner(player, count, won[player]) for player, count in played.most_common()]
