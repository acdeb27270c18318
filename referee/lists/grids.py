"""Sheets that have an entry in each column, or several lists side by side."""

import re
from collections.abc import Sequence
from itertools import pairwise

from referee.lists import headings
from referee.lists.headings import ABOUT_ENTRIES, heading_row, is_a_heading, words_in
from referee.lists.names import has_several_names, is_a_name
from referee.lists.notes import section_titled
from referee.lists.sheets import Row, width_of
from referee.rules.setup import folded

_TITLES_WITHIN = 5  # rows from the top
_WHO = headings.TEAM | headings.PLAYER | headings.NAME


def turned(rows: Sequence[Row]) -> list[Row]:
    """Each column as a row. A title above them is left as it is."""
    grid = [row for row in rows if len(row.filled) > 1]
    if not grid:
        return list(rows)
    titles = [row._replace(is_a_notice=True) for row in rows if row.number < grid[0].number]
    grid = list(rows[len(titles) :])
    columns = [[row.cell(column) for row in grid] for column in range(width_of(grid))]
    found = [Row(grid[0].number, cells, part=part) for part, cells in enumerate(columns, 1)]
    return titles + [row for row in found if row.filled]


def has_headings_down_the_side(rows: Sequence[Row]) -> bool:
    """Such as "Team", "Player 1" and "Player 2", once each."""
    grid = [row for row in rows if len(row.filled) > 1]
    first = min((row.cells.index(row.filled[0]) for row in grid), default=0)
    labels = [row.cell(first) for row in grid if is_a_heading(row.cell(first), _WHO)]
    players = [label for label in labels if words_in(label) & headings.PLAYER]
    # "Player 1" to "Player 9" number the rows of an ordinary list.
    are_counted = any(re.search(r"[3-9]|\d\d", label) for label in labels)
    has_a_top_heading = any(
        is_a_heading(cell, ABOUT_ENTRIES) and not words_in(cell) <= headings.TEAM | set("abcdefgh")
        for row in grid[:1]
        for cell in row.cells[first + 1 :]
    )
    are_distinct = len(set(map(folded, labels))) == len(labels) > 1
    is_wide = width_of(grid) - first > 2
    return bool(players) and are_distinct and is_wide and not (are_counted or has_a_top_heading)


def has_a_team_atop_each_column(rows: Sequence[Row], size: int) -> bool:
    """It has just the rows for a team and its players, and more names across than an entry has."""
    grid = [row for row in rows if len(row.filled) > 1 and any(map(is_a_name, row.filled))]
    if size == 1 or len(grid) != size + 1:
        return False
    if all(words_in(cell) & {"team", "pair"} for cell in grid[0].filled):
        return not any(words_in(cell) & (ABOUT_ENTRIES - headings.TEAM) for cell in grid[0].filled)
    cells = [cell for row in grid for cell in row.filled]
    are_names = all(is_a_name(cell) and not has_several_names(cell) for cell in cells)
    is_full = len(set(cells)) == len(grid) * len(grid[0].filled)
    is_wide = len(grid[0].filled) > size + 1
    return are_names and is_full and is_wide and heading_row(grid, ABOUT_ENTRIES) is None


def stacked(rows: Sequence[Row], size: int) -> list[Row]:
    """Lists that are side by side are put one below another."""
    starts = _under_titles(rows) or _under_headings(rows, size) or _between_gaps(rows, size)
    if not starts:
        return list(rows)
    found = []
    for part, (start, end) in enumerate(pairwise([*starts, width_of(rows)]), 1):
        own = (row._replace(cells=row.cells[start:end], part=part) for row in rows)
        found += [row for row in own if row.filled]
    return found


def _under_titles(rows: Sequence[Row]) -> list[int]:
    """The first column of each list, where a row has only titles such as "Group A"."""
    for row in rows[:_TITLES_WITHIN]:
        if len(row.filled) > 1 and all(section_titled(cell) is not None for cell in row.filled):
            return _from_the_edge([column for column, cell in enumerate(row.cells) if cell])
    return []


def _under_headings(rows: Sequence[Row], size: int) -> list[int]:
    """Where a heading comes again that an entry has only once."""
    place = heading_row(rows, ABOUT_ENTRIES)
    cells = [] if place is None else [folded(cell) for cell in rows[place].cells]
    for cell in cells:
        words = words_in(cell)
        is_once = size == 1 or words & (headings.TEAM | {"players"}) or re.search(r"\d", cell)
        if is_once and words & _WHO and cells.count(cell) > 1 and not words & headings.OTHER:
            columns = [column for column, other in enumerate(cells) if other == cell]
            is_a_team_member = words & headings.TEAM and words & headings.PLAYER
            return [] if is_a_team_member else _from_the_edge(columns)
    return []


def _from_the_edge(columns: Sequence[int]) -> list[int]:
    """Each list has as many columns before its title as the first has."""
    before = min(columns[0], *(after - one - 1 for one, after in pairwise(columns)))
    return [column - before for column in columns]


def _between_gaps(rows: Sequence[Row], size: int) -> list[int]:
    """Where there are no headings, and empty columns part lists of one shape."""
    grid = [row for row in rows if len(row.filled) > 1]
    if heading_row(rows, ABOUT_ENTRIES) is not None:
        return []
    columns = [[row.cell(n) for row in grid if row.cell(n)] for n in range(width_of(grid))]
    starts = [n for n, cells in enumerate(columns) if cells and (n == 0 or not columns[n - 1])]
    names = {
        sum(_count_names(cells, size) for cells in columns[start:end])
        for start, end in pairwise([*starts, len(columns)])
    }
    return starts if len(starts) > 1 and len(names) == 1 and min(names) >= max(size, 2) else []


def _count_names(cells: Sequence[str], size: int) -> int:
    """On each row of a column."""
    if 2 * sum(map(is_a_name, cells)) <= len(cells):
        return 0
    return size if 2 * sum(map(has_several_names, cells)) > len(cells) else 1
