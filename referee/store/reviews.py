"""What the solver has worked out. All of it can be worked out again."""

import hashlib
import json
from collections.abc import Collection

from referee.rules.verdict import Json
from referee.store.database import Database
from referee.store.log import MatchRow

_VERSION = 1  # raise it when an analysis would come out differently


def key_for(fingerprint: str) -> str:
    """Under which the analysis of a deal is kept."""
    return hashlib.sha256(f"{_VERSION}\n{fingerprint}".encode()).hexdigest()


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    def analysis(self, key: str) -> Json | None:
        return self._column("analysis", [key]).get(key)

    def given_away(self, keys: Collection[str]) -> dict[str, Json]:
        """By key, the points of each seat whose every card has a cost."""
        return self._column("given_away", keys)

    def keep(self, key: str, analysis: Json, given_away: Json) -> None:
        row = {"key": key, "analysis": json.dumps(analysis), "given_away": json.dumps(given_away)}
        with self._database.writing() as db:
            db.table("reviews").insert(row, replace=True)

    def summary(self, match: MatchRow) -> Json | None:
        """Unless the match has changed since."""
        with self._database.reading() as db:
            rows = db.table("summaries").rows_where("match = ?", [match.id])
            return next((json.loads(r["summary"]) for r in rows if r["hash"] == _of(match)), None)

    def keep_summary(self, match: MatchRow, summary: Json) -> None:
        row = {"match": match.id, "hash": _of(match), "summary": json.dumps(summary)}
        with self._database.writing() as db:
            db.table("summaries").insert(row, replace=True)

    def _column(self, column: str, keys: Collection[str]) -> dict[str, Json]:
        wanted = f"select key, {column} from reviews where key in (select value from json_each(?))"
        with self._database.reading() as db:
            return {
                key: json.loads(found) for key, found in db.execute(wanted, [json.dumps([*keys])])
            }


def _of(match: MatchRow) -> str:
    return f"{_VERSION} {match.last_hash}"
