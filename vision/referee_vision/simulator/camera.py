"""Draws the script's frames."""

from functools import cache
from random import Random

import cv2
import numpy as np

from referee_models.drawing.arms import FINGERTIP
from referee_models.drawing.belongings import draw_glass, draw_phone
from referee_models.drawing.faces import LENGTH
from referee_models.drawing.paint import blend, noise, plain
from referee_models.layout import Floats, Picture
from referee_vision.simulator.cutouts import Cutout, cut_out, paste, placed, smeared
from referee_vision.simulator.figures import Figure
from referee_vision.simulator.room import Room
from referee_vision.simulator.script import Script
from referee_vision.simulator.stage import Item, Prop, Thing

_SHUTTER = 1 / 100  # seconds
_GRAINS = 7  # patterns of noise, which are used over and over


class Camera:
    """It keeps a picture of whatever lies still, and draws the rest on a copy."""

    def __init__(self, script: Script, room: Room) -> None:
        self._script, self._room, self._rng = script, room, Random(0)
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
        self._lying: list[object] = []
        self._knock = b""

    def take(self, time: float) -> Picture:
        room = self._room
        props = [prop for prop in self._script.props if prop.in_view(time)]
        arms = [prop for prop in props if isinstance(prop.what, str)]
        lifted = [prop for prop in props if prop.size_at(time) > 1]
        cards = [prop for prop in props if prop not in arms and prop not in lifted]
        # A card under a still one stays under it as it moves.
        still = next((n for n, card in enumerate(cards) if _changes(card, time)), len(cards))
        knock = room.knock_at(time)
        view = knock @ room.view
        picture = self._table_with(cards[:still], knock, time).copy()
        for prop in cards[still:]:
            self._draw(picture, prop, time, view)
        for figure in self._figures:
            figure.draw_fan(picture, view, time)
        for prop in [*lifted, *arms]:
            self._draw(picture, prop, time, view)
        for figure in self._figures:
            figure.draw_free_arms(picture, view, time)
        self._expose(picture, time)
        if room.mirrored:
            picture = cv2.flip(picture, 1)
        for disturbance in room.disturbances:
            if disturbance.at <= time:
                picture = disturbance.apply(picture)
        return picture

    def _table_with(self, cards: list[Prop], knock: Floats, time: float) -> Picture:
        lying: list[object] = [(card, card.face_up(time), *card.pose_at(time).at) for card in cards]
        knocked = knock.tobytes() != self._knock
        if knocked:
            self._knock, self._bare = knock.tobytes(), self._room.bare_table(knock)
        if knocked or lying[: len(self._lying)] != self._lying:
            self._table: Picture = self._bare.copy()
            self._lying = []
        for card in cards[len(self._lying) :]:
            self._draw(self._table, card, time, knock @ self._room.view)
        self._lying = lying
        return self._table

    def _cut_out(self, what: Thing) -> Cutout:
        # A little finer than the picture: enough to stay sharp, and too little to alias.
        scale = 1.3 * self._room.card_length / LENGTH
        if isinstance(what, Item):
            draw = draw_glass if what is Item.GLASS else draw_phone
            sprite = draw(Random(f"{what} {self._script.seed}"))
        else:
            sprite = self._room.sprites[what]
        sprite = cv2.resize(sprite, None, None, scale, scale, cv2.INTER_AREA)
        origin = sprite.shape[1] / 2, sprite.shape[0] / 2
        if isinstance(what, str):
            origin = FINGERTIP[0] * scale, FINGERTIP[1] * scale
        return cut_out(sprite, origin, LENGTH * scale, 0.3, 0.03)

    def _draw(self, picture: Picture, prop: Prop, time: float, view: Floats) -> None:
        cutout, pose = self._cutout(prop.what if prop.face_up(time) else None), prop.pose_at(time)
        if not isinstance(prop.what, str) and prop.moves(time) and prop.in_view(time + _SHUTTER):
            way = prop.pose_at(time + _SHUTTER).at - pose.at
            cutout = smeared(cutout, placed(way, -pose.angle)[:2, :2] @ way)
        size = prop.size_at(time)
        paste(picture, cutout, view @ placed(pose.at, pose.angle, size * prop.width_at(time), size))

    def _grain(self) -> Picture:
        """It only lightens, as adding bytes is several times quicker than a signed sum."""
        width, height = self._room.size
        grain = (noise(self._rng, height // 2, width // 2) + 2).clip(0) * self._room.grain
        return np.asarray(cv2.merge([cv2.resize(grain.astype(np.uint8), self._room.size)] * 3))

    def _expose(self, picture: Picture, time: float) -> None:
        room = self._room
        for at, radius in room.glare:
            reach = round(radius * 2)
            x, y = np.clip(at.astype(int) - reach, 0, np.array(room.size) - 2 * reach)
            bell = cv2.getGaussianKernel(2 * reach, radius * 0.7)
            veil = cv2.convertScaleAbs(bell @ bell.T, alpha=330 / bell.max() ** 2)
            lamp = plain(2 * reach, 2 * reach, (255, 255, 255))
            blend(picture[y : y + 2 * reach, x : x + 2 * reach], lamp, veil)
        if room.shade is not None:
            cv2.multiply(picture, room.shade, picture, scale=room.light_at(time) / 255)
        elif room.lights:
            cv2.convertScaleAbs(picture, picture, alpha=room.light_at(time))
        if room.grain:
            if self._taken % room.grain_frames == 0:
                self._noise = self._rng.choice(self._grains)
            cv2.add(picture, self._noise, picture)
        self._taken += 1


def _changes(card: Prop, time: float) -> bool:
    return card.moves(time) or card.width_at(time) < 1
