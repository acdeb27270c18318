"""Starting a match, and keeping it on a phone with no camera."""

from playwright.sync_api import Page

from .example_club import add_members, fill_in_a_match, start_match
from .scenes import save, scene
from .served_club import PHONE, ServedClub
from .using import follow, press, tap, unfold


def choose_a_result(phone: Page, bidder: str, bid: int, winner: str) -> None:
    form = phone.locator("#by-score")
    tap(form.get_by_label(bidder, exact=True))
    tap(form.get_by_label(str(bid), exact=True))
    tap(form.get_by_role("radiogroup", name="Who won the deal?").get_by_label(winner))


@scene("start-a-match.png", "tables.png", "call-cards.png", "video-settings.png")
def setting_up(club: ServedClub) -> None:
    laptop = add_members(club)
    for _ in range(2):
        follow(laptop, "Tables")
        press(laptop, "Add a table")
    follow(laptop, "Tables")
    save("tables.png", laptop, "main h1", "main .link-row")
    follow(laptop, "Print call cards")
    cards = laptop.locator(".call-cards svg")
    save("call-cards.png", laptop, cards.nth(0), cards.nth(2))
    fill_in_a_match(laptop)
    who_rules = laptop.locator("label", has_text="A director rules")
    save(
        "start-a-match.png", laptop, laptop.get_by_role("heading", name="Start a match"), who_rules
    )
    follow(laptop, "Desk")
    follow(laptop, "Club settings")
    save("video-settings.png", laptop, "#video")


@scene("score-form.png", "final-score.png", "request.png", "end-a-match.png")
def by_score(club: ServedClub) -> None:
    laptop = add_members(club)
    start_match(laptop)
    phone = club.table("1")
    choose_a_result(phone, "Bikram", 17, winner="Bikram")
    save("score-form.png", phone, "#score", "#by-score")
    press(phone, "Save")

    follow(phone, "Deals")
    follow(phone, "Correct deal 1")
    tap(phone.get_by_role("radiogroup", name="Who won the deal?").get_by_label("Asha"))
    press(phone, "Save")
    director = club.director("/desk", PHONE)
    save("request.png", director, "#queue")
    press(director, "Allow")

    director.goto("/matches/1/table")
    follow(director, "End the match, or change its players")
    unfold(director, "End the match now")
    save("end-a-match.png", director, "main h1", "#stopping")

    phone.goto("/matches/1/table")
    form = unfold(phone, "Scored on paper? Enter the final score")
    form.locator("[name=first]").fill("6")
    form.locator("[name=second]").fill("2")
    tap(form.get_by_role("button", name="Asha"))
    save("final-score.png", phone, "#agreeing")


@scene("card-pad.png", "slip.png")
def card_by_card(club: ServedClub) -> None:
    start_match(add_members(club))
    phone = club.table("1")
    press(phone, "Card by card")
    tap(phone.locator("#contract").get_by_label("Bikram"))
    press(phone.locator("#contract"), "17")
    pad = phone.locator("#pad")
    press(pad, "9 of diamonds", "jack of diamonds", "7 of diamonds", "ace of diamonds")
    press(pad, "jack of spades", "8 of spades")
    phone.evaluate("scrollTo(0, 0)")
    save("card-pad.png", phone)
    unfold(phone.locator("#entered"), "17")
    save("slip.png", phone, "#entered")
