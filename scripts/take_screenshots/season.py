"""Members, the ladder, a club night and a league."""

from playwright.sync_api import Page

from .example_club import MEMBERS, TEAMS, add_members, past_results, send_results, weeks_ago
from .scenes import save, scene
from .served_club import PHONE, ServedClub
from .using import follow, panel, press, unfold


@scene("members.png", "ladder.png", "share.png", "delete-a-name.png")
def the_ladder(club: ServedClub) -> None:
    laptop = add_members(club)
    laptop.goto("/results")
    send_results(laptop, past_results())
    press(laptop, "Enter them")
    follow(laptop, "Members")
    save("members.png", laptop, "main")
    follow(laptop, "Mira")
    save("delete-a-name.png", laptop, unfold(laptop, "Delete this name"))
    phone = club.visitor("/ladder")
    save("ladder.png", phone, ".bar", phone.locator("tbody tr").nth(5))
    follow(phone, "Share the ladder")
    save("share.png", phone, "#sharing .row", "#drawing")


def _type_a_result(laptop: Page, first: int, second: int) -> None:
    follow(laptop, "Type its result, or end it")
    form = unfold(laptop, "Type the final score, or a walkover")
    form.locator("[name=first]").fill(str(first))
    form.locator("[name=second]").fill(str(second))
    press(form, "Save the score")
    laptop.goto("/night")


@scene("club-night.png", "find-your-table.png")
def a_club_night(club: ServedClub) -> None:
    laptop = add_members(club)
    follow(laptop, "Club night")
    for name in MEMBERS:
        laptop.get_by_label(name, exact=True).check()
    laptop.get_by_label("The most tables that you can use").fill("3")
    press(laptop, "Begin the club night", "Draw round 1")
    phone = club.visitor("/find")
    follow(phone, "Asha")
    save("find-your-table.png", phone, "main h1", ".place-found")
    _type_a_result(laptop, 6, 2)
    save("club-night.png", laptop, "#round", "#here")


@scene("league.png", "results.png")
def a_league(club: ServedClub) -> None:
    add_members(club)
    phone = club.director("/seasons", PHONE)
    phone.get_by_label("Its name").fill("The Thursday League")
    phone.get_by_label("First day").fill(str(weeks_ago(2)))
    phone.get_by_label("Last day").fill(str(weeks_ago(-10)))
    phone.get_by_label("A league of fixed pairs").check()
    phone.get_by_label("Its entries, one on each line").fill("\n".join(TEAMS[:4]))
    press(phone, "Start the season")
    follow(phone, "Enter results")
    results = [
        f"{weeks_ago(2)}, Kingfishers, Herons, 6, 2",
        f"{weeks_ago(2)}, Tigers, Mynahs, 3, 6",
        f"{weeks_ago(1)}, Kingfishers, Tigers, 6, 4",
        f"{weeks_ago(1)}, Mynahs, Herons, 66, 1",
    ]
    send_results(phone, results)
    save("results.png", phone, panel(phone, "Look them over"), panel(phone, "Enter them"))
    press(phone, "Enter them")
    phone.goto("/seasons/1")
    save("league.png", phone, "#heading", phone.locator("#fixtures .panel").nth(1))
