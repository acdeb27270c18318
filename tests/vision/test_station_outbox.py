"""What a station has seen reaches the main referee once, in order, whatever befalls the link."""

import json
import sqlite3
from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from referee import parse_record
from referee.cards import Card
from referee.observations import Observation, Seen
from referee.store.settings import VideoPolicy
from referee_vision.camera.station.link import NoAnswerError
from referee_vision.camera.station.messages import Orders, read_news
from referee_vision.camera.station.outbox import Outbox
from referee_vision.camera.station.station import Station
from referee_vision.frames import Frame
from referee_vision.pipeline import Pipeline
from referee_vision.simulator.film import RATE, film, save_video
from referee_vision.simulator.room import tidy_room
from referee_vision.video.sources import frames_of
from support.camera_process import reports_of
from support.helpers import SHORT_DEAL, eventually

WATCH = "1 0 camera"
MORE_THAN_ONE_MESSAGE = 45  # reports
FIRST_TRICK_FROM = 7  # seconds


def landed(number):
    at = np.float64(number)
    return Observation(Seen.LANDED, at, {Card("J", "H"): 0.9}, {"E": 1}, number, jpeg=b"\xff\0")


class Referee:
    """It stands in for a station's link. The first message never reaches it."""

    def __init__(self):
        self.reports, self._down = [], True

    def ask(self, _path, body):
        if self._down:
            self._down = False
            raise NoAnswerError("no answer")
        self.reports += read_news(json.loads(body)).reports
        return b'{"table": "1", "doing": "waiting for a match", "orders": null}'


def test_every_report_is_delivered_once_after_a_restart_and_an_outage(tmp_path):
    seen = [landed(number) for number in range(MORE_THAN_ONE_MESSAGE)]
    before_restart = Outbox(tmp_path)
    for one in seen:
        before_restart.add(1, WATCH, one)

    outbox, referee = Outbox(tmp_path), Referee()
    station = Station(referee, "0", outbox, None, say=lambda _: None)
    try:
        eventually(lambda: not outbox.reports())
    finally:
        station.stop()
    assert [report.seen for report in referee.reports] == seen
    assert {report.seen.jpeg for report in referee.reports} == {b"\xff\0"}
    assert len({report.id for report in referee.reports}) == len(seen)
    assert (outbox.count_reported(WATCH), outbox.count_reported("2 0 camera")) == (len(seen), 0)


def test_a_report_keeps_the_keys_that_were_released(tmp_path):
    outbox = Outbox(tmp_path)
    outbox.add(1, WATCH, landed(3))
    (report,) = outbox.reports()
    assert report["seen"] == {
        "kind": "landed",
        "at": 3,
        "cards": {"JH": 0.9},
        "sides": {"E": 1},
        "mark": 3,
        "held": False,
        "marker": 0,
        "jpeg": "/wA=",
    }


@pytest.mark.parametrize("written_by", ["this release", "the first release"])
def test_the_latest_orders_outlast_a_restart(tmp_path, written_by):
    orders = Orders(4, 2.5, "red", None, VideoPolicy(days=7), 60.0, False)
    outbox = Outbox(tmp_path)
    assert outbox.standing_orders() is None
    if written_by == "this release":
        outbox.keep_orders(orders, 1000.0)
    else:
        note = """{"made": 1000.0, "orders": {"match": 4, "since": 2.5, "pack": "red",
            "placing": null, "now": 60.0, "looked_at": false,
            "keeping": {"days": 7, "gigabytes": null, "free_gigabytes": 1, "sound": false}}}"""
        with closing(sqlite3.connect(tmp_path / "outbox.db")) as db, db:
            db.execute("replace into notes values ('orders', ?)", [note])
    kept = Outbox(tmp_path).standing_orders()
    assert (kept.orders, kept.made) == (orders, 1000.0)


def test_a_file_that_is_read_again_does_not_repeat_its_reports(tmp_path, detector):
    frames = film(
        parse_record(SHORT_DEAL), 3, FIRST_TRICK_FROM, room=tidy_room(3, size=(1024, 576))
    )
    trick = (
        Frame(frame.at - FIRST_TRICK_FROM, frame.picture) for frame in islice(frames, 6 * RATE)
    )
    save_video(trick, video := tmp_path / "a.mp4")
    pipeline = Pipeline(detector)
    reports = [seen for frame in frames_of(str(video)) for seen in pipeline.see(frame)]
    assert [str(seen.card) for seen in reports[-2:]] == ["QH", "7C"]
    assert reports_of(video, already_reported=len(reports) - 2, reached=4) == reports[-2:]
