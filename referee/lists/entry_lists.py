"""Reads a list of entries. No row is dropped: one that is not an entry is kept, and says why."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.lists import entry_checks
from referee.lists.brackets import settle_brackets
from referee.lists.columns import question_about, what_columns_hold
from referee.lists.headings import ABOUT_ENTRIES, heading_row, is_a_heading
from referee.lists.layouts import table_of
from referee.lists.listed_rows import IsKnown, ListedRow, RowReader, joined_by_team
from referee.lists.listed_rows import TypedEntry as TypedEntry
from referee.lists.names import LOST_LETTERS, has_several_names, is_a_name
from referee.lists.notes import section_titled
from referee.lists.sheets import Row, Sheet, read_sheets
from referee.lists.tables import Direction, Holds, Table
from referee.messages import Message
from referee.rules.setup import folded

_TOTAL = re.compile(r"(?:grand |sub[ -]?)?(?:totals?|মোট|সর্বমোট|कुल)(?:[ :,]|$)")
_OUTSIDE = Message("it is not written like the rest of the list. Check that it is an entry")


class EntryList(NamedTuple):
    """What was made of a sheet."""

    sheet: Sheet
    table: Table
    heading: Row | None
    holds: list[Holds]
    rows: list[ListedRow]
    question: str  # what a person should check about the whole of it

    @property
    def entries(self) -> list[TypedEntry]:
        return [
            TypedEntry(row.team, row.players, row.number) for row in self.rows if row.is_an_entry
        ]


def _is_nobody(_: str) -> bool:
    return False


def read_entries(saved: bytes, name: str, size: int, is_known: IsKnown = _is_nobody) -> EntryList:
    """`name` is the file's, and `size` is how many players an entry has."""
    return likeliest_list(read_sheets(saved, name), size, is_known)


def likeliest_list(sheets: Sequence[Sheet], size: int, is_known: IsKnown) -> EntryList:
    """The first sheet that is plainly a list of entries, or else the one that gives the most."""
    lists = [read_sheet(sheet, size, is_known) for sheet in sheets]

    def whole_entries(listed: EntryList) -> int:
        return sum(len(entry.players) == size for entry in listed.entries)

    plain = (listed for listed in lists if listed.heading and whole_entries(listed) > 1)
    return next(plain, max(lists, key=lambda one: (whole_entries(one), len(one.entries))))


def read_sheet(
    sheet: Sheet,
    size: int,
    is_known: IsKnown,
    said: Sequence[Holds] = (),
    direction: Direction | None = None,
) -> EntryList:
    """`said` is what a person says that each column is, and `direction` which way entries run."""
    table = table_of(sheet.rows, size, direction)
    table = table._replace(rows=list(_under_sections(table.rows)))
    heading, body = _heading_and_body(table, size)
    is_said = len(said) == table.width
    given = list(said) if is_said else table.holds
    holds = given or what_columns_hold(heading, body, table.width, size)
    reader = RowReader(holds, heading, size, not (given or heading), is_known)
    rows = _listed(table, body, reader)
    if holds.count(Holds.PLAYER) == 1:
        rows = list(joined_by_team(rows, size))

    def entries() -> list[ListedRow]:
        return [row for row in rows if row.is_an_entry]

    entry_checks.leave_out_remarks(entries(), is_known)
    about_brackets = settle_brackets(entries(), size, is_known)
    has_two_columns = holds.count(Holds.PLAYER) > 1 and not reader.is_guessed
    entry_checks.settle_lone_names(entries(), size, has_two_columns)
    entry_checks.drop_labels(entries(), size, may_be_places=not is_said)
    entry_checks.check_entries(entries(), size)
    entry_checks.point_out_odd_names(entries(), is_known)
    entry_checks.point_out_garbled_letters(entries(), sheet)
    entry_checks.point_out_hidden_rows(entries(), sheet)
    about_columns = "" if given else question_about(heading, body, holds, size)
    question = table.question or about_brackets or about_columns
    return EntryList(sheet, table, heading, holds, rows, question)


def _under_sections(rows: Sequence[Row]) -> Iterator[Row]:
    """A title such as "Reserves" holds for the rows below it, as far as the next title."""
    doubt = ""
    for row in rows:
        titled = section_titled(row.filled[0]) if len(row.filled) == 1 else None
        doubt = doubt if titled is None else titled
        if titled is None:
            yield row._replace(doubt=row.doubt or doubt)
        else:
            yield row._replace(is_a_notice=True)


def _heading_and_body(table: Table, size: int) -> tuple[Row | None, list[Row]]:
    rows = [row for row in table.rows if not (row.is_chatter or row.is_a_notice)]
    if table.holds:  # a line such as "Teams" heads no column of a message
        rows = [row for row in rows if not is_a_heading(row.text, ABOUT_ENTRIES)]
    place = None if table.holds else heading_row(rows, ABOUT_ENTRIES)
    heading = None if place is None else rows[place]
    body = rows[_count_titles(rows, size) if place is None else place + 1 :]
    return heading, [
        row for row in body if not (_is_a_total(row) or (heading and row.filled == heading.filled))
    ]


def _count_titles(rows: Sequence[Row], size: int) -> int:
    """Where most rows have several names, those at the top that have only one are a title."""

    def has_several(row: Row) -> bool:
        return len(row.filled) > 1 or (size > 1 and has_several_names(row.text))

    wide = [place for place, row in enumerate(rows) if has_several(row)]
    titles = wide[0] if len(wide) > len(rows) / 2 else 0
    return next((place for place in range(titles) if rows[place].doubt), titles)


def _is_a_total(row: Row) -> bool:
    names = (cell for cell in row.filled[1:] if is_a_name(cell) and not cell[0].isdigit())
    return bool(_TOTAL.match(folded(row.text))) and not any(names)


def _listed(table: Table, body: Sequence[Row], reader: RowReader) -> list[ListedRow]:
    in_the_body = {(row.number, row.part) for row in body}
    heading = reader.heading.filled if reader.heading else None
    found = []
    for row in table.rows:
        listed = reader.read(row)
        if (row.number, row.part) in in_the_body or listed.doubt == LOST_LETTERS:
            listed.is_an_entry = not listed.doubt
        elif row.is_a_notice or row.filled == heading or not _is_whole(listed, reader):
            listed.leave_out()
        elif row.is_chatter and listed.team and not listed.doubt:
            listed.is_an_entry, listed.caution = True, _OUTSIDE
        else:
            listed.leave_out(listed.doubt or _OUTSIDE)
        found.append(listed)
    return found


def _is_whole(row: ListedRow, reader: RowReader) -> bool:
    has_a_pair = len(row.players) == reader.size > 1 and all(map(is_a_name, row.players))
    return has_a_pair and not entry_checks.is_a_remark(row, reader.is_known)
