"""The tables, and the steps that bring an older database up to date.

A released migration is never edited. To change the format, add one and raise FORMAT.
"""

from secrets import token_hex

from sqlite_utils import Database, Migrations

FORMAT = 4  # PRAGMA user_version
ROWS_LAST_CHANGED = 3  # an older database is checked whole before it is migrated, however large
APPLICATION_ID = 0x52463239  # "RF29", so that another program's database is left alone

migrations = Migrations("referee")


@migrations()
def format_1(db: Database) -> None:
    db.table("players").create({"id": int, "name": str}, pk="id", not_null={"name"})
    db.table("players").create_index(["name"], unique=True)
    db.table("presets").create(
        {"family": str, "name": str, "options": str}, pk=("family", "name"), not_null={"options"}
    )
    db.table("matches").create(
        {
            "id": int,
            "started": str,
            "camera": str,
            "camera_since": float,
            "length": int,
            "last_hash": str,
        },
        pk="id",
        not_null={"started", "length", "last_hash"},
    )
    db.table("events").create(
        {
            "match": int,
            "position": int,
            "id": str,
            "author": str,
            "time": str,
            "kind": str,
            "seat": str,
            "card": str,
            "detail": str,
            "hash": str,
        },
        pk=("match", "position"),
        not_null={"match", "position", "id", "author", "time", "kind", "detail", "hash"},
        foreign_keys=[("match", "matches", "id")],
    )
    db.table("events").create_index(["match", "id"], unique=True)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


@migrations()
def format_2(db: Database) -> None:
    """The taught pack of a match. The number also keeps older releases from new kinds of event."""
    db.table("matches").add_column("pack", str)
    db.execute("PRAGMA user_version = 2")


@migrations()
def format_3(db: Database) -> None:
    """Tables, roles and settings; what the library and the solver keep; and tournaments."""
    db.table("settings").create({"name": str, "value": str}, pk="name", not_null={"value"})
    db.table("settings").insert_all(
        {"name": name, "value": token_hex(32)} for name in ("club", "secret")
    )
    db.table("tables").create(
        {"id": int, "name": str, "camera": str, "placing": str}, pk="id", not_null={"name"}
    )
    db.table("tables").create_index(["name"], unique=True)
    db.table("passes").create(
        {"role": str, "holder": int, "key": str}, pk=("role", "holder"), not_null={"key"}
    )
    db.table("passes").create_index(["key"], unique=True)
    for column in ("at_table", "owner"):
        db.table("matches").add_column(column, int)
        db.table("matches").create_index([column])
    for column in ("directed", "settled"):
        db.table("matches").add_column(column, int, not_null_default=0)

    db.table("players").add_column("same_as", int)
    for column in ("game", "event", "reading"):
        db.table("matches").add_column(column, str)
    db.table("seats").create({"match": int, "seat": str, "player": int}, pk=("match", "seat"))
    db.table("seats").create_index(["player"])
    starts = "(select match, detail from events where position = 1 and json_valid(detail))"
    game = f"select json_extract(detail, '$.game') from {starts} where match = matches.id"
    db.execute(f"update matches set game = ({game})")
    db.execute(
        f"insert into seats select match, key, value from {starts}, json_each(detail, '$.players')"
    )
    db.table("reviews").create({"key": str, "given_away": str, "analysis": str}, pk="key")
    db.table("summaries").create({"match": int, "hash": str, "summary": str}, pk="match")

    db.table("tournaments").create({"id": int, "started": str, "plan": str}, pk="id")
    db.table("steps").create(
        {"tournament": int, "position": int, "time": str, "by": str, "kind": str, "detail": str},
        pk=("tournament", "position"),
        foreign_keys=[("tournament", "tournaments", "id")],
    )
    db.table("results").create({"match": int, "hash": str, "result": str}, pk="match")
    db.execute("create index watched on matches (id) where camera is not null")
    db.execute("create index unsettled on matches (id) where not settled")
    db.execute("PRAGMA user_version = 3")


@migrations()
def format_4(db: Database) -> None:
    """Settled deals, which older releases cannot read.

    No row changes. A match that was started earlier is read by the first edition of the inference,
    and its deals are settled when something is next added to it. How the camera did in each
    match is kept too.
    """
    counts = dict.fromkeys(("deals", "read", "corrected", "asked"), int)
    db.table("camera_tallies").create(
        {"match": int, "hash": str, **counts, "by_deal": str}, pk="match"
    )
    db.execute("PRAGMA user_version = 4")
