"""One player's record, from the summaries of their matches."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from referee.games.registry import GAMES
from referee.rules.verdict import Json
from referee.store.log import MatchRow


class Result(NamedTuple):
    match: MatchRow
    won: bool | None  # None while it has no winner
    score: tuple[int, int]  # their side's first
    partner: int | None
    opponents: list[int]
    given_away: float | None  # card points in a deal, on average


@dataclass
class InOneGame:
    results: list[Result] = field(default_factory=list)
    contracts: Counter[int] = field(default_factory=Counter)  # by bid; 0 is trumps with no bid
    made: Counter[int] = field(default_factory=Counter)


@dataclass
class Career:
    player: int
    games: dict[str, InOneGame] = field(default_factory=dict)

    def add(
        self, match: MatchRow, seats: Mapping[str, int], summary: Json, given: Mapping[str, Json]
    ) -> None:
        game, deals = GAMES[match.game], summary["deals"]
        seat = next(seat for seat, player in seats.items() if player == self.player)
        side, own = game.side_of(seat), self.games.setdefault(game.title, InOneGame())
        for deal in (deal for deal in deals if deal["bidder"] == seat):
            own.contracts[deal["bid"] or 0] += 1
            own.made[deal["bid"] or 0] += deal["made"]
        points = [given[deal["key"]][seat] for deal in deals if seat in given.get(deal["key"], ())]
        own.results.append(
            Result(
                match,
                summary["winner"] and summary["winner"] == side,
                (summary["score"][side], summary["score"][game.other_side(side)]),
                seats.get(game.partner_of(seat) or ""),
                [seats[other] for other in game.other_side(side) if other in seats],
                fmean(points) if points else None,
            )
        )

    @property
    def partners(self) -> list[tuple[int, int, int]]:
        """Each with the matches finished together and won, the most played first."""
        results: Sequence[Result] = [r for own in self.games.values() for r in own.results]
        played = Counter(r.partner for r in results if r.partner and r.won is not None)
        won = Counter(result.partner for result in results if result.won)
        return [(partner, count, won[partner]) for partner, count in played.most_common()]
