"""No tap is lost or doubled, and no refresh undoes typing."""

import pytest
from playwright.sync_api import expect

from referee.entries import Role
from support.helpers import SHORT_DEAL, eventually, plays
from support.pages import NAMES, button, contract, pick, press, saved, score, tap

TRICK = ("9 of hearts", "8 of hearts", "queen of hearts", "7 of hearts")
AS_PLAYED = [("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7H")]


class Wifi:
    """Stands between a page and the referee, for the forms that the page sends."""

    def __init__(self, page):
        self.state = "up"
        self.held = []
        page.route("**/matches/*/table", self._carry)

    def _carry(self, route):
        if route.request.method != "POST" or self.state == "up":
            route.continue_()
        elif self.state == "slow":
            self.held.append(route)
        else:
            if self.state == "loses answers":
                route.fetch()
            route.abort()

    def recover(self):
        self.state = "up"
        while self.held:
            self.held.pop().continue_()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def phone_for(server, visit):
    def phone_for(game="twenty-nine", way="cards"):
        server.client(Role.DIRECTOR)("/", game=game, dealer="N", way=way, **NAMES)
        return visit(f"{server.address}/matches/1/table", role=Role.TABLE, name="1")

    return phone_for


def tap_cards(phone, *cards):
    for card in cards:
        tap(button(phone.locator("#play"), card))


@pytest.mark.parametrize("trouble", ["slow", "down", "loses answers"])
def test_taps_wait_in_order_and_each_counts_once(server, phone_for, trouble):
    wifi = Wifi(phone := phone_for())
    contract(phone, "Bikram", 17)
    wifi.state = trouble
    tap_cards(phone, *TRICK, "jack of diamonds")
    expect(phone.locator("#outbox")).to_contain_text("9♥, 8♥, Q♥, 7♥, J♦")
    expect(phone.locator("#outbox")).to_contain_text("Not saved yet")
    tap(button(phone.locator("#undo"), "Undo"))
    if trouble != "slow":
        phone.reload()
    expect(phone.locator("#outbox")).to_have_text(
        "Not saved yet, but kept on this phone: 9♥, 8♥, Q♥, 7♥"
    )
    wifi.recover()
    saved(phone)
    expect(phone.locator("#outbox")).to_be_hidden()
    assert plays(server.match()["deals"][0]) == [AS_PLAYED]


def test_several_deals_are_scored_with_no_wifi_at_all(server, phone_for):
    phone = phone_for(way="score")
    phone.context.set_offline(True)
    for deal, name in enumerate(("Dev", "Asha", "Dev"), 1):
        expect(phone.locator("#by-score h2")).to_contain_text(f"Deal {deal}", use_inner_text=True)
        for field, words in (("bidder", name), ("contract", "17"), ("won", "Dev & Bikram")):
            pick(phone, field, words)
        tap(button(phone, "Save"))
    phone.context.set_offline(False)
    expect(score(phone, "EW")).to_have_text("+2")
    saved(phone)
    assert server.match()["score"] == {"NS": -1, "EW": 2}


def test_with_no_wifi_the_form_names_no_dealer_of_an_earlier_deal(phone_for):
    phone = phone_for("thunee", way="score")
    phone.context.set_offline(True)
    for _ in range(2):
        pick(phone, "won", "Asha & Chitra")
        tap(button(phone, "Save"))
    expect(phone.locator("#by-score h2")).to_have_text("Deal 3", use_inner_text=True)
    expect(phone.locator("#by-score")).not_to_contain_text("makes trumps", use_inner_text=True)
    expect(phone.locator("#outbox")).to_contain_text("deal 1, deal 2")


def test_a_deal_that_is_undone_and_entered_again_with_no_wifi_is_not_lost(server, phone_for):
    wifi = Wifi(phone := phone_for("thunee", way="score"))
    pick(phone, "won", "Asha & Chitra")
    press(phone, "Save")
    wifi.state = "down"
    tap(button(phone.locator("#undo"), "Undo"))
    pick(phone, "won", "Dev & Bikram")
    tap(button(phone, "Save"))
    wifi.recover()
    press(phone, "Save it as deal 1")
    assert [deal["award"] for deal in server.match()["deals"]] == [{"NS": 0, "EW": 1}]


def test_the_list_of_waiting_taps_does_not_cover_the_end_of_another_page(server, phone_for):
    wifi = Wifi(phone := phone_for())
    contract(phone, "Bikram", 17)
    wifi.state = "down"
    tap_cards(phone, *TRICK)
    phone.set_viewport_size({"width": 360, "height": 480})
    phone.goto(server.address)
    expect(phone.locator("#outbox")).to_be_in_viewport()
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    sign_out = button(phone, "Sign out").bounding_box()
    assert sign_out["y"] + sign_out["height"] <= phone.locator("#outbox").bounding_box()["y"]


