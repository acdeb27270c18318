"""What light, a lens and a codec do to a clean drawing."""

from random import Random

import cv2
import numpy as np

from referee_models.drawing.paint import clouds, fill, noise
from referee_models.layout import Floats, Picture


def photograph(rng: Random, drawing: Picture, softest: float) -> Picture:
    """`softest` is the most blur, in pixels, that leaves the subject legible."""
    picture = _light(rng, drawing.astype(np.float32))
    if rng.random() < 0.8:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.3, max(0.4, softest)))
    if rng.random() < 0.15:
        picture = _shake(rng, picture, softest)
    if rng.random() < 0.25:  # phones sharpen
        edge = rng.uniform(0.3, 1.2)
        picture = cv2.addWeighted(
            picture, 1 + edge, cv2.GaussianBlur(picture, (0, 0), 1.3), -edge, 0
        )
    if rng.random() < 0.6:
        picture += noise(rng, *picture.shape[:2], 1) * rng.uniform(1, 8)
    taken: Picture = np.clip(picture, 0, 255).astype(np.uint8)
    if rng.random() < 0.7:
        _, packed = cv2.imencode(".jpg", taken, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 95)])
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return taken


def _light(rng: Random, picture: Floats) -> Floats:
    height, width = picture.shape[:2]
    level = rng.uniform(0.65, 1.2) if rng.random() < 0.75 else rng.uniform(0.3, 0.7)
    light = level * (1 + clouds(rng, width, height, 2, 2) * rng.uniform(0, 0.13))
    if rng.random() < 0.2:
        shadow = np.zeros((height, width), np.uint8)
        fill(shadow, [(rng.uniform(-1, 2) * width, rng.uniform(-1, 2) * height) for _ in range(3)])
        edge = rng.randint(2, 15)
        light *= 1 - cv2.blur(shadow, (edge, edge)) * np.float32(rng.uniform(0.2, 0.6) / 255)
    cast = 0.06 if rng.random() < 0.65 else 0.27
    warmth = rng.uniform(-cast, cast)
    tint = (1 - warmth, 1 + rng.uniform(-cast, cast) / 3, 1 + warmth)
    picture *= cv2.merge([light * np.float32(part) for part in tint])
    if rng.random() < 0.3:  # glare and haze wash the ink out
        veil = clouds(rng, width, height, 3, 3) * rng.uniform(0, 0.2) + rng.uniform(0, 0.35)
        picture += (255 * min(1, level + 0.1) - picture) * np.clip(veil, 0, 0.62)[..., None]
    if rng.random() < 0.2:
        picture += (picture.mean(2, keepdims=True) - picture) * rng.uniform(-0.3, 0.45)
    return picture


def _shake(rng: Random, picture: Floats, softest: float) -> Floats:
    reach, angle = rng.uniform(0.5, 1.6 * softest + 0.5), rng.uniform(0, np.pi)
    x, y = round(reach * np.cos(angle)), round(reach * np.sin(angle))
    middle = max(abs(x), abs(y), 1)
    streak = np.zeros((2 * middle + 1, 2 * middle + 1), np.float32)
    cv2.line(streak, (middle - x, middle - y), (middle + x, middle + y), 1.0)
    return cv2.filter2D(picture, -1, streak / streak.sum())
