"""Times the solver on one core, beside an earlier release's and plain minimax on the same deals.

Usage: python3 run.py benchmark solving [DEALS]

The earlier release is taken from git, and runs in a process of its own.
"""

import json
import subprocess
import sys
import tarfile
import time
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from referee import parse_record
from referee.review.costs import costs_of
from referee.review.story import Played
from support.minimax import any_endgame
from support.players import play_deal, record_of
from support.thunee_players import play_thunee

GAMES = {
    "twenty-nine": (play_deal, "NWSE", 8, 4),
    "twenty-nine-2": (play_deal, "NS", 16, 7),
    "thunee": (play_thunee, "NWSE", 6, 4),
    "thunee-2": (play_thunee, "NS", 6, 6),
}


EARLIER_RELEASE = "e6bd2dd"
EARLIER_SOLVES = """
import json, sys, time
from minimax import any_endgame
game, tricks, count = sys.argv[1], *map(int, sys.argv[2:])
any_endgame(0, game, 2).solved()
found = []
for seed in range(count):
    deal = any_endgame(seed, game, tricks, house_rules=False)
    began = time.process_time()
    found.append((deal.solved(), 1000 * (time.process_time() - began)))
print(json.dumps(found))
"""


def unpack_the_earlier_release(folder):
    command = ["git", "archive", EARLIER_RELEASE, "referee", "tests/minimax.py"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    Path(folder, "tests", "minimax.py").rename(Path(folder, "minimax.py"))


def earlier_solves(folder, game, tricks, count):
    """Their values, and their times."""
    command = [sys.executable, "-c", EARLIER_SOLVES, game, str(tricks), str(count)]
    return zip(*json.loads(subprocess.check_output(command, cwd=folder)), strict=True)


def milliseconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def played_out(play, seats, count):
    rng, found = Random(29), []
    while len(found) < count:
        (played,) = Played.all_of(parse_record(record_of(seats, [play(rng, seats, "N")])))
        found += [played] * played.deal.played_out
    return found


def measure(earlier_release, deals=200):
    print(f"compiling, or loading: {milliseconds(any_endgame(0, 'thunee', 2).solved):.0f} ms")
    for game, (play, seats, tricks, few) in GAMES.items():
        count = int(deals) // (4 if tricks > 8 else 1)
        whole = [any_endgame(seed, game, tricks, house_rules=False) for seed in range(count)]
        short = [any_endgame(seed, game, few, house_rules=False) for seed in range(20)]
        values, earlier = earlier_solves(earlier_release, game, tricks, count)
        assert list(values) == [deal.solved() for deal in whole]
        times = {
            f"one solve at {EARLIER_RELEASE}": earlier,
            "one solve": [milliseconds(deal.solved) for deal in whole],
            "all costs": [
                milliseconds(costs_of, p.deal, p.events) for p in played_out(play, seats, count)
            ],
        }
        for name, taken in times.items():
            figures = f"median {np.median(taken):.2f} ms, mean {np.mean(taken):.2f}"
            print(f"{game}, {name}, {count} deals: {figures}, worst {max(taken):.0f}")
        plain, ours = (
            sum(milliseconds(getattr(e, way)) for e in short) for way in ("value", "solved")
        )
        print(f"{game}, {few} tricks: plain minimax takes {plain / ours:.0f} times as long")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        unpack_the_earlier_release(folder)
        measure(folder, *sys.argv[1:])
