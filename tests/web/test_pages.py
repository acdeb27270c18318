"""The real server, in Chromium."""

import pytest
from playwright.sync_api import expect

from referee import parse_record
from referee.cards import SUIT_NAMES, Card
from referee.entries import Role
from support.helpers import SHORT_DEAL, record_text
from support.pages import NAMES, contract, fits_every_screen, go, press, score, tap
from support.thunee_deals import COUNT, SWEEP, WEST_LEADS, lines

A_WHILE = 180_000  # milliseconds


def start(visit, server, camera="", game="Twenty-Nine"):
    board = visit(server.address, "tv")
    board.get_by_label(game, exact=True).check()
    for seat, name in NAMES.items():
        board.fill(f"input[name={seat}]", name)
    board.fill("input[name=camera]", str(camera))
    board.select_option("[name=way]", "camera" if camera else "cards")
    board.select_option("[name=dealer]", "" if camera else "N")
    go(board, "Start the match")
    board.goto(f"{board.url}?picture=1")
    board.evaluate("window.neverReloaded = true")
    return board, visit(f"{server.address}/matches/1/table", role=Role.TABLE, name="1")


def play(phone, card):
    rank = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}.get(card.rank, card.rank)
    press(phone.locator("#play"), f"{rank} of {SUIT_NAMES[card.suit]}s")


def test_a_deal_with_no_camera_is_tapped_in_and_the_scoreboard_follows(visit, serve):
    board, phone = start(visit, serve())
    contract(phone, "Bikram", 17)
    press(phone, "Chitra doubles")
    expect(board.locator("#contract")).to_contain_text("Bikram 17")
    expect(board.locator("#trump")).to_have_text("Hidden")
    for card in ("9♥", "8♥", "Q♥", "7♣", "J♦", "7♦"):
        play(phone, Card.parse(card))
    tap(phone.get_by_text("Trumps were asked for"))
    tap(phone.locator("#trumps").get_by_label("Bikram"))
    press(phone.locator("#trumps"), "spades")
    expect(board.locator("#trump svg")).to_have_attribute("aria-label", "spades")
    for card in ("8♠", "8♦"):
        play(phone, Card.parse(card))
    tap(phone.get_by_text("A pair was shown"))
    press(phone.locator("#trumps"), "Asha")
    expect(board.locator("#contract")).to_contain_text("21")
    for card in ("A♥", "K♥"):
        play(phone, Card.parse(card))
    expect(board.locator("#card-S svg")).to_have_attribute("data-card", "KH")
    expect(board.locator(".finding")).to_have_count(0)

    tap(phone.get_by_text("End the deal early"))
    press(phone, "Cards thrown in: next deal")
    expect(board.locator(".finding")).to_contain_text("Chitra played 7♣ on a heart lead in trick 1")
    expect(score(board, "EW")).to_have_text("+2")
    press(phone, "Dismiss")
    expect(score(board, "EW")).to_have_text("0")
    press(phone.locator("#undo"), "Undo")
    expect(score(board, "EW")).to_have_text("+2")
    assert board.evaluate("window.neverReloaded")


def test_the_whole_auction_and_a_refused_tap(visit, serve):
    board, phone = start(visit, serve())
    press(phone.locator("#contract"), "17")
    expect(phone.locator(".mistake")).to_have_text("Choose a player first.")
    tap(phone.get_by_text("Or enter the whole auction"))
    press(phone.locator("#contract details"), "16")
    for call in ("Pass", "18", "Pass", "Pass"):
        press(phone.locator("#contract"), call)
    expect(board.locator("#contract")).to_contain_text("Dev 18")
    expect(phone.get_by_role("button", name="Asha doubles")).to_be_visible()


