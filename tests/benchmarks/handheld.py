"""Loose deals as a phone in someone's hand would film them, at 1 Mbit/s.

Usage: python3 run.py benchmark handheld FOLDER [FIRST_SEED [COUNT]]
It starts from the videos of loose_deals.py, and needs what that does.
"""

import sys
from collections import Counter
from pathlib import Path

import cv2

from benchmarks.loose_deals import filmed, observe
from referee_models.networks import Networks
from referee_vision.reading.detector import CardDetector
from referee_vision.video.sources import frames_of
from support.marking import marks
from support.shaking import save_shaken


def main(folder, first=4000, count=20):
    cv2.setNumThreads(1)
    detector, total = CardDetector(Networks()), Counter()
    for seed in range(int(first), int(first) + int(count)):
        video, truth = filmed(Path(folder), seed)
        if not (shaken := video.with_suffix(".shaken.mp4")).exists():
            save_shaken(frames_of(str(video)), shaken, seed)
        total.update(got := marks(truth, observe(shaken, detector)))
        print(seed, dict(got), flush=True)
    print("in all", dict(total))


if __name__ == "__main__":
    main(*sys.argv[1:])
