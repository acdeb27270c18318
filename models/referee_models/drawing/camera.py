"""What light, a lens and a codec do to a clean drawing."""

from random import Random

import cv2
import numpy as np

from referee_models.drawing.paint import any_pixel, clouds, fill, noise
from referee_models.layout import CROP_HEIGHT, CROP_WIDTH, Floats, Picture, crop_transform


def photograph(rng: Random, drawing: Picture, softest: float) -> Picture:
    """`softest` is the most blur, in pixels, that leaves the subject legible."""
    picture = _light(rng, drawing.astype(np.float32))
    if rng.random() < 0.8:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.3, max(0.4, softest)))
    if rng.random() < 0.2:
        picture = _motion_blurred(rng, picture, softest)
    if rng.random() < 0.25:  # phones sharpen
        edge = rng.uniform(0.3, 1.2)
        picture = cv2.addWeighted(
            picture, 1 + edge, cv2.GaussianBlur(picture, (0, 0), 1.3), -edge, 0
        )
    if rng.random() < 0.6:
        picture += noise(rng, *picture.shape[:2], 1) * rng.uniform(1, 8)
    if rng.random() < 0.25:  # a small sensor's colour noise comes in blotches
        height, width = picture.shape[:2]
        blotches = noise(rng, height // 3 + 1, width // 3 + 1, 3) * rng.uniform(1, 6)
        picture += cv2.resize(blotches, (width, height))
    taken: Picture = np.clip(picture, 0, 255).astype(np.uint8)
    if rng.random() < 0.7:  # compression
        _, packed = cv2.imencode(".jpg", taken, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(25, 95)])
        return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return taken


def rough_crop(rng: Random, picture: Picture, index: Floats) -> Picture:
    """The reader's crop of an index, placed no better than the finder places it."""
    error = (0.035 if rng.random() < 0.7 else 0.09) * float(np.hypot(*(index[1] - index[0])))
    upright = crop_transform(*(index + noise(rng, 2, 2) * error))
    size = CROP_WIDTH, CROP_HEIGHT
    return cv2.warpAffine(picture, upright, size, borderMode=cv2.BORDER_REPLICATE)


def _light(rng: Random, picture: Floats) -> Floats:
    height, width = picture.shape[:2]
    level = rng.uniform(0.65, 1.2) if rng.random() < 0.75 else rng.uniform(0.2, 0.7)
    light = level * (1 + clouds(rng, width, height, 2, 2) * rng.uniform(0, 0.13))
    if rng.random() < 0.2:
        shadow = np.zeros((height, width), np.uint8)
        fill(shadow, [(rng.uniform(-1, 2) * width, rng.uniform(-1, 2) * height) for _ in range(3)])
        edge = rng.randint(1, 15)
        light *= 1 - cv2.blur(shadow, (edge, edge)) * np.float32(rng.uniform(0.2, 0.68) / 255)
    cast = 0.06 if rng.random() < 0.65 else 0.33
    warmth = rng.uniform(-cast, cast)
    tint = (1 - warmth, 1 + rng.uniform(-cast, cast) / 3, 1 + warmth)
    picture *= cv2.merge([light * np.float32(part) for part in tint])
    if rng.random() < 0.3:  # glare and haze wash the ink out
        veil = clouds(rng, width, height, 3, 3) * rng.uniform(0, 0.2) + rng.uniform(0, 0.35)
        picture += (255 * min(1, level + 0.1) - picture) * np.clip(veil, 0, 0.62)[..., None]
    if rng.random() < 0.08:  # a lamp's reflection
        spot = np.zeros((height, width), np.float32)
        at = any_pixel(rng, width, height)
        radii = rng.randint(4, 30), 12
        cv2.ellipse(spot, at, radii, rng.uniform(0, 180), 0, 360, rng.uniform(0.4, 0.9), -1)
        picture += (255 - picture) * cv2.blur(spot, (15, 15))[..., None]
    if rng.random() < 0.25:  # paler or stronger colours
        picture += (picture.mean(2, keepdims=True) - picture) * rng.uniform(-0.3, 0.6)
    return picture


def _motion_blurred(rng: Random, picture: Floats, softest: float) -> Floats:
    reach, angle = rng.uniform(0.5, 2 * softest + 0.5), rng.uniform(0, np.pi)
    x, y = round(reach * np.cos(angle)), round(reach * np.sin(angle))
    middle = max(abs(x), abs(y), 1)
    streak = np.zeros((2 * middle + 1, 2 * middle + 1), np.float32)
    cv2.line(streak, (middle - x, middle - y), (middle + x, middle + y), 1.0)
    return cv2.filter2D(picture, -1, streak / streak.sum())
