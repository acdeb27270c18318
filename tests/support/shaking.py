"""Saves a film as a phone in someone's hand would have taken it."""

from fractions import Fraction

import av
import cv2
import numpy as np

from referee_vision.simulator.film import RATE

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
