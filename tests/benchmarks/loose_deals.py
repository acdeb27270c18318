"""Whole deals of loose play with packs that were left out of training, and how they are followed.

Usage: python3 run.py benchmark loose_deals FOLDER [FIRST_SEED [COUNT [AGE]]]
Deals are filmed into FOLDER once. That needs the train extra and the model card's packages.
Seeds from 4000 are for the published figures: debug on lower ones.
With AGE, every pack is that worn: 1 is about the worst that training has.
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import cv2

from referee import format_record, parse_record
from referee_models.networks import Networks
from referee_vision.pipeline import Pipeline
from referee_vision.reading.detector import CardDetector
from referee_vision.simulator.film import save_video, shoot
from referee_vision.simulator.habits import LOOSE
from referee_vision.simulator.room import any_room, draw_sprites
from referee_vision.simulator.script import Script
from referee_vision.video.sources import frames_of
from support.marking import marks
from support.seeded_deals import deal_for


@cache
def unseen_art():
    from referee_models.training.third_party_art import unseen_art

    return unseen_art(Path("/usr/share"))


def filmed(folder, seed, age=0):
    """The video, and its true record with times."""
    name = f"{seed}-aged-{age}" if age else seed
    video, truth = folder / f"{name}.mp4", folder / f"{name}.record"
    if not truth.exists():
        room = any_room(seed, art := Random(seed).choice(unseen_art()))
        if age:
            room.sprites = draw_sprites(Random(seed), art, age)
        script = Script(deal_for(seed), seed, LOOSE, room.edges)
        save_video(shoot(script, room), video)
        truth.write_text(format_record(script.timed), "utf-8")
    return video, parse_record(truth.read_text("utf-8"))


def observe(video, detector):
    pipeline = Pipeline(detector)
    return [seen for frame in frames_of(str(video)) for seen in pipeline.see(frame)]


def main(folder, first=4000, count=100, age=0):
    cv2.setNumThreads(1)
    folder, detector, total = Path(folder), CardDetector(Networks()), Counter()
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(int(first), int(first) + int(count)):
        video, truth = filmed(folder, seed, float(age))
        total.update(got := marks(truth, observe(video, detector)))
        print(seed, truth.setup.game.name, dict(got), flush=True)
    print("in all", dict(total))


if __name__ == "__main__":
    main(*sys.argv[1:])
