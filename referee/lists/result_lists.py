"""Reads a list of results: on each row a date, two sides and their scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from difflib import get_close_matches
from itertools import accumulate
from typing import NamedTuple

from referee.errors import RefereeError
from referee.lists.chats import are_struck_out, read_line, without_pictures
from referee.lists.doubtful_dates import doubts_about
from referee.lists.headings import heading_row, vocabulary, words_in
from referee.lists.names import (
    LOST_LETTERS,
    about_garbled_letters,
    has_a_lost_name,
    is_a_stand_in,
    is_the_writer,
    names_in,
)
from referee.lists.remarks import reads_like_a_remark
from referee.lists.result_columns import ABOUT_RESULTS, is_a_date_or_time, result_in_columns
from referee.lists.result_lines import WrittenResult, has_a_verb, result_in_line
from referee.lists.sheets import HIDDEN, Row, Sheet
from referee.lists.written_dates import (
    A_DATE,
    DateOrder,
    check_is_no_serial_number,
    day_in,
    is_ambiguous,
    lacks_a_year,
    orders_that_fit,
)
from referee.messages import Message
from referee.rules.setup import folded, one_line, player_name

_HALF_A_YEAR = timedelta(days=183)
_BESIDE_A_DATE = vocabulary("result results for of on from date played week round")
_NO_RESULT = Message("it does not read as a result, such as “25 Nov Asha beat Dev 6-2”")
_AS_ABOVE = Message("its date is taken from above")
_AS_SENT = Message("its date is that of the message")

Teams = Mapping[str, Sequence[str]]  # a league's players, by the names of its teams


@dataclass
class ListedResult:
    """What was made of one row."""

    number: int
    text: str
    day: date | None = None
    sides: list[list[str]] = field(default_factory=list)
    score: list[int] = field(default_factory=list)  # if there is none, the first side won
    is_walkover: bool = False
    doubt: str = ""  # why it cannot be entered
    warning: str = ""  # why a person must say whether it is entered
    assumed: list[str] = field(default_factory=list)  # what the row itself does not say
    of_teams: set[str] = field(default_factory=set)  # the players that a team's name stood for


class ResultList(NamedTuple):
    """What was made of a sheet."""

    sheet: Sheet
    rows: list[ListedResult]
    needs_an_order: bool  # its dates can be read in two ways

    @property
    def results(self) -> list[ListedResult]:
        return [row for row in self.rows if not row.doubt]


def read_results(
    sheet: Sheet, size: int, order: DateOrder | None, teams: Teams, latest: date
) -> ResultList:
    """`size` is how many players a side has. With no `order`, one is used only if it must be so.

    A date that has no year is not after `latest`.
    """
    found = list(_written_in(sheet))
    dates = [written.day for _, written in found]
    fitting = orders_that_fit(dates)
    needs_an_order = len(fitting) != 1 and any(map(is_ambiguous, dates))
    order = fitting[0] if len(fitting) == 1 else order
    up_to = latest
    for listed, written in found:
        try:
            _read_play(listed, written, size, teams)
            listed.day = day_in(written.day, order, up_to)
        except RefereeError as error:
            listed.doubt = error.words
            continue
        if lacks_a_year(written.day):
            listed.assumed.append(Message("its year is taken to be {year}", year=listed.day.year))
        else:  # those below it that have no year are near it
            up_to = min(latest - _HALF_A_YEAR, listed.day) + _HALF_A_YEAR
    doubts = doubts_about({written.day: one.day for one, written in found if one.day}, latest)
    for listed, written in found:
        garbled = about_garbled_letters(listed.text)
        hidden = HIDDEN if listed.number in sheet.hidden_rows else ""
        listed.warning = garbled or listed.warning or doubts.get(written.day) or hidden
    return ResultList(sheet, [listed for listed, _ in found], needs_an_order)


def _written_in(sheet: Sheet) -> Iterator[tuple[ListedResult, WrittenResult]]:
    """A row that has only a date is no result, and dates the rows below it."""
    wide = [row for row in sheet.rows if len(row.filled) > 1]
    place = heading_row(wide, ABOUT_RESULTS)
    heading = Row(0, []) if place is None else wide[place]
    above = sent_on = ""
    for row in sheet.rows:
        if row.number <= heading.number or row.filled == heading.filled:
            continue
        listed = ListedResult(row.number, one_line(row.text))
        is_struck_out = are_struck_out(row.filled)
        plain = _without_tildes(row) if is_struck_out else row
        line = read_line(plain.text)
        if line.sent_on:
            above, sent_on = "", line.sent_on
        # The "25-" of "25-Nov" does not number the line.
        words = plain.text if A_DATE.match(plain.text) and not line.sent_on else line.words
        written = _what_it_says(
            plain, without_pictures(words), heading, is_a_message=bool(line.sender)
        )
        written.is_called_off |= is_struck_out
        if written.day:
            above = written.day
            if not written.score and _is_only_a_date(words, written.day):
                continue
        elif above or sent_on:
            written.day = above or sent_on
            listed.assumed.append(_AS_ABOVE if above else _AS_SENT)
        yield listed, written


def _without_tildes(row: Row) -> Row:
    return row._replace(cells=[cell.replace("~", "") for cell in row.cells])


def _is_only_a_date(line: str, day: str) -> bool:
    return words_in(line.replace(day, "")) <= _BESIDE_A_DATE


def _what_it_says(row: Row, line: str, heading: Row, is_a_message: bool) -> WrittenResult:
    in_columns, in_words = result_in_columns(row, heading), result_in_line(line)
    if len(row.filled) == 1 or is_a_message or (has_a_verb(line) and not heading.cells):
        return in_words
    is_whole = len(in_columns.sides) > 1 and (in_columns.score or heading.cells)
    has_a_spoilt_score = len(in_columns.sides) > 2 and is_a_date_or_time(in_columns.odd_score)
    if is_whole or not in_words.sides or (has_a_spoilt_score and not in_columns.score):
        return in_columns
    in_words.day = in_columns.day if heading.cells else in_words.day
    return in_words


def _read_play(listed: ListedResult, written: WrittenResult, size: int, teams: Teams) -> None:
    check_is_no_serial_number(written.odd_score)
    if is_a_date_or_time(written.odd_score):
        raise RefereeError(
            Message(
                "{text!r} is not a score. If a spreadsheet made a date or a time of it, give "
                "that column the format “Text” and type the scores again",
                text=written.odd_score,
            )
        )
    if written.odd_score:
        raise RefereeError(Message("{text!r} is not a score", text=written.odd_score))
    if not written.sides:
        raise RefereeError(_NO_RESULT)
    listed.sides = _sides_in(written.sides, size, teams)
    listed.of_teams = {name for side in written.sides for name in _players_of(side, teams)}
    listed.score, listed.is_walkover = written.score, written.is_walkover and not written.score
    winner = 0 if written.winners_are_first else None
    if written.winner:
        winner = _place_of(written.winner, listed.sides, teams)
    _check_score(listed, is_the_winner_named=winner is not None)
    if winner is not None:
        _give_the_win(listed, winner)
    elif written.winner:
        listed.warning = Message("its winner, {name}, is neither side", name=written.winner)
    for name in (name for side in listed.sides for name in side if name not in listed.of_teams):
        if written.is_in_words and reads_like_a_remark(name):
            listed.warning = Message("“{name}” does not read like a name", name=name)
    if written.aside:
        listed.warning = Message("it also says “{words}”", words=written.aside)
    if written.is_walkover and written.score:
        listed.warning = Message("it is marked as a walkover, and yet has a score")
    if written.is_called_off:
        listed.warning = Message("it is marked as called off")


def _players_of(side: str, teams: Teams) -> Sequence[str]:
    return next((players for team, players in teams.items() if folded(team) == folded(side)), ())


def _sides_in(cells: Sequence[str], size: int, teams: Teams) -> list[list[str]]:
    groups = [_players_of(cell, teams) or names_in(cell) for cell in cells]
    if any(map(has_a_lost_name, cells)):
        raise RefereeError(LOST_LETTERS)
    names = [player_name(name) for group in groups for name in group if not is_a_stand_in(name)]
    if len(groups) == 2 and size > 1:
        for cell, group in zip(cells, groups, strict=True):
            if len(group) == 1:
                raise _no_such_team(cell, teams)
    if len(set(map(folded, names))) != 2 * size or len(names) != 2 * size:
        raise RefereeError(
            Message(
                "it needs {needed} different players, and has {count} names",
                needed=2 * size,
                count=len(names),
            )
        )
    if len(groups) > 1 and size not in accumulate(map(len, groups)):
        raise RefereeError(Message("each side needs {count} players", count=size))
    if any(map(is_the_writer, names)):
        raise RefereeError(Message("it says “me”, and not who that is"))
    return [names[:size], names[size:]]


def _no_such_team(name: str, teams: Teams) -> RefereeError:
    if not teams:
        return RefereeError(
            Message(
                "{name} is only one name. Give both players, or enter a team's results "
                "from its league's page",
                name=name,
            )
        )
    by_folded = {folded(team): team for team in teams}
    for near in get_close_matches(folded(name), by_folded, n=1):
        return RefereeError(
            Message(
                "there is no team called {name}. Is it {team}?", name=name, team=by_folded[near]
            )
        )
    return RefereeError(Message("there is no team called {name}", name=name))


def _place_of(winner: str, sides: Sequence[Sequence[str]], teams: Teams) -> int | None:
    """Of the side that has those players."""
    names = set(map(folded, _players_of(winner, teams) or names_in(winner)))
    fitting = (place for place, side in enumerate(sides) if names <= set(map(folded, side)))
    return next(fitting, None) if names else None


def _check_score(listed: ListedResult, is_the_winner_named: bool) -> None:
    if len(listed.score) != 2 and (listed.score or not is_the_winner_named):
        raise RefereeError(Message("it needs two scores, and has {count}", count=len(listed.score)))
    if len(set(listed.score)) == 1:
        raise RefereeError(Message("a match cannot end level"))


def _give_the_win(listed: ListedResult, winner: int) -> None:
    if not listed.score:
        listed.sides.insert(0, listed.sides.pop(winner))
    elif listed.score[winner] < max(listed.score):
        listed.score.reverse()
        listed.warning = Message(
            "it gives the win to {names}, but the lower score. Tick it if they won",
            names=" & ".join(listed.sides[winner]),
        )
