"""Each match's result in short, kept so that ladders and standings need open no match."""

import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

import msgspec

from referee.errors import RefereeError
from referee.matching import NOBODY
from referee.rules.verdict import Verdict
from referee.store.log import Log, MatchRow, id_limit
from referee.store.shapes import to_json

_KEPT = "select match, result from results where match in (select value from json_each(?))"
_UP_TO_DATE = f"{_KEPT} and (select result_kept from matches where id = match)"
_MARK_AS_KEPT = "update matches set result_kept = ? where id = ? and last_hash = ?"

Side = tuple[int, ...]  # the ids of its players, with nobody for a seat that has no name


class MatchResult(NamedTuple):
    """How a match stands, as a spectator may know it."""

    match: int
    game: str
    day: date
    order: str  # within its day
    sides: tuple[Side, ...] = ()  # in the game's order
    score: tuple[int, ...] = ()  # empty if only the winner is known
    winner: int | None = None  # the place of its side
    final: bool = False
    is_walkover: bool = False
    is_public: bool = False  # it is the club's, and is not hidden
    season: int | None = None
    has_deals: bool = False
    is_in_play: bool = False

    @property
    def when(self) -> tuple[date, str, int]:
        return self.day, self.order, self.match

    @property
    def is_won(self) -> bool:
        return self.is_public and self.winner is not None

    @property
    def is_rated(self) -> bool:
        return self.is_won and not self.is_walkover

    def place_of(self, player: int) -> int:
        return next(place for place, side in enumerate(self.sides) if player in side)


_DECODER = msgspec.json.Decoder(MatchResult)


class Results:
    """The `results` table. A match's row says whether its result there is up to date."""

    def __init__(self, log: Log, verdict_of: Callable[[MatchRow], Verdict]) -> None:
        self._log = log
        self._verdict_of = verdict_of

    def of(self, matches: Sequence[int]) -> dict[int, MatchResult]:
        """One that is missing is left out."""
        found = self._read(_UP_TO_DATE, matches)
        behind = [match for match in matches if match not in found]
        return found | (self.work_out(self._log.among(behind)) if behind else {})

    def behind(self, count: int | None = None, before: int | None = None) -> list[MatchRow]:
        """The matches that have changed since their results were kept, the newest first."""
        return self._log.matches("not result_kept and id < ?", [id_limit(before)], count)

    def work_out(self, rows: Sequence[MatchRow]) -> dict[int, MatchResult]:
        found = {row.id: self._result_of(row) for row in rows}
        kept = self._read(_KEPT, list(found))
        # A camera's match is behind again at once, so it is written only when its result changes.
        to_write = [row for row in rows if not row.camera or kept.get(row.id) != found[row.id]]
        with suppress(RefereeError):  # a full disk must not hide the standings
            if to_write:
                self._keep(to_write, found, kept)
        return found

    def since(self, serial: int) -> tuple[int, list[MatchResult]]:
        """Those that were kept or changed after that serial number, with the latest one."""
        query = "select serial, result from results where serial > ? order by serial"
        with self._log.reading() as db:
            rows = db.execute(query, [serial]).fetchall()
        return rows[-1][0] if rows else serial, [_DECODER.decode(text) for _, text in rows]

    def _read(self, query: str, matches: Sequence[int]) -> dict[int, MatchResult]:
        with self._log.reading() as db:
            rows = db.execute(query, [to_json(matches)]).fetchall()
        return {match: _DECODER.decode(text) for match, text in rows}

    def _keep(
        self, rows: Sequence[MatchRow], found: dict[int, MatchResult], kept: dict[int, MatchResult]
    ) -> None:
        with self._log.writing() as db:
            for row in rows:
                is_unchanged = db.execute(_MARK_AS_KEPT, [not row.camera, row.id, row.last_hash])
                if is_unchanged.rowcount and kept.get(row.id) != found[row.id]:
                    values = [row.id, to_json(found[row.id])]
                    db.execute("replace into results (match, result) values (?, ?)", values)

    def _result_of(self, row: MatchRow) -> MatchResult:
        try:
            verdict = self._verdict_of(row)
        except RefereeError:  # one damaged match must not hide the others
            return MatchResult(row.id, row.game, row.day, order="")
        setup, given = verdict.setup, verdict.final_score
        sides = setup.game.sides
        with self._log.reading() as db:  # their own ids, so that a merge changes no result
            seated = dict(db.execute("select seat, player from seats where match = ?", [row.id]))
        return MatchResult(
            row.id,
            row.game,
            row.day,
            _order_within_its_day(row, verdict),
            sides=tuple(tuple(seated.get(seat, NOBODY) for seat in side) for side in sides),
            score=() if given and not given.score else tuple(verdict.score[side] for side in sides),
            winner=sides.index(verdict.winner) if verdict.winner else None,
            final=verdict.final,
            is_walkover=bool(given and given.is_walkover),
            is_public=row.owner is None and not row.hidden,
            season=row.season,
            has_deals=bool(verdict.deals),
            is_in_play=not verdict.is_over,
        )


def _order_within_its_day(row: MatchRow, verdict: Verdict) -> str:
    """With only a date, it goes by what the match was, and so not by when it was entered."""
    if row.played is None:
        return row.started.isoformat()
    gist = to_json([sorted(verdict.setup.players.items()), dict(verdict.score), verdict.winner])
    return f"~{zlib.crc32(gist.encode()):08x}"
