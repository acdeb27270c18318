"""Checks the judge against random players who know their own hands, in every game.

Usage: python3 run.py benchmark random_deals DEALS
"""

import sys

from referee.games.registry import GAMES
from support.random_play import check_many

if __name__ == "__main__":
    each = int(sys.argv[1]) // len(GAMES)
    for game in GAMES.values():
        print(game.name, dict(check_many(game, each)), flush=True)
