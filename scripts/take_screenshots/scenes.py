"""The list of scenes, and the saving of their pictures."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import FloatRect, Locator, Page

from .served_club import ServedClub

PICTURES = Path(__file__).parents[2] / "docs/pictures"
_MARGIN = 7  # CSS pixels around what is cropped
_SETTLING = 600  # milliseconds, for a card to slide into place
_COLOURS = 128
_JPEG_QUALITY = 78

Take = Callable[[ServedClub], None]


class Scene(NamedTuple):
    """A function that uses a new club, and the pictures that it saves on the way."""

    take: Take
    pictures: tuple[str, ...]
    in_a_hall: bool  # started by the launcher, with a pretended Wi-Fi and stick
    prepare: Callable[[Path], object] | None  # the club's folder, before the server starts


SCENES: list[Scene] = []


def scene(
    *pictures: str, in_a_hall: bool = False, prepare: Callable[[Path], object] | None = None
) -> Callable[[Take], Take]:
    def add(take: Take) -> Take:
        SCENES.append(Scene(take, pictures, in_a_hall, prepare))
        return take

    return add


def save(name: str, page: Page, *parts: str | Locator) -> None:
    """Saves the box around these parts of the page, or with none what is on the screen.

    A picture with a camera's view in it is named .jpg, and any other .png.
    """
    page.mouse.move(0, 0)
    page.wait_for_timeout(_SETTLING)
    shot = _cropped(page, parts) if parts else page.screenshot()
    picture = Image.open(BytesIO(shot)).convert("RGB")
    if name.endswith(".jpg"):
        picture.save(PICTURES / name, quality=_JPEG_QUALITY, optimize=True)
    else:
        few_colours = picture.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)
        few_colours.save(PICTURES / name, optimize=True)


def _cropped(page: Page, parts: tuple[str | Locator, ...]) -> bytes:
    """The window is made as tall as the page, so that no bar at its foot covers a part."""
    screen = page.viewport_size
    assert screen
    height = page.evaluate("document.documentElement.scrollHeight")
    page.set_viewport_size({"width": screen["width"], "height": height})
    boxes = [_box_of(page.locator(part) if isinstance(part, str) else part) for part in parts]
    left = max(0, min(box["x"] for box in boxes) - _MARGIN)
    top = max(0, min(box["y"] for box in boxes) - _MARGIN)
    right = max(box["x"] + box["width"] for box in boxes) + _MARGIN
    bottom = max(box["y"] + box["height"] for box in boxes) + _MARGIN
    shot = page.screenshot(
        clip={"x": left, "y": top, "width": right - left, "height": bottom - top}
    )
    page.set_viewport_size(screen)
    return shot


def _box_of(part: Locator) -> FloatRect:
    part.first.wait_for()
    box = part.first.bounding_box()
    assert box
    return box
