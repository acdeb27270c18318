"""Results that are entered afterwards, one by one or from a list."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import request

from referee.errors import RefereeError, UnsureError, about
from referee.events import FinalScore
from referee.games.registry import game_named
from referee.lists.result_lists import DateOrder, ListedResult, ResultList, read_results
from referee.messages import Message
from referee.players.members import Names
from referee.players.seasons import SeasonSoFar
from referee.rules.game import Game
from referee.rules.setup import Setup, folded
from referee_web.forms.dates import check_has_come, day_played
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


class Competition(NamedTuple):
    """What results are being entered for: a game, and perhaps one of its seasons."""

    game: Game
    season: SeasonSoFar | None

    @property
    def season_id(self) -> int | None:
        return self.season.id if self.season else None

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


def typed_result(competition: Competition) -> GivenResult:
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
    final_score = given_result(Setup(game, season.season.options if season else {}))
    ids = identified(request.form, names)
    given = GivenResult(game, day, [ids[seat] for seat in "".join(game.sides)], final_score)
    if "anyway" not in request.form:
        answers = [(Message("Enter it all the same"), {"anyway": "yes"})]
        if club().seasons.is_entered(given):
            raise UnsureError(ALREADY_ENTERED, answers)
        if not competition.has_sides(given.players):
            raise UnsureError(NOT_IN_THE_LEAGUE, answers)
    return given


def results_as_asked(sent: SentList, competition: Competition) -> ResultList:
    """Unless a sheet was chosen, it is the one that gives the most results."""
    game, season = competition
    teams = season.teams if season else []
    names = club().players.names(player for team in teams for player in team.players)
    by_name = {
        folded(team.name): [names[id_] for id_ in team.players] for team in teams if team.name
    }
    asked_for = request.args.get("order")
    order = DateOrder(asked_for) if asked_for in list(DateOrder) else None
    sheet = chosen_sheet(sent)
    lists = [
        read_results(one, len(game.sides[0]), order, lambda name: by_name.get(folded(name), ()))
        for one in ([sheet] if sheet else sent.sheets)
    ]
    return max(lists, key=lambda listed: sum(bool(row.sides) for row in listed.rows))


def known_players(row: ListedResult, roster: Names) -> list[int | None]:
    found = (roster.player(name) for side in row.sides for name in side)
    return [player.id if player else None for player in found]


def as_given(row: ListedResult, game: Game, players: Sequence[int]) -> GivenResult:
    assert row.day
    if row.score:
        final_score = FinalScore.of(dict(zip(game.sides, row.score, strict=True)))
    else:
        final_score = FinalScore(game.sides[0], is_walkover=row.is_walkover)
    return GivenResult(game, row.day, players, final_score)


class CheckedRow(NamedTuple):
    """A row of a list of results, with anything that the director should know of it."""

    row: ListedResult
    refusal: str = ""  # why it cannot be entered
    warning: str = ""  # why it is not ticked
    new_names: Sequence[str] = ()


def checked_rows(listed: ResultList, competition: Competition) -> list[CheckedRow]:
    roster = club().members.names()
    return [_checked(row, competition, roster) for row in listed.rows]


def _checked(row: ListedResult, competition: Competition, roster: Names) -> CheckedRow:
    if row.day is None:
        return CheckedRow(row, row.doubt)
    names = [name for side in row.sides for name in side]
    ids = known_players(row, roster)
    known = [id_ for id_ in ids if id_]
    try:
        check_has_come(row.day)
        if competition.season:
            competition.season.season.check_has(row.day)
    except RefereeError as error:
        return CheckedRow(row, error.words)
    if len(set(known)) < len(known):
        return CheckedRow(row, Message("two of those names are one person"))
    warning = roster.which_is_meant(names)
    if not competition.has_sides(ids):
        warning = NOT_IN_THE_LEAGUE
    if len(known) == len(ids) and club().seasons.is_entered(as_given(row, competition.game, known)):
        warning = ALREADY_ENTERED
    new_names = [name for name, id_ in zip(names, ids, strict=True) if id_ is None]
    return CheckedRow(row, "", warning, new_names)
