"""Scaling a picture, and packing it for a page."""

import cv2

from referee_models.layout import Picture


def scaled(picture: Picture, scale: float) -> Picture:
    height, width = picture.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def at_most(picture: Picture, longest_edge: int) -> Picture:
    return scaled(picture, min(1.0, longest_edge / max(picture.shape[:2])))


def as_jpeg(picture: Picture) -> bytes:
    _, encoded = cv2.imencode(".jpg", picture)
    return encoded.tobytes()
