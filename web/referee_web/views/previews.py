"""A list's rows as the director looks them over: whether each is ticked, and why not."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.lists.entry_lists import EntryList, ListedRow, TypedEntry, read_sheet
from referee.lists.workbooks import MOST_ROWS
from referee.messages import Message
from referee.tournament.tournament import Tournament
from referee.tournament.typed_entries import repeats
from referee_web.http.current import club
from referee_web.service.previews import SentList

_SAMPLES = 3  # cells that are shown of each column


class EntryRow(NamedTuple):
    """One row of a list of entries."""

    row: ListedRow
    title: str
    is_ticked: bool
    note: str


class Column(NamedTuple):
    """One column of a sheet, and what it is taken for."""

    heading: str
    samples: list[str]
    holds: str


def entry_rows(listed: EntryList, sent: SentList, tournament: Tournament) -> list[EntryRow]:
    """What was typed beside a file follows the file's rows, and is numbered beyond them."""
    rows = list(listed.rows)
    if sent.also_typed:
        typed = read_sheet(sent.also_typed, tournament.plan.team_size).rows
        rows += [replace(row, number=MOST_ROWS + row.number) for row in typed]
    entries = [TypedEntry(row.team, row.players, row.number) for row in rows if row.is_an_entry]
    repeated = repeats(entries, tournament.entries.values())
    roster = club().members.names()
    found = []
    for row in rows:
        repeat = repeated.get(row.number)
        note = row.doubt or (repeat.words if repeat else roster.which_is_meant(row.players))
        is_ticked = row.is_an_entry and not (repeat and repeat.is_whole_entry)
        found.append(EntryRow(row, _title_of(row.number), is_ticked, note))
    return found


def _title_of(number: int) -> str:
    if number > MOST_ROWS:
        return Message("Typed line {row}", row=number - MOST_ROWS)
    return Message("Row {row}", row=number)


def columns_of(listed: EntryList) -> Iterator[Column]:
    heading = listed.heading
    below = [row for row in listed.sheet.rows if not heading or row.number > heading.number]
    for column, holds in enumerate(listed.holds):
        cells = [row.cell(column) for row in below if row.cell(column)]
        yield Column(heading.cell(column) if heading else "", cells[:_SAMPLES], holds)
