"""A match that is kept by score, on a phone 360 pixels wide."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from referee.entries import Role
from support.helpers import eventually
from support.pages import NAMES, button, fits_every_screen, go, pick, press, score, tap
from support.phone import Phone, words_of
from support.streams import mjpeg_camera

# A label passes its click on to its box, so it is the finger's touches that are counted.
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"
CALLS = "A double, a pair or another call"


@pytest.fixture
def table(serve, visit):
    """Starts a match that North deals, and gives the server and the table's phone."""
    server = serve()

    def table(game="twenty-nine", **set_up):
        number = len(started) + 1
        form = {"game": game, "dealer": "N", "way": "score", "table": number, **NAMES, **set_up}
        server.client(Role.DIRECTOR)("/", **form)
        started.append(number)
        return visit(f"{server.address}/matches/{number}/table", role=Role.TABLE, name=str(number))

    started = []
    table.server = server
    return table


def do(phone, step):
    kind, _, words = step.partition(" ")
    if kind == "open":
        tap(phone.get_by_text(words, exact=True))
    elif kind == "count":
        for digit in words:
            tap(phone.locator(f"[data-digit='{digit}']"))
    elif kind == "jodhi":
        name, value = words.split()
        tap(phone.get_by_role("group", name=name).get_by_label(value).first)
    else:
        pick(phone, kind, words)


DEALS = [  # the game, the most taps allowed, the steps, part of the sum, and the score
    ("twenty-nine", 5, "bidder Dev; contract 17; count 18", "18", {"NS": 0, "EW": 1}),
    ("twenty-nine", 5, "bidder Dev; contract 17; won Asha & Chitra", "−1", {"NS": 0, "EW": -1}),
    ("twenty-nine-2", 5, "bidder Asha; contract 20; count 19", "19", {"N": -1, "S": 0}),
    ("thunee", 5, "count 115; last-trick Dev", "= 105", {"NS": 1, "EW": 0}),
    ("thunee", 5, "bidder Asha; contract 20; won Dev & Bikram", "+2", {"NS": 0, "EW": 2}),
    ("thunee-2", 5, "count 120; last-trick Asha", "= 130", {"N": 1, "S": 0}),
    (
        "twenty-nine",
        10,
        f"bidder Dev; contract 20; open {CALLS}; double Chitra; pair Dev; count 16",
        "+2",
        {"NS": 0, "EW": 2},
    ),
    (
        "thunee",
        10,
        "bidder Asha; contract 10; open Jodhis; jodhi Dev 40; jodhi Asha 20; count 105; "
        "last-trick Asha",
        "105 in cards + 10 bid + 40 jodhi − 20 jodhi − 10 last trick = 125",
        {"NS": 0, "EW": 2},
    ),
]


def test_a_plain_deal_takes_five_taps_and_one_with_two_calls_ten(table):
    for number, (game, most, steps, shown, expected) in enumerate(DEALS, 1):
        phone = table(game)
        assert phone.viewport_size["width"] == 360
        phone.evaluate(COUNT_TAPS)
        for step in steps.split("; "):
            do(phone, step)
        expect(phone.locator("[data-sum]")).to_contain_text(shown)
        expect(button(phone, "Save")).to_be_in_viewport()
        assert not table.server.match(number)["deals"][0]["by_score"]
        press(phone, "Save")
        assert table.server.match(number)["score"] == expected, steps
        assert len(steps.split("; ")) < phone.evaluate("taps") <= most, steps
        expect(phone.locator("#by-score h2")).to_contain_text("Deal 2")
        expect(phone.locator("#by-score input:checked")).to_have_count(0)
        phone.close()


