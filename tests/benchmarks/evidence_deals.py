"""Whole deals simulated as evidence, with no pictures, through the real tracker and inference.

Usage: PYTHONPATH=tests python tests/benchmarks/evidence_deals.py [FIRST_SEED [COUNT]]
Seeds from 120000 are for the published figures: debug on lower ones.
"""

import sys
from collections import Counter
from time import process_time

from benchmarks.loose_deals import marks
from benchmarks.simulated_deals import script_for
from referee.cards import Card
from referee.observations import Seen
from referee_vision.tracking.tracker import Tracker
from support.evidence_film import disturbance_for, evidence_of, faults_for
from support.table_samples import PosePath

TOTALS_EVERY = 250  # deals
LATE = 1.0  # seconds after a card has left the table, in which it may still be reported


def observed(script, faults, disturbance):
    frames = evidence_of(script, faults, disturbance)
    tracker = Tracker(next(frames))
    return [seen for frame in frames for seen in tracker.update(frame)]


def held_cards(script, observations):
    """Reports that a card lies on the table, made while it was still in its player's fan."""
    fans = [player.fan for player in script.players.values()]
    paths = [PosePath(thing) for thing in script.things if isinstance(thing.what, Card)]
    for seen in observations:
        if seen.kind in (Seen.LANDED, Seen.SHOWN) and seen.card:
            own = (path for path in paths if path.thing.what == seen.card and path.thing.size == 1)
            laid = any(path.since - LATE < seen.at < path.until + LATE for path in own)
            if not laid and any(seen.card in dict(fan.spread_at(seen.at)) for fan in fans):
                yield seen


def marks_for(seed):
    script = script_for(seed)
    disturbance = disturbance_for(seed, script)
    observations = observed(script, faults_for(seed), disturbance)
    got = marks(script.timed, observations)
    got["missed"] = got["offences"] - got["found"] - got["asked"]
    got["held_cards"] = len(list(held_cards(script, observations)))
    got["disturbed"] = int(disturbance.mishap is not None)
    return got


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
