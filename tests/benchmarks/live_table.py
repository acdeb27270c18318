"""How soon a card is on the scoreboard, and the camera's memory, live at 1080p. For Linux.

Usage: python3 run.py benchmark live_table [MINUTES]
Simulated loose deals are sent over and over as MJPEG to the real server, and watched in Chromium.
"""

import shutil
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from playwright.sync_api import sync_playwright

from referee import parse_record
from referee.entries import Role
from referee.events import Verb
from referee.store.log import Log
from referee_vision.simulator.film import RATE, shoot
from referee_vision.simulator.habits import LOOSE
from referee_vision.simulator.room import any_room
from referee_vision.simulator.script import Script
from referee_web.service.passphrase import set_passphrase
from support.players import play_deal, record_of
from support.servers import PASSPHRASE, Server, usage
from support.streams import mjpeg_stream

NOTE_CARDS = """
window.shown = [];
new MutationObserver(() => {
  for (const card of document.querySelectorAll("[id^=card-] [data-card]")) {
    if (!card.noted) shown.push([card.dataset.card, Date.now() / 1000]);
    card.noted = true;
  }
}).observe(document.body, {childList: true, subtree: true});
"""


def filmed():
    rng, room = Random(29), any_room(29, size=(1920, 1080))
    record = parse_record(record_of("NWSE", [play_deal(rng, "NWSE", seat) for seat in "NW"]))
    script = Script(record, 29, LOOSE, room.edges)
    jpegs = [cv2.imencode(".jpg", f.picture, [1, 80])[1].tobytes() for f in shoot(script, room)]
    return jpegs, [e for deal in script.timed.deals for e in deal if e.verb is Verb.PLAY]


def camera(jpegs, clock):
    def on_time():
        while True:
            time.sleep((clock["began"] - time.time()) % (1 / RATE))
            yield jpegs[max(0, round((time.time() - clock["began"]) * RATE)) % len(jpegs)]

    return mjpeg_stream(on_time)


def main(minutes=5):
    jpegs, plays = filmed()
    clock, length = {"began": time.time() + 15}, len(jpegs) / RATE
    with TemporaryDirectory() as folder, camera(jpegs, clock) as port, sync_playwright() as driver:
        with Log(Path(folder, "m.db")) as log:
            set_passphrase(log, PASSPHRASE)
        service = Server(Path(folder))
        with service.process as server:
            try:
                page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.goto(service.link(Role.DIRECTOR))
                page.fill("input[name=camera]", f"http://127.0.0.1:{port}/video")
                page.get_by_role("button", name="Start the match").click()
                page.wait_for_url("**/matches/1")
                page.evaluate(NOTE_CARDS)
                for minute in range(1, int(minutes) + 1):
                    page.wait_for_timeout(60_000)
                    own, *cameras = (one.megabytes for one in usage(server.pid))
                    print(f"minute {minute}: server {own} MB, camera {max(cameras)}", flush=True)
                shown = page.evaluate("shown")
            finally:
                server.terminate()
    rests = [
        (str(play.card), clock["began"] + loop * length + play.at)
        for loop in range(int(int(minutes) * 60 / length) + 1)
        for play in plays
    ]
    delays = [
        min((at - rest for name, at in shown if name == card and -0.3 < at - rest < 9), default=9)
        for card, rest in rests
        if rest < shown[-1][1] - 2
    ]
    print(f"{len(delays)} plays, {delays.count(9)} never shown (counted as 9 s)")
    print("median and 95th percentile:", np.percentile(delays, [50, 95]).round(2), "s")


if __name__ == "__main__":
    main(*sys.argv[1:])
