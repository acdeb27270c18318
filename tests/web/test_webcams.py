"""A table keeps its own webcam, however the webcams are plugged in again."""

import time
from types import SimpleNamespace

import cv2
import cv2_enumerate_cameras
import numpy as np
import pytest

from referee_vision.camera.process import Health, Preview, Status
from referee_vision.video import sources, webcams
from referee_vision.video.demuxing import SourceError
from referee_web.service import cameras

# Each has a name and a socket, and sees a grey of its own.
BUILT_IN, BRIO, BRIO_MOVED = ("Built-in", "inside", 10), ("Brio", "left", 20), ("Brio", "back", 20)
OTHER_BRIO = ("Brio", "right", 30)


def grey_from(source):
    frames = sources.frames_of(source)
    try:
        return next(frames).picture[0, 0, 0]
    finally:
        frames.close()


class CameraWithNoProcess:
    """A camera's own process would see this machine's webcams."""

    def __init__(self, assign, *_):
        self.source = assign().source
        self.looked_at = time.time()
        self.stop = self.wait = lambda: None
        self.look = lambda patience=0: Preview(b"in use")

    @property
    def status(self):
        try:
            grey_from(self.source)
        except SourceError as error:
            return Status(Health.LOST, error.words)
        return Status(Health.WATCHING)


@pytest.fixture
def plugged(monkeypatch):
    """The webcams, in the order of their numbers."""
    plugged = []

    def listed(backend):
        return [
            cv2_enumerate_cameras.CameraInfo(number, name, socket, None, None, backend)
            for number, (name, socket, _) in enumerate(plugged)
        ]

    def capture(number, _backend):
        def read():
            time.sleep(0.002)
            if number >= len(plugged):
                return False, None
            return True, np.full((72, 128, 3), plugged[number][2], np.uint8)

        return SimpleNamespace(read=read, set=lambda *_: None, release=lambda: None)

    monkeypatch.setattr(cv2_enumerate_cameras, "enumerate_cameras", listed)
    monkeypatch.setattr(cv2, "VideoCapture", capture)
    monkeypatch.setattr(cameras, "Camera", CameraWithNoProcess)
    monkeypatch.setattr(sources, "_EXPOSURE_SETTLES", 0)
    return plugged


@pytest.fixture
def tables(client, club):
    """Gives tables these cameras. What it returns gives the grey that a table's camera sees."""

    def tables(*chosen):
        for table, source in enumerate(chosen, 1):
            client.post("/tables")
            assert client.post(f"/tables/{table}", data={"camera": source}).status_code == 303
        return lambda table: grey_from(club.cameras.check(table).source)

    return tables


def test_webcams_are_listed_by_name_with_previews(plugged, client):
    client.post("/tables")
    assert "No webcam was found" in client.get("/tables/1?webcams").text
    plugged[:] = BRIO, OTHER_BRIO, BUILT_IN
    page, found = client.get("/tables/1?webcams").text, webcams.plugged_in()
    assert len({webcam.label for webcam in found.values() if webcam.label in page}) == 3
    plugged[:] = BUILT_IN, BRIO
    for address, grey in ((f"/webcams/2.jpg?source={found[2].source}", 10), ("/webcams/1.jpg", 20)):
        preview = cv2.imdecode(np.frombuffer(client.get(address).data, np.uint8), 1)
        assert (preview.shape, preview[0, 0, 0]) == ((270, 480, 3), grey)
    assert client.get("/webcams/2.jpg").status_code == 204
    assert client.get("/webcams/0.jpg?source=a.mp4").status_code == 404


def test_two_of_one_model_stay_with_their_tables(plugged, tables, client):
    plugged[:] = BUILT_IN, BRIO, OTHER_BRIO
    grey_at = tables("1", "2")
    plugged.reverse()
    assert (grey_at(1), grey_at(2)) == (20, 30)
    assert "Brio (" in client.get("/tables/1").text


@pytest.mark.parametrize("twin", ["spare", "chosen later", "none"])
def test_a_webcam_that_is_gone_is_reported_and_not_replaced(plugged, tables, client, club, twin):
    plugged[:] = [BRIO, OTHER_BRIO, BUILT_IN] if twin == "spare" else [BRIO, BUILT_IN]
    grey_at = tables("0", "")
    if twin == "chosen later":
        plugged[0] = OTHER_BRIO
        club.tables.change(2, camera=webcams.pinned("0"))
    else:
        del plugged[0]
    client.get("/tables/1")
    club.cameras.end_checks()
    cause = "is not plugged in" if twin == "none" else "is not in its socket"
    assert cause in client.get("/tables/1").text
    plugged.append(BRIO)
    assert grey_at(1) == 20


def test_the_only_one_of_its_name_is_followed_to_another_socket(plugged, tables, client, club):
    plugged[:] = BUILT_IN, BRIO
    tables("1")
    client.post("/", data={"game": "thunee", "table": "1"})
    plugged[:] = BRIO_MOVED, BUILT_IN
    assert not club.cameras.is_working(1)
    club.cameras.end_checks()
    assert grey_from(club.cameras.of(1).source) == 20


def test_a_stored_number_works_and_then_keeps_to_its_webcam(plugged, tables, club):
    grey_at = tables("", "")
    club.tables.change(1, camera="1")
    club.tables.change(2, camera="2")
    plugged[:] = BUILT_IN, BRIO
    assert grey_at(1) == 20
    plugged.insert(0, ("Another", "right", 40))
    assert grey_at(1) == 20
    assert club.cameras.check(2) is None  # its number has become the first table's webcam


def test_a_webcam_is_one_tables_however_it_is_written(plugged, tables, club):
    plugged[:] = [BRIO]
    tables("0", "webcam:Brio")
    assert [bool(table.camera) for table in club.tables.all().values()] == [False, True]


def test_a_name_that_two_webcams_have_is_refused_with_the_choices(plugged):
    plugged[:] = BRIO, OTHER_BRIO
    with pytest.raises(SourceError, match="several webcams") as refusal:
        grey_from("webcam:Brio")
    assert [grey_from(choice) for choice in str(refusal.value).split("'")[1::2]] == [20, 30]


def test_on_linux_the_socket_is_the_usb_port(plugged, tmp_path, monkeypatch):
    def found_as(node, port):
        (tmp_path / node).mkdir()
        (tmp_path / node / "device").symlink_to(tmp_path / "0000:00:14.0" / port)
        (tmp_path / node / "index").write_text("0\n")
        plugged[:] = [("Brio", f"/dev/{node}", 20)]
        return webcams.plugged_in()[0]

    monkeypatch.setattr(webcams, "_LINUX_DEVICES", tmp_path)
    first = found_as("video0", "usb1/1-2/1-2:1.0")
    assert found_as("video2", "usb3/3-2/3-2:1.0") == first
    assert found_as("video4", "usb1/1-3/1-3:1.0") != first


@pytest.mark.parametrize("page", ["/", "/packs"])
def test_a_refused_form_does_not_show_a_cameras_password(client, page):
    answer = client.post(page, data={"game": "thunee", "camera": "rstp://admin:Zq#Xj@10.0.0.2"})
    assert answer.status_code == 400 and "there is no" in answer.text.lower()
    assert "Zq" not in answer.text and "Xj" not in answer.text
