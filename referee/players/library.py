"""Finding the club's matches and players. Private matches are never among them."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from referee.errors import RefereeError
from referee.store.log import Log, MatchRow, below

_SEATED = """
select coalesce(same_as, players.id) as player, match, seat from seats
join players on players.id = seats.player join matches on matches.id = match where owner is null
"""
# Written so that SQLite reads only its indexes, however many matches there are.
_PLAYED_BY = """id in (select match from seats where player in (
    select id from players where coalesce(same_as, id) in ({})
))"""
_NAMED = "select coalesce(same_as, id) from players where instr(folded(name), folded(?))"
_COUNTED = """
select coalesce(same_as, id), sum(played) from players join (
    select player, count(*) as played from seats group by 1 union all
    select player, -1 from seats where match in (select id from matches where owner > 0)
) on player = id group by 1 having sum(played)
"""


class Player(NamedTuple):
    id: int
    name: str
    matches: int
    also: dict[int, str]  # the names that were merged into this one


class Wanted(NamedTuple):
    player: str = ""
    game: str = ""
    event: str = ""
    since: date | None = None
    until: date | None = None


class Library:
    def __init__(self, log: Log) -> None:
        self._log = log

    def find(self, wanted: Wanted, count: int, before: int | None = None) -> list[MatchRow]:
        """Part of a name will do, in either case and in any script."""
        tests: dict[str, object] = {"id < ?": below(before)}
        if wanted.player:
            tests[_PLAYED_BY.format(_NAMED)] = wanted.player
        if wanted.game:
            tests["game = ?"] = wanted.game
        if wanted.event:
            tests["instr(folded(event), folded(?))"] = wanted.event
        if wanted.since:
            tests["started >= ?"] = _midnight(wanted.since)
        if wanted.until:
            tests["started < ?"] = _midnight(wanted.until + timedelta(1))
        return self._log.matches(" and ".join(["+owner is null", *tests]), [*tests.values()], count)

    def players(self) -> list[Player]:
        with self._log.reading() as db:
            rows = list(db.table("players").rows)
            counts = dict(db.execute(_COUNTED))
        also: dict[int, dict[int, str]] = {}
        for row in (row for row in rows if row["same_as"]):
            also.setdefault(row["same_as"], {})[row["id"]] = row["name"]
        found = (
            Player(row["id"], row["name"], counts[row["id"]], also.get(row["id"], {}))
            for row in rows
            if row["id"] in counts
        )
        return sorted(found, key=lambda player: player.name.casefold())

    def seats_in(self, matches: Sequence[int]) -> dict[int, dict[str, int]]:
        """Who sat where, by match."""
        found: dict[int, dict[str, int]] = {}
        with self._log.reading() as db:
            for row in db.query(
                f"{_SEATED} and match in ({','.join('?' * len(matches))})", matches
            ):
                found.setdefault(row["match"], {})[row["seat"]] = row["player"]
        return found

    def matches_of(self, player: int, count: int) -> list[MatchRow]:
        return self._log.matches(f"+owner is null and {_PLAYED_BY.format('?')}", [player], count)

    def has_played(self, player: int, match: int) -> bool:
        with self._log.reading() as db:
            known_as = db.table("players").get(player)["same_as"] or player
        return known_as in self.seats_in([match]).get(match, {}).values()

    def merge(self, duplicate: int, into: int) -> None:
        """The duplicate's name is kept, so that this can be taken back."""
        seated = (self.seats_in([m.id for m in self.matches_of(p, 500)]) for p in (duplicate, into))
        if next(seated).keys() & next(seated).keys():
            raise RefereeError("those two have played in one match, so they are not one person")
        with self._log.writing() as db:
            merged = "update players set same_as = ? where id = ? or same_as = ?"
            db.execute(merged, [into, duplicate, duplicate])
            db.table("summaries").delete_where()  # their keys hold the names

    def separate(self, duplicate: int) -> None:
        with self._log.writing() as db:
            db.table("players").update(duplicate, {"same_as": None})
            db.table("summaries").delete_where()


def _midnight(day: date) -> str:
    return datetime.combine(day, time()).astimezone(UTC).isoformat(timespec="milliseconds")