def test_an_impossible_count_is_refused_beside_its_field_and_the_form_stays(table):
    phone = table()
    for step in ("bidder Dev", "contract 17", "count 31"):
        do(phone, step)
    press(phone, "Save")
    expect(phone.locator(".count-row + .mistake")).to_contain_text("The pack holds 28 points")
    expect(phone.locator("[name=took]")).to_have_value("31")
    expect(phone.locator("#by-score input:checked")).to_have_count(2)
    phone.reload()
    expect(phone.locator("[name=took]")).to_have_value("31")
    phone.fill("[name=took]", "13")
    expect(phone.locator(".mistake")).to_have_count(0)
    press(phone, "Save")
    expect(score(phone, "EW")).to_have_text("−1")


def test_a_saved_deal_is_corrected_on_its_own_form_and_the_next_is_untouched(table):
    phone = table()
    for steps in (f"bidder Dev; open {CALLS}; double Asha", "bidder Asha"):
        for step in f"{steps}; contract 17; count 18".split("; "):
            do(phone, step)
        press(phone, "Save")
    go(phone, "Deals", "Correct deal 1")
    expect(phone.locator("[name=took]")).to_have_value("18")
    pick(phone, "contract", "19")
    press(phone, "Save")
    assert [deal["award"] for deal in table.server.match()["deals"]] == [
        {"NS": 0, "EW": -2},
        {"NS": 1, "EW": 0},
    ]


def test_a_deal_is_finished_by_score_when_its_camera_dies(table):
    phone = table(way="cards")
    director = table.server.client(Role.DIRECTOR)
    for line in ("W contract 17", "E play 9H", "N play 8H"):
        director("/matches/1/table", say=line, deal=1, trick=1)
    pictures = [np.full((360, 640, 3), 90, np.uint8)]
    with mjpeg_camera(lambda: pictures[-1]) as address:
        director("/matches/1/camera", camera=address)
        pictures.append(None)
        expect(button(phone, "Finish by score")).to_be_visible(timeout=60_000)
    go(phone, "Finish by score")
    do(phone, "count 17")
    press(phone, "Save")
    (deal,) = table.server.match()["deals"]
    assert (deal["award"]["EW"], len(deal["tricks"][0]["plays"]), deal["findings"]) == (1, 2, [])


def test_long_names_are_never_cut_off(table):
    names = {seat: f"{name} Venkataraman Bandyopadhyay-Chatterjee" for seat, name in NAMES.items()}
    phone = table(**names)
    for step in (f"bidder {names['E']}", "contract 17", "count 18"):
        do(phone, step)
    press(phone, "Save")
    cut_off = """[...document.querySelectorAll("main bdi")].filter((name) =>
        name.checkVisibility() && !name.closest(".unseen") && name.clientWidth
        && name.scrollWidth > name.clientWidth + 1).length"""
    for path in ("/table", "/table?by=cards", "", "/deals", "/sheet"):
        phone.goto(f"{table.server.address}/matches/1{path}")
        assert fits_every_screen(phone), path
        assert phone.evaluate(cut_off) == 0, path


def test_every_page_treats_a_match_kept_by_score_like_any_other(club, holding):
    phone = Phone(club, holding, way="score", **NAMES, **{"Twenty-Nine.match-points": "2"})
    phone.save(1, bidder="E", contract=17, took=18).save(2, bidder="W", contract=16, won="won EW")
    assert (phone.verdict["winner"], phone.verdict["final"]) == ("EW", True)
    for path in (phone.address, "sheet", "deals"):
        assert "Dev & Bikram win the match" in phone.page(path)
    assert "18–10" in phone.page("sheet")
    for path in ("/library?player=Dev", "/hall", "/"):
        assert "Dev & Bikram ✓ +2 Asha & Chitra 0" in phone.page(path, phone.director), path
    review = eventually(lambda: phone.client.get(f"{phone.address}/review.json").json)
    assert [deal["award"]["EW"] for deal in review["deals"]] == [1, 1]
    dev = club.players.find_or_add("Dev")
    eventually(lambda: "won 1, lost 0" in phone.page(f"/players/{dev}"), patience=20)
    assert phone.client.get(f"{phone.address}/replay.json").status_code == 200


