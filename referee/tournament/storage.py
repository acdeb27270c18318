"""Stored tournaments, and the results of matches, kept so that a long one opens quickly."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from referee.errors import RefereeError
from referee.store.log import Log, MatchRow, below, now
from referee.store.shapes import Shape
from referee.tournament.plan import Plan
from referee.tournament.rounds import Result
from referee.tournament.step_shapes import PLANS, STEPS
from referee.tournament.steps import Step


class NoSuchTournamentError(RefereeError):
    pass


class Planned(NamedTuple):
    id: int
    started: str
    plan: Plan


class Tournaments:
    def __init__(self, log: Log) -> None:
        self._log = log

    def add(self, plan: Plan) -> int:
        with self._log.writing() as db:
            row = {"started": now(), "plan": _json(PLANS.shape_of(plan))}
            return int(db.table("tournaments").insert(row).last_pk or 0)

    def latest(self, count: int, before: int | None = None) -> list[Planned]:
        wanted = "select id, started, plan from tournaments where id < ? order by id desc limit ?"
        with self._log.reading() as db:
            rows = db.execute(wanted, [below(before), count]).fetchall()
        return [Planned(id_, started, _plan(plan)) for id_, started, plan in rows]

    def plan(self, id_: int) -> Plan:
        for planned in self.latest(1, id_ + 1):
            if planned.id == id_:
                return planned.plan
        raise NoSuchTournamentError("there is no such tournament")

    def length(self, id_: int) -> int:
        wanted = "select coalesce(max(position), 0) from steps where tournament = ?"
        with self._log.reading() as db:
            return int(db.execute(wanted, [below(id_)]).fetchone()[0])

    def steps(self, id_: int) -> list[Step]:
        wanted = "select kind, detail from steps where tournament = ? order by position"
        with self._log.reading() as db:
            return [
                STEPS.read(kind, json.loads(detail))
                for kind, detail in db.execute(wanted, [below(id_)])
            ]

    def take(self, id_: int, steps: Sequence[Step], by: str) -> None:
        with self._log.writing() as db:
            before = db.table("steps").count_where("tournament = ?", [id_])
            db.table("steps").insert_all(
                {
                    "tournament": id_,
                    "position": position,
                    "time": now(),
                    "by": by,
                    "kind": shape.tag(),
                    "detail": _json(shape),
                }
                for position, shape in enumerate(map(STEPS.shape_of, steps), before + 1)
            )

    def kept_results(self, matches: Sequence[int]) -> dict[int, Result]:
        """Of those matches that have not changed since."""
        wanted = """select match, result from results join matches on id = match
            where hash = last_hash and match in (select value from json_each(?))"""
        with self._log.reading() as db:
            rows = [
                (id_, json.loads(kept)) for id_, kept in db.execute(wanted, [json.dumps(matches)])
            ]
        return {id_: Result(tuple(score), *rest) for id_, (score, *rest) in rows}

    def keep_result(self, match: MatchRow, result: Result) -> None:
        row = {"match": match.id, "hash": match.last_hash, "result": json.dumps(result)}
        with self._log.writing() as db:
            db.table("results").insert(row, replace=True)


def _json(shape: Shape) -> str:
    return json.dumps(shape.detail(), ensure_ascii=False)


def _plan(stored: str) -> Plan:
    return PLANS.read("plan", json.loads(stored))
