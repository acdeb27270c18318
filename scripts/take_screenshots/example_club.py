"""The invented club's members and matches."""

from datetime import date, timedelta
from random import Random

from playwright.sync_api import Page

from .served_club import ServedClub
from .using import press

MEMBERS = (
    *("Asha", "Bikram", "Chitra", "Dev", "Esha", "Farid", "Gita"),
    *("Hari", "Ila", "Jamal", "Kavya", "Lokesh", "Mira"),
)
SEATED = ("Asha", "Chitra", "Dev", "Bikram")  # North, South, East and West, as in the demo
TEAMS = (
    "Kingfishers, Asha, Chitra",
    "Tigers, Dev, Bikram",
    "Mynahs, Esha, Farid",
    "Herons, Gita, Hari",
    "Otters, Ila, Jamal",
    "Koels, Kavya, Lokesh",
)
_WEEKS_PLAYED = 14
_MATCHES_A_NIGHT = 3


def weeks_ago(weeks: int) -> date:
    return date.today() - timedelta(weeks=weeks)


def add_members(club: ServedClub) -> Page:
    """Gives the director's laptop."""
    laptop = club.director("/players")
    laptop.get_by_label("Add members, one on each line").fill("\n".join(MEMBERS))
    press(laptop, "Add them")
    return laptop


def start_match(laptop: Page, players: tuple[str, ...] = SEATED, camera: str = "") -> None:
    """At the next free table, with a director."""
    fill_in_a_match(laptop, players)
    laptop.get_by_label("Camera", exact=True).fill(camera)
    press(laptop, "Start the match")


def fill_in_a_match(laptop: Page, players: tuple[str, ...] = SEATED) -> None:
    laptop.goto("/")
    for seat, name in zip("NSEW", players, strict=True):
        laptop.locator(f"input[name={seat}]").fill(name)
    laptop.get_by_label("First dealer").select_option("N")
    laptop.get_by_label("A director rules").check()


def send_results(laptop: Page, lines: list[str]) -> None:
    """From the page for entering results, as far as looking them over."""
    laptop.get_by_label("On each line a date").fill("\n".join(lines))
    press(laptop, "Look them over")


def past_results() -> list[str]:
    """Those who come earlier among the members win more often."""
    rng = Random(29)
    lines = []
    for week in range(_WEEKS_PLAYED, 0, -1):
        present = rng.sample(MEMBERS, len(MEMBERS))
        for _ in range(_MATCHES_A_NIGHT):
            sides = [(present.pop(), present.pop()), (present.pop(), present.pop())]
            sides.sort(key=lambda side: sum(map(MEMBERS.index, side)) + rng.gauss(0, 8))
            winners, losers = map(" & ".join, sides)
            lines.append(f"{weeks_ago(week)}, {winners}, {losers}, 6, {rng.randint(0, 4)}")
    return lines
