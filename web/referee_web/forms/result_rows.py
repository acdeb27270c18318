"""The rows of a list of results, checked against the club's own and against each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from referee.errors import RefereeError
from referee.events import FinalScore
from referee.lists.result_lists import ListedResult, ResultList
from referee.messages import Message
from referee.players.members import Names, Player
from referee.players.results import MatchResult
from referee.rules.game import Game
from referee.rules.setup import folded
from referee_web.forms.dates import check_has_come
from referee_web.forms.results import (
    ALREADY_ENTERED,
    ANOTHER_RESULT,
    NOT_IN_THE_LEAGUE,
    Competition,
    replacing,
)
from referee_web.forms.unlikely_scores import slip_in
from referee_web.http.current import club
from referee_web.service.season_keeper import GivenResult

_NO_FIXTURE_LEFT = Message("these two have played all their fixtures, so it may be a repeat")


@dataclass
class CheckedRow:
    """A row of a list of results, with anything that the director should know of it."""

    row: ListedResult
    refusal: str = ""  # why it cannot be entered
    warning: str = ""  # why it is not ticked
    notes: list[str] = field(default_factory=list)
    ids: list[int | None] = field(default_factory=list)  # with None for one who is not known
    namesakes: dict[int, list[Player]] = field(default_factory=dict)  # by the name's place
    met: list[MatchResult] = field(default_factory=list)  # the same sides' results of that day
    replaceable: dict[str, MatchResult] = field(default_factory=dict)  # by the match's number
    is_entered: bool = False

    @property
    def names(self) -> list[str]:
        return [name for side in self.row.sides for name in side]

    @property
    def new_names(self) -> list[str]:
        unknown = (place for place, id_ in enumerate(self.ids) if id_ is None)
        return [self.names[place] for place in unknown if place not in self.namesakes]

    @property
    def sides(self) -> list[frozenset[int | str]]:
        """Somebody who is not known goes by name."""
        players = [id_ or folded(name) for id_, name in zip(self.ids, self.names, strict=True)]
        size = len(players) // 2
        return [frozenset(players[:size]), frozenset(players[size:])]

    def field_for(self, place: int) -> str:
        """The one that says which namesake is meant."""
        return f"meant-{self.row.number}-{place}"

    def as_given(self, game: Game, ids: Sequence[int | None]) -> GivenResult:
        row = self.row
        assert row.day
        if row.score:
            final_score = FinalScore.of(dict(zip(game.sides, row.score, strict=True)))
        else:
            final_score = FinalScore(game.sides[0], is_walkover=row.is_walkover)
        return GivenResult(game, row.day, [id_ for id_ in ids if id_], final_score)

    def replacements(self, game: Game) -> dict[str, str]:
        """The words for each, by the match's number."""
        given = self.as_given(game, self.ids)
        return {number: replacing(stored, given) for number, stored in self.replaceable.items()}


def checked_rows(
    listed: ResultList, competition: Competition, chosen: Mapping[str, str]
) -> list[CheckedRow]:
    """`chosen` has the fields in which the director has said which namesakes are meant."""
    roster = club().members.names()
    rows = [_checked(row, competition, roster, chosen) for row in listed.rows]
    by_meeting: dict[object, list[CheckedRow]] = {}
    for one in rows:
        if not one.refusal:
            by_meeting.setdefault((one.row.day, frozenset(one.sides)), []).append(one)
    for of_one_meeting in by_meeting.values():
        _compare(of_one_meeting, competition)
    return rows


def _checked(
    row: ListedResult, competition: Competition, roster: Names, chosen: Mapping[str, str]
) -> CheckedRow:
    if row.day is None:
        return CheckedRow(row, row.doubt)
    try:
        check_has_come(row.day)
        if competition.season:
            competition.season.season.check_has(row.day)
    except RefereeError as error:
        return CheckedRow(row, error.words)
    checked = CheckedRow(row, warning=row.warning, notes=list(row.assumed))
    _identify(checked, competition, roster, chosen)
    known = [id_ for id_ in checked.ids if id_]
    if len(set(known)) < len(known):
        return CheckedRow(row, Message("two of those names are one person"))
    checked.met = _met(checked, checked.ids, competition.game)
    score = dict(zip(competition.game.sides, row.score, strict=False))
    if score and (slip := slip_in(score, competition.setup)):
        checked.warning = checked.warning or slip.words
    if not any(competition.has_sides(ids) for ids in _possible_ids(checked)):
        checked.warning = checked.warning or NOT_IN_THE_LEAGUE
    return checked


