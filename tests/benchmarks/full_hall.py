"""A full hall: 500 stored matches, 16 stations and 50 readers, beside one of each.

Usage: python3 run.py benchmark full_hall [SECONDS]
The tables play a tournament's round. The stations and the readers are stood in for on the same
cores, over loopback. The last round stands in for a slow computer. For Linux.
"""

import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from referee.entries import Role
from referee.observations import Seen
from support.players import play_deal
from support.scenes import Scene
from support.servers import Server, cards_on, usage
from support.stand_ins import StandIn, station_link, store_matches

STORED, A_STILL = 500, 40_000  # matches, and bytes


def sightings(match):
    """Worked out before the clock starts, as that takes seconds from the readers."""
    rng, scene = Random(match), Scene()
    for dealer in "NWSE":
        scene.watch(play_deal(rng, "NWSE", dealer).lines[1:])
    return scene.seen


def play(station, to_come, until, sent):
    rng, began = Random(station.match), time.time()
    for seen in to_come:
        if (due := began + seen.at - 6 + rng.random() / 2) > until - 2:
            break
        time.sleep(max(0, due - time.time()))
        if seen.kind is Seen.LANDED:
            sent[station.match].append((str(seen.card), time.time()))
        station.send(replace(seen, jpeg=os.urandom(A_STILL) if seen.cards else b""))


def watch(server, match, until, waits):
    return match, [
        (cards_on(page), time.time())
        for page in server.watch(f"/matches/{match}", until, 0.1, waits)
    ]


def browse(server, until, waits):
    """A page a second, of matches that nobody has open."""
    rng = Random(until)
    with closing(server.connection()) as connection:
        while (asked := time.time()) < until:
            old = f"/matches/{rng.randint(1, STORED)}"
            found = f"/library?player=Player+{rng.randrange(300)}"
            connection.request("GET", rng.choice(["/", found, old, f"/api{old}", f"{old}/sheet"]))
            assert (answer := connection.getresponse()).read() and answer.status == 200
            waits.append(time.time() - asked)
            time.sleep(1)


def start_a_round(server, tables):
    director, rows = server.client(Role.DIRECTOR), range(2 * tables + 1)
    page = director("/tournaments", name="Cup", game="twenty-nine", format="swiss", tables=tables)
    path = re.search(r"/tournaments/\d+", page.decode())[0]
    director(f"{path}/entries", row=rows, **{f"team-{row}": f"Team {row}" for row in rows})
    director(path, do="draw", round=1)
    director(path, do="start")
    return [StandIn(station_link(server, table)) for table in range(1, tables + 1)]


def measure(server, tables, boards, others, seconds):
    stations, waits, sent = start_a_round(server, tables), [], defaultdict(list)
    to_come = {station: sightings(station.match) for station in stations}
    until, browsed, used = time.time() + seconds, [], usage(server.process.pid)[0].seconds
    with ThreadPoolExecutor(tables + boards + 2 * others) as pool:
        rest = [pool.submit(play, station, to_come[station], until, sent) for station in stations]
        for n in range(others):
            rest.append(pool.submit(list, server.watch("/hall", until, 0.5, waits)))
            rest.append(pool.submit(browse, server, until + n / 1000, browsed))
        viewers = [
            pool.submit(watch, server, stations[n % tables].match, until, waits)
            for n in range(boards)
        ]
    assert not [one.exception() for one in rest if one.exception()]
    delays = [
        next((time_ - at for cards, time_ in shown if card in cards and time_ > at), seconds)
        for match, shown in (viewer.result() for viewer in viewers)
        for card, at in sent[match]
    ]
    print(f"{tables} stations, {boards} scoreboards, {others} hall screens, {others} browsing")
    for what, times in {
        "open pages": waits,
        "new pages": browsed,
        "stations' requests": [wait for station in stations for wait in station.waits],
        "a card to a viewer": delays,
    }.items():
        median, most = np.percentile(times, [50, 99])
        print(f"  {what:20}{len(times):6}, median {median:.3f} s, 99th percentile {most:.3f} s")
    used = usage(server.process.pid)[0].seconds - used
    print(f"  the server used {used / seconds:.0%} of a core")


@contextmanager
def slowed(server):
    """Everything on one core, which a busy loop competes for."""
    core = {min(os.sched_getaffinity(0))}
    os.sched_setaffinity(0, core)
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), core)
    with subprocess.Popen([sys.executable, "-c", "while 1: pass"], start_new_session=True) as busy:
        try:
            yield
        finally:
            busy.kill()


if __name__ == "__main__":
    seconds = float(sys.argv[1]) if sys.argv[1:] else 60
    with TemporaryDirectory() as folder:
        store_matches(Path(folder, "m.db"), STORED)
        server = Server(Path(folder))
        try:
            measure(server, 1, 1, 1, seconds)
            measure(server, 16, 40, 5, seconds)
            with slowed(server):
                print("On one core, beside a busy loop:")
                measure(server, 16, 40, 5, seconds)
        finally:
            server.stop()
