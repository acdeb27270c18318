"""The club's roster: its members and guests, and merging two names that are one person."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from itertools import chain, count
from typing import NamedTuple

import sqlite_utils

from referee.errors import RefereeError
from referee.messages import Message, joined
from referee.rules.setup import folded, player_name
from referee.store.log import Log
from referee.store.players import find_or_add_player, find_player, is_tag

_RECENT_MATCHES = 300  # a guest who is in none of them is no longer offered
_NOTE = re.compile(r" \([^()]*\)$")  # which tells apart two people of one name
_MATCH_COUNTS = """
select coalesce(same_as, id), sum(played) from players join (
    select player, count(*) as played from seats group by 1 union all
    select player, -1 from seats where match in (
        select id from matches where owner > 0 union select id from matches where hidden
    )
) on player = id group by 1 having sum(played)
"""
_RECENT_PLAYERS = f"""
select coalesce(same_as, players.id) from seats join players on players.id = player
where match in (
    select id from matches where +owner is null and not hidden
    order by id desc limit {_RECENT_MATCHES}
) group by 1 order by max(match) desc, 1
"""
_HAVE_MET = """
select 1 from seats join players on players.id = player join matches on matches.id = match
where coalesce(same_as, players.id) in (:one, :other) and not hidden
group by match having count(distinct coalesce(same_as, players.id)) = 2 limit 1
"""


class Membership(StrEnum):
    """What a player is to the club."""

    MEMBER = "member"
    GUEST = "guest"  # who is offered for a match only if they have played lately
    LEFT = "left"  # who is off the ladder, and is not offered


class Player(NamedTuple):
    """Someone on the roster."""

    id: int
    name: str
    matches: int
    membership: Membership
    also: dict[int, str]  # by id, the names of those who were merged into this one


class Members:
    """The roster. Somebody who is only in a private upload is not on it."""

    def __init__(self, log: Log) -> None:
        self._log = log

    def everyone(self) -> dict[int, Player]:
        """By id, in the order of their names."""
        with self._log.reading() as db:
            rows = db.execute("select id, name, membership, same_as from players").fetchall()
            counts = dict(db.execute(_MATCH_COUNTS))
        also: dict[int, dict[int, str]] = defaultdict(dict)
        for id_, name, _, same_as in rows:
            also[same_as][id_] = name
        return {
            id_: Player(id_, name, counts.get(id_, 0), Membership(kind or "member"), also[id_])
            for id_, name, kind, same_as in sorted(rows, key=lambda row: row[1].casefold())
            if not same_as and (kind or id_ in counts)
        }

    def to_pick_from(self) -> list[Player]:
        """Those who have played lately, the latest first, and then the other members."""
        everyone = self.everyone()
        with self._log.reading() as db:
            recent = [everyone[id_] for (id_,) in db.execute(_RECENT_PLAYERS) if id_ in everyone]
        members = (one for one in everyone.values() if one.membership is Membership.MEMBER)
        offered = {one.id: one for one in (*recent, *members) if not is_tag(one.name)}
        return [one for one in offered.values() if one.membership is not Membership.LEFT]

    def names(self) -> "Names":
        return Names(self.everyone())

    def add(self, name: str, membership: Membership = Membership.MEMBER) -> int:
        """A new person. If somebody has that name already, a number tells them apart."""
        names = self.names()
        numbered = (f"{name} ({number})" for number in count(2))
        free = next(one for one in chain([name], numbered) if not names.exactly(one))
        with self._log.writing() as db:
            id_ = find_or_add_player(db, player_name(free))
            db.table("players").update(id_, {"membership": membership.value})
        return id_

    def find_or_add_guest(self, name: str) -> int:
        return self.names().exactly(name) or self.add(name, Membership.GUEST)

    def set_membership(self, player: int, membership: Membership) -> None:
        with self._log.writing() as db:
            db.table("players").update(player, {"membership": membership.value})

    def rename(self, player: int, name: str) -> None:
        namesake = self.names().exactly(name)
        with self._log.writing() as db:
            if {namesake, find_player(db, name)} - {None, player}:
                raise RefereeError(
                    Message("somebody has that name. Merge the two, or add a note in brackets")
                )
            db.table("players").update(player, {"name": name})
            db.table("summaries").delete_where()  # their keys hold the names

    def merge(self, duplicate: int, into: int) -> None:
        """The duplicate's name is kept, so that this can be taken back."""
        with self._log.writing() as db:
            if db.execute(_HAVE_MET, {"one": duplicate, "other": into}).fetchall():
                raise RefereeError(
                    Message("those two have played in one match, so they are not one person")
                )
            _merge_into(db, duplicate, into)

    def separate(self, duplicate: int) -> None:
        """Those who had been merged into the duplicate go with it."""
        with self._log.writing() as db:
            _merge_into(db, duplicate, None)


class Names:
    """Finds who on the roster a typed name may mean, in either case."""

    def __init__(self, everyone: dict[int, Player]) -> None:
        self.everyone = everyone
        self._ids: dict[str, int] = {}
        self._players: dict[int, Player] = {}  # also by the ids that were merged into each
        self._with_a_note: dict[str, list[Player]] = defaultdict(list)
        for player in everyone.values():
            for id_, name in {player.id: player.name, **player.also}.items():
                self._ids[name] = id_
                self._ids.setdefault(folded(name), id_)
                self._players[id_] = player
            if _NOTE.search(player.name) and player.membership is not Membership.LEFT:
                self._with_a_note[folded(_NOTE.sub("", player.name))].append(player)

    def exactly(self, name: str) -> int | None:
        """A name that was merged into another keeps its own id, so that it can be separated."""
        return self._ids.get(name) or self._ids.get(folded(name))

    def has(self, name: str) -> bool:
        return self.exactly(name) is not None

    def player(self, name: str) -> Player | None:
        return self._players.get(self.exactly(name) or 0)

    def namesakes(self, name: str) -> list[Player]:
        """All whom it may mean, if anybody has it with a note after it. If not, it is empty."""
        others = self._with_a_note.get(folded(name), [])
        plain = self.player(name)
        return [plain, *others] if others and plain and plain not in others else others

    def which_is_meant(self, names: Iterable[str]) -> str:
        """A warning, if one of these may mean more than one person."""
        for name in names:
            if namesakes := self.namesakes(name):
                listed = joined(", ", (player.name for player in namesakes))
                return Message("the club has {names}. Check which is meant", names=listed)
        return ""


def _merge_into(db: sqlite_utils.Database, duplicate: int, into: int | None) -> None:
    """`merged_into` keeps each merge as it was made, and `same_as` is where they all lead."""
    db.table("players").update(duplicate, {"merged_into": into})
    merges = dict(db.execute("select id, merged_into from players where merged_into"))
    for player in {duplicate, *merges}:
        last = merges.get(player)
        while last in merges:
            last = merges[last]
        db.table("players").update(player, {"same_as": last})
    db.table("summaries").delete_where()  # their keys hold the names
