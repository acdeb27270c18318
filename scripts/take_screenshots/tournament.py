"""A Swiss tournament, from its entries to its second round."""

from .example_club import TEAMS, add_members
from .scenes import save, scene
from .served_club import TELEVISION, ServedClub
from .using import follow, panel, press, tap, unfold

_FIRST_ROUND = ((6, 2), (1, 6), (6, 4))


@scene("entries.png", "tournament.png", "hall.png", "withdrawal.png")
def a_tournament(club: ServedClub) -> None:
    laptop = add_members(club)
    follow(laptop, "Tournaments")
    laptop.get_by_label("Its name").fill("The Winter Cup")
    laptop.get_by_label("A match runs").select_option("first")
    laptop.get_by_label("Tables", exact=True).fill("3")
    press(laptop, "Go on to the entries")
    laptop.get_by_label("Type one on each line").fill("\n".join(TEAMS))
    press(laptop, "Look them over")
    save("entries.png", laptop, panel(laptop, "Look them over"), laptop.locator(".listed").nth(1))
    press(laptop, "Enter them")

    laptop.goto("/tournaments/1")
    press(laptop, "Draw round 1", "Start the matches (3)")
    for first, second in _FIRST_ROUND:
        form = unfold(laptop, "Type a result, or a walkover")
        form.locator("[name=first][type=number]").fill(str(first))
        form.locator("[name=second][type=number]").fill(str(second))
        tap(form.get_by_role("button", name="Save the score"))
    press(laptop, "Draw round 2", "Start the matches (3)")
    save("tournament.png", laptop, "main h1", "#round")
    save("hall.png", club.visitor("/hall", TELEVISION), ".bar", "#live", "#places")
    follow(laptop, "Entries and withdrawals")
    unfold(laptop, "Otters")
    save("withdrawal.png", laptop, "#more")
