"""A list's rows as the director looks them over: whether each is ticked, and why not."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.lists.entry_lists import EntryList, TypedEntry, read_sheet
from referee.lists.listed_rows import ListedRow
from referee.lists.workbooks import MOST_ROWS
from referee.messages import Message
from referee.players.members import Names
from referee.tournament.tournament import Tournament
from referee.tournament.typed_entries import Repeated, repeats
from referee_web.http.current import club
from referee_web.service.previews import SentList

_SAMPLES = 3  # cells that are shown of each column


class EntryRow(NamedTuple):
    """One row of a list of entries."""

    row: ListedRow
    key: str  # by which its fields are named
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
    rows, roster = list(listed.rows), club().members.names()
    if sent.also_typed:
        size = tournament.plan.team_size
        typed = read_sheet(sent.also_typed, size, roster.has).rows
        rows += [replace(row, number=MOST_ROWS + row.number) for row in typed]
    entries = [
        TypedEntry(row.team, [_as_known(name, roster) for name in row.players], place)
        for place, row in enumerate(rows)
        if row.is_an_entry
    ]
    repeated = repeats(entries, tournament.entries.values())
    found = []
    for place, row in enumerate(rows):
        repeat = repeated.get(place)
        is_ticked = row.is_an_entry and (not repeat or repeat.kind is Repeated.TEAM_NAME)
        note = repeat.words if repeat else row.doubt
        if row.is_an_entry and not note:
            note = row.caution or roster.which_is_meant(row.players)
        key = f"{row.number}-{row.part}" if row.part else str(row.number)
        found.append(EntryRow(row, key, _title_of(row), is_ticked, note))
    return found


def _as_known(name: str, roster: Names) -> str:
    """A name that was merged into another is that player's."""
    player = roster.player(name)
    return player.name if player else name


def _title_of(row: ListedRow) -> str:
    title = Message("Row {row}", row=row.number)
    if row.number > MOST_ROWS:
        title = Message("Typed line {row}", row=row.number - MOST_ROWS)
    return Message("{row}, part {part}", row=title, part=row.part) if row.part else title


def columns_of(listed: EntryList) -> Iterator[Column]:
    heading = listed.heading
    rows = listed.table.rows
    below = rows[rows.index(heading) + 1 :] if heading else rows
    for column, holds in enumerate(listed.holds):
        cells = [row.cell(column) for row in below if row.cell(column)]
        yield Column(heading.cell(column) if heading else "", cells[:_SAMPLES], holds)
