"""Runs a real camera's process on a video file, to its end."""

import threading

from referee.observations import Observation
from referee_vision.camera.process import Assignment
from referee_vision.camera.supervisor import Camera

PATIENCE = 300  # seconds


def reports_of(video, **assigned):
    reports, causes, ended = [], [], threading.Event()

    def end(cause):
        causes.append(cause)
        ended.set()

    camera = Camera(lambda: Assignment(str(video), **assigned), reports.append, ended=end)
    try:
        assert ended.wait(PATIENCE), camera.status
    finally:
        camera.stop()
        camera.wait()
    assert causes == [""]
    return [seen for seen in reports if isinstance(seen, Observation)]
