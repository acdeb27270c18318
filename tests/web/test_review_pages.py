"""Uploading a match and replaying it, in Chromium."""

from random import Random

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect
from test_desk_pages import A_WHILE, cards_at

from referee.entries import Role
from referee.events import Verb
from referee_vision.simulator.film import save_video
from support.brief_video import as_filmed, small_film
from support.helpers import record_text
from support.players import play_deal, record_of
from support.thunee_deals import COUNT, lines


def upload(page, path):
    page.set_input_files("[name=file]", path)
    page.get_by_role("button", name="Upload it").click()
    page.wait_for_url("**/deals")


@pytest.mark.long
def test_an_uploaded_video_is_replayed_with_the_video_at_its_costliest_card(
    visit, serve, tmp_path, detector
):
    text = record_text(f"deal N; {lines(COUNT)}", "thunee")
    save_video(small_film(text), tmp_path / "a.mp4")
    server = serve()
    page = visit(f"{server.address}/upload", role=Role.PLAYER, name="Asha")
    page.get_by_label("Thunee", exact=True).check()
    upload(page, tmp_path / "a.mp4")
    expect(page.locator("#reading")).to_contain_text("This video is readable.", timeout=A_WHILE)
    expect(page.locator("#reading progress")).to_have_count(0, timeout=A_WHILE)
    page.get_by_role("link", name="Enter its contract").last.click()
    expect(page.locator(".beside video")).to_be_visible()
    page.get_by_role("link", name="Score", exact=True).click()
    expect(page.locator("[data-side=NS] output")).to_have_text("1")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator("#costliest")).to_be_enabled(timeout=A_WHILE)
    page.get_by_role("button", name="Costliest card").click()
    expect(page.locator("#told .cost")).to_contain_text("was best")

    found = page.request.get(f"{server.address}/matches/1/replay.json").json()["deals"][0]
    costs = [play["cost"] or 0 for play in found["analysis"]["plays"]]
    place, card = costs.index(max(costs)), page.locator(".latest").get_attribute("data-card")
    assert page.url.endswith(f"#deal-1-play-{place + 1}")
    assert card == found["plays"][place]["card"]
    true_plays = [event for event in as_filmed(text).deals[0] if event.verb is Verb.PLAY]
    assert [play["card"] for play in found["plays"]] == [str(play.card) for play in true_plays]
    true_time = true_plays[place].at
    film = page.locator("#film")
    page.wait_for_function("() => film.readyState > 1 && !film.seeking && sought !== null")
    now, start = film.evaluate("film => film.currentTime"), float(film.get_attribute("data-start"))
    assert start + now == pytest.approx(true_time + 0.3, abs=0.5)
    assert card in cards_at(film, now, detector)
    assert card not in cards_at(film, now - 1.2, detector)

    film.evaluate("film => { film.muted = true; film.play() }")  # and the cards follow the video
    page.wait_for_url(f"**/replay#deal-1-play-{place + 2}")
    assert visit(f"{server.address}/library").locator(".matches a").count() == 0


@pytest.fixture
def match(tmp_path):
    rng = Random(7)
    deals = [play_deal(rng, "NWSE", seat) for seat in "NW"]
    names = f"player N =1+1\nplayer S </script><img src=x>\nplayer W {'W' * 60}\n"
    (tmp_path / "a.record").write_text(record_of("NWSE", deals) + names)
    return tmp_path / "a.record"


def test_the_saved_page_replays_with_the_service_stopped(visit, serve, match, browser, tmp_path):
    server = serve()
    page = visit(f"{server.address}/upload")
    upload(page, match)
    page.get_by_role("link", name="Replay deal 1").click()
    with page.expect_download(timeout=A_WHILE) as download:
        page.get_by_role("link", name="Replay for offline").click()
    download.value.save_as(tmp_path / "saved.html")
    page.close()
    server.stop()

    page, asked = browser.new_page(viewport={"width": 360, "height": 780}), []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", asked.append)
    page.goto((tmp_path / "saved.html").as_uri() + "#deal-2-play-3")
    expect(page.locator("h1")).to_contain_text("=1+1 & </script><img src=x>")
    for key, in_hand in (("ArrowRight", 28), ("End", 0), ("Home", 32)):
        page.keyboard.press(key)
        expect(page.locator(".hand [data-card]")).to_have_count(in_hand)
    page.mouse.move(300, 250)
    page.mouse.down()
    page.mouse.move(100, 250)
    page.mouse.up()
    expect(page.locator(".middle .face")).to_have_count(1)
    page.get_by_role("button", name="Costliest card").click()
    best = page.locator(".face.best").get_attribute("data-card")
    page.get_by_role("button", name="Best play instead").click()
    expect(page.locator(".supposed .latest")).to_have_attribute("data-card", best)
    page.keyboard.press("End")
    expect(page.locator(".hand .face")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert (len(asked), page.locator("img").count()) == (1, 0)
    page.close()


def test_an_open_replay_follows_a_correction(visit, serve, import_record, match):
    server = serve()
    import_record(match.read_text())
    page = visit(f"{server.address}/matches/1/replay#deal-1-play-1", "tv", role=None)
    expect(page.locator("#costliest")).to_be_enabled(timeout=A_WHILE)
    expect(page.locator("#summary")).not_to_contain_text("not known")
    for seat in "NS":
        server.client(Role.DIRECTOR)("/matches/1/deals/1", do="card ?", trick=8, seat=seat)
    expect(page.locator(".hand .unknown")).to_have_count(2)
    expect(page.locator("#summary")).to_contain_text("in trick 8 is not known", timeout=A_WHILE)
    page = visit(server.address)
    for path in ("/library", "/players", "/players/1", "/upload"):
        page.goto(server.address + path)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        assert page.locator("img").count() == 0


def test_what_is_not_a_video_or_is_too_large_is_refused_before_it_is_sent(visit, serve, tmp_path):
    cv2.imwrite(str(tmp_path / "photo.png"), np.zeros((9, 9, 3), np.uint8))
    with (tmp_path / "long.mp4").open("wb") as file:
        file.write(b"\0\0\0\x18ftypmp42")
        file.truncate(4_000_000_001)  # sparse
    page = visit(f"{serve().address}/upload")
    for name, cause in (("photo.png", "neither a video nor"), ("long.mp4", "4 GB")):
        page.set_input_files("[name=file]", tmp_path / name)
        expect(page.locator("#problem")).to_contain_text(cause)