def test_after_an_undo_a_form_that_was_begun_goes_back_to_that_deal(table):
    phone = table()
    for step in ("bidder Dev", "contract 17", "count 18"):
        do(phone, step)
    press(phone, "Save")
    do(phone, "bidder Asha")
    press(phone.locator("#undo"), "Undo")
    expect(phone.locator("#by-score h2")).to_have_text("Deal 1", use_inner_text=True)
    for step in ("contract 17", "count 18"):
        do(phone, step)
    press(phone, "Save")
    assert table.server.match()["score"] == {"NS": 1, "EW": 0}


def test_thunee_asks_who_dealt_until_that_is_known_and_says_who_makes_trumps(table):
    phone = table("thunee", dealer="")
    form, maker = phone.locator("#by-score"), phone.locator("#by-score p[data-if-dealer]:visible")
    expect(form.get_by_text("Until you choose, it is taken to be Asha.")).to_be_in_viewport()
    expect(maker).to_have_text("With no bid, Bikram makes trumps.")
    do(phone, "dealer Bikram")
    expect(form.locator("[data-guess]")).to_be_hidden()
    expect(maker).to_have_text("With no bid, Chitra makes trumps.")
    do(phone, "won Asha & Chitra")
    press(phone, "Save")
    deal = table.server.match()["deals"][0]
    assert (deal["dealer"], deal["bidder"]) == ("W", "S")
    expect(form.locator("[data-field=dealer]")).to_be_hidden()
    for other in (table("thunee"), table("twenty-nine", dealer="")):
        expect(other.locator("[data-field=dealer]")).to_be_hidden()


def test_a_mistake_has_the_whole_width_of_the_form(table):
    phone = table()
    for field, steps in (("bidder", ["count 18"]), ("contract", ["bidder Dev"])):
        for step in steps:
            do(phone, step)
        press(phone, "Save")
        mistake = phone.locator(f"[data-field={field}] + .mistake")
        assert mistake.bounding_box()["width"] == phone.locator(".digits").bounding_box()["width"]


def test_a_penalty_with_no_cards_names_no_trick_and_no_claimer(club, holding):
    phone = Phone(club, holding, way="score", **NAMES)
    phone.save(1, bidder="E", contract=17, offence="N offence")
    assert (phone.deal["award"]["EW"] > 0, phone.deal["findings"][0]["ruling"]) == (True, "upheld")
    assert "Dev & Bikram claimed the penalty" in phone.page()
    evidence = re.search(
        r'href="([^"]*)">See the evidence', phone.client.get("/matches/1/table").text
    )
    for path in ("table", "history", "deals/1", evidence[1]):
        assert not re.search(r"(,|in) trick 1|\(trick 1", phone.page(path, phone.director)), path
    phone.save(1, corrects="yes", bidder="E", contract=17, offence="W offence")
    assert [(one["seat"], one["ruling"]) for one in phone.deal["findings"]] == [("W", "upheld")]


def test_the_heading_for_a_face_down_card_is_not_above_another_tricks_cards(table):
    phone = table(way="cards")
    second_phone = table.server.client(Role.TABLE, "1")
    second_phone("/matches/1/table", say="W contract 17", deal=1)
    for card in ("9H", "8H", "QH", "7H", "JD", "7D"):
        second_phone("/matches/1/table", card=card)
    phone.reload()  # so that no card is still to be drawn while the parts are measured
    tap(phone.locator("[name=slot][value='1 N']"))
    expect(phone.locator("#pad h2")).to_have_text("Asha's card in trick 1", use_inner_text=True)
    parts = ("h2", ".picker", ".latest-trick h3", ".places")
    tops = [phone.locator(f"#pad {part}").bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    press(phone.locator("#pad"), "king of hearts")
    expect(phone.locator("#last-tap")).to_have_text("Asha's card in trick 1 was changed")
    history = table.server.client(Role.DIRECTOR)("/matches/1/history").decode()
    assert "Asha: 8♥ became K♥" in words_of(history)
