"""Stored tournaments, and the results of matches, kept so that a long one opens quickly."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from referee.errors import RefereeError
from referee.store.log import Log, MatchRow, id_limit, now
from referee.store.shapes import to_json
from referee.tournament.plan import Plan
from referee.tournament.rounds import Result
from referee.tournament.step_shapes import PLANS, STEPS
from referee.tournament.steps import Step

_CURRENT_RESULTS = """
select match, result from results join matches on id = match
where hash = last_hash and match in (select value from json_each(?))
"""


class NoSuchTournamentError(RefereeError):
    """No stored tournament has that id."""


class TournamentRow(NamedTuple):
    """A row of the `tournaments` table."""

    id: int
    started: str
    plan: Plan


class Tournaments:
    """The `tournaments`, `steps` and `results` tables."""

    def __init__(self, log: Log) -> None:
        self._log = log

    def add(self, plan: Plan) -> int:
        row = {"started": now(), "plan": PLANS.shape_of(plan).json()}
        with self._log.writing() as db:
            return int(db.table("tournaments").insert(row).last_pk or 0)

    def latest(self, count: int, before: int | None = None) -> list[TournamentRow]:
        query = "select id, started, plan from tournaments where id < ? order by id desc limit ?"
        with self._log.reading() as db:
            rows = db.execute(query, [id_limit(before), count]).fetchall()
        return [
            TournamentRow(id_, started, PLANS.from_json("plan", plan))
            for id_, started, plan in rows
        ]

    def newest(self) -> TournamentRow | None:
        found = self.latest(1)
        return found[0] if found else None

    def plan(self, id_: int) -> Plan:
        found = self.latest(1, before=id_ + 1)
        if not found or found[0].id != id_:
            raise NoSuchTournamentError("there is no such tournament")
        return found[0].plan

    def with_match(self, match: int) -> list[int]:
        """Those in which this match was started."""
        query = (
            "select tournament from steps where kind = 'started' "
            "and json_valid(detail) and json_extract(detail, '$.match') = ?"
        )
        with self._log.reading() as db:
            return [id_ for (id_,) in db.execute(query, [match])]

    def step_count(self, id_: int) -> int:
        query = "select coalesce(max(position), 0) from steps where tournament = ?"
        with self._log.reading() as db:
            return int(db.execute(query, [id_limit(id_)]).fetchone()[0])

    def steps(self, id_: int) -> list[Step]:
        query = "select kind, detail from steps where tournament = ? order by position"
        with self._log.reading() as db:
            rows = db.execute(query, [id_limit(id_)]).fetchall()
        return [STEPS.from_json(kind, detail) for kind, detail in rows]

    def append(self, id_: int, steps: Sequence[Step], by: str) -> None:
        with self._log.writing() as db:
            first_position = db.table("steps").count_where("tournament = ?", [id_]) + 1
            db.table("steps").insert_all(
                {
                    "tournament": id_,
                    "position": position,
                    "time": now(),
                    "by": by,
                    "kind": shape.tag(),
                    "detail": shape.json(),
                }
                for position, shape in enumerate(map(STEPS.shape_of, steps), first_position)
            )

    def kept_results(self, matches: Sequence[int]) -> dict[int, Result]:
        """For those of the matches that have not changed since."""
        with self._log.reading() as db:
            rows = db.execute(_CURRENT_RESULTS, [to_json(matches)]).fetchall()
        return {match: msgspec.json.decode(result, type=Result) for match, result in rows}

    def keep_result(self, match: MatchRow, result: Result) -> None:
        row = {"match": match.id, "hash": match.last_hash, "result": to_json(result)}
        with self._log.writing() as db:
            db.table("results").insert(row, replace=True)
