"""A club, a director and a player, each from the first page, by what the pages offer.

With WALK_PICTURES set to a folder, every screen on the way is saved there.
"""

import os
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from referee.entries import Role
from referee_vision.video.sources import frames_of
from support.cable import Cable
from support.helpers import eventually
from support.pages import NAMES, fits_every_screen, go, pick, press, score, tap
from support.players import play_deal, record_of
from support.servers import PASSPHRASE
from support.streams import mjpeg_camera

A_WHILE = 90_000  # milliseconds
# West asks for trumps on a heart lead, and then leads a heart.
FALSE_REQUEST = """game twenty-nine
deal N
W contract 17
E play 9H
N play 8H
W ask
reveal 3S
W play 8S
S play 7H
trick W AH KH QH JH
"""


@pytest.fixture
def look(request):
    numbers, folder = count(), os.environ.get("WALK_PICTURES")

    def look(*pages):
        for page in pages:
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
            if folder:
                walk, width = request.node.name.split("_")[2], page.viewport_size["width"]
                page.screenshot(
                    path=f"{folder}/{walk}-{width}-{next(numbers):02}.png", full_page=True
                )

    return look


@pytest.mark.long
def test_a_club_scores_its_first_evening(serve, visit, look):
    server = serve(first_start=True)
    laptop, tv, phone = (visit(server.address, size, None) for size in ("tv", "tv", "phone"))
    look(laptop)
    for field in ("passphrase", "again"):
        laptop.fill(f"[name={field}]", PASSPHRASE)
    go(laptop, "Set it")
    for seat, name in NAMES.items():
        laptop.fill(f"input[name={seat}]", name)
    laptop.fill("[name=camera]", "holiday.mp4")
    press(laptop, "Start the match")
    expect(laptop.locator(".mistake")).to_contain_text("no video file")
    look(laptop)
    laptop.fill("[name=camera]", "")
    laptop.get_by_text("Change the house rules").first.click()
    laptop.fill("[data-option=match-points]", "2")
    go(laptop, "Start the match")
    look(laptop)
    go(laptop, "Table", "The QR code for this table")
    look(laptop)
    phone.goto(laptop.locator("#link").inner_text())
    tv.reload()
    go(tv, "Asha & Chitra")
    look(phone)
    for deal in (1, 2):
        for field, words in (("bidder", "Asha"), ("contract", "16"), ("won", "Asha & Chitra")):
            pick(phone, field, words)
        press(phone, "Save")
        expect(score(tv, "NS")).to_have_text(f"+{deal}")
    expect(tv.locator(".winner")).to_contain_text("Asha & Chitra")
    expect(phone.locator("#by-score")).to_be_hidden()
    look(tv, phone)
    go(phone, "Start the next match")
    look(phone)
    go(phone, "Start the match")
    tv.wait_for_url("**/matches/2")  # by itself
    again = server.match(2)
    assert (again["players"], again["options"]) == (NAMES, {"match-points": "2"})
    go(phone, "Deals", "Score sheet")
    look(phone)


