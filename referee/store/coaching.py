"""What players have told the coach, and which of their puzzles they have tried."""

from typing import NamedTuple

from referee.store.database import Database
from referee.store.log import now

_TRIES = """
select match, deal, step, max(time), max(solved) from puzzles
join players on players.id = player where ? in (players.id, same_as) group by 1, 2, 3
"""


class ToldTrumps:
    """The `told_trumps` table. They are kept out of the log, as they must change no verdict."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, match: int) -> dict[int, str]:
        """By the number of the deal."""
        with self._database.reading() as db:
            return dict(db.execute("select deal, suit from told_trumps where match = ?", [match]))

    def tell(self, match: int, deal: int, suit: str) -> None:
        with self._database.writing() as db:
            db.table("told_trumps").insert(
                {"match": match, "deal": deal, "suit": suit}, replace=True
            )
            db.table("summaries").delete_where("match = ?", [match])  # its keys hold the trumps


class Puzzle(NamedTuple):
    """One decision of one deal."""

    match: int
    deal: int
    step: int


class Attempt(NamedTuple):
    """When a puzzle was last tried, and whether it has been solved."""

    time: str
    is_solved: bool


class Puzzles:
    """The `puzzles` table."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def tried_by(self, player: int) -> dict[Puzzle, Attempt]:
        with self._database.reading() as db:
            rows = db.execute(_TRIES, [player]).fetchall()
        return {Puzzle(*puzzle): Attempt(time, bool(solved)) for *puzzle, time, solved in rows}

    def note_an_attempt(self, player: int, puzzle: Puzzle, is_right: bool) -> None:
        """One that has been solved stays solved."""
        earlier = self.tried_by(player).get(puzzle)
        is_solved = is_right or bool(earlier and earlier.is_solved)
        row = {"player": player, **puzzle._asdict(), "time": now(), "solved": is_solved}
        with self._database.writing() as db:
            db.table("puzzles").insert(row, replace=True)
