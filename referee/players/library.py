"""Finding the club's matches. No hidden one is found, and a private one only by its owner."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from referee.store.log import Log, MatchRow, id_limit
from referee.store.players import known_as
from referee.store.shapes import to_json

# A plus sign before `owner` keeps SQLite from using that column's index, which is slower here.
_OF_THE_CLUB = "+owner is null and not hidden"
_DAY = "coalesce(played, date(started, 'localtime'))"
_SEATED = """
select match, seat, coalesce(same_as, players.id) from seats
join players on players.id = seats.player join matches on matches.id = match
where owner is null and match in (select value from json_each(?))
"""
# Written so that SQLite reads only its indexes, however many matches there are.
_PLAYED_BY = """id in (select match from seats where player in (
    select id from players where coalesce(same_as, id) in ({})
))"""
_OWN_SEATS = """
select match, seat from seats join players on players.id = player
where coalesce(same_as, id) = ? and match in (select value from json_each(?))
"""
_FEWEST_CARDS = 12  # in any whole deal
_NAME_CONTAINS = "select coalesce(same_as, id) from players where instr(folded(name), folded(?))"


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
            tests[f"{_DAY} >= ?"] = search.since.isoformat()
        if search.until:
            tests[f"{_DAY} <= ?"] = search.until.isoformat()
        return self._log.matches(" and ".join([_OF_THE_CLUB, *tests]), list(tests.values()), count)

    def seats_in(self, matches: Sequence[int]) -> dict[int, dict[str, int]]:
        """The id of each player, by match and then by seat."""
        found: dict[int, dict[str, int]] = {}
        with self._log.reading() as db:
            for match, seat, player in db.execute(_SEATED, [to_json(matches)]):
                found.setdefault(match, {})[seat] = player
        return found

    def of_one_player(self, player: int, count: int, before: int | None = None) -> list[MatchRow]:
        """The club's matches that they played in, and their own uploads."""
        played = _PLAYED_BY.format("select coalesce(same_as, id) from players where id = ?")
        test = f"id < ? and not hidden and (owner = ? or +owner is null and {played})"
        return self._log.matches(test, [id_limit(before), player, player], count)

    def own_seats(self, player: int, matches: Sequence[int]) -> dict[int, str]:
        """By match, with their uploads."""
        with self._log.reading() as db:
            known = known_as(db, [player])[player]
            return dict(db.execute(_OWN_SEATS, [known.id, to_json(matches)]))

    def with_cards(self, until: date, count: int) -> list[MatchRow]:
        """The latest that may have a whole deal's cards in them."""
        test = f"{_OF_THE_CLUB} and kept_by is not 'score' and length > ? and {_DAY} <= ?"
        return self._log.matches(test, [_FEWEST_CARDS, until.isoformat()], count)

    def has_played(self, player: int, match: int) -> bool:
        with self._log.reading() as db:
            known = known_as(db, [player])[player]
        return known.id in self.seats_in([match]).get(match, {}).values()
