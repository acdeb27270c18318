"""What a tap and an undo cost at a directed table, in the first deal and in the hundredth.

Usage: python3 run.py benchmark tapping [DEALS]
Each is sent to the real server, and timed until the phone has its page again. The baseline is the
first deal.
"""

import re
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from referee.entries import Role
from referee.store.log import new_id
from support.players import play_deal
from support.servers import Server

SEATS = "NWSE"
TIMED_CARDS = 28  # so that the deal stays in play


def taps_of(number, played):
    """A whole deal, as the forms that a phone sends."""
    cards = 0
    asker = ""
    for line in played.lines:
        form = {"say": line, "deal": number}
        if line.endswith(" ask"):
            asker = line[0]
            continue
        if line.startswith("reveal"):
            form["seat"] = asker
        if " play " in line or line.startswith("reveal"):
            form["trick"] = cards // len(SEATS) + 1
        cards += " play " in line
        yield form


def milliseconds(phone, path, **form):
    began = time.perf_counter()
    page = phone(path, entry=new_id(), **form).decode()
    return 1000 * (time.perf_counter() - began), page


def timed_deal(phone, path, number, played):
    """Each card is tapped, undone and tapped again."""
    taps, undos = [], []
    for form in taps_of(number, played):
        spent, page = milliseconds(phone, path, **form)
        if " play " in form["say"] and len(taps) < TIMED_CARDS:
            taps.append(spent)
            latest = re.search(r'name="undo" value="([^"]+)" data-current', page)[1]
            undos.append(milliseconds(phone, path, undo=latest)[0])
            phone(path, entry=new_id(), **form)
    return f"{median(taps):.0f} | {median(undos):.0f}"


def measure(server, match, deals, adjusted):
    director = server.client(Role.DIRECTOR)
    rules = {"Twenty-Nine.match-points": 999}
    director("/", game="twenty-nine", table=match, directed="on", way="cards", **rules)
    phone, path = server.client(Role.TABLE, str(match)), f"/matches/{match}/table"
    rng = Random(1)
    same_deal = play_deal(rng, SEATS, "N")
    first = timed_deal(phone, path, 1, same_deal)
    if adjusted:
        director(f"/matches/{match}/deals/1", do="say award NS 1", why="Agreed")
    for number in range(2, deals):
        for form in taps_of(number, play_deal(rng, SEATS, "N")):
            phone(path, entry=new_id(), **form)
    last = timed_deal(phone, path, deals, same_deal)
    assert len(server.match(match)["deals"]) == deals
    print(f"| {'one' if adjusted else 'none'} | {first} | {last} |", flush=True)


if __name__ == "__main__":
    deals = int(sys.argv[1]) if sys.argv[1:] else 100
    print(f"| adjustments | a tap in deal 1, ms | an undo | a tap in deal {deals} | an undo |")
    print("|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            for match, adjusted in enumerate((False, True), 1):
                measure(server, match, deals, adjusted)
        finally:
            server.stop()
