"""The main job, from a file, a stream and the demo.

A phone, a station and an upload are in the test files of their own pages.
"""

import threading
import time

import cv2
import pytest
from playwright.sync_api import expect
from test_pages import A_WHILE, start

from referee import read_record
from referee.entries import Role
from referee_vision.video.sources import frames_of
from referee_web.service.demo import RECORD
from support.brief_video import BRIEF_DEAL, BRIEF_PLAYS, BRIEF_REVOKE
from support.helpers import eventually, findings, plays
from support.pages import contract, press, score
from support.servers import cards_on
from support.streams import mjpeg_stream, refusing_port

# `referee`, with another record for its demo to film.
DEMO_OF = """
import pathlib, referee.cli, referee_web.service.demo as demo
demo.RECORD = pathlib.Path("a.record").resolve()
referee.cli.main()
"""
# It is over at once, as North takes the first trick of West's Thunee.
CAUGHT_THUNEE = "deal N\nW thunee\nW play 9S\nS play QS\nE play 10S\nN play JS\n"


def test_a_video_file_moves_the_scoreboard_and_goes_on_after_a_kill(visit, serve, brief_video):
    with refusing_port() as port:
        pass
    server = serve(port=port)
    board, phone = start(visit, server, brief_video)
    contract(phone, "Bikram", 17)
    expect(board.locator("#card-N svg")).to_have_attribute("data-card", "8H", timeout=A_WHILE)
    expect(board.locator("#picture img")).to_be_visible()
    server.process.kill()
    expect(board.locator("#offline")).to_be_visible()
    server = serve(port=port)
    expect(board.locator("#health")).to_have_text("Video ended", timeout=A_WHILE)
    expect(board.locator(".finding")).to_have_count(0)
    phone.get_by_text("End the deal early").click()
    press(phone, "Cards thrown in: next deal")
    expect(board.locator(".finding")).to_contain_text("Chitra played 7♣ on a heart lead")
    expect(score(board, "EW")).to_have_text("+1")
    deal = server.match()["deals"][0]
    assert (plays(deal), findings(deal)) == (BRIEF_PLAYS, BRIEF_REVOKE)
    assert board.evaluate("window.neverReloaded")


@pytest.mark.long
def test_a_network_stream_moves_the_scoreboard_of_the_match_that_is_at_its_table(
    serve, brief_video
):
    jpegs = [
        cv2.imencode(".jpg", frame.picture)[1].tobytes() for frame in frames_of(str(brief_video))
    ]
    playing = threading.Event()

    def stream():
        """The empty table, and then the deal, a little slowly in case this machine is busy."""
        while not playing.wait(0.1):
            yield jpegs[0]
        for jpeg in jpegs:
            time.sleep(0.1)
            yield jpeg

    server = serve()
    director, spectator = server.client(Role.DIRECTOR), server.client()
    with mjpeg_stream(stream) as port:
        director("/", game="twenty-nine", table="1")
        director("/", game="twenty-nine", table="2", dealer="N", camera=f"http://127.0.0.1:{port}/")
        director("/", game="twenty-nine", table="3")
        director("/matches/2/table", say="W contract 17", deal=1)
        eventually(lambda: b"Camera on" in spectator("/matches/2"))
        playing.set()
        eventually(lambda: "KH" in cards_on(spectator("/matches/2").decode()))
    director("/matches/2/table", say="S concede", deal=1)
    assert plays(server.match(2)["deals"][0]) == BRIEF_PLAYS
    assert server.match(2)["score"] == {"NS": 0, "EW": 1}
    assert [server.match(id_)["deals"] for id_ in (1, 3)] == [[], []]


@pytest.mark.long
def test_the_demo_catches_a_revoke_with_nothing_tapped_in(serve, tmp_path):
    (tmp_path / "a.record").write_text(f"{BRIEF_DEAL}player W Bikram\nplayer S Chitra")
    demo = serve("demo", "--no-browser", program=("-c", DEMO_OF))
    eventually(lambda: "KH" in cards_on(demo.client()("/matches/1").decode()))
    deal = demo.match()["deals"][0]
    assert (deal["bidder"], deal["bid"], deal["findings"]) == ("W", 17, [])
    assert "Chitra played 7♣" in demo.client(Role.DIRECTOR)("/desk").decode()


@pytest.mark.long
def test_the_demo_runs_a_tournament_to_its_winner(serve, tmp_path):
    (tmp_path / "a.record").write_text(f"game thunee\n{CAUGHT_THUNEE * 2}")
    demo = serve("demo", "--no-browser", "--tables", 1, program=("-c", DEMO_OF))
    eventually(lambda: b"Won by <bdi>Kingfishers" in demo.client()("/hall"))
    assert demo.process.stdout.readline() == "The Kingfishers have won.\n"
    assert demo.match()["players"] == {"N": "Asha", "S": "Bilal", "E": "Chitra", "W": "Dev"}


def test_the_demos_own_record_has_one_offence_and_it_is_chitras():
    first, *others = read_record(RECORD).judge().to_json()["deals"]
    assert findings(first) == [("revoke", "S", 3)]
    assert [(deal["status"], deal["findings"]) for deal in others] == [("scored", [])] * 3


@pytest.mark.long(reason="the demo's own first deal is played at its real pace, for over a minute")
def test_the_demo_catches_its_own_revoke(visit, serve):
    board = visit(serve("demo", "--no-browser").address + "/matches/1", "tv")
    expect(board.locator(".finding")).to_contain_text("Chitra played 9♣", timeout=A_WHILE)
    expect(score(board, "EW")).to_have_text("+2")
    expect(board.locator(".question")).to_have_count(0)


@pytest.mark.long(reason="a whole deal of ../shared is played at its real pace")
def test_a_staged_video_as_the_camera_moves_the_scoreboard_by_itself(visit, serve, shared):
    board, phone = start(visit, serve(), shared / "videos/tidy-29-offences.mp4")
    contract(phone, "Bikram", 16)
    expect(board.locator("#card-S svg")).to_have_attribute("data-card", "QC", timeout=A_WHILE)
    expect(board.locator("#picture img")).to_be_visible()
    expect(board.locator("#trump svg")).to_have_attribute("aria-label", "diamonds", timeout=A_WHILE)
    expect(score(board, "EW")).to_have_text("0")
    revoke = "Dev played A♥ on a club lead in trick 1, then played J♣ in trick 5."
    expect(board.locator(".finding")).to_contain_text(revoke, timeout=A_WHILE)
    expect(score(board, "EW")).to_have_text("−1")
    expect(board.locator(".deal .points")).to_have_text("13 – 15")
    assert board.evaluate("window.neverReloaded")
