"""How far a new club has got with setting up, and its practice deal."""

from typing import NamedTuple

import msgspec

from referee.entries import Author, Entry, Hidden
from referee.events import Stop
from referee.match.stopping import stop_match
from referee.rules.setup import Setup
from referee.store.log import KeptBy, Log, MatchRow, new_id
from referee.store.settings import Settings
from referee_web.service.open_matches import OpenMatches
from referee_web.service.scoreline import Scorelines
from referee_web.service.starter import Starter

_SETTING = "guide"


class _Kept(msgspec.Struct):
    is_open: bool = False  # a club from before there was a guide is not asked to follow it
    practice: int = 0  # the match


class Practice(NamedTuple):
    """The match that is only for trying the phone."""

    row: MatchRow
    is_scored: bool


class Guide:
    """The first evening's guide."""

    def __init__(
        self, log: Log, matches: OpenMatches, scorelines: Scorelines, starter: Starter
    ) -> None:
        self._log = log
        self._settings = Settings(log)
        self._matches = matches
        self._scorelines = scorelines
        self._starter = starter

    @property
    def is_open(self) -> bool:
        return self._settings.read(_SETTING, _Kept).is_open

    def begin(self) -> None:
        self._settings.change(_SETTING, _Kept, is_open=True)

    def practice(self) -> Practice | None:
        rows = self._log.among([self._settings.read(_SETTING, _Kept).practice])
        if not rows or rows[0].hidden:
            return None
        scoreline = self._scorelines.of(rows[0])
        is_scored = scoreline is not None and (scoreline.deal > 1 or any(scoreline.score.values()))
        return Practice(rows[0], is_scored)

    def start_practice(self, setup: Setup, entries: list[Entry], table: int, act: str) -> None:
        match = self._starter.start(setup, entries, act=act, at_table=table, kept_by=KeptBy.SCORE)
        self._settings.change(_SETTING, _Kept, practice=match)

    def finish(self, by: Author) -> None:
        """The practice is hidden, so that it counts nowhere, unless it has become a real match."""
        if practice := self.practice():
            with self._matches.open(practice.row.id) as match:
                if not match.setup.players:
                    is_over = match.state.spectators_verdict().is_over
                    stopping = [] if is_over else stop_match(match.state, Stop.ABANDONED)
                    act = new_id()
                    bodies = enumerate([*stopping, Hidden()], 1)
                    match.add(*(Entry(f"{act}+{place}", body, by) for place, body in bodies))
        self._settings.change(_SETTING, _Kept, is_open=False, practice=0)
