"""A whole evening, as fast as it will go: memory, threads and open files, every half hour.

Usage: python3 run.py benchmark whole_evening [HOURS]
This process is the camera: it follows and records a simulated match over and over. Its reports
and video go to the real server as four stations, with a new match at each every half hour.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cv2

from referee import parse_record
from referee.entries import Role
from referee_models.networks import Networks
from referee_vision.frames import Frame
from referee_vision.pipeline import Pipeline
from referee_vision.reading.detector import CardDetector
from referee_vision.simulator.film import RATE, film, save_video
from referee_vision.simulator.habits import LOOSE
from referee_vision.simulator.room import tidy_room
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of
from support.players import play_deal, record_of
from support.servers import Server, usage
from support.stand_ins import StandIn, station_link

TABLES, A_MATCH, FOUR_DEALS = 4, 1800, 900  # and seconds


def with_a_pause(frames):
    """The simulated players never stop to shuffle or talk, so the table then lies still."""
    for frame in frames:
        yield frame
    for number in range(round(frame.at * RATE) + 1, FOUR_DEALS * RATE):
        yield Frame(number / RATE, frame.picture)


def play_a_match(server, stations, pipeline, folder, clock):
    """Returns the time on the camera's clock, which is never reset."""
    director, began = server.client(Role.DIRECTOR), clock
    for table, station in enumerate(stations, 1):
        director("/", game="twenty-nine", table=table)
        station.send()

    def report(seen, shown):
        for station in stations:
            station.send(*seen)
        director(f"/matches/{shown.match}")

    while clock < began + A_MATCH:
        zero, recorder = clock + 1, Recorder(folder / "segments", 0, False, clock + 1 - began)
        with ThreadPoolExecutor(1) as post:  # so that the camera need not wait for the server
            sent = []
            for frame in frames_of(str(folder / "match.mp4"), 0, recorder):
                clock = frame.at = frame.at + zero
                if seen := [replace(one, at=one.at - began) for one in pipeline.see(frame)]:
                    sent.append(post.submit(report, seen, stations[int(clock) % TABLES]))
        for one in sent:
            one.result()
        recorder.close()
        for segment in recorder.closed:
            for station in stations:
                station.link.ask(f"/video/{station.match}/{segment.name}", segment.read_bytes())
            segment.unlink()
        match, at = f"/matches/{stations[0].match}", int(zero - began + 20) * 1000
        for page in (
            "/desk",
            "/hall",
            f"{match}/replay.json",
            f"{match}/clips/{at}-{at + 4000}.mp4",
        ):
            director(page)
    director("/club/video", gigabytes=1)
    return clock


def main(hours=4):
    cv2.setNumThreads(1)
    rng, pipeline, clock = Random(29), Pipeline(CardDetector(Networks()), stills=True), 0
    record = parse_record(record_of("NWSE", [play_deal(rng, "NWSE", seat) for seat in "NWSE"]))
    with TemporaryDirectory() as name:
        save_video(
            with_a_pause(film(record, 29, 0, LOOSE, tidy_room(29, size=(1120, 630)))),
            (folder := Path(name)) / "match.mp4",
        )
        server = Server(folder)
        try:
            for table in range(1, TABLES + 1):
                server.client(Role.DIRECTOR)("/tables", name=table)
            stations = [StandIn(station_link(server, n + 1)) for n in range(TABLES)]
            print("hours  deals    camera: MB threads files    server: MB threads files")
            while clock < float(hours) * 3600:
                clock = play_a_match(server, stations, pipeline, folder, clock)
                deals = sum(len(server.match(station.match)["deals"]) for station in stations)
                both = (*usage(os.getpid())[0][1:], *usage(server.process.pid)[0][1:])
                print(f"{clock / 3600:5.1f}{deals:7}", *(f"{n:8}" for n in both), flush=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
