"""Questions with pictures, the pack check and teaching, in Chromium."""

import cv2
import pytest
from playwright.sync_api import expect

from referee import parse_record
from referee.cards import Card
from referee.games.registry import GAMES
from referee_vision.packs import taught_packs
from referee_vision.simulator.film import film, save_video
from referee_vision.simulator.room import tidy_room
from support.helpers import SHORT_DEAL, eventually
from support.spreads import in_rows, odd_room, spread
from support.streams import mjpeg_camera

A_WHILE = 180_000  # milliseconds


def is_loaded(image):
    return eventually(lambda: image.evaluate("image => image.naturalWidth"))


@pytest.mark.long
def test_a_pack_under_the_camera_is_checked_taught_and_offered_for_a_match(visit, serve):
    picture = spread(odd_room().sprites, in_rows(GAMES["thunee"]))
    page = visit(serve().address)
    page.get_by_role("link", name="Check a pack").click()
    page.get_by_role("button", name="Check the pack").click()
    expect(page.locator(".mistake")).to_have_text("Choose a camera or a photograph.")
    with mjpeg_camera(lambda: picture) as address:
        page.select_option("[name=game]", "thunee")
        page.fill("[name=camera]", address)
        page.get_by_role("button", name="Check the pack").click(timeout=A_WHILE)
        expect(page.locator("h1")).to_have_text("16 of 24 cards are read well.", timeout=A_WHILE)
    assert is_loaded(page.locator("#picture img"))
    page.fill("[name=name]", "<b>red")
    page.get_by_role("button", name="Teach this pack").click(timeout=A_WHILE)
    expect(page.locator("h1")).to_have_text("24 of 24 cards are read well.", timeout=A_WHILE)
    page.get_by_role("link", name="Start a match").click()
    expect(page.locator("[name=pack] option")).to_have_text(["An ordinary pack", "<b>red"])


def test_a_doubtful_card_is_asked_with_its_picture_and_the_answer_is_learnt(visit, serve, tmp_path):
    room, eight = tidy_room(3, size=(1024, 576)), Card("8", "H")
    room.sprites[eight] = room.sprites[Card("6", "H")]
    first_trick = parse_record(SHORT_DEAL.partition("E play JD")[0])
    save_video(film(first_trick, 3, room=room), tmp_path / "a.mp4")
    server = serve()
    page = visit(server.address)
    page.fill("[name=camera]", str(tmp_path / "a.mp4"))
    page.get_by_role("button", name="Start the match").click()
    expect(page.locator("#health")).to_have_text("Video ended", timeout=A_WHILE)
    page.get_by_role("link", name="Table", exact=True).click()
    question = page.locator(".question", has_text="Which card did North play to trick 1?")
    assert is_loaded(question.locator("img"))
    page.request.post(page.url, form={"say": "N play 8H", "deal": 1, "trick": 1})
    expect(question).to_have_count(0)

    page.get_by_role("link", name="Camera").click()
    page.get_by_text("Learn from this match's corrections").click()
    page.fill("[name=name]", "ours")
    page.get_by_role("button", name="Teach this pack").click(timeout=A_WHILE)
    assert eventually(taught_packs.names) == ["ours"]
    assert eight in {example.card for example in taught_packs.examples("ours")}


def test_a_photograph_can_be_checked_and_a_bad_one_is_refused(client, tmp_path):
    cv2.imwrite(str(tmp_path / "a.png"), spread(tidy_room(3).sprites, in_rows(GAMES["thunee"])))
    (tmp_path / "b.png").write_text("no picture")

    def check(name):
        with (tmp_path / name).open("rb") as photo:
            form = {"game": "twenty-nine", "photo": photo}
            return client.post("/packs", data=form, follow_redirects=True)

    assert "24 of 32 cards are read well" in check("a.png").text
    assert "png is not a picture" in check("b.png").text
    for gone in ("/packs/0", "/matches/1/stills/0.jpg", f"/matches/1/stills/{'0' * 64}.jpg"):
        assert client.get(gone).status_code == 404
