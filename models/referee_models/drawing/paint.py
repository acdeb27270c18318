"""Small painting operations that every drawing uses."""

from collections.abc import Sequence
from functools import cache
from math import prod
from random import Random

import cv2
import numpy as np

from referee_models.layout import Floats, Mask, Picture

Colour = tuple[float, float, float]
Point = tuple[float, float]
SUBPIXEL_BITS = 4  # with which OpenCV draws between pixels
_INKED = 60  # the value of a mask above which it has ink
_MARGIN = 6  # pixels about a shape, for its bends or its shadow
_ALIASES = 0.7  # a scale, below which warping alone would alias


def any_colour(rng: Random, low: float = 0, high: float = 255) -> Colour:
    return rng.uniform(low, high), rng.uniform(low, high), rng.uniform(low, high)


def any_point(rng: Random, low: float, high: float) -> Floats:
    return np.array([rng.uniform(low, high), rng.uniform(low, high)])


def any_pixel(rng: Random, width: int, height: int) -> tuple[int, int]:
    return rng.randrange(width), rng.randrange(height)


def near(rng: Random, colour: Colour, spread: float) -> Colour:
    blue, green, red = (min(255, max(0, part + rng.uniform(-spread, spread))) for part in colour)
    return blue, green, red


def plain(width: int, height: int, colour: Colour) -> Picture:
    picture = np.empty((height, width, 3), np.uint8)
    cv2.rectangle(picture, (0, 0), (width, height), colour, -1)
    return picture


@cache
def _stored_noise() -> Floats:
    return np.random.default_rng(0).standard_normal(1 << 22, dtype=np.float32)


def noise(rng: Random, *shape: int) -> Floats:
    """A stretch of one long stored array, which is far cheaper than new noise."""
    start = rng.randrange(len(_stored_noise()) - prod(shape))
    return _stored_noise()[start : start + prod(shape)].reshape(shape)


def clouds(rng: Random, width: int, height: int, across: int, down: int) -> Floats:
    """Smooth noise with about `across` by `down` bumps."""
    return cv2.resize(noise(rng, down, across), (width, height), interpolation=cv2.INTER_CUBIC)


def trim(mask: Mask) -> Mask:
    x, y, width, height = cv2.boundingRect((mask > _INKED).astype(np.uint8))
    return mask[y : y + height, x : x + width] if width else mask


def fill(mask: Mask, outline: Floats | Sequence[Point], value: Colour = (255, 255, 255)) -> None:
    corners = np.round(np.asarray(outline) * 2**SUBPIXEL_BITS).astype(np.int32)
    cv2.fillPoly(mask, [corners], value, cv2.LINE_AA, SUBPIXEL_BITS)


def blend(under: Picture, over: Picture, cover: Mask) -> None:
    """Paint `over` on `under`, in place."""
    weight = cover.astype(np.float32) * (1 / 255)
    under[:] = cv2.blendLinear(over, under, weight, 1 - weight)


def stamp(picture: Picture, mask: Mask, centre: Point, size: Point, ink: Colour) -> None:
    """Print a shape at a size, clipped to the picture."""
    width, height = max(2, round(size[0])), max(2, round(size[1]))
    left, top = round(centre[0] - (width - 1) / 2), round(centre[1] - (height - 1) / 2)
    under = picture[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
    if under.size:
        cover = cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA)
        rows, columns = under.shape[:2]
        cover = cover[max(0, -top) :, max(0, -left) :][:rows, :columns]
        blend(under, plain(columns, rows, ink), cover)


def wobble(rng: Random, mask: Mask, amount: float) -> Mask:
    """Bend a shape a little, so that no typeface is ever seen twice."""
    padded = cv2.copyMakeBorder(
        mask, _MARGIN, _MARGIN, _MARGIN, _MARGIN, cv2.BORDER_CONSTANT, value=0
    )
    height, width = padded.shape
    across = np.arange(width, dtype=np.float32)[None, :] + clouds(rng, width, height, 3, 3) * amount
    down = np.arange(height, dtype=np.float32)[:, None] + clouds(rng, width, height, 3, 3) * amount
    return trim(cv2.remap(padded, across, down, cv2.INTER_LINEAR))


def project(transform: Floats, points: Floats) -> Floats:
    """Points through a 3x3 map."""
    moved = points @ transform[:, :2].T + transform[:, 2]
    return np.asarray(moved[..., :2] / moved[..., 2:])


def placement(origin: Point | Floats, at: Point | Floats, angle: float, scale: float) -> Floats:
    """The 3x3 map that turns and scales about `origin`, and moves it to `at`."""
    cos, sin = np.cos(angle) * scale, np.sin(angle) * scale
    turn = np.array([[cos, -sin], [sin, cos]])
    return np.vstack([np.column_stack([turn, np.asarray(at) - turn @ origin]), [0, 0, 1]])


def lay(table: Picture, sprite: Picture, transform: Floats, shadow: float = 0.0) -> Mask:
    """Lay a BGRA sprite on the table through a 3x3 map. Returns what it now covers."""
    height, width = sprite.shape[:2]
    covered = np.zeros(table.shape[:2], np.uint8)
    corners = project(transform, np.array([[0, 0], [width, 0], [0, height], [width, height]]))
    left, top = np.maximum(corners.min(0).astype(int) - _MARGIN, 0)
    right, bottom = np.minimum(corners.max(0).astype(int) + _MARGIN + 1, table.shape[1::-1])
    if right <= left or bottom <= top:
        return covered
    shrink = float(np.linalg.norm(corners[3] - corners[0]) / np.hypot(width, height))
    into = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ transform
    if shrink < _ALIASES:
        box = round(1.15 / shrink)
        sprite = cv2.blur(sprite, (box, box))
        shift = 0 if box % 2 else 0.5  # a blur of even width moves the picture
        into = into @ placement((shift, shift), (0, 0), 0, 1)
    warped = cv2.warpPerspective(sprite, into, (int(right - left), int(bottom - top)))
    cover = np.ascontiguousarray(warped[..., 3])
    under = table[top:bottom, left:right]
    if shadow:
        light = 255 - cv2.convertScaleAbs(cv2.blur(cover, (_MARGIN, _MARGIN)), alpha=shadow)
        under[:] = cv2.multiply(under, cv2.merge([light] * 3), scale=1 / 255)
    blend(under, cv2.cvtColor(warped, cv2.COLOR_BGRA2BGR), cover)
    covered[top:bottom, left:right] = cover
    return covered