@pytest.mark.long(reason="eight cameras run at once, through four rounds")
def test_a_director_runs_sixteen_teams_on_eight_cameras(serve, visit, station, run, look, tmp_path):
    (tmp_path / "a.record").write_text(FALSE_REQUEST)
    run("film", "a.record", video := tmp_path / "a.mp4", "--call-cards")
    server = serve()
    phone, hall = visit(server.address), visit(f"{server.address}/hall", "tv", None)
    look(hall)
    go(phone, "Tournaments")
    phone.get_by_label("Its name").fill("Winter Cup")
    phone.locator("[value=knockout]").check()
    phone.select_option("[name=ends]", "deals")
    phone.fill("[name=deals]", "1")
    phone.fill("[name=tables]", "8")
    go(phone, "Go on to the entries")
    phone.fill("[name=typed]", "\n".join(f"Club {n}, Asha {n}, Dev {n}" for n in range(1, 17)))
    go(phone, "Look them over", "Enter them")
    for button in ("Draw round 1", "Start the matches (8)"):
        press(phone, button)
    expect(hall.locator(".live > *")).to_have_count(8)

    director, still = server.client(Role.DIRECTOR), [next(frames_of(str(video))).picture]
    cable = Cable(port := int(server.other_address.rpartition(":")[2]))
    go(phone, "Tables", "Table 8")
    link = phone.locator("#station").text_content().split()[-2]
    station(link.replace(f":{port}/", f":{cable.port}/"), video)
    with mjpeg_camera(lambda: still[-1]) as address:
        go(phone, "Tables", "Table 7")
        phone.get_by_label("Its address").fill(address)
        go(phone, "Use it")
        expect(phone.locator("#picture img")).to_be_visible(timeout=A_WHILE)
        look(phone)
        eventually(lambda: server.match(8)["deals"])
        still.append(None)  # the camera dies
        cable.plugged_in = False
        for match in range(1, 7):
            director(f"/matches/{match}/camera", camera=video)
        go(phone, "Desk")
        waiting = phone.locator(".waiting")
        expect(waiting.filter(has_text="False request")).to_have_count(6, timeout=A_WHILE)
        expect(waiting.filter(has_text="Camera lost")).to_have_count(2)
        look(phone, hall)
        go(phone, "Tables")
        look(phone)
        go(phone, "Desk", "Table 7")
        look(phone)
        press(phone, "Switch the camera off")
    cable.plugged_in = True
    go(phone, "Desk")
    expect(waiting.filter(has_text="False request")).to_have_count(7, timeout=A_WHILE)
    expect(waiting.filter(has_text="Camera lost")).to_have_count(0)

    table = visit(f"{server.address}/matches/8/table", role=Role.TABLE, name="8")
    press(table, "Call the director")
    look(table)
    waiting.filter(has_text="False request").filter(has_text="Table 8").locator("a").click()
    expect(phone.locator(".rule")).to_contain_text("ask for trumps")
    expect(phone.locator(".exhibit video")).to_have_count(2)
    look(phone)
    phone.get_by_text("Uphold").first.click()
    go(phone, "The video shows it")
    tap(phone.get_by_text("End the deal here"))
    go(phone, "Yes, end the deal")
    expect(table.locator(".winner")).to_be_visible()
    assert (server.match(8)["winner"], server.match(8)["final"]) == ("NS", True)
    look(phone, table)
    cable.close()

    for match in range(1, 7):
        director(f"/matches/{match}/deals/1", do="end")
    go(phone, "Desk", "Tournaments", "Winter Cup")
    for round_, open_ in ((2, [7]), (3, range(1, 5)), (4, [1, 2]), (None, [1])):
        for board in (phone.locator(f".board-{number}") for number in open_):
            board.get_by_text("Type a result").click()
            board.locator("[name=first]").fill("1")
            board.locator("[name=second]").fill("0")
            press(board, "Save the score")
            phone.wait_for_timeout(400)  # or the next would be taken for a double tap
        if round_:
            look(*[phone, hall] * (round_ == 2))
            press(phone, f"Draw round {round_}")
    expect(hall.locator(".winner")).to_contain_text("Won by Club 1")
    look(hall)
    assert run("verify", "--db", "m.db").returncode == 0
    director("/", game="thunee", table="8")
    table.wait_for_url("**/matches/9/table")


def test_a_player_sees_where_a_match_was_lost(serve, visit, import_record, look):
    names = "".join(f"player {seat} {name}\n" for seat, name in NAMES.items())
    import_record(record_of("NWSE", [play_deal(Random(0), "NWSE", "N")]) + names)
    server = serve()
    page = visit(server.address, role=None)

    def look_on_every_screen():
        look(page)
        assert fits_every_screen(page), page.url

    go(page, "Library")
    for name, found in (("nobody", "None fits"), ("bikram", "Bikram")):
        page.get_by_label("Player").fill(name)
        go(page, "Find")
        expect(page.locator(".matches")).to_contain_text(found)
    look_on_every_screen()
    go(page, "Dev & Bikram")
    expect(page.locator("#lost")).to_be_enabled(timeout=A_WHILE)
    page.get_by_role("button", name="Where it was lost").click()
    expect(page.locator("#told .cost")).to_contain_text("was best")
    look_on_every_screen()
    page.get_by_role("button", name="Best play instead").click()
    look_on_every_screen()
    go(page, "Referee", "Library", "All players", "Bikram")
    expect(page.locator("#career .bars")).to_be_visible(timeout=A_WHILE)
    look_on_every_screen()
    page.goto(f"{server.address}/matches/2")
    expect(page.locator("#problem")).to_contain_text("no such match")
    look_on_every_screen()
