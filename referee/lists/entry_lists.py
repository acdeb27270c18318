"""Reads a list of entries. No row is dropped: one that is not an entry is kept, and says why."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.lists.chats import BETWEEN_NAMES
from referee.lists.columns import Holds, is_a_name, what_columns_hold
from referee.lists.headings import ABOUT_ENTRIES, heading_row, vocabulary
from referee.lists.sheets import Row, Sheet, read_sheets
from referee.messages import Message
from referee.rules.setup import LONGEST_NAME, folded, one_line

_MOST_WORDS = 5  # in a player's name
_TOTALS = vocabulary("total totals মোট कुल")
_A_NUMBER = re.compile(r"\W*\d*\W*")
_A_REMARK = re.compile(r"[!?]|:$|\d[/:]\d|https?:")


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

    def leave_out(self, doubt: str = "") -> None:
        self.is_an_entry = False
        self.doubt = doubt


class EntryList(NamedTuple):
    """What was made of a sheet."""

    sheet: Sheet
    heading: Row | None
    holds: list[Holds]
    rows: list[ListedRow]

    @property
    def entries(self) -> list[TypedEntry]:
        return [
            TypedEntry(row.team, row.players, row.number) for row in self.rows if row.is_an_entry
        ]


def read_entries(saved: bytes, name: str, size: int) -> EntryList:
    """`name` is the file's, and `size` is how many players an entry has."""
    return likeliest_list(read_sheets(saved, name), size)


def likeliest_list(sheets: Sequence[Sheet], size: int) -> EntryList:
    """The first sheet that is plainly a list of entries, or else the one that gives the most."""
    lists = [read_sheet(sheet, size) for sheet in sheets]

    def whole_entries(listed: EntryList) -> int:
        return sum(len(entry.players) == size for entry in listed.entries)

    plain = (listed for listed in lists if listed.heading and whole_entries(listed) > 1)
    return next(plain, max(lists, key=lambda one: (whole_entries(one), len(one.entries))))


def read_sheet(sheet: Sheet, size: int, holds: Sequence[Holds] | None = None) -> EntryList:
    """`holds` is what a person says that each column is."""
    in_the_list = [row for row in sheet.rows if not row.is_chatter]
    place = heading_row(in_the_list, ABOUT_ENTRIES)
    heading = None if place is None else in_the_list[place]
    body = in_the_list[_count_titles(in_the_list, size) if place is None else place + 1 :]
    body = [
        row for row in body if not _is_a_total(row) and not (heading and row.cells == heading.cells)
    ]
    is_guessed = holds is None and heading is None
    holds = list(holds or what_columns_hold(heading, body, sheet.width, size))
    numbers = {row.number for row in body}
    rows = [_listed(row, holds, size, is_guessed) for row in sheet.rows]
    for row in rows:
        row.is_an_entry = row.number in numbers
    rows = list(_joined_by_team(rows, size)) if holds.count(Holds.PLAYER) == 1 else rows
    _drop_labels([row for row in rows if row.is_an_entry], size)
    _check(rows, size, may_have_remarks=heading is None)
    return EntryList(sheet, heading, holds, rows)


def _count_titles(rows: Sequence[Row], size: int) -> int:
    """Where most rows have several names, those at the top that have only one are a title."""

    def has_several(row: Row) -> bool:
        return len(row.filled) > 1 or (size > 1 and bool(BETWEEN_NAMES.search(row.filled[0])))

    wide = [place for place, row in enumerate(rows) if has_several(row)]
    return wide[0] if len(wide) > len(rows) / 2 else 0


def _is_a_total(row: Row) -> bool:
    first_word = folded(row.filled[0]).replace(":", " ").partition(" ")[0]
    return first_word in _TOTALS and not any(map(is_a_name, row.filled[1:]))


def _listed(row: Row, holds: Sequence[Holds], size: int, is_guessed: bool) -> ListedRow:
    team = row.cell(holds.index(Holds.TEAM)) if Holds.TEAM in holds else ""
    players = [name for name in _player_cells(row, holds) if name]
    if size > 1 and len(players) == 1:
        players = _names_in(players[0])
    elif size > 1 and not players and len(_names_in(team)) == size:
        team, players = "", _names_in(team)
    if is_guessed and team and len(row.cells) == size < len(holds) and len(players) == size - 1:
        team, players = "", [team, *players]  # among longer rows, it is a pair with no team's name
    text = one_line(", ".join(row.filled))
    return ListedRow(row.number, text, one_line(team), [one_line(name) for name in players])


def _names_in(cell: str) -> list[str]:
    names = (re.sub(r"^\d[.)]\s*", "", name) for name in BETWEEN_NAMES.split(cell))
    return [name for name in names if name]


def _player_cells(row: Row, holds: Sequence[Holds]) -> list[str]:
    """A surname goes with the player before it, or else with the one after."""
    names: list[dict[Holds, str]] = []
    for column, held in enumerate(holds):
        if held in (Holds.PLAYER, Holds.SURNAME):
            if not names or held in names[-1]:
                names.append({})
            names[-1][held] = row.cell(column)
    parts = ([name.get(Holds.PLAYER, ""), name.get(Holds.SURNAME, "")] for name in names)
    return [" ".join(filter(None, name)) for name in parts]


def _joined_by_team(rows: Sequence[ListedRow], size: int) -> Iterator[ListedRow]:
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


def _drop_labels(entries: Sequence[ListedRow], size: int) -> None:
    """A number is no name for a team that has players. Nor is a club that single players share."""
    teams = Counter(folded(entry.team) for entry in entries if entry.team)
    are_shared = size == 1 and any(count > 1 for count in teams.values())
    for entry in entries:
        if entry.players and (are_shared or _A_NUMBER.fullmatch(entry.team)):
            entry.team = ""
        if not entry.team and 0 < len(entry.players) < size:  # one name for two seats is a team's
            entry.team, entry.players = entry.players[0], []


def _check(rows: Sequence[ListedRow], size: int, may_have_remarks: bool) -> None:
    earlier: dict[object, int] = {}
    for row in rows:
        if not row.is_an_entry:
            continue
        names = [name for name in (row.team, *row.players) if name]
        identity = TypedEntry(row.team, row.players).identity
        if not names:
            row.leave_out(Message("it has no name"))
        elif may_have_remarks and _is_a_remark(row):
            row.leave_out(Message("it reads like a remark"))
        elif len(row.players) > size:
            row.leave_out(
                Message(
                    "it has {count} players, and this game has {side} a side",
                    count=len(row.players),
                    side=size,
                )
            )
        elif any(len(name) > LONGEST_NAME for name in names):
            row.leave_out(Message("a name may have {most} characters", most=LONGEST_NAME))
        elif identity in earlier:
            row.leave_out(Message("it repeats row {row}", row=earlier[identity]))
        else:
            earlier[identity] = row.number


def _is_a_remark(row: ListedRow) -> bool:
    names = row.players or [row.team]
    return any(_A_REMARK.search(name) or len(name.split()) > _MOST_WORDS for name in names)
