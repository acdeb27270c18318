"""Kills the service at random while three tables tap in cards, and looks for each. For POSIX.

Usage: python3 run.py benchmark kills_while_tapping [KILLS [SEED]]
Each server is forked from a process that has loaded the code, so a kill costs under a second.
"""

import multiprocessing
import re
import sys
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from referee.entries import Role
from referee.games.registry import GAMES
from referee.store.checking import faults
from referee.store.log import Log
from referee_web.server import open_server
from referee_web.service.network import Listening
from support.servers import pass_for

TABLES = 3
LONGEST_LIFE = 0.25  # seconds after the first answer
STARTED = None  # in place of a card, for the event that starts a match
PACK = sorted(map(str, GAMES["twenty-nine"].pack))


def serve(db, port):
    with open_server(db, Listening(port=0)) as server:
        port.send(server.listening.port)
        server.run()


class Table(threading.Thread):
    """Starts matches and taps their cards, as fast as it is answered, until the server dies."""

    def __init__(self, name, port, key, answered):
        super().__init__(name=name)
        self.acknowledged, self.refused = [], []
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self._key, self._answered = key, answered
        self._headers = {"Content-Type": "application/x-www-form-urlencoded"}

    def run(self):
        with closing(self._connection), suppress(OSError, HTTPException):
            cookie = self._ask("GET", f"/join/{self._key}").headers["Set-Cookie"]
            self._headers["Cookie"] = cookie.partition(";")[0]
            while not self.refused:
                self._play_a_deal()

    def _play_a_deal(self):
        answer = self._ask("POST", "/", game="twenty-nine", dealer="N", table=self.name)
        match = int(re.search(r"\d+", answer.headers["Location"])[0])
        self.acknowledged.append((match, STARTED))
        self._answered.set()
        for place, (card, seat) in enumerate(zip(PACK, cycle("WSEN"), strict=False)):
            tap = {"say": f"{seat} play {card}", "deal": 1, "trick": place // 4 + 1}
            self._ask("POST", f"/matches/{match}/table", **tap)
            self.acknowledged.append((match, card))

    def _ask(self, method, path, **form):
        self._connection.request(method, path, urlencode(form), self._headers)
        answer = self._connection.getresponse()
        answer.read()
        if answer.status != 303:
            self.refused.append(f"{path}: {answer.status}")
            self._answered.set()
            raise HTTPException
        return answer


def measure(folder, kills, seed):
    """Returns how many events were acknowledged, those that were lost, and any other faults."""
    rng, db = Random(seed), folder / "m.db"
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["referee_web.server", "support.servers"])
    with Log(db) as log:
        key = pass_for(log, Role.DIRECTOR).key
    acknowledged, refused = [], []
    for _ in range(kills):
        ours, theirs = processes.Pipe()
        server = processes.Process(target=serve, args=(db, theirs))
        server.start()
        theirs.close()
        port, answered = ours.recv(), threading.Event()
        tables = [Table(str(number + 1), port, key, answered) for number in range(TABLES)]
        for table in tables:
            table.start()
        answered.wait(60)
        time.sleep(rng.uniform(0, LONGEST_LIFE))
        server.kill()
        server.join()
        for table in tables:
            table.join()
            acknowledged += table.acknowledged
            refused += table.refused
    with Log(db, create=False) as log, log.reading() as stored:
        kept = set(stored.execute("select match, card from events where position = 1 or card > ''"))
        altered = list(faults(log).values())
    lost = [event for event in acknowledged if event not in kept]
    repeated = len(acknowledged) - len(set(acknowledged))  # as if a lost match's number was reused
    return len(acknowledged), lost, [*refused, *altered, *["given twice"] * repeated]


def main(kills=1000, seed=0):
    with TemporaryDirectory() as folder:
        count, lost, other_faults = measure(Path(folder), kills, seed)
    print(f"{kills} kills: {len(lost)} of {count} acknowledged events were lost")
    print(f"Refused taps, and matches that do not verify: {other_faults or 'none'}")
    return bool(lost or other_faults or not count)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
