"""A list of entries in the one shape that is read: rows, with an entry or a player on each."""

from enum import StrEnum
from typing import NamedTuple

from referee.lists.sheets import Row, width_of


class Holds(StrEnum):
    """What a column is taken for."""

    TEAM = "team"
    PLAYER = "player"  # or a forename, or both players
    SURNAME = "surname"  # of the player beside it
    NOTHING = "nothing"


class Direction(StrEnum):
    """What each entry of a sheet has to itself, with one cell for each thing about it."""

    ROW = "row"
    COLUMN = "column"


class Table(NamedTuple):
    """The rows that were made of a sheet."""

    rows: list[Row]
    holds: list[Holds] | None = None  # if the way that it was written has settled that
    direction: Direction | None = None  # none, if the sheet was rearranged in another way
    question: str = ""  # what a person should check about its shape

    @property
    def width(self) -> int:
        return len(self.holds) if self.holds else width_of(self.rows)