def tap_thunee(phone, text):
    """Taps in a deal as it is played: each card, trumps and each call with one tap."""
    for event in parse_record(record_text(f"deal N; {text}", "thunee")).deals[0][1:]:
        if event.verb == "play":
            play(phone, event.card)
        elif event.verb == "reveal":
            press(phone.locator("#trumps"), f"{SUIT_NAMES[event.suit]}s")
        elif event.verb == "contract":
            tap(phone.get_by_text("The highest bid, if there was one"))
            contract(phone, NAMES[event.seat], event.number)
        else:
            call = f"jodhi {event.number}" if event.number else event.verb.title()
            press(phone, f"{NAMES[event.seat]}: {call}")


@pytest.mark.long
def test_a_match_of_thunee_is_played_to_twelve_balls_from_the_phone(visit, serve):
    server = serve()
    board, phone = start(visit, server, game="Thunee")
    tap_thunee(phone, lines(COUNT, "W contract 20"))
    expect(score(board, "NS")).to_have_text("2")
    tap(phone.locator("#open summary"))
    go(phone, "Correct deal 1")
    phone.locator("#calls select").select_option("2")
    press(phone, "Bikram: jodhi 40")
    go(phone, "Back to the play")
    expect(board.locator(".count")).to_have_text(
        "120 in cards + 20 bid − 40 jodhi − 10 last trick = 90"
    )
    expect(score(board, "EW")).to_have_text("1")

    tap_thunee(phone, lines(WEST_LEADS, "W thunee"))
    tap_thunee(phone, lines(SWEEP, t1="E jodhi 20", t5="W khanuck"))
    tap_thunee(phone, lines(SWEEP, t6="W double"))  # tapped after the last card
    expect(score(board, "EW")).to_have_text("10")
    go(phone, "Deals", "Correct deal 4")
    tap(phone.get_by_text("Use the table's score"))
    press(phone, "Dev & Bikram +3")
    go(phone, "Back to the play")
    expect(score(board, "EW")).to_have_text("11")
    expect(board.locator("[data-side=EW] [data-balls]").last).to_have_attribute("data-balls", "5")
    expect(board.locator(".winner")).to_have_count(0)

    tap_thunee(phone, lines(SWEEP))
    for page in (board, phone):
        expect(page.locator(".winner")).to_have_text("Dev & Bikram win the match")
    expect(visit(server.address).locator(".line.won")).to_have_text("Dev & Bikram✓ 12")
    assert (server.match()["winner"], server.match()["final"]) == ("EW", True)
    assert "award EW 3" in phone.request.get(f"{server.address}/matches/1/record").text()


def test_a_club_saves_its_rules_and_an_earlier_match_keeps_its_own(visit, serve):
    server = serve()
    for holding in ("on", "off"):
        page = visit(server.address)
        rules = page.locator("[data-family-rules=Twenty-Nine]")
        rules.locator("[data-preset]").select_option("club" if holding == "on" else "Fridays")
        rules.get_by_text("Change the house rules").click()
        rules.locator("[data-option=holding]").select_option(holding)
        rules.get_by_label("all four jacks").check()
        page.fill("[name=save-as]", "Fridays")
        page.get_by_role("button", name="Start the match").click()
        page.wait_for_url("**/matches/*")
    first, second = (server.match(id_)["options"] for id_ in (1, 2))
    assert (first["redouble"], first["annul"], first.pop("holding")) == ("on", "four-jacks", "on")
    assert second == first


def test_names_stay_text_and_no_page_is_wider_than_its_screen(visit, serve, import_record):
    names = f"player S <img src=x onerror=alert(1)>\nplayer N {'W' * 60}\nplayer W আশা রহমান\n"
    import_record(f"{SHORT_DEAL}{names}deal W\nN contract 20\nN play JH")
    server = serve()
    page = visit(server.address)
    for path in ("/", "/matches/1", "/matches/1/table", "/matches/1/camera", "/matches/2"):
        page.goto(server.address + path)
        assert fits_every_screen(page), path
        assert page.locator("img").count() == 0
    page.goto(f"{server.address}/matches/1")
    expect(page.locator(".finding")).to_contain_text("<img src=x")
