"""Kills the service at random during a filmed match, and finds out what was lost. For POSIX.

Usage: python3 run.py benchmark kills [KILLS [SEED]]
Every other kill takes the camera's process too. Each frame carries its number, so that the
recording itself shows which frames it holds.
"""

import os
import re
import signal
import sys
import threading
import time
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from referee import parse_record
from referee.entries import Role
from referee.match.footage import gaps
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.store.checking import faults, match_with_hash
from referee.store.folder import video_folder
from referee.store.log import Log
from referee_vision.simulator.film import RATE, film
from referee_vision.simulator.room import tidy_room
from referee_vision.video.sources import frames_of
from support.helpers import SHORT_DEAL, eventually
from support.servers import Server
from support.streams import mjpeg_stream

BITS, CELL = 16, 12
BREAK = 1.5  # seconds missing from the video


def numbered(jpeg, number):
    picture = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    for bit in range(BITS):
        picture[:CELL, bit * CELL : (bit + 1) * CELL] = 255 * (number >> bit & 1)
    return cv2.imencode(".jpg", picture)[1].tobytes()


def number_on(picture):
    cells = picture[CELL // 2, CELL // 2 : BITS * CELL : CELL, 1]
    return sum(int(level > 128) << bit for bit, level in enumerate(cells))


class Table:
    """It plays on, over and over, whether or not anyone is watching."""

    def __init__(self, record):
        frames = film(record, room=tidy_room(3, size=(1024, 576)))
        self.jpegs = [cv2.imencode(".jpg", frame.picture)[1] for frame in frames]
        self.began = time.monotonic()

    def now(self):
        return int((time.monotonic() - self.began) * RATE)

    def frames(self):
        while True:
            time.sleep((self.began - time.monotonic()) % (1 / RATE))
            yield numbered(self.jpegs[(number := self.now()) % len(self.jpegs)], number)


class Director(threading.Thread):
    """Enters things until the service dies, and notes all that it was told had been stored."""

    def __init__(self, ask, table, names):
        super().__init__(daemon=True)
        self.ask, self.table, self.names = ask, table, names
        self.reasons, self.hashes, self.watched_from = [], set(), None

    def run(self):
        with suppress(OSError, HTTPException):
            for reason in self.names:
                self.ask(
                    "/matches/1/deals/1", do="say W contract 17", typed=reason, then="/healthz"
                )
                self.reasons.append(reason)
                sheet = self.ask("/matches/1/sheet").decode()
                self.hashes.add(re.search(r"--hash (\w+)", sheet)[1])
                if "Camera on" in sheet and self.watched_from is None:
                    self.watched_from = self.table.now()
                time.sleep(0.25)


def kill_at_random(folder, kills, seed=29, record=None):
    rng, table = Random(seed), Table(record or parse_record(SHORT_DEAL))
    names, runs = (f"reason {number}" for number in count()), []
    with mjpeg_stream(table.frames) as port:
        for run in range(kills + 1):
            server = Server(folder)
            try:
                ask = server.client(Role.DIRECTOR)
                if run == 0:
                    ask("/", game="twenty-nine", dealer="N", camera=f"http://127.0.0.1:{port}/v")
                director = Director(ask, table, names)
                director.start()
                if run % 5 != 4 or run == kills:  # the others fall while it is starting up
                    eventually(lambda director=director: director.watched_from is not None)
                    time.sleep(rng.uniform(0, 4))
                time.sleep(rng.uniform(0, 1.5))
                if run == kills:
                    resumed_at = table.now()
                    eventually(lambda server=server, at=resumed_at: plays_since(server.db, at))
                else:
                    (os.killpg if run % 2 else os.kill)(server.process.pid, signal.SIGKILL)
                runs.append((director, table.now()))
            finally:
                server.stop()
            director.join()
            if run < kills:
                time.sleep(BREAK)  # a quick machine would be back before a break could be counted
    return what_was_lost(server.db, runs)


def plays_since(db, frame):
    with Log(db, create=False) as log:
        seen = (entry.body for entry in log.read(1)[1] if isinstance(entry.body, Observation))
        return any(one.kind is Seen.LANDED and one.at > frame / RATE - 3 for one in seen)


def what_was_lost(db, runs):
    with Log(db, create=False) as log:
        match = Match(log, 1)
        hashes = [hash_ for director, _ in runs for hash_ in director.hashes]
        reasons = [reason for director, _ in runs for reason in director.reasons]
        lost = {*reasons} - {entry.by.why for entry in match.entries}
        lost |= {hash_ for hash_ in hashes if not match_with_hash(log, hash_)}
        altered = faults(log)
    paths = (video_folder(db, 1) / video.name for video in match.videos)
    kept = np.array([number_on(frame.picture) for path in paths for frame in frames_of(str(path))])
    watched = [(one.watched_from, end) for one, end in runs[:-1] if one.watched_from is not None]
    seen = [entry.body for entry in match.entries if isinstance(entry.body, Observation)]
    holes = list(gaps((video.start, video.end) for video in match.videos))
    return {
        "kills": len(runs) - 1,
        "while watching": len(watched),
        "acknowledged": len(reasons) + len(hashes),
        "events lost": len(lost),
        "most video lost": max(
            (end - kept[kept <= end].max(initial=start)) / RATE for start, end in watched
        ).round(2),
        "breaks in the video": int((np.diff(kept) > BREAK * RATE).sum()),
        "gaps shown": len(holes),
        "gaps not in the log": sum(
            next(one for one in seen if one.at > end - 0.3).kind is not Seen.GAP for _, end in holes
        ),
        "altered": altered,
    }


if __name__ == "__main__":
    from referee_web.service.demo import RECORD

    with TemporaryDirectory() as scratch:
        kills, *seed = map(int, sys.argv[1:] or [50])
        match = parse_record(RECORD.read_text("utf-8").split("\ndeal S")[0])
        for name, figure in kill_at_random(Path(scratch), kills, *seed, record=match).items():
            print(f"{name}: {figure}")
