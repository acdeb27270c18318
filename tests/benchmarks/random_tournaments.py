"""Seeded tournaments of every format, with withdrawals, returns, late entries and corrections.

Usage: python3 run.py benchmark random_tournaments [OF_EACH_FORMAT]
"""

import sys
from collections import Counter

from referee.tournament.plan import Format
from support.random_tournaments import check_tournament

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    failures = 0
    for format_ in Format:
        upsets = Counter()
        for seed in range(count):
            try:
                upsets += check_tournament(format_, seed)
            except AssertionError as error:
                failures += 1
                print(f"{format_}, seed {seed}: {error}")
        print(f"{format_}: {count} tournaments, with {dict(sorted(upsets.items()))}", flush=True)
    sys.exit(f"{failures} failed" if failures else 0)
