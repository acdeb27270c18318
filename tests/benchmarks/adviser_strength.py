"""The adviser against other players, on deals that are each played both ways round.

Usage: python3 run.py benchmark adviser_strength [DEALS [GAME [OPPONENT]]]

The opponents are `thumb`, who plays by rule of thumb; `counter`, who also recalls every card; and
`rollouts`, which is given the time that the adviser has taken on average so far. The adviser was
tuned against `counter`, on deals from 5,000 up.
"""

import sys
import time
from functools import partial
from statistics import fmean, stdev

from support.card_players import (
    by_plain_rollouts,
    by_rule_of_thumb,
    by_the_adviser,
    dealt_with_a_contract,
    play_out,
)

STANDARD_ERRORS = 1.96  # for 95%


class Contest:
    def __init__(self, game, opponent):
        self.game = game
        self.opponent = {
            "thumb": partial(by_rule_of_thumb, counts_cards=False),
            "counter": by_rule_of_thumb,
            "rollouts": self.rollouts,
        }[opponent]
        self.seconds, self.decisions = 0, 0

    def adviser(self, knowledge, options):
        began = time.process_time()
        chosen = by_the_adviser(knowledge, options)
        self.seconds += time.process_time() - began
        self.decisions += 1
        return chosen

    def rollouts(self, knowledge, options):
        return by_plain_rollouts(knowledge, options, self.seconds / max(1, self.decisions))

    def both_ways(self, seed):
        """The adviser's share of the card points, and of the deals won."""
        shares, won = [], []
        for place in (0, 1):
            practice = dealt_with_a_contract(self.game, seed)
            sides = practice.hands.deal.game.sides
            ours, theirs = sides[place], sides[1 - place]
            verdict = play_out(practice, {ours: self.adviser, theirs: self.opponent})
            shares.append(verdict.points[ours] / sum(verdict.points.values()))
            won.append(verdict.won_by == ours)
        return fmean(shares), fmean(won)


def with_interval(shares):
    return f"{fmean(shares):.1%} ± {100 * STANDARD_ERRORS * stdev(shares) / len(shares) ** 0.5:.1f}"


def main(deals=1000, only_game=None, only_opponent=None):
    for game in [only_game] if only_game else ["twenty-nine", "thunee"]:
        for opponent in [only_opponent] if only_opponent else ["thumb", "counter", "rollouts"]:
            Contest(game, opponent).both_ways(-1)  # so that compiling is not timed
            contest = Contest(game, opponent)
            shares, won = zip(*map(contest.both_ways, range(int(deals))), strict=True)
            print(
                f"{game} against {opponent}, {deals} deals: {with_interval(shares)} of the points, "
                f"{with_interval(won)} of the deals, "
                f"{1000 * contest.seconds / contest.decisions:.0f} ms a decision",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
