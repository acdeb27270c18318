"""Results that are entered afterwards, one by one or from a list."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.games.registry import game_named
from referee.lists.result_lists import ResultList, read_results
from referee.lists.written_dates import DateOrder
from referee.messages import Message
from referee.players.results import MatchResult
from referee.players.seasons import SeasonSoFar
from referee.rules.game import Game
from referee.rules.setup import Setup
from referee_web.forms.dates import day_played
from referee_web.forms.final_score import given_result
from referee_web.forms.lists import chosen_sheet
from referee_web.forms.players import identified, players_in
from referee_web.http.current import club
from referee_web.service.previews import SentList
from referee_web.service.season_keeper import GivenResult

NOT_IN_THE_LEAGUE = Message(
    "these are not two of the league's entries, so it counts only for the ladder"
)
ALREADY_ENTERED = Message("the same result is already entered for that day")
ANOTHER_RESULT = Message("these two sides already have another result for that day")
ANOTHER_MATCH = Message("Add it as another match")


class Competition(NamedTuple):
    """What results are being entered for: a game, and perhaps one of its seasons."""

    game: Game
    season: SeasonSoFar | None

    @property
    def season_id(self) -> int | None:
        return self.season.id if self.season else None

    @property
    def setup(self) -> Setup:
        return Setup(self.game, self.season.season.options if self.season else {})

    def has_sides(self, players: Sequence[int | None]) -> bool:
        """`players` are side by side, with None for one who is new to the club."""
        if self.season is None or not self.season.teams:
            return True
        size = len(players) // 2
        teams = [set(team.players) for team in self.season.teams]
        return set(players[:size]) in teams and set(players[size:]) in teams


def season_asked_for() -> SeasonSoFar | None:
    id_ = request.args.get("season", type=int)
    return club().seasons.so_far(id_) if id_ else None


def competition_asked_for() -> Competition:
    season = season_asked_for()
    game = season.season.game if season else game_named(request.values.get("game", ""))
    return Competition(game, season)


def typed_result(competition: Competition) -> tuple[GivenResult, MatchResult | None]:
    """With the result that it is to replace, if any."""
    game, season = competition
    day = day_played(request.form)
    if season:
        with about("day"):
            season.season.check_has(day)
    names = players_in(request.form, game)
    for seat in game.seats:
        if seat not in names:
            with about(seat):
                raise RefereeError(Message("give the player a name"))
    final_score = given_result(competition.setup)
    ids = identified(request.form, names)
    given = GivenResult(game, day, [ids[seat] for seat in "".join(game.sides)], final_score)
    if "anyway" in request.form:
        return given, None
    answers = [(Message("Enter it all the same"), {"anyway": "yes"})]
    met = club().seasons.met_that_day(given)
    replaceable = list(filter(club().seasons.may_replace, met))
    for stored in replaceable:
        if request.form.get("replaces") == str(stored.match):
            return given, stored
    if any(map(given.is_same_as, met)):
        raise UnsureError(ALREADY_ENTERED, answers)
    if replaceable:
        choices = [(replacing(one, given), {"replaces": str(one.match)}) for one in replaceable]
        raise UnsureError(ANOTHER_RESULT, [*choices, (ANOTHER_MATCH, {"anyway": "yes"})])
    if not competition.has_sides(given.players):
        raise UnsureError(NOT_IN_THE_LEAGUE, answers)
    return given, None


def replacing(stored: MatchResult, given: GivenResult) -> str:
    """The words for that choice. The old score is in the order of the new one's sides."""
    if not stored.score:
        return Message("Replace the result that has no score")
    is_turned = given.sides[0] != frozenset(stored.sides[0])
    score = " : ".join(map(str, stored.score[::-1] if is_turned else stored.score))
    return Message("Replace the result {score}", score=score.replace("-", "−"))


def results_as_asked(sent: SentList, competition: Competition) -> ResultList:
    """Unless a sheet was chosen, it is the one that gives the most results."""
    game, season = competition
    teams = season.teams if season else []
    names = club().players.names(player for team in teams for player in team.players)
    by_name = {team.name: [names[id_] for id_ in team.players] for team in teams if team.name}
    latest = min(date.today(), season.season.last_day) if season else date.today()
    asked_for = request.args.get("order")
    order = DateOrder(asked_for) if asked_for in list(DateOrder) else None
    sheet = chosen_sheet(sent)
    lists = [
        read_results(one, len(game.sides[0]), order, by_name, latest)
        for one in ([sheet] if sheet else sent.sheets)
    ]
    return max(lists, key=_count_results)


def _count_results(listed: ResultList) -> int:
    """With those that only wait for an answer about their dates."""
    return (
        sum(bool(row.sides) for row in listed.rows)
        if listed.needs_an_order
        else len(listed.results)
    )
