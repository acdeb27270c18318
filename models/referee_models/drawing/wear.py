"""What years of play do to a card."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from referee_models.drawing.faces import Face
from referee_models.drawing.paint import any_pixel, clouds, near


def worn(rng: Random, face: Face, age: float) -> Face:
    """Faded, rubbed, creased and grubby. At an `age` of 1 a player would have to look twice."""
    printed = cv2.cvtColor(face.sprite, cv2.COLOR_BGRA2BGR)
    height, width = printed.shape[:2]
    if rng.random() < 0.3 * age:  # cheap ink spreads
        printed = cv2.erode(printed, np.ones((2, 2), np.uint8))
    bumps = rng.randint(3, 14)
    ink_lost = age * (rng.uniform(0, 0.45) + clouds(rng, width, height, bumps, bumps) * 0.13)
    grain = rng.randint(2, 7)
    specks = clouds(rng, width, height, width // grain, height // grain)
    ink_lost += np.clip((specks - 2.3 + age * rng.uniform(0.3, 1.6)) * 2, 0, 0.9)
    for _ in range(round(age * rng.uniform(0, 22))):  # scratches
        x, y = any_pixel(rng, width, height)
        to = x + round(rng.gauss(0, 45)), y + round(rng.gauss(0, 45))
        cv2.line(ink_lost, (x, y), to, rng.uniform(0.5, 0.95), rng.choice([1, 1, 2]))
    ink_lost = np.clip(ink_lost, 0, 0.95)
    paper = np.empty_like(printed)
    cv2.rectangle(paper, (0, 0), (width, height), face.pack.paper, -1)
    printed = cv2.blendLinear(paper, printed, ink_lost, 1 - ink_lost)

    dirt = np.clip(clouds(rng, width, height, 6, 8) * 0.5 + rng.uniform(0, 0.8), 0, 2) * age
    cv2.rectangle(dirt, (0, 0), (width, height), age * rng.uniform(0.3, 2), rng.randint(2, 14))
    for _ in range(round(age * rng.uniform(0, 7))):  # creases and stains
        start, end = any_pixel(rng, width, height), any_pixel(rng, width, height)
        if rng.random() < 0.6:
            cv2.line(dirt, start, end, rng.uniform(1, 3), rng.choice([1, 2]))
        else:
            cv2.circle(dirt, start, rng.randint(1, 12), rng.uniform(1, 2.5), -1)
    dirt[:] = cv2.blur(dirt, (3, 3))
    stain = cv2.merge([1 - dirt * np.float32(part / 255) for part in near(rng, (55, 40, 30), 10)])
    sprite = cv2.cvtColor(cv2.multiply(printed, stain, dtype=cv2.CV_8U), cv2.COLOR_BGR2BGRA)
    sprite[..., 3] = face.sprite[..., 3]
    return replace(face, sprite=sprite)


def bent(rng: Random, face: Face) -> Face:
    """Bowed along its length, so that its ends turn from the camera and the light."""
    height, width = face.sprite.shape[:2]
    along = np.linspace(-1, 1, height, dtype=np.float32)[:, None]
    bow, curl = rng.uniform(-9, 9), rng.uniform(0, 14)
    sideways, endways = bow * (along**2 - 0.5), curl * along**3
    columns, rows = np.meshgrid(*(np.arange(n, dtype=np.float32) for n in (width, height)))
    sprite = cv2.remap(face.sprite, columns + sideways, rows + endways, cv2.INTER_LINEAR)
    shade = 1 - np.clip(along * rng.uniform(-0.3, 0.3), 0, 1)
    sprite[..., :3] = sprite[..., :3] * shade[..., None]
    y = np.interp(face.indices[..., 1], (rows + endways)[:, 0], rows[:, 0])
    x = face.indices[..., 0] - np.interp(y, rows[:, 0], sideways[:, 0])
    return replace(face, sprite=sprite, indices=np.stack([x, y], -1))
