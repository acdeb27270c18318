"""A phone as the camera: Chromium, with a video in place of its lens."""

import json
import struct
import time
from itertools import takewhile
from math import inf

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from referee.entries import Role
from referee.match.match import Match
from referee.observations import Observation, Seen
from referee.store.log import Log
from referee_vision.video.sources import frames_of
from referee_web.app import create_app
from referee_web.service.network import Listening
from support.awkward_videos import encoded
from support.brief_video import BRIEF_PLAYS, BRIEF_REVOKE
from support.helpers import assert_holds, eventually, findings, plays
from support.servers import cards_on

A_WHILE = 180_000  # milliseconds


@pytest.fixture
def phone(launch, serve, tmp_path):
    """Scans table 1's code for a camera. Chromium plays JPEGs at 30 a second, over and over."""
    browsers = []

    def phone(game, video, start, end):
        with (tmp_path / "lens.mjpeg").open("wb") as lens:
            written = -60  # two seconds to settle
            for frame in takewhile(lambda frame: frame.at < end, frames_of(str(video), start)):
                jpeg = cv2.imencode(".jpg", frame.picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1]
                while written <= (frame.at - start) * 30:
                    written += bool(lens.write(jpeg))
            lens.write(jpeg.tobytes() * 600)
        server = serve()
        director = server.client(Role.DIRECTOR)
        director("/", game=game, table="1")
        link = director("/tables/1").decode().split('id="link">')[1].split("<")[0]
        assert link.startswith("https://")
        fakes = ["ui-for-media-stream", "device-for-media-stream"]
        flags = [
            *(f"--use-fake-{f}" for f in fakes),
            f"--use-file-for-fake-video-capture={lens.name}",
        ]
        browsers.append(launch(args=flags))
        page = browsers[-1].new_page(
            viewport={"width": 360, "height": 780}, ignore_https_errors=True
        )
        page.goto(link)
        page.get_by_role("button", name="Use this phone as the camera").click()
        expect(page.locator("#state")).to_contain_text("Watching")
        return server, page

    yield phone
    for browser in browsers:
        browser.close()


def gaps(server):
    with Log(server.db, create=False) as log:
        seen = (e.body for e in Match(log, 1).entries if isinstance(e.body, Observation))
        return sum(one.kind is Seen.GAP for one in seen)


def drop_the_wifi(server, page):
    page.context.set_offline(True)
    expect(page.locator("#state")).to_contain_text("Offline")
    eventually(lambda: b"the phone is not sending" in server.client(Role.DIRECTOR)("/desk"))
    page.wait_for_timeout(2000)
    page.context.set_offline(False)


def test_a_phone_moves_the_scoreboard_and_misses_no_card_in_a_wifi_drop(phone, brief_video):
    server, page = phone("twenty-nine", brief_video, 0, inf)
    table = server.client(Role.TABLE, "1")
    for say in ("deal N", "W contract 17"):
        table("/matches/1/table", say=say, deal=1)
    eventually(lambda: server.match()["deals"][0]["tricks"])
    drop_the_wifi(server, page)
    eventually(lambda: "KH" in cards_on(server.client()("/matches/1").decode()))
    table("/matches/1/table", say="S concede", deal=1)
    deal = server.match()["deals"][0]
    assert (plays(deal), findings(deal), deal["questions"]) == (BRIEF_PLAYS, BRIEF_REVOKE, [])
    assert gaps(server) == 1  # where it began
    page.close()


@pytest.mark.long(reason="a whole deal of ../shared is played at its real pace")
def test_a_phone_gets_a_perfect_loose_deal_through_a_wifi_drop(phone, shared):
    video = shared / "videos/loose-thunee-720p.mp4"
    true = json.loads(video.with_suffix(".json").read_text("utf-8"))["deals"][0]
    times = [play.pop("at") for trick in true["tricks"] for play in trick["plays"]]
    server, page = phone("thunee", video, times[0] - 3, times[-1] + 4)
    table = server.client(Role.TABLE, "1")
    for say, trick in (("deal W", 0), ("W contract 30", 0), ("N jodhi 50", 1)):
        table("/matches/1/table", say=say, deal=1, trick=trick)
    eventually(lambda: len(server.match()["deals"][0]["tricks"]) > 1)
    drop_the_wifi(server, page)
    eventually(lambda: server.match()["deals"][0]["tricks"][0]["plays"], 120)
    assert_holds(true | {"questions": []}, server.match()["deals"][0])
    assert gaps(server) == 1  # where it began
    page.close()


