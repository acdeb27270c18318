"""A list as rows of cells, whether it is a workbook, a text file or a message from a chat."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from referee.errors import RefereeError
from referee.lists import chats
from referee.lists.workbooks import MOST_COLUMNS, MOST_ROWS, Cells, is_workbook, visible_sheets
from referee.messages import Message
from referee.rules.setup import clean_name
from referee.text import decoded, visible

_LARGEST_MEGABYTES = 2
LARGEST_LIST = _LARGEST_MEGABYTES * 10**6  # bytes
_LONGEST_CELL = 300  # characters that are looked at, which is far more than a name may have
_SEPARATORS = "\t;|,"


class Row(NamedTuple):
    """A row of a list that has something in it. A cell may have several lines."""

    number: int  # as a spreadsheet shows it
    cells: list[str]
    is_chatter: bool = False  # it is a line of a chat, outside the chat's list

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    """One sheet of a workbook, or the whole of a text."""

    name: str
    rows: list[Row]

    @property
    def width(self) -> int:
        last = (column for row in self.rows for column, cell in enumerate(row.cells) if cell)
        return max(last, default=-1) + 1


def read_sheets(saved: bytes, name: str, may_be_a_chat: bool = True) -> list[Sheet]:
    """`name` is the file's."""
    if len(saved) > LARGEST_LIST:
        raise RefereeError(
            Message(
                "{name} is larger than a list may be ({most} MB)",
                name=name,
                most=_LARGEST_MEGABYTES,
            )
        )
    sheets = (
        _in_workbook(saved, name) if is_workbook(saved) else _in_text(saved, name, may_be_a_chat)
    )
    if not any(sheet.rows for sheet in sheets):
        raise RefereeError(Message("{name} has nothing in it", name=name))
    return [sheet for sheet in sheets if sheet.rows]


def _in_workbook(saved: bytes, name: str) -> list[Sheet]:
    sheets = visible_sheets(saved)
    if sheets is None:
        raise RefereeError(
            Message(
                "{name} is not a workbook that can be read; save it as .xlsx or .csv", name=name
            )
        )
    for cells in sheets.values():
        _check_length(len(cells), name)
    return [Sheet(title, _filled_rows(cells)) for title, cells in sheets.items()]


def _in_text(saved: bytes, name: str, may_be_a_chat: bool) -> list[Sheet]:
    text = decoded(saved)
    if text is None:
        raise RefereeError(
            Message("{name} is not a list that can be read; save it as .xlsx or .csv", name=name)
        )
    text = re.sub(r"\Asep=.(?=[\r\n])", "", visible(text))  # Excel's hint
    lines = re.split(r"\r\n|\r|\n", text.rstrip())
    _check_length(len(lines), name)
    if not may_be_a_chat:
        return [Sheet("", _filled_rows(_split(lines, name)))]
    chat = chats.read_chat(lines)
    rows = _filled_rows(chat.teams_and_players or _split(chat.lines, name))
    return [Sheet("", [row._replace(is_chatter=row.number in chat.chatter) for row in rows])]


def _check_length(rows: int, name: str) -> None:
    if rows > MOST_ROWS:
        raise RefereeError(Message("{name} has more than {most} rows", name=name, most=MOST_ROWS))


def _split(lines: list[str], name: str) -> Cells:
    """By the separator that gives the most rows one width."""

    def split(separator: str) -> Cells:
        text = io.StringIO("\n".join(lines))
        return list(csv.reader(text, delimiter=separator, skipinitialspace=True))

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
    lines = (clean_name(line).strip("`") for line in cell[:_LONGEST_CELL].splitlines())
    return "\n".join(filter(None, lines))
