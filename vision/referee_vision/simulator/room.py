"""What the simulated camera looks at: the pack, the table, the light, and its own mounting."""

from dataclasses import dataclass, field
from math import radians
from random import Random

import cv2
import numpy as np

from referee.cards import ALL_CARDS
from referee.games.registry import all_call_cards
from referee.seats import SEATS
from referee_models.drawing.arms import draw_arm
from referee_models.drawing.art import NO_ART, Art
from referee_models.drawing.backs import draw_back
from referee_models.drawing.clutter import THING_ORIGIN, draw_thing
from referee_models.drawing.faces import LENGTH, Pack, draw_face
from referee_models.drawing.paint import any_point, clouds, lay, near, placement
from referee_models.drawing.printed import printed_face
from referee_models.drawing.tables import draw_cloth, draw_print, draw_wood
from referee_models.drawing.wear import worn
from referee_models.layout import Floats, Picture
from referee_vision.reading.markers import cells_of
from referee_vision.simulator.disturbances import Disturbance
from referee_vision.simulator.stage import Edges, Subject

Sprites = dict[Subject, Picture]
_BAIZE = (70, 105, 35)
_CLOTHS = [_BAIZE, (40, 40, 40), (215, 220, 220), (45, 40, 120), (120, 70, 40)]
_MOST_TURNED = radians(35)
_LENGTHS_ACROSS = 9.8  # in the picture of a tidy room
_MARKER = 0.55  # card lengths
_HOUR, _MINUTE = 3600, 60  # seconds
_MOST_KNOCKS = 3
_MARGIN = 80  # pixels of cloth beyond the picture, for when the camera is knocked


@dataclass
class Room:
    """The pack, the table and the light, and where the camera is."""

    size: tuple[int, int]
    card_length: float
    sprites: Sprites
    cloth: Picture
    view: Floats  # from the table, in card lengths, to the picture
    shade: Picture | None = None  # 255 is full light
    grain: float = 0
    lights: list[tuple[float, float]] = field(default_factory=list)  # from this time, this level
    knocks: list[tuple[float, Floats]] = field(default_factory=list)
    glare: list[tuple[Floats, float]] = field(default_factory=list)  # place and radius
    mirrored: bool = False
    disturbances: list[Disturbance] = field(default_factory=list)
    grain_frames: int = 1  # how long one pattern of grain stays, as in a phone's smoothed video

    @property
    def edges(self) -> Edges:
        """How far from the centre something is surely out of the picture."""
        width, height = self.size
        corners = np.array([[(0.0, 0), (width, 0), (0, height), (width, height)]])
        across, down = abs(cv2.perspectiveTransform(corners, np.linalg.inv(self.view))[0]).max(0)
        return float(across), float(down)

    def light_at(self, time: float) -> float:
        return next((level for since, level in reversed(self.lights) if since <= time), 1.0)

    def knock_at(self, time: float) -> Floats:
        """The 3x3 map by which the picture has slipped. A knock shakes for a third of a second."""
        slipped = np.eye(3)
        for since, (x, y, turn) in self.knocks:
            if time < since:
                continue
            settling = max(0, 1 - (time - since) * 3)
            share = 1 - settling * np.cos(20 * (time - since))
            middle = np.array(self.size) / 2
            slipped = (
                placement(middle, middle + np.array([x, y]) * share, turn * share, 1) @ slipped
            )
        for disturbance in self.disturbances:
            if disturbance.at <= time:
                slipped = disturbance.slip(self.size, self.card_length) @ slipped
        return slipped

    def bare_table(self, knock: Floats) -> Picture:
        place = (knock @ placement((_MARGIN, _MARGIN), (0, 0), 0, 1))[:2]
        return cv2.warpAffine(self.cloth, place, self.size, borderMode=cv2.BORDER_REFLECT)


def draw_sprites(rng: Random, art: Art, age: float = 0) -> Sprites:
    """One of the art's whole packs, or else an invented one."""
    pack = Pack.invent(rng)
    if art.sheets:
        sheet = rng.choice(list(art.sheets.values()))
        faces = [printed_face(card, sheet) for card in ALL_CARDS]
    else:
        faces = [draw_face(rng, card, pack, art) for card in ALL_CARDS]
    sprites: Sprites = {None: draw_back(rng, faces[0].pack, art)}
    sprites |= {face.card: (worn(rng, face, age) if age else face).sprite for face in faces}
    sprites |= {number: _call_card(number, sprites[None]) for number in all_call_cards()}
    return sprites | {seat: draw_arm(rng, 9 * LENGTH) for seat in SEATS}


