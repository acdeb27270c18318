"""Loose deals as a phone in someone's hand would film them, at 1 Mbit/s.

Usage: PYTHONPATH=tests python tests/benchmarks/handheld.py FOLDER [FIRST_SEED [COUNT]]
It starts from the videos of loose_deals.py, and needs what that does.
"""

import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.loose_deals import filmed, marks, observe
from referee_models.networks import Networks
from referee_vision.reading.detector import CardDetector
from referee_vision.simulator.film import RATE
from referee_vision.video.sources import frames_of

SWAYS = np.array([[0.07, 0.012], [0.3, 0.006], [1.1, 0.002], [4, 0.0006]])  # hertz, share of width


def save_shaken(frames, path, seed):
    """Each corner sways by itself and with the others, and it is squeezed to 1 Mbit/s."""
    phases = np.random.default_rng(seed).uniform(0, 7, (5, 2, len(SWAYS)))
    with av.open(str(path), "w") as container:
        stream = container.add_stream(
            "libx264", RATE, {"preset": "superfast", "b": "1M", "g": "30"}
        )
        for number, frame in enumerate(frames):
            width, height = frame.size
            if number == 0:
                stream.width, stream.height = frame.size
            sway = np.sin(2 * np.pi * SWAYS[:, 0] * frame.at + phases) @ SWAYS[:, 1] * width
            corners = np.float32([(0, 0), (width, 0), (0, height), (width, height)])
            warp = cv2.getPerspectiveTransform(
                corners, np.float32(corners + sway[0] + sway[1:] / 3)
            )
            shaken = cv2.warpPerspective(
                frame.picture, warp, frame.size, borderMode=cv2.BORDER_REFLECT
            )
            picture = av.VideoFrame.from_ndarray(shaken, "bgr24")
            picture.pts, picture.time_base = number, Fraction(1, RATE)
            container.mux(stream.encode(picture))
        container.mux(stream.encode())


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
