"""A result as it is kept in a spreadsheet's columns, which may have headings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.lists import headings
from referee.lists.headings import vocabulary, words_in
from referee.lists.notes import WITHDRAWN, status_in
from referee.lists.result_lines import (
    BOTH_SCORES,
    POINTS,
    VERSUS,
    WALKOVER,
    WrittenResult,
    points_in,
)
from referee.lists.sheets import Row
from referee.lists.written_dates import A_DATE
from referee.rules.setup import folded

_DATE = vocabulary("date day played when তারিখ तारीख़ तारीख दिनांक")
_SCORE = vocabulary("score scores points pts balls result for against স্কোর পয়েন্ট ফল स्कोर अंक")
_WINNER = vocabulary("winner winners winning won বিজয়ী জয়ী विजेता")
_LOSER = vocabulary("loser losers losing lost runner runners পরাজিত पराजित")
_SIDES = vocabulary("home away opponent opponents first second ns ew v vs by up") | headings.TEAM
_OTHER = (headings.OTHER - _DATE - _SCORE) | vocabulary("no match round week venue place id game")
ABOUT_RESULTS = (
    _DATE | _SCORE | _WINNER | _LOSER | _SIDES | _OTHER | headings.PLAYER | headings.NAME
)
# The words in a heading that say whose column it is. Seats are in the order of the sides.
_FIRST_SIDE = vocabulary("north south ns home") | _WINNER
_SECOND_SIDE = vocabulary("east west ew away opponent opponents") | _LOSER
_WON, _LOST = vocabulary("w won win"), vocabulary("l lost loss")
_CALLED_OFF = vocabulary("abandoned void postponed unfinished বাতিল रद्द")
# What a spreadsheet makes of 6-3 or 6:3.
_DATE_OR_TIME = re.compile(
    r"\d\d?-[a-z]{3}|[a-z]{3}-\d\d?|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
    r"|\d+([/.-])\d+\1\d+|\d{5}",
    re.IGNORECASE,
)
_DITTO = re.compile(r"""-?(?:do|ditto|same|as above)-?|["”“〃'’^]+|,,""", re.IGNORECASE)


class _Cell(NamedTuple):
    """A filled cell, with the heading above it."""

    text: str
    heading: str

    @property
    def words(self) -> set[str]:
        return words_in(self.heading)

    @property
    def side(self) -> int | None:
        """The place of the side that its heading gives it to."""
        if self.words & _SECOND_SIDE:
            return 1
        return 0 if self.words & _FIRST_SIDE else None


def result_in_columns(row: Row, heading: Row) -> WrittenResult:
    cells = [_Cell(text.strip("*"), heading.cell(column)) for column, text in enumerate(row.cells)]
    cells = [cell for cell in cells if cell.text and not _DITTO.fullmatch(cell.text)]
    written = WrittenResult(_date_among(cells, heading))
    written.is_walkover = any(WALKOVER.fullmatch(cell.text) for cell in cells)
    written.is_called_off = any(_says_called_off(cell.text) for cell in cells)
    cells = [cell for cell in cells if _is_about_the_play(cell) and cell.text != written.day]
    verdict = _verdict_among(cells, heading)
    cells = [cell for cell in cells if cell is not verdict]
    named = [cell for cell in cells if not _scores_in(cell)]
    written.odd_score = next((cell.text for cell in named if _is_meant_as_a_score(cell)), "")
    scored = [cell for cell in cells if _scores_in(cell)]
    written.winners_are_first = any(cell.words & (_WINNER | _LOSER) for cell in named)
    in_order = _in_order_of_sides(named)
    written.sides = [side for cell in in_order for side in VERSUS.split(cell.text)]
    written.score = _score_of(scored, named, is_turned=in_order[:1] != named[:1])
    if written.winners_are_first and len(scored) == 1 and in_order[:1] != named[:1]:
        written.score.sort(reverse=True)  # losers who come first may be given "2-6" or "6-2"
    if verdict:
        written.winner = _side_meant_by(verdict, in_order, written.sides)
    return written


def is_a_date_or_time(text: str) -> bool:
    return bool(_DATE_OR_TIME.fullmatch(text))


