"""Reads the sheets of an .xlsx, .xls or .ods workbook, in a process of its own.

calamine holds a sheet as one block, so two cells that are far apart in a file of 5 kB can ask for
gigabytes, and it ends its process if they are refused. That must not be the server's process.
"""

import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

import msgspec
from python_calamine import SheetVisibleEnum, load_workbook

from referee.lists.markings import MarkingReader, Markings, Place

MOST_ROWS = 2000
MOST_COLUMNS = 50
_MOST_SHEETS = 50
_MOST_UNPACKED = 20_000_000  # bytes
_MOST_MEMORY = 400_000_000  # bytes
_LONGEST_READ = 20  # seconds
_ZIP = b"PK\3\4"  # how .xlsx and .ods begin
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # and .xls

Cells = list[list[str]]


class SheetCells(NamedTuple):
    """All that is read of one sheet."""

    cells: Cells
    hidden_rows: list[int]  # numbered from 1


def is_workbook(saved: bytes) -> bool:
    return saved.startswith((_ZIP, _COMPOUND_FILE))


def visible_sheets(saved: bytes) -> dict[str, SheetCells] | None:
    """By name, those with anything on them. None if the workbook cannot be read.

    What is struck through in an .xlsx is given between tildes, as a chat has it.
    A sheet with too many rows is given with one more than it may have.
    """
    try:
        reader = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=saved,
            capture_output=True,
            timeout=_LONGEST_READ,
            check=True,
        )
    except subprocess.SubprocessError:
        return None
    return msgspec.json.decode(reader.stdout, type=dict[str, SheetCells])


def _read(saved: bytes) -> dict[str, SheetCells]:
    reader = None
    if saved.startswith(_ZIP):
        parts = ZipFile(BytesIO(saved))
        if sum(part.file_size for part in parts.infolist()) > _MOST_UNPACKED:
            raise ValueError("it unpacks to too much")
        reader = MarkingReader(parts)
    workbook = load_workbook(BytesIO(saved))
    sheets = {}
    for sheet in workbook.sheets_metadata[:_MOST_SHEETS]:
        if sheet.visible == SheetVisibleEnum.Visible:
            values = workbook.get_sheet_by_name(sheet.name).to_python(False)
            cells = [[_as_shown(value) for value in row[:MOST_COLUMNS]] for row in values]
            markings = reader.in_sheet(sheet.name, MOST_ROWS) if reader else Markings([], [])
            _strike_out(cells, markings.struck)
            filled = [place for place, row in enumerate(cells) if any(row)]
            if filled:
                last = min(filled[-1], MOST_ROWS)
                sheets[sheet.name] = SheetCells(cells[: last + 1], markings.hidden_rows)
    return sheets


def _strike_out(cells: Cells, places: Iterable[Place]) -> None:
    for row, column in places:
        if row < len(cells) and column < len(cells[row]):
            lines = filter(None, map(str.strip, cells[row][column].splitlines()))
            cells[row][column] = "\n".join(f"~{line}~" for line in lines)


def _as_shown(value: object) -> str:
    """calamine gives a whole number as a float."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    _limit_memory()
    sys.stdout.buffer.write(msgspec.json.encode(_read(sys.stdin.buffer.read())))
