"""Fits the costs of `tracking/costs.py` on simulated films, and shows how often seats are right.

Usage: python3 run.py benchmark fit_costs FOLDER [FIRST_SEED [COUNT]]
It prints costs to put in that file. Seeds from 6000 are for the published figures, not for this.
"""

import sys
from copy import deepcopy
from math import log
from pathlib import Path

from benchmarks.simulated_deals import evidence_of, filmed, honesty, true_seat
from referee.observations import Seen
from referee_vision.tracking.costs import COSTS, Costs, ReachTraits
from referee_vision.tracking.tracker import Tracker

# Drawn arms are tidier than real ones, so a cost must earn its way from where it stands.
RELUCTANCE = 4.0
STEPS = (1.6, 1.3, 1.3, 1.12, 1.12)


def examples(truth, evidence):
    """For each play: what was known of the table, the clues, and whose card it really was."""
    tracker = Tracker(evidence[0])
    for frame in evidence:
        for seen in tracker.update(frame):
            if seen.kind is Seen.LANDED and (seat := true_seat(truth, seen)):
                track = next(track for track in tracker.tracks if track.mark == seen.mark)
                yield deepcopy(tracker.weigher), track.clues, seat


def costs_from(numbers):
    traits = len(ReachTraits._fields)
    return Costs(ReachTraits(*numbers[:traits]), *numbers[traits:])


def fit(plays):
    start = [*COSTS.reach, *COSTS[1:]]

    def surprise(numbers):
        costs = costs_from(numbers)
        wrong = -sum(
            log(weigher.chances(clues, costs)[seat] + 1e-4) for weigher, clues, seat in plays
        )
        return wrong + RELUCTANCE * sum(
            log(a / b) ** 2 for a, b in zip(numbers, start, strict=True)
        )

    best, least = start, surprise(start)
    for step in STEPS:
        for place in range(len(start)):
            for by in (step, 1 / step):
                tried = [round(x * by, 2) if n == place else x for n, x in enumerate(best)]
                if (cost := surprise(tried)) < least:
                    best, least = tried, cost
    return costs_from(best)


def main(folder, first=0, count=30):
    plays = []
    for seed in range(int(first), int(first) + int(count)):
        video, truth = filmed(Path(folder), seed)
        plays += examples(truth, evidence_of(video))
    for costs in (COSTS, fit(plays)):
        print(costs)
        print(honesty([(weigher.chances(clues, costs), seat) for weigher, clues, seat in plays]))


if __name__ == "__main__":
    main(*sys.argv[1:])
