"""Whole deals by seated players of mixed habits, in any room, with packs left out of training.

Usage: python3 run.py benchmark simulated_deals FOLDER [FIRST_SEED [COUNT]]
Deals are filmed into FOLDER once. That needs the train extra and the model card's packages.
With --film-only first they are not followed. Seeds from 6000 are for the published figures.
"""

import pickle
import sys
from collections import Counter
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import cv2

from benchmarks.loose_deals import unseen_art
from referee import format_record, parse_record
from referee.events import Verb
from referee.observations import Seen
from referee_models.drawing.art import NO_ART
from referee_models.networks import Networks
from referee_vision import reading
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.evidence_reader import EvidenceReader
from referee_vision.simulator.disturbances import any_disturbance
from referee_vision.simulator.film import save_video, shoot
from referee_vision.simulator.room import mixed_room
from referee_vision.tracking.tracker import Tracker
from referee_vision.video.sources import frames_of
from support.marking import marks
from support.seeded_deals import script_for

READING = Path(reading.__file__).parent
BANDS = (0.25, 0.5, 0.7, 0.9, 0.97, 0.99, 1.001)
DISTURBED = 1 / 8


def disturbances_for(seed, script):
    rng = Random(f"disturbance {seed}")
    if rng.random() >= DISTURBED:
        return []
    times = [event.at for event in script.timed.deals[0] if event.verb is Verb.PLAY]
    return [any_disturbance(rng, rng.uniform(times[0], times[-1]))]


def staged(seed, art=NO_ART):
    """The script and the room of a seed's film. The art changes only how things look."""
    room = mixed_room(seed, art)
    script = script_for(seed, room.edges)
    room.disturbances = disturbances_for(seed, script)
    return script, room


def filmed(folder, seed):
    """The video, and its true record with times."""
    video, truth = folder / f"{seed}.mp4", folder / f"{seed}.record"
    if not truth.exists():
        folder.mkdir(parents=True, exist_ok=True)
        script, room = staged(seed, Random(seed).choice(unseen_art()))
        save_video(shoot(script, room), video)
        truth.write_text(format_record(script.timed), "utf-8")
    return video, parse_record(truth.read_text("utf-8"))


def evidence_of(video):
    """It is kept beside the video until the reading changes, so that tracking is quick to try."""
    code = b"".join(path.read_bytes() for path in sorted(READING.glob("*.py")))
    kept = video.with_suffix(f".{sha256(code).hexdigest()[:8]}.evidence")
    if not kept.exists():
        cv2.setNumThreads(1)
        reader = EvidenceReader(CardDetector(Networks()))
        frames = (reader.read(frame) for frame in frames_of(str(video)))
        kept.write_bytes(pickle.dumps([frame for frame in frames if frame]))
    return pickle.loads(kept.read_bytes())


def tracked(evidence):
    tracker = Tracker(evidence[0])
    return [seen for frame in evidence for seen in tracker.update(frame)]


def true_seat(truth, seen):
    plays = (event for event in truth.deals[0] if event.verb is Verb.PLAY)
    same = (play for play in plays if play.card == seen.card and abs(play.at - seen.at) < 0.5)
    return next((play.seat for play in same), None)


def honesty(seat_chances):
    """A table of how often the likeliest seat was right, from pairs of chances and true seats."""
    said = [
        (max(chances.values()), max(chances, key=chances.get) == seat)
        for chances, seat in seat_chances
    ]
    rows = ["| the seat's chance | plays | its mean | right |", "|---|---|---|---|"]
    for low, high in pairwise(BANDS):
        if band := [one for one in said if low <= one[0] < high]:
            mean, right = map(fmean, zip(*band, strict=True))
            rows.append(f"| {low} to {high:.2f} | {len(band)} | {mean:.3f} | {right:.3f} |")
    return "\n".join(rows)


def main(folder, first=6000, count=200, film_only=False):
    total, seat_chances = Counter(), []
    for seed in range(int(first), int(first) + int(count)):
        video, truth = filmed(Path(folder), seed)
        if film_only:
            continue
        observations = tracked(evidence_of(video))
        total.update(got := marks(truth, observations))
        landed = (seen for seen in observations if seen.kind is Seen.LANDED)
        seat_chances += [(seen.seats, seat) for seen in landed if (seat := true_seat(truth, seen))]
        print(seed, truth.setup.game.name, dict(got), flush=True)
    print("in all", dict(total), honesty(seat_chances), sep="\n")


if __name__ == "__main__":
    arguments = [argument for argument in sys.argv[1:] if argument != "--film-only"]
    main(*arguments, film_only="--film-only" in sys.argv)
