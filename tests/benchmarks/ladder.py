"""The ladder and a player's page with 20,000 matches stored, beside 200. It needs 2 GB of disk.

Usage: python3 run.py benchmark ladder [MATCHES [PLAYERS]]
"""

import sys
import time
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from referee.entries import Role
from support.servers import Server
from support.stand_ins import store_matches

TRIES = 9
PLAYERS = 24  # few, so that each has a long career


def milliseconds(deed):
    began = time.perf_counter()
    deed()
    return 1000 * (time.perf_counter() - began)


def until_on_the_ladder(director, day, name):
    """From sending a result to a ladder that has its newcomer."""
    seats = {"N": name, "S": "Player 1", "E": "Player 2", "W": "Player 3"}
    director("/results", game="twenty-nine", day=day, first=6, second=2, **seats)
    assert name.encode() in director("/ladder")


def measure(count, players):
    with TemporaryDirectory() as folder:
        store_matches(Path(folder, "m.db"), count, players)
        server = Server(Path(folder))
        try:
            director = server.client(Role.DIRECTOR)
            director("/ladder")  # which waits until the ratings have been worked out at the start
            ladders = [milliseconds(partial(director, "/ladder")) for _ in range(TRIES)]
            found = {"the ladder": ladders}
            for what, days in (
                ("a new result", 0),
                ("one from a month ago", 30),
                ("from ten years ago", 3650),
            ):
                day = date.today() - timedelta(days)
                names = (f"Guest {days}-{n}" for n in range(TRIES if days < 365 else 3))
                found[what] = [
                    milliseconds(partial(until_on_the_ladder, director, day, name))
                    for name in names
                ]
            pages = (f"/players/{n}" for n in range(1, TRIES + 1))
            found["a player's page"] = [milliseconds(partial(director, page)) for page in pages]
            return found
        finally:
            server.stop()


if __name__ == "__main__":
    most, players = (*map(int, sys.argv[1:]), *(20_000, PLAYERS)[len(sys.argv) - 1 :])
    few, many = (measure(count, players) for count in (200, most))
    print(f"{'median and worst, in ms':34}{200:14}{most:14}")
    for what in few:
        cells = (f"{median(times):.0f}, {max(times):.0f}" for times in (few[what], many[what]))
        print(f"{what:34}", *(f"{cell:>13}" for cell in cells))