def test_a_refused_tap_holds_up_later_ones_until_somebody_chooses(server, phone_for):
    wifi = Wifi(phone := phone_for())
    contract(phone, "Bikram", 17)
    wifi.state = "down"
    tap_cards(phone, *TRICK[:2], TRICK[0], *TRICK[2:])
    wifi.recover()
    expect(phone.locator("#outbox")).to_contain_text("The 9 of hearts is already entered for Dev")
    assert plays(server.match()["deals"][0]) == [AS_PLAYED[:2]]
    press(phone.locator("#outbox"), "Discard it")
    assert plays(server.match()["deals"][0]) == [AS_PLAYED]


def double_tap(control, pause=250):
    """With time between its halves for the answer to the first to move the buttons."""
    control.scroll_into_view_if_needed()
    box, page = control.bounding_box(), control.page
    page.evaluate("lastTap = null")
    for wait in (pause, 0):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(wait)
    saved(page)


def test_a_double_tap_on_pass_or_undo_acts_once(server, phone_for):
    phone = phone_for()
    tap(phone.get_by_text("Or enter the whole auction"))
    press(phone.locator("#contract details"), "16")
    double_tap(button(phone, "Pass"), pause=100)
    expect(phone.locator("#entered .entry").filter(has_text="passed")).to_have_count(1)
    tap_cards(phone, *TRICK[:3])
    saved(phone)
    double_tap(button(phone.locator("#undo"), "Undo"), pause=100)
    assert plays(server.match()["deals"][0]) == [AS_PLAYED[:2]]


def test_a_double_tap_on_a_thunee_bid_enters_nothing_else(server, phone_for):
    phone = phone_for("thunee")
    tap(phone.get_by_text("The highest bid, if there was one"))
    tap(phone.locator("#contract").get_by_label("Asha").first)
    double_tap(button(phone.locator("#contract"), "100"))
    (deal,) = server.match()["deals"]
    assert (deal["bid"], deal["calls"], deal["tricks"]) == (100, [], [])


def redrawn_by(page, change):
    version = page.evaluate("version")
    change()
    eventually(lambda: page.evaluate("version") != version)


def test_a_marked_hand_outlasts_a_redraw_and_a_reload(import_record, server, visit):
    import_record(SHORT_DEAL)
    page = visit(f"{server.address}/matches/1/deals/1/hands")
    marked = page.locator("main input:checked")
    page.get_by_label("ace of clubs").check()
    page.get_by_label("South").check()
    director = server.client(Role.DIRECTOR)
    redrawn_by(page, lambda: director("/matches/1/deals/1", do="freeze"))
    expect(marked).to_have_count(2)
    page.reload()
    expect(marked).to_have_count(2)


def test_a_half_typed_report_outlasts_the_end_of_its_deal(server, phone_for):
    phone = phone_for()
    contract(phone, "Bikram", 17)
    tap(phone.get_by_text("Report an offence"))
    phone.get_by_label("What happened").fill("A wink at")
    director = server.client(Role.DIRECTOR)
    redrawn_by(phone, lambda: director("/matches/1/table", say="S concede", deal=1))
    phone.keyboard.type(" partner")
    expect(phone.get_by_label("What happened")).to_have_value("A wink at partner")


def test_a_mistake_is_shown_beside_its_field_and_nothing_typed_is_lost(server, visit):
    page = visit(server.address)
    for seat in ("N", "S"):
        page.fill(f"[name={seat}]", "Asha")
    press(page, "Start the match")
    expect(page.locator(".names + .mistake")).to_contain_text("Asha is in two seats")
    expect(page.locator("[name=S]")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("[name=N]")).to_have_value("Asha")
    assert page.url == f"{server.address}/"


def test_a_tap_waits_while_the_laptop_has_another_database(server, phone_for):
    def as_a_new_club(route):
        asked.append(route)
        route.fulfill(status=404, body='<body data-club="new"><p id="problem">No such match')

    phone, asked = phone_for(), []
    contract(phone, "Bikram", 17)
    phone.route("**/matches/1/table", as_a_new_club, times=2)
    tap_cards(phone, TRICK[0])
    saved(phone)
    assert (len(asked), plays(server.match()["deals"][0])) == (2, [AS_PLAYED[:1]])
