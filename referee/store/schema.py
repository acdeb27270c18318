"""The tables, and the steps that bring an older database up to date.

A released migration is never edited. To change the format, add one and raise FORMAT.
"""

from secrets import token_hex

import msgspec
from sqlite_utils import Database, Migrations

FORMAT = 8  # PRAGMA user_version
ROWS_LAST_CHANGED = 5  # an older database is checked whole before it is migrated, however large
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


@migrations()
def format_5(db: Database) -> None:
    """A tournament's entries hold the ids of their players, where they held names.

    A team that went by a player's name now refers to that player. No event changes.
    """
    rows = db.execute(
        "select tournament, position, detail from steps where kind in ('entered', 'renamed') "
        "and json_valid(detail) and json_type(detail, '$.team') = 'text' "  # or else it is damaged
        "and json_type(detail, '$.players') = 'array' order by tournament, position"
    )
    details = {(id_, position): msgspec.json.decode(text) for id_, position, text in rows}
    for detail in details.values():
        for name in detail["players"]:
            db.execute("insert or ignore into players (name) values (?)", [name])
    ids = dict(db.execute("select name, id from players"))
    for key, detail in details.items():
        named_after = ids.get(detail["team"])
        detail |= {
            "team": "" if named_after else detail["team"],
            "players": [ids[name] for name in detail["players"]],
            "named_after": named_after,
            "v": 2,
        }
        db.table("steps").update(key, {"detail": msgspec.json.encode(detail).decode()})
    db.execute("PRAGMA user_version = 5")


@migrations()
def format_6(db: Database) -> None:
    """Deals kept by score, hidden matches, retired tables and signing out. No row changes."""
    db.table("matches").add_column("kept_by", str)
    db.table("matches").add_column("hidden", int, not_null_default=0)
    db.execute("create index hidden on matches (id) where hidden")
    db.table("tables").add_column("retired", int, not_null_default=0)
    db.table("signed_out").create({"visit": str, "time": str}, pk="visit")
    db.execute("PRAGMA user_version = 6")


@migrations()
def format_7(db: Database) -> None:
    """Members, dates, seasons and club nights, and one result for each match. No event changes."""
    db.table("players").add_column("membership", str)
    db.table("players").add_column("merged_into", int)
    db.execute("update players set merged_into = same_as")
    for column, kind in (("played", str), ("tournament", int), ("pairing", str), ("season", int)):
        db.table("matches").add_column(column, kind)
    db.table("matches").add_column("result_kept", int, not_null_default=0)
    db.table("matches").add_column("moved", float)
    db.execute("create index newest_at_table on matches (at_table, coalesce(moved, id))")
    db.execute("create index without_result on matches (id) where not result_kept")
    db.execute("create index of_tournament on matches (tournament) where tournament")
    started = db.execute(
        "select tournament, json_extract(detail, '$.match') from steps "
        "where kind = 'started' and json_valid(detail)"
    ).fetchall()
    db.conn.executemany("update matches set tournament = ? where id = ?", started)
    db.table("results").drop()  # which held only what can be worked out again
    db.execute(
        "create table results (serial integer primary key autoincrement, "
        "match integer not null unique, result text not null)"
    )
    for name in ("seasons", "nights"):
        db.table(name).create({"id": int, "started": str, "detail": str}, pk="id")
    db.execute("PRAGMA user_version = 7")


@migrations()
def format_8(db: Database) -> None:
    """Players' puzzles, and trumps that a bidder has told the coach. No row changes."""
    puzzle = dict.fromkeys(("player", "match", "deal", "step"), int)
    db.table("puzzles").create({**puzzle, "time": str, "solved": int}, pk=tuple(puzzle))
    db.table("told_trumps").create({"match": int, "deal": int, "suit": str}, pk=("match", "deal"))
    db.execute("PRAGMA user_version = 8")
