"""Which columns of a list hold the team and the players, by its headings or else by a guess."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.tournament.typed_entries import folded

BETWEEN_NAMES = re.compile(r"\s*[&+/,;]\s*|\s+(?:and|এবং|ও|और)\s+", re.IGNORECASE)
_TEAM = re.compile(r"(team|pair|entry|side|দল|দলের|টিম|टीम|दल|जोड़ी)( ?(name|নাম|का नाम))?")
_PLAYER = re.compile(
    r"((first|second|1st|2nd) )?(players?|partner|captain|members?|খেলোয়াড়|সঙ্গী|खिलाड़ी|साथी)"
    r"('s)? ?(\d|one|two|a|b)? ?((full |first )?names?)?|(full |first )?names? ?\d?|নাম|नाम"
)
_SURNAME = re.compile(r".*(surname|last ?name|family ?name) ?\d?")
_NOT_A_NAME = re.compile(r"[\d\s.,:+()/#-]*|\S+@\S+|yes|no|true|false", re.IGNORECASE)


class Columns(NamedTuple):
    """Where the names are in each row, counting from 0."""

    team: int | None
    players: list[list[int]]  # one player's name may be in two columns


def is_heading(cells: Sequence[str]) -> bool:
    return any(_TEAM.fullmatch(cell) or _PLAYER.fullmatch(cell) for cell in _as_headings(cells))


def columns_under(cells: Sequence[str]) -> Columns:
    headings = _as_headings(cells)
    team = next((column for column, cell in enumerate(headings) if _TEAM.fullmatch(cell)), None)
    players = _player_columns(headings)
    just_name = next((columns for columns in players if headings[columns[0]] == "name"), None)
    if team is None and just_name and len(players) > 2:  # as in Name, Player 1, Player 2
        return Columns(just_name[0], [columns for columns in players if columns is not just_name])
    return Columns(team, players)


def _as_headings(cells: Sequence[str]) -> list[str]:
    return [" ".join(re.sub(r"[_:*.#-]", " ", folded(cell)).split()) for cell in cells]


def _player_columns(headings: Sequence[str]) -> list[list[int]]:
    players: list[list[int]] = []
    for column, heading in enumerate(headings):
        if _SURNAME.fullmatch(heading):
            follows_a_first_name = bool(players) and len(players[-1]) == 1
            first_name = column - 1 if follows_a_first_name else column + 1
            players = [columns for columns in players if columns != [first_name]]
            players.append([first_name, column])
        elif _PLAYER.fullmatch(heading) and not any(column in columns for columns in players):
            players.append([column])
    return players


def guessed_columns(rows: Sequence[Sequence[str]], team_size: int) -> Columns:
    """With no headings, the columns that hold names are a team and then its players."""
    with_names = {
        column
        for cells in rows
        for column, cell in enumerate(cells)
        if not _NOT_A_NAME.fullmatch(cell)
    }
    most_columns = team_size + 1 if team_size > 1 else 1  # a single player has no team
    columns = sorted(with_names)[:most_columns]
    has_team = len(columns) > team_size or (len(columns) == 2 and _holds_pairs(rows, columns[1]))
    team = columns.pop(0) if has_team else None
    return Columns(team, [[column] for column in columns])


def _holds_pairs(rows: Sequence[Sequence[str]], column: int) -> bool:
    return all(column < len(cells) and BETWEEN_NAMES.search(cells[column]) for cells in rows)
