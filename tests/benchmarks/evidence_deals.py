"""Whole deals simulated as evidence, with no pictures, through the real tracker and inference.

Usage: python3 run.py benchmark evidence_deals [FIRST_SEED [COUNT]]
Seeds from 120000 are for the published figures: debug on lower ones.
"""

import sys
from collections import Counter
from time import process_time

from support.evidence_deals import marks_for

TOTALS_EVERY = 250  # deals


def main(first=120_000, count=10_000):
    total, seeds = Counter(), range(int(first), int(first) + int(count))
    for seed in seeds:
        total.update(got := marks_for(seed))
        if got["false_findings"]:
            print("a false finding in", seed, flush=True)
        if total["deals"] % TOTALS_EVERY == 0 or seed == seeds[-1]:
            print(f"to {seed}, after {process_time():.0f} s:", dict(total), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
