"""How a match stands, in the little that a list, the hall or the standings need of it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from referee.errors import RefereeError
from referee.events import FinalScore, Stop
from referee.match.match import Match
from referee.rules.setup import Setup
from referee.rules.verdict import Verdict
from referee.store.log import Log, MatchRow
from referee.store.tables import Tables
from referee_web.service.open_matches import OpenMatches
from referee_web.service.wording import written_score

AN_EVENING = 12 * 3600  # seconds


class Scoreline(NamedTuple):
    """A match's score and how far it has got, as a spectator may know them."""

    setup: Setup
    score: Mapping[str, int]
    points: Mapping[str, str]  # the score as it is written
    winner: str | None
    final: bool
    deal: int
    trick: int
    stop: Stop | None
    final_score: FinalScore | None  # if a person gave it

    @property
    def is_over(self) -> bool:
        return bool(self.winner or self.stop)

    @property
    def sides(self) -> list[str]:
        """The winner's first."""
        return sorted(self.score, key=lambda side: side != self.winner)


class Progress(NamedTuple):
    """The deal that is being played or is about to be, and how many of its tricks have begun."""

    deal: int
    trick: int


def progress_of(verdict: Verdict) -> Progress:
    deals = verdict.deals
    if deals and not deals[-1].ended:
        return Progress(len(deals), len(deals[-1].tricks))
    return Progress(len(deals) + 1, 0)


class Scorelines:
    """The scoreline of each match, and so which tables are in use."""

    def __init__(self, log: Log, matches: OpenMatches) -> None:
        self._log = log
        self._matches = matches

    def of(self, row: MatchRow) -> Scoreline | None:
        """None if it is damaged, as one damaged match must not hide the others."""
        try:
            return self._matches.derived(row, _scoreline)
        except RefereeError:
            return None

    def in_play_at(self, table: int) -> MatchRow | None:
        """The table's newest match, unless that is over or damaged."""
        row = self._log.newest_at(table)
        scoreline = self.of(row) if row else None
        return row if scoreline and not scoreline.is_over else None

    def being_played_at(self, table: int) -> MatchRow | None:
        """As `in_play_at`, but not one that was left unfinished on an earlier day."""
        row = self.in_play_at(table)
        return row if row and row.elapsed < AN_EVENING else None

    def free_table_name(self, held: Collection[int] = ()) -> str:
        """If every table is in use or `held`, it is the name for a new one."""
        tables = Tables(self._log)
        others = (table for table in tables.in_use().values() if table.id not in held)
        free = (table.name for table in others if not self.in_play_at(table.id))
        return next(free, "") or tables.next_name()


def _scoreline(match: Match, _: MatchRow) -> Scoreline:
    verdict = match.state.spectators_verdict()
    progress = progress_of(verdict)
    return Scoreline(
        match.setup,
        verdict.score,
        points={side: written_score(verdict, side) for side in verdict.score},
        winner=verdict.winner,
        final=verdict.final,
        deal=progress.deal,
        trick=progress.trick,
        stop=verdict.stop,
        final_score=verdict.final_score,
    )
