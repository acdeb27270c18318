"""A full hall: 500 stored matches, 16 stations and 50 readers, beside one of each.

Usage: python tests/crowd.py [SECONDS]
The stations and the readers are stood in for on the same cores, over loopback.
"""

import os
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from players import play_deal
from referee.table.entries import Role, Seen
from scenes import Scene
from servers import Server, cards_on
from stand_ins import StandIn, station_link, store_matches

STORED, A_STILL = 500, 40_000  # matches, and bytes


def play(station, until, sent):
    rng, scene, began = Random(station.match), Scene(), time.time()
    for dealer in "NWSE":
        scene.watch(play_deal(rng, "NWSE", dealer).lines[1:])
    for seen in scene.seen:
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


def measure(server, tables, boards, others, seconds):
    director, stations, waits, sent = server.client(Role.DIRECTOR), [], [], defaultdict(list)
    for table in range(1, tables + 1):
        director("/", game="twenty-nine", table=table)
        stations.append(StandIn(station_link(server, table)))
    until, browsed = time.time() + seconds, []
    with ThreadPoolExecutor(tables + boards + 2 * others) as pool:
        rest = [pool.submit(play, station, until, sent) for station in stations]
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


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        store_matches(Path(folder, "m.db"), STORED)
        server = Server(Path(folder))
        try:
            for crowd in ((1, 1, 1), (16, 40, 5)):
                measure(server, *crowd, float(sys.argv[1]) if sys.argv[1:] else 60)
        finally:
            server.stop()
