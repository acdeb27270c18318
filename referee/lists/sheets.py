"""A list as rows of cells, whether it is a workbook, a text file or a message from a chat."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from referee.errors import RefereeError
from referee.lists.workbooks import MOST_COLUMNS, MOST_ROWS, Cells, is_workbook, visible_sheets
from referee.messages import Message
from referee.rules.setup import clean_name
from referee.text import decoded, visible

_LARGEST_MEGABYTES = 2
LARGEST_LIST = _LARGEST_MEGABYTES * 10**6  # bytes
_LONGEST_CELL = 300  # characters that are looked at, which is far more than a name may have
_LONGEST_LINE = 1000  # characters that are looked at, of a row that is read as one line
_SEPARATORS = "\t;|,"
_EXCELS_HINT = re.compile(r'"?sep=([^"\r\n ])"?[;,\t]*(?=[\r\n])', re.IGNORECASE)
HIDDEN = Message("it is hidden in the spreadsheet. Check that it is meant to count")
_IN_QUOTES = re.compile("“([^“”]+)”")


class Row(NamedTuple):
    """A row of a list that has something in it. A cell may have several lines."""

    number: int  # as a spreadsheet shows it
    cells: list[str]
    is_cut_short: bool = False  # it had more than is looked at
    # These are for the rows that are made of a list of entries.
    part: int = 0  # its place among several that were made of one row, from 1
    written: str = ""  # the line that its cells were made of
    is_chatter: bool = False  # it is a line of a chat, outside the chat's list
    is_a_notice: bool = False  # it is a title, or is about the event
    doubt: str = ""  # why it may not be meant as an entry

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)[:_LONGEST_LINE]


class Sheet(NamedTuple):
    """One sheet of a workbook, or the whole of a text."""

    name: str
    rows: list[Row]
    hidden_rows: Collection[int] = ()  # by their numbers

    @property
    def width(self) -> int:
        return width_of(self.rows)


def width_of(rows: Sequence[Row]) -> int:
    last = (column for row in rows for column, cell in enumerate(row.cells) if cell)
    return max(last, default=-1) + 1


def read_sheets(saved: bytes, name: str) -> list[Sheet]:
    """`name` is the file's."""
    if len(saved) > LARGEST_LIST:
        raise RefereeError(
            Message(
                "{name} is larger than a list may be ({most} MB)",
                name=name,
                most=_LARGEST_MEGABYTES,
            )
        )
    sheets = _in_workbook(saved, name) if is_workbook(saved) else _in_text(saved, name)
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
    for cells, _ in sheets.values():
        _check_length(len(cells), name)
    return [Sheet(title, _filled_rows(cells), hidden) for title, (cells, hidden) in sheets.items()]


def _in_text(saved: bytes, name: str) -> list[Sheet]:
    text = decoded(saved)
    if text is None:
        raise RefereeError(
            Message("{name} is not a list that can be read; save it as .xlsx or .csv", name=name)
        )
    text, separators = visible(text), _SEPARATORS
    if hint := _EXCELS_HINT.match(text):
        text, separators = text[hint.end() :], hint[1] + separators
    # Word has its own line break, which in one of its tables is within a cell.
    lines = re.split(r"\r\n|\r|\n", text.rstrip()) if "\t" in text else text.rstrip().splitlines()
    _check_length(len(lines), name)
    return [Sheet("", _filled_rows(_split(lines, separators, name)))]


def _check_length(rows: int, name: str) -> None:
    if rows > MOST_ROWS:
        raise RefereeError(Message("{name} has more than {most} rows", name=name, most=MOST_ROWS))


def _split(lines: list[str], separators: str, name: str) -> Cells:
    """By the separator that gives the most rows one width."""

    def split(separator: str) -> Cells:
        text = io.StringIO("\n".join(lines) + "\n\n")
        return list(csv.reader(text, delimiter=separator, skipinitialspace=True))

    def rows_of_one_width(cells: Cells) -> int:
        return max(Counter(len(row) for row in cells if len(row) > 1).values(), default=0)

    try:
        cells = max(map(split, separators), key=rows_of_one_width)
    except csv.Error as error:
        raise RefereeError(
            Message("{name} is not a list that can be read ({cause})", name=name, cause=error)
        ) from error
    # The empty line that was added is a row, unless an open quotation mark has taken it in.
    if cells[-1] and "\n" in cells[-1][-1].rstrip():
        raise RefereeError(
            Message(
                "row {row} of {name} has a quotation mark that is never closed",
                row=len(cells),
                name=name,
            )
        )
    return cells


def _filled_rows(cells: Cells) -> list[Row]:
    rows = [
        Row(number, [_tidy(cell) for cell in row[:MOST_COLUMNS]], _is_too_long(row))
        for number, row in enumerate(cells, 1)
    ]
    return [row for row in rows if any(row.cells)]


def _is_too_long(cells: Sequence[str]) -> bool:
    is_too_wide = any(cells[MOST_COLUMNS:]) or len(", ".join(cells)) > _LONGEST_LINE
    return is_too_wide or any(len(cell) > _LONGEST_CELL for cell in cells)


def _tidy(cell: str) -> str:
    lines = (clean_name(line).strip("`") for line in cell[:_LONGEST_CELL].splitlines())
    text = "\n".join(filter(None, lines))
    return quoted[1] if (quoted := _IN_QUOTES.fullmatch(text)) else text
