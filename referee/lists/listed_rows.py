"""What is made of each row of a table of entries: its team, and its players' names."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.lists.entry_lines import DASH, entry_in, is_written_out
from referee.lists.headings import vocabulary, words_in
from referee.lists.names import (
    AND,
    LOST_LETTERS,
    has_a_lost_name,
    has_several_names,
    has_surnames_first,
    is_a_name,
    is_a_stand_in,
    names_in,
)
from referee.lists.notes import NO_PARTNER, WITHDRAWN, status_in, without_notes
from referee.lists.sheets import Row
from referee.lists.tables import Holds
from referee.messages import Message
from referee.rules.setup import folded, one_line

_SURNAMES_FIRST = Message("each surname is taken to come first. Check the names")
_YES, _NO = vocabulary("y yes true x হ্যাঁ हाँ हां"), vocabulary("n no false না नहीं")
_LEAVING = vocabulary("withdrawn withdrew cancelled canceled")
_COMING = vocabulary("attending coming playing participating")
_ASKING = vocabulary("are will you be still")

# Whether somebody in the club has just this name, which is then left as it is written.
IsKnown = Callable[[str], bool]


class TypedEntry(NamedTuple):
    """A team's name, its players' names, or both."""

    team: str
    players: Sequence[str]
    row: int = 0  # in the list that it was read from

    @property
    def identity(self) -> tuple[str, frozenset[str]]:
        return folded(self.team), frozenset(map(folded, self.players))


@dataclass
class ListedRow:
    """What was made of one row, or of the rows of one team."""

    number: int
    text: str
    team: str = ""
    players: list[str] = field(default_factory=list)
    is_an_entry: bool = False
    doubt: str = ""  # why it is left out, unless it is plainly a title or a heading
    caution: str = ""  # what a person should check, though it is taken for an entry
    part: int = 0  # its place in a row that has several entries, from 1
    is_free_text: bool = False  # no heading says that it holds names

    def leave_out(self, doubt: str = "") -> None:
        self.is_an_entry = False
        self.doubt = doubt


class RowReader(NamedTuple):
    """Reads the rows of one table."""

    holds: Sequence[Holds]
    heading: Row | None
    size: int
    is_guessed: bool  # nothing but their contents says what the columns are
    is_known: IsKnown

    def read(self, row: Row) -> ListedRow:
        team, cells = self._team_and_cells(row)
        noted = [(cell, "") if self.is_known(cell) else without_notes(cell) for cell in cells]
        names = self._names_in([words for words, _ in noted if words])
        players = [one_line(name) for name in names if not is_a_stand_in(name)]
        doubts = [row.doubt, *(doubt for _, doubt in noted), *self._statuses_in(row)]
        if status := status_in(team):
            doubts.append(status)
        if any(map(has_a_lost_name, cells)):
            doubts.append(LOST_LETTERS)
        if 0 < len(players) < min(len(names), self.size):
            doubts.append(NO_PARTNER)
        return ListedRow(
            row.number,
            one_line(row.written or row.text),
            _team_named(team),
            players,
            doubt=next(filter(None, doubts), ""),
            caution=_SURNAMES_FIRST if any(map(has_surnames_first, cells)) else "",
            part=row.part,
            is_free_text=self.heading is None or len(row.filled) == 1,
        )

    def _team_and_cells(self, row: Row) -> tuple[str, list[str]]:
        holds, size = self.holds, self.size
        team = row.cell(holds.index(Holds.TEAM)) if Holds.TEAM in holds else ""
        cells = [name for name in _player_cells(row, holds) if name]
        if size == 1:
            return team, cells
        if self.is_guessed and len(holds) > 1 and self._is_not_in_columns(row):
            entry = entry_in(row.text, size)
            return entry.team, [entry.players]
        if not cells and len(names_in(team)) == size:
            return "", [team]
        is_short = len(row.cells) == size < len(holds) and len(cells) == size - 1
        if self.is_guessed and team and is_short and len(names_in(cells[0])) == 1:
            return "", [team, *cells]  # among longer rows, it is a pair with no team's name
        return team, cells

    def _is_not_in_columns(self, row: Row) -> bool:
        if has_surnames_first(row.text):
            return Holds.TEAM not in self.holds or self.holds.count(Holds.PLAYER) > 1
        return is_written_out(row.filled[0], self.size) and len(row.filled) < len(self.holds)

    def _names_in(self, cells: Sequence[str]) -> list[str]:
        if len(cells) == 1 and self.size > 1 and not self.is_known(cells[0]):
            return names_in(cells[0] if has_several_names(cells[0]) else DASH.sub("&", cells[0]))
        # A cell for one player may have been given two.
        parted = (names_in(cell) if self._has_two(cell) else [cell] for cell in cells)
        return [name for names in parted for name in names]

    def _has_two(self, cell: str) -> bool:
        return bool(re.search(AND, cell)) and not self.is_known(cell)

    def _statuses_in(self, row: Row) -> Iterator[str]:
        for column, held in enumerate(self.holds):
            if held is Holds.NOTHING and (cell := row.cell(column)):
                asked = words_in(self.heading.cell(column)) - _ASKING if self.heading else set()
                has_left = asked <= _LEAVING and folded(cell) in _YES
                stays_away = asked <= _COMING and folded(cell) in _NO
                yield WITHDRAWN if asked and (has_left or stays_away) else status_in(cell)


def _team_named(cell: str) -> str:
    words, doubt = without_notes(cell)
    name = one_line(cell if doubt or not is_a_name(words) else words)
    return "" if is_a_stand_in(name) or status_in(name) else name


def _player_cells(row: Row, holds: Sequence[Holds]) -> list[str]:
    """A surname goes with the player before it, or else with the one after."""
    names: list[dict[Holds, str]] = []
    for column, held in enumerate(holds):
        if held in (Holds.PLAYER, Holds.SURNAME):
            if not names or held in names[-1]:
                names.append({})
            names[-1][held] = row.cell(column)
    parts = ([name.get(Holds.PLAYER, ""), name.get(Holds.SURNAME, "")] for name in names)
    return [" ".join(filter(_is_more_than_a_dash, name)) for name in parts]


def _is_more_than_a_dash(cell: str) -> bool:
    return bool(cell.strip("-–—"))


def joined_by_team(rows: Sequence[ListedRow], size: int) -> Iterator[ListedRow]:
    """Where each player has a row, with the team's name on it or in a merged cell above."""
    by_team: dict[str, ListedRow] = {}
    above = None
    for row in rows:
        if row.is_an_entry and size > 1 and len(row.players) < size:
            first = by_team.get(folded(row.team)) if row.team else above
            if first and row.players and (row.team or len(first.players) < size):
                first.players += row.players
                first.text += f"; {row.text}"
                continue
            above = row if row.team else None
            by_team.setdefault(folded(row.team), row)
        else:
            above = None
        yield row
