"""How well the ratings find the true order of 24 players in 600 matches, beside counting wins.

Usage: python3 run.py benchmark ratings [SEASONS]
"""

import sys
from collections import Counter
from statistics import mean

from referee.players.ratings import Ratings
from referee.players.results import MatchResult
from support.seasons import rank_correlation, simulated_season


def correlations(seed, spread):
    strengths, played = simulated_season(seed, spread=spread)
    results = [
        MatchResult(number, "", day, "", (tuple(seated[:2]), tuple(seated[2:])), winner=winner)
        for number, (day, seated, winner) in enumerate(played)
    ]
    ratings = Ratings(side_size=2)
    ratings.change([], results)
    wins = Counter(player for result in results for player in result.sides[result.winner])
    matches = Counter(player for _, seated, _ in played for player in seated)
    by_wins = sorted(strengths, key=lambda player: -wins[player] / matches[player])
    return rank_correlation(strengths, list(ratings.latest())), rank_correlation(strengths, by_wins)


if __name__ == "__main__":
    seeds = range(1000, 1000 + (int(sys.argv[1]) if sys.argv[1:] else 200))
    print("spread  ratings: mean  worst  0.9 or more  share of wins: mean")
    for spread in (200, 300, 400):
        rated, counted = zip(*(correlations(seed, spread) for seed in seeds), strict=True)
        good = sum(one >= 0.9 for one in rated)
        figures = f"{mean(rated):15.3f}{min(rated):7.3f}{good:6} of {len(seeds):3}"
        print(f"{spread:6}{figures}{mean(counted):21.3f}")
