"""Reads a list of entries, however it was typed or saved."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from referee.errors import RefereeError
from referee.messages import Message
from referee.rules.setup import one_line, player_name
from referee.text import decoded, visible
from referee.tournament.list_columns import (
    BETWEEN_NAMES,
    Columns,
    columns_under,
    guessed_columns,
    is_heading,
)
from referee.tournament.plan import MOST_ENTRIES
from referee.tournament.typed_entries import TypedEntry, folded
from referee.tournament.workbooks import MOST_COLUMNS, MOST_ROWS, Cells, first_sheet, is_workbook

_LARGEST_MEGABYTES = 2
LARGEST_LIST = _LARGEST_MEGABYTES * 10**6  # bytes
_HEADINGS_WITHIN = 20  # rows from the top
_SEPARATORS = "\t;|,"


class Row(NamedTuple):
    """A row of a list that has something in it."""

    number: int  # as a spreadsheet shows it
    cells: list[str]


class EntryList(NamedTuple):
    """What was made of a list."""

    entries: list[TypedEntry]
    left_out: list[Row]  # titles, headings and totals


def read_entries(saved: bytes, name: str, team_size: int) -> EntryList:
    """`name` is the file's, and `team_size` is how many players an entry has."""
    rows = _filled_rows(_cells_of(saved, name))
    first, columns = _first_entry_and_columns(rows, team_size)
    found = EntryList([], rows[:first])
    for row in rows[first:]:
        try:
            entry = _entry_in(row, columns, team_size)
        except RefereeError as error:
            raise RefereeError(
                Message(
                    "{name}, row {number}: {cause}", name=name, number=row.number, cause=error.words
                )
            ) from error
        if (entry.team or entry.players) and not _is_total(row) and not is_heading(row.cells):
            found.entries.append(entry)
        else:
            found.left_out.append(row)
    if not 0 < len(found.entries) <= MOST_ENTRIES:
        raise RefereeError(
            Message(
                "{name} has {count} entries; it needs from 1 to {most}",
                name=name,
                count=len(found.entries),
                most=MOST_ENTRIES,
            )
        )
    return found


def _cells_of(saved: bytes, name: str) -> Cells:
    if len(saved) > LARGEST_LIST:
        raise RefereeError(
            Message(
                "{name} is larger than a list may be ({most} MB)",
                name=name,
                most=_LARGEST_MEGABYTES,
            )
        )
    if is_workbook(saved):
        cells = first_sheet(saved)
        if cells is None:
            raise RefereeError(
                Message(
                    "{name} is not a workbook that can be read; save it as .xlsx or .csv", name=name
                )
            )
        return cells
    text = decoded(saved)
    if text is None:
        raise RefereeError(
            Message("{name} is not a list that can be read; save it as .xlsx or .csv", name=name)
        )
    return _cells_in_text(visible(text), name)


def _cells_in_text(text: str, name: str) -> Cells:
    """It is split by the separator that gives the most rows one width."""
    text = re.sub(r"\Asep=.(?=[\r\n])", "", text)  # Excel's hint
    if len(text.splitlines()) > MOST_ROWS:
        raise RefereeError(Message("{name} has more than {most} rows", name=name, most=MOST_ROWS))

    def split(separator: str) -> Cells:
        lines = io.StringIO(text, newline=None)
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))

    def rows_of_one_width(cells: Cells) -> int:
        return max(Counter(len(row) for row in cells if len(row) > 1).values(), default=0)

    try:
        return max(map(split, _SEPARATORS), key=rows_of_one_width)
    except csv.Error as error:
        raise RefereeError(
            Message("{name} is not a list that can be read ({cause})", name=name, cause=error)
        ) from error


def _filled_rows(cells: Cells) -> list[Row]:
    rows = [
        Row(number, [_tidy(cell) for cell in row[:MOST_COLUMNS]])
        for number, row in enumerate(cells, 1)
    ]
    return [row for row in rows if any(row.cells)]


def _tidy(cell: str) -> str:
    plain = one_line(visible(cell)).strip("`")  # a chat puts these around a pasted table
    return unicodedata.normalize("NFC", plain)


def _first_entry_and_columns(rows: Sequence[Row], team_size: int) -> tuple[int, Columns]:
    for place, row in enumerate(rows[:_HEADINGS_WITHIN]):
        if is_heading(row.cells):
            return place + 1, columns_under(row.cells)
    first = _count_title_rows(rows)
    return first, guessed_columns([row.cells for row in rows[first:]], team_size)


def _count_title_rows(rows: Sequence[Row]) -> int:
    """Where most rows fill several cells, those at the top that fill only one are a title."""
    wide = [place for place, row in enumerate(rows) if len(_filled(row)) > 1]
    return wide[0] if len(wide) > len(rows) / 2 else 0


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _is_total(row: Row) -> bool:
    return folded(_filled(row)[0]).rstrip(":") in ("total", "totals")


def _entry_in(row: Row, columns: Columns, team_size: int) -> TypedEntry:
    team = "" if columns.team is None else _name_in(row, [columns.team])
    players = [name for own in columns.players if (name := _name_in(row, own))]
    if team_size > 1 and len(players) == 1:
        players = [name for name in BETWEEN_NAMES.split(players[0]) if name]
    if not team and len(players) < team_size:  # one name for two seats is a team's
        team = "".join(players)
        players = []
    if len(players) > team_size:
        raise RefereeError(
            Message(
                "it has {count} players, and this game has {side} a side",
                count=len(players),
                side=team_size,
            )
        )
    return TypedEntry(player_name(team), [player_name(name) for name in players], row.number)


def _name_in(row: Row, columns: Sequence[int]) -> str:
    parts = [row.cells[column] for column in columns if column < len(row.cells)]
    return " ".join(filter(None, parts))
