"""How many tables one machine can watch: noisy 1080p MJPEG at 10 a second, with recording on.

Usage: python3 run.py benchmark many_tables [TABLES...]
The cameras and scoreboards are stood in for on the same cores. One table is the baseline.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from referee import parse_record
from referee.entries import Role
from referee.events import Verb
from referee_vision.simulator.film import shoot
from referee_vision.simulator.habits import LOOSE
from referee_vision.simulator.room import any_room
from referee_vision.simulator.script import Script
from support.players import play_deal, record_of
from support.servers import Server, cards_on, usage
from support.streams import mjpeg_stream

RATE, NOISE, NEVER = 10, 4, 9  # frames a second, grey levels, and seconds
SEEDS = (29, 30, 31, 32)


def filmed(seed):
    room = any_room(seed, size=(1920, 1080))
    record = parse_record(record_of("NWSE", [play_deal(Random(seed), "NWSE", "N")]))
    script = Script(record, seed, LOOSE, room.edges)
    grains = np.random.default_rng(seed).normal(128, NOISE, (7, 1080, 1920, 3)).astype(np.uint8)
    pictures = (
        cv2.addWeighted(frame.picture, 1, grains[number % 7], 1, -128)
        for number, frame in enumerate(shoot(script, room, rate=RATE))
    )
    jpegs = [cv2.imencode(".jpg", p, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes() for p in pictures]
    return jpegs, [event for event in script.timed.deals[0] if event.verb is Verb.PLAY]


def camera(jpegs, began):
    def on_time():
        while True:
            time.sleep((began - time.time()) % (1 / RATE))
            yield jpegs[min(max(0, round((time.time() - began) * RATE)), len(jpegs) - 1)]

    return mjpeg_stream(on_time)


def delays(server, match, plays, began):
    shown = {}
    for page in server.watch(f"/matches/{match}", until=began + plays[-1].at + 3):
        for card in cards_on(page):
            shown.setdefault(card, time.time() - began)
    return [min(shown.get(str(play.card), 1e9) - play.at, NEVER) for play in plays]


def measure(deals, count):
    with TemporaryDirectory() as folder, ExitStack() as stack, ThreadPoolExecutor(count) as pool:
        stack.callback((server := Server(Path(folder))).stop)
        director, start, watching = server.client(Role.DIRECTOR), time.time() + 4 + 2 * count, []
        for table in range(count):
            (jpegs, plays), began = deals[table % len(deals)], start + 1.37 * table
            port = stack.enter_context(camera(jpegs, began))
            director("/", game="twenty-nine", table=table + 1, camera=f"http://127.0.0.1:{port}/")
            watching.append(pool.submit(delays, server, table + 1, plays, began))
        time.sleep(start - time.time())
        before, said = usage(server.process.pid), False
        while not all(one.done() for one in watching):
            said |= b"overloaded" in director("/desk")
            time.sleep(1)
        after = usage(server.process.pid)
        late = [delay for one in watching for delay in one.result()]
        recorded = {path.parent for path in Path(folder).glob("m.db.video/*/*")}
    cores = sum(b.seconds - a.seconds for a, b in zip(before, after, strict=True))
    median, most = np.percentile(late, [50, 95])
    print(
        f"{count} tables, {len(recorded)} recorded: {len(late)} plays, {late.count(NEVER)} never "
        f"shown; median {median:.2f} s, 95th percentile {most:.2f} s; "
        f"{cores / (time.time() - start):.2f} cores; {max(u.megabytes for u in after[1:])} MB a "
        f"camera{'; the desk said overloaded' * said}",
        flush=True,
    )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    deals = [filmed(seed) for seed in SEEDS]
    print(f"{np.mean([len(jpeg) for deal in deals for jpeg in deal[0]]) / 1000:.0f} kB a frame")
    for count in map(int, sys.argv[1:] or (1, 4, 6, 7, 8)):
        measure(deals, count)