@pytest.mark.long
def test_a_phone_that_sleeps_or_takes_a_call_resumes_by_itself(phone, short_video, visit):
    server, page = phone("twenty-nine", short_video, 11.6, 11.7)
    expect(page.locator("#advice")).to_have_text("The picture is good.", timeout=A_WHILE)
    page.wait_for_timeout(2500)
    tables = visit(f"{server.address}/tables")
    expect(tables.locator(".camera-row")).to_contain_text("Battery 100%")
    page.evaluate("performance.clearResourceTimings()")
    page.wait_for_timeout(3000)  # with no motion, a picture a second
    assert 1 <= page.evaluate("performance.getEntriesByType('resource').length") <= 6
    debugger = page.context.new_cdp_session(page)
    page.evaluate("track().stop()")  # as a call does
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    expect(tables.locator(".camera-row")).to_contain_text("The phone is not sending")
    debugger.send("Debugger.resume")
    expect(tables.locator(".camera-row")).to_contain_text("Lag under 1 s")
    eventually(lambda: gaps(server) == 2)

    set_up = visit(f"{server.address}/tables/1", "tv")
    set_up.locator("[data-handle=N]").drag_to(set_up.locator("[data-handle=edge]"))
    set_up.locator("[data-handle=centre]").press("ArrowLeft")
    set_up.get_by_role("button", name="Keep these places").click()
    placing = json.loads(
        set_up.locator(".placing[data-placing*=seats]").get_attribute("data-placing")
    )
    assert (placing["centre"], placing["seats"]["N"]) == (
        [0.49, 0.5],
        pytest.approx([0.64, 0.5], abs=0.01),
    )

    table = server.client(Role.TABLE, "1")
    table("/matches/1/manage", do="abandoned", why="Out of time")
    table("/", game="thunee")  # the table's next match has its camera
    eventually(lambda: b"Camera on" in server.client()("/matches/2"))
    assert b"No camera" in server.client()("/matches/1")


def test_the_phones_screen_is_covered_when_told_and_it_goes_on_filming(phone, tmp_path):
    def cover(route):
        sizes.append(len(route.request.post_data_buffer or b""))
        told = {"now": time.time(), "taken": True, "wanted": True, "match": True, "advice": []}
        route.fulfill(json=told | {"covered": True})

    (tmp_path / "lens.mp4").write_bytes(encoded(range(5), "mp4"))
    sizes, (_, page) = [], phone("thunee", tmp_path / "lens.mp4", 0, 1)
    expect(page.locator("video")).to_have_css("opacity", "1")
    page.route("**/phone?*", cover)
    expect(page.locator("video")).to_have_css("opacity", "0")
    expect(page.get_by_text("The picture is hidden")).to_be_visible()
    sizes.clear()
    eventually(lambda: page.wait_for_timeout(100) or len([*filter(None, sizes)]) > 1)
    page.close()


def test_over_plain_http_the_page_explains_and_links_to_https(club):
    client = create_app(club, Listening("0.0.0.0", 80, 8429)).test_client()
    hall = {"base_url": "http://192.0.2.7"}
    client.get(f"/join/{club.passes.for_table_named('1').key}", **hall)
    page = client.get("/tables/1/phone", **hall).text
    assert 'href="https://192.0.2.7:8429/tables/1/phone"' in page and "phone.js" not in page


def test_a_players_phone_cannot_take_over_a_working_camera_where_a_director_rules(
    holding, client, club
):
    def send(phone, session, batch=None):
        jpeg = cv2.imencode(".jpg", np.zeros((90, 160, 3), np.uint8))[1].tobytes()
        batch = batch or struct.pack(">dI", time.time(), len(jpeg)) + jpeg
        return phone.post(f"/tables/1/phone?session={session}&battery=9", data=batch).status_code

    client.post("/", data={"game": "thunee", "table": "1", "directed": "on"})
    first, second = holding(Role.TABLE, "1"), holding(Role.TABLE, "1")
    first.post("/tables/1/phone/start?session=a")
    eventually(lambda: send(first, "a") == 200 and "battery is at 9%" in client.get("/desk").text)
    assert second.post("/tables/1/phone/start?session=b").status_code == 409
    assert (send(second, "b"), send(first, "a", b"no picture")) == (409, 400)
    assert client.post("/tables/1/phone/start?session=c").status_code == 200
    assert send(first, "a") == 409
