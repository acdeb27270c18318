"""Reads a spreadsheet of results: on each row a date, two sides and their scores."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from dateutil import parser

from referee.errors import RefereeError
from referee.lists import headings
from referee.lists.chats import BETWEEN_NAMES
from referee.lists.headings import heading_row, vocabulary, words_in
from referee.lists.sheets import Row, Sheet
from referee.messages import Message
from referee.record.whole_match import EARLIEST_DAY
from referee.rules.setup import folded, one_line, player_name

_DATE = vocabulary("date day played when তারিখ तारीख़ तारीख दिनांक")
_SCORE = vocabulary("score scores points pts balls result for against স্কোর পয়েন্ট ফল स्कोर अंक")
_WINNER = vocabulary("winner winners winning won বিজয়ী জয়ী विजेता")
_LOSER = vocabulary("loser losers losing lost পরাজিত पराजित")
_SIDES = vocabulary("home away opponent opponents first second ns ew v vs") | headings.TEAM
_OTHER = (headings.OTHER - _DATE - _SCORE) | vocabulary("no match round week venue place id game")
_KNOWN = _DATE | _SCORE | _WINNER | _LOSER | _SIDES | _OTHER | headings.PLAYER | headings.NAME
_SEATS = ("north", "south", "east", "west")  # in the order of the sides
_POINTS = r"[-+−]?\d{1,3}"
_BOTH_SCORES = re.compile(rf"({_POINTS})\s*(?:[-–—:]|to)\s*({_POINTS})")
_VERSUS = re.compile(r"\s+(?:v|vs|versus|বনাম|बनाम)\.?\s+", re.IGNORECASE)
_WALKOVER = vocabulary("w/o wo walkover")
_LOOKS_LIKE_A_DATE = re.compile(r"\d+[/.-]\d+[/.-]\d+|\d.*[^\W\d]{3}.*\d\d|[^\W\d]{3}.*\d.*\d{4}")
_MONTHS = 12
# A date that lacks a part comes out differently with each of these.
_STAND_INS = (datetime(2000, 1, 1), datetime(2004, 3, 2))

# The players of the team that has this name, or none.
TeamsPlayers = Callable[[str], Sequence[str]]


class DateOrder(StrEnum):
    """What 01/02/2026 means."""

    DAY_FIRST = "day"
    MONTH_FIRST = "month"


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


class ResultList(NamedTuple):
    """What was made of a sheet."""

    sheet: Sheet
    rows: list[ListedResult]
    needs_an_order: bool  # its dates can be read in two ways

    @property
    def results(self) -> list[ListedResult]:
        return [row for row in self.rows if not row.doubt]


def read_results(
    sheet: Sheet, size: int, order: DateOrder | None, players_of: TeamsPlayers
) -> ResultList:
    """`size` is how many players a side has. With no `order`, one is used only if it must be so."""
    place = heading_row(sheet.rows, _KNOWN)
    heading = Row(0, []) if place is None else sheet.rows[place]
    body = sheet.rows if place is None else sheet.rows[place + 1 :]
    words = [words_in(heading.cell(column)) for column in range(sheet.width)]
    dates = [_date_cell(row, words) for row in body]
    fitting = _orders_that_fit([cell for cell in dates if cell])
    needs_an_order = len(fitting) != 1 and any(map(_is_ambiguous, dates))
    order = fitting[0] if len(fitting) == 1 else order
    rows = []
    for row, written_day in zip(body, dates, strict=True):
        listed = ListedResult(row.number, one_line(", ".join(row.filled)))
        try:
            _read_sides(listed, row, words, size, players_of)
            listed.day = _day_in(written_day, order)
        except RefereeError as error:
            listed.doubt = error.words
        rows.append(listed)
    return ResultList(sheet, rows, needs_an_order)


def _date_cell(row: Row, words: Sequence[set[str]]) -> str:
    headed = [row.cell(column) for column, own in enumerate(words) if own & _DATE]
    dates = (cell for cell in headed or row.cells if _LOOKS_LIKE_A_DATE.search(cell))
    return next(dates, headed[0] if headed else "")


def _parsed(cell: str, order: DateOrder) -> date | None:
    is_year_first = bool(re.match(r"\d{4}", cell))
    is_day_first = order is DateOrder.DAY_FIRST and not is_year_first
    try:
        days = {
            parser.parse(cell, default=stand_in, dayfirst=is_day_first, ignoretz=True).date()
            for stand_in in _STAND_INS
        }
    except (ValueError, OverflowError):
        return None
    return days.pop() if len(days) == 1 else None


def _is_ambiguous(cell: str) -> bool:
    return len({_parsed(cell, order) for order in DateOrder}) > 1


def _orders_that_fit(cells: Sequence[str]) -> list[DateOrder]:
    """One date such as 25/12 settles it for the whole list."""
    numbers = [re.match(r"(\d\d?)[/.-](\d\d?)[/.-]", cell) for cell in cells]
    month_at = {DateOrder.DAY_FIRST: 2, DateOrder.MONTH_FIRST: 1}
    return [
        order
        for order in DateOrder
        if all(int(found[month_at[order]]) <= _MONTHS for found in numbers if found)
    ]


def _day_in(cell: str, order: DateOrder | None) -> date:
    if not cell:
        raise RefereeError(Message("it has no date"))
    if order is None and _is_ambiguous(cell):
        raise RefereeError(
            Message("say whether the day or the month comes first in {text}", text=cell)
        )
    day = _parsed(cell, order or DateOrder.DAY_FIRST)
    if day is None or day < EARLIEST_DAY:
        raise RefereeError(Message("{text!r} is not a whole date, such as 2026-12-25", text=cell))
    return day


def _read_sides(
    listed: ListedResult, row: Row, words: Sequence[set[str]], size: int, players_of: TeamsPlayers
) -> None:
    has_losers = any(own & _LOSER for own in words)
    named: list[tuple[int, str]] = []  # each with its place, where its heading gives one
    written_day = _date_cell(row, words)
    for own, cell in zip(words, row.cells, strict=False):
        is_ignored = (own & _OTHER and not own & _SCORE) or own & _DATE
        if not cell or is_ignored or cell == written_day or _VERSUS.fullmatch(f" {cell} "):
            continue
        if folded(cell) in _WALKOVER:
            listed.is_walkover = True
        elif both := _BOTH_SCORES.fullmatch(cell):
            listed.score += [_points(both[1]), _points(both[2])]
        elif re.fullmatch(_POINTS, cell):
            listed.score.append(_points(cell))
        elif has_losers or not own & _WINNER:
            named.append((_place_by_heading(own), cell))
    cells = [cell for _, cell in sorted(named, key=lambda one: one[0])]
    parts = [part for cell in cells for part in _VERSUS.split(cell)]
    names = [name for part in parts for name in players_of(part) or BETWEEN_NAMES.split(part)]
    names = [player_name(name) for name in names if name]
    if len(set(map(folded, names))) != 2 * size or len(names) != 2 * size:
        raise RefereeError(
            Message(
                "it needs {needed} different players, and has {count} names",
                needed=2 * size,
                count=len(names),
            )
        )
    listed.sides = [names[:size], names[size:]]
    _check_score(listed, has_losers)


def _place_by_heading(words: set[str]) -> int:
    """Winners come before losers, and North and South before East and West."""
    seats = [place for place, seat in enumerate(_SEATS) if seat in words]
    return seats[0] if seats else int(bool(words & _LOSER))


def _points(text: str) -> int:
    return int(text.replace("−", "-"))


def _check_score(listed: ListedResult, names_the_winners: bool) -> None:
    if names_the_winners and len(listed.score) in (0, 2):
        listed.score.sort(reverse=True)
    elif len(listed.score) != 2:
        raise RefereeError(Message("it needs two scores, and has {count}", count=len(listed.score)))
    if len(set(listed.score)) == 1:
        raise RefereeError(Message("a match cannot end level"))
    listed.is_walkover &= not listed.score
