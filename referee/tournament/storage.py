"""Stored tournaments."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.errors import RefereeError
from referee.store.log import Log, id_limit, now
from referee.tournament.plan import Plan
from referee.tournament.step_shapes import PLANS, STEPS
from referee.tournament.steps import Step


class NoSuchTournamentError(RefereeError):
    """No stored tournament has that id."""


class TournamentRow(NamedTuple):
    """A row of the `tournaments` table."""

    id: int
    started: str
    plan: Plan


class Tournaments:
    """The `tournaments` and `steps` tables."""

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

    def replan(self, id_: int, plan: Plan) -> None:
        with self._log.writing() as db:
            db.table("tournaments").update(id_, {"plan": PLANS.shape_of(plan).json()})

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

    def active_since(self, time: str) -> list[int]:
        """Those that have had a step since then, the newest first."""
        query = (
            "select id from tournaments where (select time from steps where tournament = id "
            "order by position desc limit 1) > ? order by id desc"
        )
        with self._log.reading() as db:
            return [id_ for (id_,) in db.execute(query, [time])]
