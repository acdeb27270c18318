"""Keeps the club's results and ratings up to date with its matches."""

import threading

from referee.match.match import Match
from referee.players.ladder import Ladder
from referee.players.results import Results
from referee.rules.verdict import Verdict
from referee.store.log import Log, MatchRow
from referee_web.service.open_matches import OpenMatches

_AT_A_TIME = 40  # matches. More are behind only after an upgrade or a large import


class LadderKeeper:
    """A page takes in the latest results itself, and any backlog is worked through meanwhile."""

    def __init__(self, log: Log, matches: OpenMatches) -> None:
        self.results = Results(log, self._verdict_of)
        self._matches = matches
        self._ladder = Ladder(log, self.results)

    def current(self) -> Ladder:
        found = self.results.work_out(self.results.behind(_AT_A_TIME))
        self._ladder.update(also=list(found.values()))
        return self._ladder

    def has_a_backlog(self) -> bool:
        return sum(not row.camera for row in self.results.behind(_AT_A_TIME)) > _AT_A_TIME // 2

    def catch_up(self, closing: threading.Event) -> None:
        """Works out every result that is behind, and then the ratings, before anybody asks."""
        before = None
        while not closing.is_set() and (rows := self.results.behind(_AT_A_TIME, before)):
            self.results.work_out(rows)
            before = rows[-1].id
        if not closing.is_set():
            self.current().games()

    def _verdict_of(self, row: MatchRow) -> Verdict:
        # A camera's match is asked about again and again, and any other only once.
        derive = self._matches.derived if row.camera else self._matches.derive
        return derive(row, _spectators_verdict)


def _spectators_verdict(match: Match, _: MatchRow) -> Verdict:
    return match.state.spectators_verdict()
