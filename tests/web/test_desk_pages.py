"""The director's phone, in Chromium."""

import base64
import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from referee.entries import Role
from support.helpers import SHORT_DEAL, eventually
from support.pages import fits_every_screen, go
from support.servers import PASSPHRASE

A_WHILE = 180_000  # milliseconds
SHOWN = """async (video, time) => {
  video.pause();
  video.currentTime = time;
  await new Promise((done) => video.addEventListener("seeked", done, {once: true}));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
  canvas.getContext("2d").drawImage(video, 0, 0);
  return canvas.toDataURL("image/png").split(",")[1];
}"""


def cards_at(video, time, detector):
    """What the browser really shows at that point, as the card reader sees it."""
    png = np.frombuffer(base64.b64decode(video.evaluate(SHOWN, time)), np.uint8)
    indices = detector.spot(cv2.imdecode(png, cv2.IMREAD_COLOR), 1).indices
    return {str(index.card) for index in indices if index.genuine > 0.5}


def plays_on(video):
    def frames():
        return video.evaluate("video => video.getVideoPlaybackQuality().totalVideoFrames")

    before = frames()
    return eventually(lambda: frames() > before + 10 and not video.evaluate("v => v.paused"))


def test_from_the_queue_to_an_upheld_revoke_in_three_taps(visit, serve, short_video, detector, run):
    server = serve(first_start=True)
    phone = visit(server.address, role=None)
    for field in ("passphrase", "again"):
        phone.fill(f"[name={field}]", PASSPHRASE)
    phone.get_by_label("Your name").fill("Meera")
    phone.get_by_role("button", name="Set it").click()
    phone.get_by_label("A director rules").check()
    phone.fill("[name=camera]", str(short_video))
    go(phone, "Start the match")
    server.client(Role.TABLE, "1")("/matches/1/table", say="W contract 17", deal=1)
    phone.get_by_role("link", name="Desk").click()
    expect(phone.locator(".waiting")).to_contain_text("Revoke", timeout=A_WHILE)

    # While the match is running, it is backed up, and restored to itself and elsewhere.
    assert run("backup", "stick", "--db", "m.db").returncode == 0
    assert "Nothing" in run("restore", "stick", "--db", "m.db").stdout
    assert run("restore", "stick", "--db", "copy.db").returncode == 0
    assert "S play KH" in run("export", 1, "--db", "copy.db").stdout
    assert run("verify", "--db", "copy.db").returncode == 0

    phone.locator(".waiting a").click()  # one
    expect(phone.locator(".rule")).to_contain_text("must play that suit")
    for exhibit, card in zip(phone.locator(".exhibit").all(), ("7C", "KH"), strict=True):
        clip, video = exhibit.locator(".clip"), exhibit.locator("video")
        assert plays_on(video)
        assert exhibit.locator("img").evaluate("image => image.naturalWidth")
        moment = float(clip.get_attribute("data-at")) - float(clip.get_attribute("data-start"))
        assert card not in cards_at(video, moment - 0.8, detector)
        assert card in cards_at(video, moment + 0.6, detector)
    phone.get_by_text("Uphold").first.click()  # two
    phone.get_by_role("button", name="The video shows it").click()  # three
    expect(phone.locator(".finding")).to_contain_text("upheld")
    expect(phone.locator(".verdicts")).to_contain_text("Meera (director)")
    assert "uphold revoke S 1 The video shows it" in run("export", 1, "--db", "m.db").stdout

    video = phone.locator(".exhibit video").first
    assert plays_on(video)
    cards_at(video, 1.03, detector)
    for button, time in (("A frame on", 1.1), ("A frame on", 1.167), ("A frame back", 1.1)):
        phone.get_by_label(button).first.click()
        assert video.evaluate("video => video.currentTime") == pytest.approx(time, abs=0.04)

    eventually(lambda: list(server.db.parent.glob("m.db.video/1/*.mp4")))
    phone.goto(f"{server.address}/matches/1/video")
    whole = phone.locator("video")
    whole.evaluate("video => { video.muted = true; return video.play() }")
    assert plays_on(whole)
    assert {"AH", "KH"} < cards_at(whole, 26.4, detector)
    assert "9H" in cards_at(whole, 9, detector)

    assert run("verify", "--db", "m.db").returncode == 0
    next(server.db.parent.glob("m.db.video/1/*.mp4")).write_bytes(b"")
    assert run("verify", "--db", "m.db").stdout.startswith("match 1 was altered")


@pytest.fixture
def imported(serve, import_record):
    names = f"player S <img src=x onerror=alert(1)>\nplayer N {'W' * 60}\nplayer W আশা রহমান\n"
    import_record(f"{SHORT_DEAL}{names}deal W\nN contract 20\nN play JH")
    return serve()


def test_a_card_is_corrected_in_two_taps_and_a_second_phone_gets_a_conflict(visit, imported):
    first, second = (visit(f"{imported.address}/matches/1/deals/1") for _ in range(2))
    board = visit(f"{imported.address}/matches/1", "tv", role=None)
    expect(board.locator(".finding")).to_have_count(1)
    for phone in (first, second):
        phone.get_by_label("7 of clubs, trick 1").click()
    first.get_by_role("button", name="10 of hearts").dblclick()
    expect(board.locator(".finding")).to_have_count(0)
    second.locator(".guesses button").first.click()
    expect(second.locator(".mistake")).to_contain_text("The director changed this first")
    second.reload()
    expect(second.locator("h1")).to_contain_text("played 10♥")
    with closing(sqlite3.connect(imported.db)) as db:
        assert db.execute("select count(*) from events where author = 'director'").fetchone() == (
            1,
        )


def test_names_stay_text_and_no_page_of_the_desk_is_too_wide(visit, imported):
    page = visit(f"{imported.address}/club")
    page.get_by_label("The player's name").fill("<img src=x>")
    go(page, "Add a player")
    link = page.locator("#link").inner_text()
    code = np.frombuffer(page.locator("svg.segno").screenshot(), np.uint8)
    assert cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imdecode(code, 0))[0] == link
    deal = ["", "/hands", "/report", "/tricks/1", "/tricks/1/S", "/findings/revoke/S/1"]
    match = ["/deals", "/sheet", "/history", "/video", *(f"/deals/1{path}" for path in deal)]
    paths = ["/desk", "/club", "/sign-in", *(f"/matches/1{path}" for path in match)]
    for address in [imported.address + path for path in paths]:
        assert page.goto(address).ok
        assert fits_every_screen(page), address
        assert page.locator("img").count() == 0
