"""The browsers that have signed out, so that a copy of an old cookie lets nobody in."""

from datetime import UTC, datetime, timedelta

from referee.store.database import Database

SIGNED_IN_FOR = timedelta(days=30)


class Visits:
    """The `signed_out` table. A visit is one browser, from signing in to signing out."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def has_ended(self, visit: str) -> bool:
        with self._database.reading() as db:
            return bool(db.execute("select 1 from signed_out where visit = ?", [visit]).fetchall())

    def end(self, visit: str) -> None:
        now = datetime.now(UTC)
        with self._database.writing() as db:
            # The cookies of these have run out by themselves.
            db.execute("delete from signed_out where time < ?", [(now - SIGNED_IN_FOR).isoformat()])
            db.execute("insert or ignore into signed_out values (?, ?)", [visit, now.isoformat()])
