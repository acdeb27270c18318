"""Times `referee.advise` on one core, beside one solve of the same game with all hands open.

Usage: python3 run.py benchmark advice_time [DEALS]

Only turns with more than one legal move are counted.
"""

import sys
from statistics import median

from benchmarks.solving import milliseconds
from referee import advise
from referee.games.registry import GAMES
from support.card_players import advice_arguments, by_rule_of_thumb, dealt_with_a_contract, play_out
from support.minimax import any_endgame


def times_in(game, seeds):
    times = []

    def timed(knowledge, options):
        times.append(milliseconds(advise, *advice_arguments(knowledge)))
        return by_rule_of_thumb(knowledge, options)

    for seed in seeds:
        play_out(dealt_with_a_contract(game.name, seed), dict.fromkeys(game.sides, timed))
    return times


def main(deals=60):
    print(f"the first advice, with loading: {times_in(GAMES['thunee'], [-1])[0]:.0f} ms")
    for game in GAMES.values():
        times = times_in(game, range(int(deals)))
        whole = (any_endgame(seed, game.name, game.hand, house_rules=False) for seed in range(20))
        solves = [milliseconds(deal.solved) for deal in whole]
        print(
            f"{game.name}, {len(times)} turns: median {median(times):.0f} ms, "
            f"worst {max(times):.0f}; one solve, median {median(solves):.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
