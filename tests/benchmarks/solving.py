"""Times the solver on one core, beside plain minimax on the same endgames.

Usage: python3 run.py benchmark solving [DEALS]
"""

import sys
import time
from random import Random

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


def main(deals=200):
    print(f"compiling, or loading: {milliseconds(any_endgame(0, 'thunee', 2).solved):.0f} ms")
    for game, (play, seats, tricks, few) in GAMES.items():
        count = int(deals) // (10 if tricks > 8 else 1)
        whole = [any_endgame(seed, game, tricks, house_rules=False) for seed in range(count)]
        short = [any_endgame(seed, game, few, house_rules=False) for seed in range(20)]
        times = {
            "one solve": [milliseconds(deal.solved) for deal in whole],
            "all costs": [
                milliseconds(costs_of, p.deal, p.events) for p in played_out(play, seats, count)
            ],
        }
        for name, taken in times.items():
            median, worst = np.median(taken), max(taken)
            print(f"{game}, {name} of {count}: median {median:.1f} ms, worst {worst:.0f}")
        plain, ours = (
            sum(milliseconds(getattr(e, way)) for e in short) for way in ("value", "solved")
        )
        print(f"{game}, {few} tricks: plain minimax takes {plain / ours:.0f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])
