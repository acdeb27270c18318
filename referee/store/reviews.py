"""What the solver has worked out. All of it can be worked out again."""

import hashlib
from collections.abc import Collection

import msgspec

from referee.rules.verdict import Json
from referee.store.database import Database
from referee.store.log import MatchRow
from referee.store.shapes import to_json

_VERSION = 2  # raise it when an analysis would come out differently


def key_for(fingerprint: str) -> str:
    """The key under which the analysis of a deal is kept."""
    return hashlib.sha256(f"{_VERSION}\n{fingerprint}".encode()).hexdigest()


class Reviews:
    """The `reviews` and `summaries` tables."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def analysis(self, key: str) -> Json | None:
        return self._column("analysis", [key]).get(key)

    def analyses(self, keys: Collection[str]) -> dict[str, Json]:
        return self._column("analysis", keys)

    def given_away(self, keys: Collection[str]) -> dict[str, Json]:
        """By key, the points of each seat whose every card has a cost."""
        return self._column("given_away", keys)

    def keep(self, key: str, analysis: Json, given_away: Json) -> None:
        row = {"key": key, "analysis": to_json(analysis), "given_away": to_json(given_away)}
        with self._database.writing() as db:
            db.table("reviews").insert(row, replace=True)

    def summary(self, match: MatchRow) -> Json | None:
        """None if the match has changed since its summary was kept."""
        query = "select summary from summaries where match = ? and hash = ?"
        with self._database.reading() as db:
            row = db.execute(query, [match.id, _stamp(match)]).fetchone()
        return msgspec.json.decode(row[0], type=Json) if row else None

    def keep_summary(self, match: MatchRow, summary: Json) -> None:
        row = {"match": match.id, "hash": _stamp(match), "summary": to_json(summary)}
        with self._database.writing() as db:
            db.table("summaries").insert(row, replace=True)

    def _column(self, column: str, keys: Collection[str]) -> dict[str, Json]:
        query = f"select key, {column} from reviews where key in (select value from json_each(?))"
        with self._database.reading() as db:
            rows = db.execute(query, [to_json(list(keys))])
            return {key: msgspec.json.decode(text, type=Json) for key, text in rows}


def _stamp(match: MatchRow) -> str:
    return f"{_VERSION} {match.last_hash}"