def _call_card(number: int, like: Picture) -> Picture:
    sprite = like.copy()
    width = round(_MARKER * LENGTH)
    sprite[..., :3] = like[..., 3:] * 0.93
    top, left = (sprite.shape[0] - width) // 2, (sprite.shape[1] - width) // 2
    marker = cv2.resize(cells_of(number), (width, width), interpolation=cv2.INTER_NEAREST)
    sprite[top : top + width, left : left + width, :3] = marker[..., None] * 0.83 + 25
    place = left, top + width + LENGTH // 8
    title = all_call_cards()[number].title
    cv2.putText(sprite, title, place, cv2.FONT_HERSHEY_SIMPLEX, LENGTH / 330, (25, 25, 25, 255), 2)
    return sprite


def tidy_room(seed: int, art: Art = NO_ART, size: tuple[int, int] = (1440, 810)) -> Room:
    rng = Random(seed)
    length = size[0] / _LENGTHS_ACROSS
    cloth = draw_cloth(rng, size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN, _BAIZE, 0.025)
    view = placement((0, 0), np.array(size) / 2, 0, length)
    return Room(size, length, draw_sprites(rng, art), cloth, view)


def any_room(seed: int, art: Art = NO_ART, size: tuple[int, int] = (1280, 720)) -> Room:
    """Any table, under a camera that is neither centred nor straight, in light that changes."""
    rng = Random(seed)
    length = size[1] / rng.uniform(6, 7.4)
    lean = np.eye(3)
    lean[2, :2] = rng.uniform(-0.015, 0.015), rng.uniform(-0.035, 0.035)
    centre = np.array(size) / 2 + any_point(rng, -0.3, 0.3) * length
    view = placement((0, 0), centre, rng.uniform(-0.08, 0.08), length) @ lean
    cloth = _any_cloth(rng, size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN)
    for _ in range(rng.randint(0, 4)):
        at = centre + _MARGIN + np.array([rng.choice([-1, 1]) * 4.9, rng.uniform(-3, 3)]) * length
        lay(
            cloth,
            draw_thing(rng, art),
            placement(THING_ORIGIN, at, rng.uniform(0, 7), length / 300),
        )
    age = rng.uniform(0.2, 0.6) if rng.random() < 0.3 else 0
    room = Room(size, length, draw_sprites(rng, art, age), cloth, view, grain=rng.uniform(0.5, 3))

    light = np.clip(rng.uniform(0.7, 0.95) + clouds(rng, *size, 3, 2) * 0.09, 0.4, 1)
    warmth = rng.uniform(-0.1, 0.2)
    tints = 1 - max(warmth, 0), 1 - abs(warmth) / 3, 1 + min(warmth, 0)
    room.shade = cv2.merge([cv2.convertScaleAbs(light, alpha=255 * tint) for tint in tints])
    for minute in range(0, _HOUR, _MINUTE):
        if rng.random() < 0.5:
            room.lights.append((minute + rng.uniform(8, _MINUTE), rng.uniform(0.5, 1.1)))
        if rng.random() < 0.3 and len(room.knocks) < _MOST_KNOCKS:
            slip = [*any_point(rng, -0.25, 0.25) * length, rng.uniform(-0.02, 0.02)]
            room.knocks.append((minute + rng.uniform(8, _MINUTE), np.array(slip)))
    if rng.random() < 0.2:
        room.glare.append((centre + any_point(rng, -1.2, 1.2) * length, length * 0.15))
    return room


def mixed_room(seed: int, art: Art = NO_ART, size: tuple[int, int] = (1280, 720)) -> Room:
    """As `any_room`, but the camera may be turned, and may look down at a slant from a tripod."""
    room = any_room(seed, art, size)
    rng = Random(f"mounting {seed}")
    room.grain_frames = 8
    turned, slanted = rng.random() < 0.4, rng.random() < 0.3
    turn = placement((0, 0), (0, 0), rng.uniform(-1, 1) * _MOST_TURNED if turned else 0, 1)
    if slanted:
        # The length of a card that points at the camera is what must stay readable.
        squash = rng.uniform(0.72, 0.9)
        shortest = size[1] / rng.uniform(6.9, 7.3)
        slant = np.array([[1, 0, 0], [0, squash, 0], [0, -rng.uniform(0.03, 0.055), 1]])
        room.card_length = shortest / squash
        centre = np.array(size) * (rng.uniform(0.47, 0.53), rng.uniform(0.43, 0.47))
        room.view = placement((0, 0), centre, 0, room.card_length) @ slant
    room.view = room.view @ turn
    return room


def _any_cloth(rng: Random, width: int, height: int) -> Picture:
    kind = rng.random()
    if kind < 0.3:
        return draw_wood(rng, width, height)
    if kind < 0.5:
        return np.ascontiguousarray(draw_print(rng, max(width, height))[:height, :width])
    return draw_cloth(rng, width, height, near(rng, rng.choice(_CLOTHS), 20), rng.uniform(0, 0.06))
