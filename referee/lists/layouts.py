"""Finds how a list of entries is laid out, and makes a table of it."""

from collections.abc import Sequence

from referee.lists import grids
from referee.lists.chats import (
    Line,
    are_struck_out,
    outside_the_list,
    read_line,
    read_lines,
    without_pictures,
)
from referee.lists.entry_lines import is_written_out, label_of
from referee.lists.headings import ABOUT_ENTRIES, heading_row
from referee.lists.labelled_blocks import labelled_blocks
from referee.lists.message_tables import table_of_message
from referee.lists.notes import WITHDRAWN, without_notes
from referee.lists.plain_blocks import plain_blocks
from referee.lists.remarks import is_about_the_event, reads_like_a_remark
from referee.lists.sheets import Row
from referee.lists.tables import Direction, Table
from referee.messages import Message

_TURNED = Message("Each column is taken for an entry, with its team's name at the top.")


def table_of(rows: Sequence[Row], size: int, direction: Direction | None = None) -> Table:
    """`direction` is what a person says that it is."""
    if direction is Direction.ROW:
        lines = read_lines([row.text for row in rows])
        return Table(_unmarked(rows, lines, is_headed=False), direction=direction)
    if direction is Direction.COLUMN or grids.has_headings_down_the_side(rows):
        return _turned(rows)
    as_sent, rows = rows, grids.stacked(rows, size)
    lines = read_lines([row.text for row in rows])
    place = heading_row(rows, ABOUT_ENTRIES)
    is_headed = place is not None and _heads_columns(rows[place])
    if not is_headed and (table := labelled_blocks(rows, lines, size)):
        return table
    if not is_headed and _is_a_message(rows, lines, size):
        return plain_blocks(rows, lines, size) or table_of_message(rows, lines, size)
    if grids.has_a_team_atop_each_column(rows, size):
        return _turned(rows)._replace(question=_TURNED)
    direction = Direction.ROW if rows == as_sent else None
    return Table(_unmarked(rows, lines, is_headed), direction=direction)


def _turned(rows: Sequence[Row]) -> Table:
    return Table(list(map(_left_out_if_struck, grids.turned(rows))), direction=Direction.COLUMN)


def _left_out_if_struck(row: Row) -> Row:
    if not are_struck_out(row.filled):
        return row
    cells = [_unmarked_cell(cell, is_struck_out=True) for cell in row.cells]
    return row._replace(cells=cells, doubt=WITHDRAWN)


def _heads_columns(row: Row) -> bool:
    """Neither "Team, Tigers" nor "Team: Tigers, Player 1: Asha" does."""
    headed = [cell for cell in row.filled if heading_row([Row(0, [cell])], ABOUT_ENTRIES) == 0]
    return len(headed) > 1


def _is_a_message(rows: Sequence[Row], lines: Sequence[Line], size: int) -> bool:
    if any(line.sender for line in lines):
        return True
    in_columns = in_words = 0
    for row, line, is_outside in zip(rows, lines, outside_the_list(lines), strict=True):
        if is_outside or is_about_the_event(label_of(line.words)):
            continue
        if len(row.filled) > 1 and not is_written_out(without_notes(line.words).words, size):
            in_columns += 1
        elif len(row.filled) > 1 or not reads_like_a_remark(line.words):
            in_words += 1
    return in_words >= in_columns


def _unmarked(rows: Sequence[Row], lines: Sequence[Line], is_headed: bool) -> list[Row]:
    """A table that was typed in a chat has a chat's marks."""
    found = []
    for row, line, is_outside in zip(rows, lines, outside_the_list(lines), strict=True):
        cells = [_unmarked_cell(cell, line.is_struck_out) for cell in row.cells]
        if line.is_marked:
            cells[0] = read_line(cells[0], may_have_a_bare_number=True).words
        is_struck_out = line.is_struck_out and are_struck_out(row.filled)
        plain = row._replace(
            cells=cells,
            is_chatter=is_outside and not is_headed,
            is_a_notice=not is_headed and is_about_the_event(label_of(line.words)),
            doubt=WITHDRAWN if is_struck_out else "",
        )
        found += [plain] if plain.filled else []
    return found


def _unmarked_cell(cell: str, is_struck_out: bool) -> str:
    words = without_pictures(cell)
    is_bold = words.startswith("*") and words.endswith("*")
    return words.strip("~*") if is_struck_out or is_bold else words
