"""The field reports on capture and serving that need the real service."""

import os
import signal
import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.kills import kill_at_random
from referee import parse_record
from referee.cards import Card
from referee.entries import Entry, Role
from referee.observations import Observation, Seen
from referee.store.log import Log, new_id
from referee.store.settings import Settings, VideoPolicy
from referee_web.server import Server as RunningServer
from referee_web.service.running import Running
from support.brief_video import BRIEF_DEAL
from support.helpers import SHORT_DEAL, eventually
from support.streams import mjpeg_camera

posix = pytest.mark.skipif(os.name != "posix", reason="kills a process group")
BAIZE = np.full((360, 640, 3), 80, np.uint8)


@pytest.mark.long
def test_a_stream_that_is_silent_or_stops_is_lost_and_retried_and_leaves_a_gap(visit, serve):
    picture, server = [None], serve()
    ask = server.client(Role.DIRECTOR)

    def gaps():  # a busy machine rightly marks more, where it dropped frames
        return ask("/matches/1/history").count(b"watching from here")

    with mjpeg_camera(lambda: picture[-1]) as address:
        picture.append(BAIZE)
        ask("/", game="twenty-nine", dealer="N", camera=address)
        desk, phone = visit(f"{server.address}/desk"), visit(f"{server.address}/matches/1/table")
        expect(phone.locator("#health")).to_have_text("Camera on")
        time.sleep(1)
        picture.append(None)
        expect(phone.locator("#health")).to_have_text("Camera lost", timeout=5000)
        expect(desk.locator(".waiting")).to_contain_text("Camera lost")
        before = gaps()
        phone.locator("#play").get_by_role("button", name="9 of hearts").click()
        eventually(lambda: server.match()["deals"][0]["tricks"])
        time.sleep(2)  # by now it has connected again, to a stream that accepts and says nothing
        assert gaps() == before > 0
        picture.pop()
        expect(phone.locator("#health")).to_have_text("Camera on")
        expect(desk.locator(".waiting")).to_have_count(0)
        eventually(lambda: b"A gap: nothing was recorded" in ask("/matches/1/video"))
        eventually(lambda: gaps() > before)


@posix
@pytest.mark.long
def test_a_killed_service_loses_no_event_and_at_most_two_seconds_of_video(tmp_path):
    lost = kill_at_random(tmp_path, kills=3, record=parse_record(BRIEF_DEAL))
    assert lost["acknowledged"] > 10
    assert (lost["events lost"], lost["gaps not in the log"], lost["altered"]) == (0, 0, {})
    assert lost["most video lost"] <= 2
    assert lost["gaps shown"] >= lost["breaks in the video"] >= 2


def test_a_full_disk_stops_video_and_not_scoring_and_says_so(serve):
    server = serve()
    with Log(server.db) as log:
        Settings(log).set_video_policy(VideoPolicy(free_gigabytes=99_999))
    ask = server.client(Role.DIRECTOR)
    with mjpeg_camera(lambda: BAIZE) as address:
        ask("/", game="twenty-nine", dealer="N", camera=address)
        eventually(lambda: b"The disk is full, so video has stopped" in ask("/desk"))
        assert b"Camera on, no video" in ask("/matches/1")
        ask("/matches/1/table", say="W contract 17", deal=1)
    assert server.match()["deals"][0]["bid"] == 17
    assert not list(server.db.parent.glob("m.db.video/1/*"))


def threads_of(server):
    return len(list(Path(f"/proc/{server.process.pid}/task").iterdir()))


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="counts threads in /proc")
def test_thirty_scoreboards_do_not_hold_up_a_correction_and_leave_no_threads(serve, import_record):
    server = serve()
    import_record(SHORT_DEAL)
    ask, watching = server.client(Role.DIRECTOR), threading.Barrier(31, timeout=60)
    before = threads_of(server)

    def scoreboard(_):
        connection, version = HTTPConnection(urlsplit(server.address).netloc, timeout=60), ""
        for _ in range(600):
            connection.request("GET", f"/matches/1?since={version}")
            if page := connection.getresponse().read().decode():
                if 'data-card="10H"' in page:
                    connection.close()
                    return True
                first, version = not version, page.split('data-version="')[1][:8]
                if first:
                    watching.wait()
            time.sleep(0.1)
        return False

    with ThreadPoolExecutor(30) as pool:
        shown = pool.map(scoreboard, range(30))
        watching.wait()
        ask("/matches/1/deals/1", do="card 10H", trick=3, seat="N")
        assert list(shown) == [True] * 30
    assert threads_of(server) <= before


def test_silent_clients_on_the_tls_port_keep_no_page_from_loading(serve, visit):
    server = serve()
    port, trust = urlsplit(server.other_address).port, ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.load_verify_locations(f"{server.db}.pem")
    with ExitStack() as stack:
        # More of them than the server has threads.
        silent = [
            stack.enter_context(socket.create_connection(("127.0.0.1", port))) for _ in range(40)
        ]
        connection = HTTPSConnection("127.0.0.1", port, context=trust, timeout=60)
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200
        connection.close()
        silent[0].setblocking(False)
        with pytest.raises(BlockingIOError):  # so it was not waited out
            silent[0].recv(1)
        expect(visit(f"{server.other_address}/desk").locator("h1")).to_have_text(
            "Nothing is waiting"
        )


def test_a_request_that_is_too_large_is_answered_without_being_read(serve):
    server = serve()
    huge_form = {"Content-Length": 8 * 10**9, "Content-Type": "application/x-www-form-urlencoded"}
    for path, headers, status in (
        ("/sign-in", {}, 413),
        ("/upload", {}, 403),
        ("/api/station", {}, 403),
        ("/", {"Cookie": "a" * 70_000}, 413),
    ):
        with closing(server.connection()) as connection:
            connection.request("POST", path, headers=huge_form | headers)
            assert connection.getresponse().status == status, path


def test_the_camera_may_write_between_the_directors_read_and_write(client, club):
    client.post("/", data={"game": "twenty-nine", "dealer": "N"})
    client.post("/matches/1/table", data={"say": "E play 9H", "deal": 1, "trick": 1})
    seen = client.get("/matches/1/deals/1/tricks/1/E").text.split('name="seen" value="')[1][0]
    landed = Observation(Seen.LANDED, 5, {Card.parse("8H"): 0.999}, {"N": 1})
    club.matches.add(1, Entry(new_id(), landed))
    form = {"do": "card JH", "trick": 1, "seat": "E", "seen": seen}
    assert client.post("/matches/1/deals/1", data=form).status_code == 303
    with club.log.reading() as db:
        rows = db.execute("select author, card from events where position > 3 order by position")
        assert rows.fetchall() == [("camera", "8H"), ("director", "JH")]


@pytest.mark.skipif(os.name != "posix", reason="it sends itself a POSIX signal")
def test_a_request_to_terminate_never_interrupts_the_listener(tmp_path):
    stopped, interrupted = threading.Event(), []

    def serve():
        try:
            os.kill(os.getpid(), signal.SIGTERM)
            stopped.wait(30)
        except KeyboardInterrupt:
            interrupted.append(True)

    before = signal.getsignal(signal.SIGTERM)
    try:
        port = SimpleNamespace(serve=serve, stop=stopped.set, host="127.0.0.1", port=0)
        RunningServer(db := tmp_path / "m.db", None, Running(db), port, port).run()
    finally:
        signal.signal(signal.SIGTERM, before)
    assert (stopped.is_set(), interrupted) == (True, [])