def _identify(
    checked: CheckedRow, competition: Competition, roster: Names, chosen: Mapping[str, str]
) -> None:
    """Where the director has not chosen, a namesake is offered only if just that one fits."""
    for place, name in enumerate(checked.names):
        player = roster.player(name)
        if name not in checked.row.of_teams and (namesakes := roster.namesakes(name)):
            checked.namesakes[place] = namesakes
            meant = chosen.get(checked.field_for(place))
            player = next((one for one in namesakes if str(one.id) == meant), None)
        checked.ids.append(player.id if player else None)
    if not checked.namesakes or any(checked.field_for(n) in chosen for n in checked.namesakes):
        return
    possible = _possible_ids(checked)
    have_met = [ids for ids in possible if _met(checked, ids, competition.game)]
    is_a_league = bool(competition.season and competition.season.teams)
    fitting = have_met or [ids for ids in possible if is_a_league and competition.has_sides(ids)]
    if len(fitting) == 1:
        checked.ids = fitting[0]


def _possible_ids(checked: CheckedRow) -> list[list[int | None]]:
    choices = (
        [id_] if id_ or place not in checked.namesakes else [p.id for p in checked.namesakes[place]]
        for place, id_ in enumerate(checked.ids)
    )
    return [list(ids) for ids in product(*choices)]


def _met(checked: CheckedRow, ids: Sequence[int | None], game: Game) -> list[MatchResult]:
    return club().seasons.met_that_day(checked.as_given(game, ids)) if all(ids) else []


def _compare(rows: Sequence[CheckedRow], competition: Competition) -> None:
    """The rows are of one day and the same sides, who may have played more than once.

    Each stored result accounts for one row. Any that is left over may have been corrected since.
    """
    unclaimed = list(rows[0].met)
    for one in rows:
        given = one.as_given(competition.game, one.ids)
        if same := next(filter(given.is_same_as, unclaimed), None):
            unclaimed.remove(same)
            one.is_entered, one.warning = True, ALREADY_ENTERED
    replaceable = {str(one.match): one for one in unclaimed if club().seasons.may_replace(one)}
    for one in rows:
        if one.is_entered:
            continue
        others = [other for other in rows if other.is_entered or other.row.number < one.row.number]
        one.replaceable = replaceable
        if warning := _clash(one, others, competition, any(old.is_public for old in unclaimed)):
            if one.warning:
                one.notes.append(one.warning)
            one.warning = warning
        elif others:
            one.notes.append(_also_met_in(others[0]))


def _clash(
    one: CheckedRow, others: Sequence[CheckedRow], competition: Competition, has_another: bool
) -> str:
    for other in others:
        if _outcome(other) == _outcome(one):
            return Message("it repeats row {row}", row=other.row.number)
    if has_another:
        return ANOTHER_RESULT
    fixtures = [
        meeting
        for meeting in (competition.season.meetings if competition.season else ())
        if {frozenset(team.players) for team in meeting.teams} == set(one.sides)
    ]
    if fixtures and others:  # it would be taken for their next fixture
        return _also_met_in(others[0])
    return _NO_FIXTURE_LEFT if fixtures and all(meeting.result for meeting in fixtures) else ""


def _outcome(one: CheckedRow) -> object:
    """The same whichever side was written first."""
    return set(zip(one.sides, one.row.score, strict=False)) or (one.sides[0], one.row.is_walkover)


def _also_met_in(other: CheckedRow) -> str:
    return Message("row {row} has the same sides on the same day", row=other.row.number)
