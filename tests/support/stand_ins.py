"""Stand-ins for a club's past, a disk that fails, and a station with no camera."""

import json
import re
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from referee import parse_record
from referee.entries import Role
from referee.match.match import Match
from referee.players.results import Results
from referee.store.folder import video_folder
from referee.store.log import Log, new_id
from referee.store.rows import chain_hash
from referee.store.seals import Seal
from referee.store.shapes import to_json
from referee_vision.camera.process import Health, Preview, Status
from referee_vision.camera.station.link import Link
from referee_vision.camera.station.messages import news_json, seen_json
from support.players import play_deal, record_of

DIFFERENT = 20  # matches, of which the rest are copies
PLAYERS = 300


def store_matches(database, count, players=PLAYERS):
    """Of six deals each, six a day. After the first few they are copies, with other players."""
    rng = Random(count)
    with Log(database) as log:
        for _ in range(DIFFERENT):
            deals = [play_deal(rng, "NWSE", dealer) for dealer in "NWSENW"]
            log.import_record(parse_record(record_of("NWSE", deals) + "\nended"))
        results = Results(log, lambda row: Match(log, row.id).state.spectators_verdict())
        kept = results.work_out(results.behind())
        with log.writing() as db:
            db.table("players").insert_all({"name": f"Player {n}"} for n in range(players))
            heads = [*db.table("matches").rows]
            events = [[*db.table("events").rows_where("match = ?", [h["id"]])] for h in heads]
            for id_ in range(DIFFERENT + 1, count + 1):
                started = datetime.now(UTC) - timedelta(days=1 + (count - id_) / 6)
                head = heads[id_ % DIFFERENT] | {"id": id_, "started": started.isoformat()}
                seats = dict(zip("NWSE", rng.sample(range(1, players + 1), 4), strict=True))
                _copy(log, db, head | {"settled": 1}, events[id_ % DIFFERENT], seats)
                result = kept[heads[id_ % DIFFERENT]["id"]]._replace(
                    match=id_,
                    day=started.astimezone().date(),
                    order=started.isoformat(),
                    sides=((seats["N"], seats["S"]), (seats["E"], seats["W"])),
                )
                db.execute(
                    "insert into results (match, result) values (?, ?)", [id_, to_json(result)]
                )
                folder = video_folder(database, id_)
                folder.mkdir(parents=True)
                (folder / "0000000000-000000.mp4").touch()


def _copy(log, db, head, events, seats):
    rows = [row | {"match": head["id"]} for row in events]
    last = ""
    rows[0]["detail"] = json.dumps(json.loads(rows[0]["detail"]) | {"players": seats})
    for row in rows:
        last = row["hash"] = chain_hash(last, row)
    seated = [{"match": head["id"], "seat": seat, "player": id_} for seat, id_ in seats.items()]
    for table, new in (
        ("matches", [head | {"last_hash": last}]),
        ("events", rows),
        ("seats", seated),
    ):
        marks = ",".join("?" * len(new[0]))
        db.conn.executemany(f"insert into {table} values ({marks})", ([*r.values()] for r in new))
    log.seals.write(head["id"], Seal(len(rows), last))


@contextmanager
def refusing_writes(log):
    """No event can be stored meanwhile, as if the disk had failed."""
    with log.writing() as db:
        db.execute(
            "create temp trigger refuse before insert on events "
            "begin select raise(fail, 'the disk failed'); end"
        )
    yield
    with log.writing() as db:
        db.execute("drop trigger refuse")


def station_link(server, table):
    page = server.client(Role.DIRECTOR)(f"/tables/{table}").decode()
    return re.search(r"https://\S+/station/[\w/-]+", page)[0]


class StandIn:
    """It sends what it is given as a station would, over HTTPS."""

    def __init__(self, link):
        self.link = Link(link)
        self.name = new_id()
        self.waits = []  # seconds, for each answer
        self.match = None
        self.send(first=True)

    def send(self, *observations, first=False, shift=0):
        reports = [
            {
                "id": new_id(),
                "match": self.match,
                "age": 0,
                "seen": seen_json(replace(seen, at=seen.at + shift)),
            }
            for seen in observations
        ]
        news = news_json(self.name, first, Status(Health.WATCHING), Preview(), reports)
        began = time.time()
        orders = json.loads(self.link.ask("", json.dumps(news).encode()))["orders"]
        self.waits.append(time.time() - began)
        self.match = orders and orders["match"]
