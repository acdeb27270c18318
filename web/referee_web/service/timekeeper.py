"""The clocks of a tournament's matches, and calling time when one runs out."""

import time
from contextlib import suppress

from referee.entries import BY_THE_REFEREE, Entry, Tap, Undo
from referee.errors import RefereeError
from referee.events import Event, Verb
from referee.match.match import Match
from referee.store.log import KeptBy, Log, MatchRow
from referee.tournament.clock import Reading
from referee.tournament.tournament import Tournament
from referee_web.service.keeping import kept_by
from referee_web.service.open_matches import OpenMatches
from referee_web.service.organiser import Organiser

_TIME_CALLED = "time"  # how the id of that entry begins


class Timekeeper:
    """Reads the clocks. The director's pauses and extra time are steps of the tournament."""

    def __init__(self, log: Log, matches: OpenMatches, organiser: Organiser) -> None:
        self._log = log
        self._matches = matches
        self._organiser = organiser

    def of_match(self, row: MatchRow) -> Reading | None:
        with suppress(RefereeError):  # a damaged tournament must not hide its matches
            if row.tournament and (clock := self._organiser.clock(row.tournament)).minutes:
                return clock.reading(row.started.timestamp(), row.id)
        return None

    def of_round(self, tournament: Tournament) -> Reading | None:
        """That of the match that has been in play longest, without any extra time."""
        rows = self._in_play(tournament)
        return tournament.clock.reading(rows[-1].started.timestamp()) if rows else None

    def call_time(self) -> None:
        """Does so in each match whose clock has run out, and takes it back after extra time."""
        for id_ in self._organiser.with_a_clock():
            tournament = self._organiser.tournament(id_)
            for row in self._in_play(tournament):
                reading = tournament.clock.reading(row.started.timestamp(), row.id)
                has_run_out = reading.seconds_left(time.time()) <= 0
                if has_run_out or reading.extra_minutes:
                    with self._matches.open(row.id) as match:
                        _call_or_take_back(match, row, has_run_out)

    def _in_play(self, tournament: Tournament) -> list[MatchRow]:
        """The newest first. With no clock, there are none."""
        open_ = (pairing for pairing in tournament.pairings if pairing.is_open)
        matches = [pairing.match for pairing in open_ if pairing.match]
        return self._log.among(matches) if tournament.plan.minutes else []


def _call_or_take_back(match: Match, row: MatchRow, has_run_out: bool) -> None:
    """A call that the director has undone is not made again."""
    act = _TIME_CALLED
    while match.has(f"{act}-back"):  # which extra time took back
        act += "-again"
    if has_run_out:
        match.add(Entry(act, Tap(_last_deal(match, row), Event(Verb.TIME)), BY_THE_REFEREE))
    elif match.standing(act):
        match.add(Entry(f"{act}-back", Undo(act), BY_THE_REFEREE))


def _last_deal(match: Match, row: MatchRow) -> int:
    """A table that keeps only the score enters a deal when it is over, so one is being played."""
    if kept_by(row, match.state) is KeptBy.SCORE:
        return match.state.deal_in_hand
    return max(1, match.state.deals_begun)
