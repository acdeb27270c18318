"""Draws the script's frames."""

from collections.abc import Iterator
from functools import cache
from random import Random

import cv2
import numpy as np

from referee_models.drawing.arms import FINGERTIP
from referee_models.drawing.belongings import draw_glass, draw_phone
from referee_models.drawing.faces import LENGTH
from referee_models.drawing.paint import noise
from referee_models.layout import Floats, Picture
from referee_vision.simulator.canvas import Canvas, Layer
from referee_vision.simulator.cutouts import Cutout, cut_out, placed, smeared
from referee_vision.simulator.figures import Figure
from referee_vision.simulator.room import Room
from referee_vision.simulator.script import Script
from referee_vision.simulator.stage import Item, MovingThing, Subject

_SHUTTER = 1 / 100  # seconds
_GRAINS = 7  # patterns of noise, which are used over and over
_FINER = 1.3  # times the picture's own scale: enough to stay sharp, and too little to alias
_SHADOW = 0.3  # the share of the light that a card's shadow takes
_SHADOW_SOFTNESS = 0.03  # card lengths
_GLARE_PEAK = 330  # grey levels, so that its middle is burnt out


class Renderer:
    """The camera over a script in a room. It is quickest when pictures are taken in order."""

    def __init__(self, script: Script, room: Room) -> None:
        self._script = script
        self._room = room
        self._rng = Random(0)
        self._cutout = cache(self._cut_out)
        self._figures = [
            Figure(
                Random(f"{seat} {script.seed}"),
                player,
                script.seating,
                room.card_length,
                self._cutout,
            )
            for seat, player in script.players.items()
        ]
        self._grains = [self._grain() for _ in range(_GRAINS if room.grain else 0)]
        self._taken = 0
        self._glare = [_glare(at, radius) for at, radius in room.glare]
        self._setting: object = None

    def take(self, time: float) -> Picture:
        room = self._room
        knock, light = room.knock_at(time), room.light_at(time)
        setting = knock.tobytes(), light
        if setting != self._setting:
            self._setting = setting
            self._canvas = Canvas(room.bare_table(knock), room.shade, light)
        view = knock @ room.view
        layers = [(cutout, view @ place) for cutout, place in self._layers(time)]
        picture = self._with_grain(self._canvas.show(layers + self._glare))
        if room.mirrored:
            picture = cv2.flip(picture, 1)
        for disturbance in room.disturbances:
            if disturbance.at <= time:
                picture = disturbance.apply(picture)
        return picture

    def _layers(self, time: float) -> Iterator[Layer]:
        things = [thing for thing in self._script.things if thing.in_view(time)]
        arms = [thing for thing in things if isinstance(thing.what, str)]
        lifted = [thing for thing in things if thing.size_at(time) > 1]
        for thing in things:
            if thing not in arms and thing not in lifted:
                yield self._layer(thing, time)
        for figure in self._figures:
            yield from figure.fan_layers(time)
        for thing in [*lifted, *arms]:
            yield self._layer(thing, time)
        for figure in self._figures:
            yield from figure.free_arm_layers(time)

    def _cut_out(self, what: Subject) -> Cutout:
        scale = _FINER * self._room.card_length / LENGTH
        if isinstance(what, Item):
            draw = draw_glass if what is Item.GLASS else draw_phone
            sprite = draw(Random(f"{what} {self._script.seed}"))
        else:
            sprite = self._room.sprites[what]
        sprite = cv2.resize(sprite, None, None, scale, scale, cv2.INTER_AREA)
        origin = sprite.shape[1] / 2, sprite.shape[0] / 2
        if isinstance(what, str):
            origin = FINGERTIP[0] * scale, FINGERTIP[1] * scale
        return cut_out(sprite, origin, LENGTH * scale, _SHADOW, _SHADOW_SOFTNESS)

    def _layer(self, thing: MovingThing, time: float) -> Layer:
        cutout = self._cutout(thing.what if thing.face_up(time) else None)
        pose = thing.pose_at(time)
        if not isinstance(thing.what, str) and thing.moves(time) and thing.in_view(time + _SHUTTER):
            movement = thing.pose_at(time + _SHUTTER).at - pose.at
            cutout = smeared(cutout, placed(movement, -pose.angle)[:2, :2] @ movement)
        size = thing.size_at(time)
        return cutout, placed(pose.at, pose.angle, size * thing.width_at(time), size)

    def _grain(self) -> Picture:
        """It only lightens, as adding bytes is several times quicker than a signed sum."""
        width, height = self._room.size
        grain = (noise(self._rng, height // 2, width // 2) + 2).clip(0) * self._room.grain
        return np.asarray(cv2.merge([cv2.resize(grain.astype(np.uint8), self._room.size)] * 3))

    def _with_grain(self, picture: Picture) -> Picture:
        if not self._grains:
            return picture.copy()
        if self._taken % self._room.grain_frames == 0:
            self._noise = self._rng.choice(self._grains)
        self._taken += 1
        return cv2.add(picture, self._noise)


def _glare(at: Floats, radius: float) -> Layer:
    """A lamp's reflection, which stays at its place in the picture."""
    reach = round(radius * 2)
    bell = cv2.getGaussianKernel(2 * reach, radius * 0.7)
    veil = cv2.convertScaleAbs(bell @ bell.T, alpha=_GLARE_PEAK / bell.max() ** 2)
    pixels = cv2.merge([veil, veil, veil, 255 - veil])
    return Cutout(pixels, np.eye(3)), placed(at.astype(int) - reach, 0)
