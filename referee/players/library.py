"""Finding the club's matches and players. Private and hidden matches are never among them."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from referee.errors import RefereeError
from referee.store.log import Log, MatchRow, id_limit
from referee.store.players import known_as
from referee.store.shapes import to_json

_COMPARED_MATCHES = 500  # each player's latest, to see whether two of them have ever met
# A plus sign before `owner` keeps SQLite from using that column's index, which is slower here.
_OF_THE_CLUB = "+owner is null and not hidden"
_SEATED = """
select match, seat, coalesce(same_as, players.id) from seats
join players on players.id = seats.player join matches on matches.id = match
where owner is null and match in (select value from json_each(?))
"""
# Written so that SQLite reads only its indexes, however many matches there are.
_PLAYED_BY = """id in (select match from seats where player in (
    select id from players where coalesce(same_as, id) in ({})
))"""
_NAME_CONTAINS = "select coalesce(same_as, id) from players where instr(folded(name), folded(?))"
_MATCH_COUNTS = """
select coalesce(same_as, id), sum(played) from players join (
    select player, count(*) as played from seats group by 1 union all
    select player, -1 from seats where match in (
        select id from matches where owner > 0 union select id from matches where hidden
    )
) on player = id group by 1 having sum(played)
"""


class Player(NamedTuple):
    """Someone who has played in the club's matches."""

    id: int
    name: str
    matches: int
    also: dict[int, str]  # by id, the names of those who were merged into this one


class Search(NamedTuple):
    """What matches are looked for by. An empty part fits them all."""

    player: str = ""
    game: str = ""
    event: str = ""
    since: date | None = None
    until: date | None = None


class Library:
    """The club's matches and the players in them."""

    def __init__(self, log: Log) -> None:
        self._log = log

    def find(self, search: Search, count: int, before: int | None = None) -> list[MatchRow]:
        """Part of a name will do, in either case and in any script."""
        tests: dict[str, object] = {"id < ?": id_limit(before)}
        if search.player:
            tests[_PLAYED_BY.format(_NAME_CONTAINS)] = search.player
        if search.game:
            tests["game = ?"] = search.game
        if search.event:
            tests["instr(folded(event), folded(?))"] = search.event
        if search.since:
            tests["started >= ?"] = _midnight(search.since)
        if search.until:
            tests["started < ?"] = _midnight(search.until + timedelta(1))
        return self._log.matches(" and ".join([_OF_THE_CLUB, *tests]), list(tests.values()), count)

    def players(self) -> list[Player]:
        """By name. One who only has a pass or a tournament's entry is not among them."""
        with self._log.reading() as db:
            rows = list(db.table("players").rows)
            counts = dict(db.execute(_MATCH_COUNTS))
        also: dict[int, dict[int, str]] = {}
        for row in rows:
            if row["same_as"]:
                also.setdefault(row["same_as"], {})[row["id"]] = row["name"]
        found = (
            Player(row["id"], row["name"], counts[row["id"]], also.get(row["id"], {}))
            for row in rows
            if row["id"] in counts
        )
        return sorted(found, key=lambda player: player.name.casefold())

    def seats_in(self, matches: Sequence[int]) -> dict[int, dict[str, int]]:
        """The id of each player, by match and then by seat."""
        found: dict[int, dict[str, int]] = {}
        with self._log.reading() as db:
            for match, seat, player in db.execute(_SEATED, [to_json(matches)]):
                found.setdefault(match, {})[seat] = player
        return found

    def matches_of(self, player: int, count: int) -> list[MatchRow]:
        return self._log.matches(f"{_OF_THE_CLUB} and {_PLAYED_BY.format('?')}", [player], count)

    def has_played(self, player: int, match: int) -> bool:
        with self._log.reading() as db:
            known = known_as(db, [player])[player]
        return known.id in self.seats_in([match]).get(match, {}).values()

    def merge(self, duplicate: int, into: int) -> None:
        """The duplicate's name is kept, so that this can be taken back."""
        if self._match_ids_of(duplicate) & self._match_ids_of(into):
            raise RefereeError("those two have played in one match, so they are not one person")
        with self._log.writing() as db:
            merged = "update players set same_as = ? where id = ? or same_as = ?"
            db.execute(merged, [into, duplicate, duplicate])
            db.table("summaries").delete_where()  # their keys hold the names

    def separate(self, duplicate: int) -> None:
        with self._log.writing() as db:
            db.table("players").update(duplicate, {"same_as": None})
            db.table("summaries").delete_where()

    def _match_ids_of(self, player: int) -> set[int]:
        return {row.id for row in self.matches_of(player, _COMPARED_MATCHES)}


def _midnight(day: date) -> str:
    return datetime.combine(day, time()).astimezone(UTC).isoformat(timespec="milliseconds")