def _date_among(cells: Sequence[_Cell], heading: Row) -> str:
    if not any(words_in(title) & _DATE for title in heading.cells):
        return next((cell.text for cell in cells if A_DATE.match(cell.text)), "")
    headed = [cell for cell in cells if cell.words & _DATE]
    dates = (cell.text for cell in headed if A_DATE.search(cell.text))
    return next(dates, headed[-1].text if headed else "")


def _says_called_off(text: str) -> bool:
    return folded(text) in _CALLED_OFF or status_in(text) == WITHDRAWN


def _is_about_the_play(cell: _Cell) -> bool:
    is_a_pairing = bool(VERSUS.search(cell.text))  # which may be headed "Match"
    is_other = cell.words & _OTHER and not cell.words & (_SCORE | _WINNER) and not is_a_pairing
    is_a_mark = WALKOVER.fullmatch(cell.text) or VERSUS.fullmatch(f" {cell.text} ")
    is_a_dash = not cell.text.strip("-–—:")
    return not (
        is_other or is_a_mark or is_a_dash or cell.words & _DATE or _says_called_off(cell.text)
    )


def _scores_in(cell: _Cell) -> list[int]:
    if both := BOTH_SCORES.fullmatch(cell.text):
        return [points_in(both[1]), points_in(both[2])]
    whole = re.fullmatch(rf"({POINTS})(?:[.,]0+)?", cell.text)
    return [points_in(whole[1])] if whole else []


def _is_meant_as_a_score(cell: _Cell) -> bool:
    """A column headed "Against" may have the opponents' names."""
    is_a_number = bool(re.fullmatch(r"[\d\s().,/:+−-]+", cell.text))
    return is_a_number or is_a_date_or_time(cell.text) or bool(cell.words & (_SCORE - {"against"}))


def _verdict_among(cells: Sequence[_Cell], heading: Row) -> _Cell | None:
    """The cell that says who won, where both sides have columns of their own."""
    has_losers = any(words_in(title) & _LOSER for title in heading.cells)
    others = [one for one in cells if not (_scores_in(one) or one.words & (_WINNER | {"result"}))]
    are_opponents = all(cell.side == 1 for cell in others)
    for cell in cells:
        if is_a_date_or_time(cell.text):
            continue
        if "result" in cell.words and not _scores_in(cell):
            return cell
        is_a_score = cell.words & _SCORE and _scores_in(cell)
        if cell.words & _WINNER and not (has_losers or are_opponents or is_a_score):
            return cell
    return None


def _in_order_of_sides(named: Sequence[_Cell]) -> list[_Cell]:
    return sorted(named, key=lambda cell: cell.side or 0)


def _score_of(scored: Sequence[_Cell], named: Sequence[_Cell], is_turned: bool) -> list[int]:
    """`is_turned` is whether the second side has the first of the columns of names."""
    if {cell.side for cell in scored} == {0, 1} and any(cell.side for cell in named):
        return [points for cell in _in_order_of_sides(scored) for points in _scores_in(cell)]
    if {folded(cell.heading) for cell in scored} == {"for", "against"}:
        for_first = sorted(scored, key=lambda cell: "against" in cell.words)
        return [points for cell in for_first for points in _scores_in(cell)]
    score = [points for cell in scored for points in _scores_in(cell)]
    return score[::-1] if is_turned else score


def _side_meant_by(verdict: _Cell, named: Sequence[_Cell], sides: Sequence[str]) -> str:
    """It may give their names, their column's heading, or whether the first side won."""
    said = re.sub(r" (?:won|wins?)$", "", folded(verdict.text))
    if not sides or said in map(folded, sides):
        return said
    if said in _WON | _LOST:
        return sides[0 if said in _WON else -1]
    for cell in named:
        title = folded(cell.heading)
        is_a_sides = len(named) == 2 and said == title.rpartition(" ")[2]  # the "B" of "Team B"
        if said == title or is_a_sides:
            return cell.text
    by_seats = _Cell("", said.replace("/", "")).side
    return said if by_seats is None else sides[-by_seats]
