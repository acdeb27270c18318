"""Draws the script's frames."""

from collections.abc import Generator, Iterable
from fractions import Fraction
from pathlib import Path
from random import Random

import av
import cv2
import numpy as np

from referee.errors import RefereeError
from referee.record.record import Record
from referee_models.drawing.arms import FINGERTIP
from referee_models.drawing.faces import LENGTH
from referee_models.drawing.paint import blend, lay, noise, placement, plain
from referee_models.layout import Floats, Picture
from referee_vision.simulator.habits import TIDY, Habits
from referee_vision.simulator.room import Room, tidy_room
from referee_vision.simulator.script import Script
from referee_vision.simulator.stage import Prop
from referee_vision.video.frames import Frame

RATE = 15
_SHUTTER = 1 / 100  # seconds
_SMEAR = 12  # the most that a sprite is blurred to either side, in its own pixels


class _Camera:
    def __init__(self, room: Room) -> None:
        self._room, self._rng = room, Random(0)
        # Softened once here, and not by `lay` in every frame.
        self._scale = 1.3 * room.card_length / LENGTH
        self._sprites = {
            what: cv2.resize(sprite, None, None, self._scale, self._scale, cv2.INTER_AREA)
            for what, sprite in room.sprites.items()
        }
        width, height = room.size
        grains = [noise(self._rng, height // 2, width // 2) * room.grain + 128 for _ in range(7)]
        self._grains = [cv2.merge([cv2.resize(g.astype(np.uint8), room.size)] * 3) for g in grains]
        self._lying: object = None

    def take(self, props: list[Prop], time: float) -> Picture:
        cards = [prop for prop in props if not isinstance(prop.what, str)]
        # A card under a still one stays under it as it moves.
        still = next((n for n, card in enumerate(cards) if card.moves(time)), len(cards))
        knock = self._room.knock_at(time)
        lying = [(id(card), *card.pose_at(time).at) for card in cards[:still]], knock.tobytes()
        if lying != self._lying:
            self._lying, self._table = lying, self._room.bare_table(knock)
            for card in cards[:still]:
                self._draw(self._table, card, time, knock)
        picture = self._table.copy()
        for prop in [*cards[still:], *(prop for prop in props if isinstance(prop.what, str))]:
            self._draw(picture, prop, time, knock)
        return self._expose(picture, time)

    def _draw(self, picture: Picture, prop: Prop, time: float, knock: Floats) -> None:
        sprite, pose = self._sprites[prop.what], prop.pose_at(time)
        if isinstance(prop.what, str):
            origin = np.array(FINGERTIP) * self._scale
        else:
            if prop.moves(time) and prop.in_view(time + _SHUTTER):
                way = (prop.pose_at(time + _SHUTTER).at - pose.at) * LENGTH * self._scale
                sprite = _smeared(sprite, placement((0, 0), (0, 0), -pose.angle, 1)[:2, :2] @ way)
            origin = np.array(sprite.shape[1::-1]) / 2
        place = placement(origin, pose.at, pose.angle, prop.size / LENGTH / self._scale)
        lay(picture, sprite, knock @ self._room.view @ place, 0.3)

    def _expose(self, picture: Picture, time: float) -> Picture:
        room = self._room
        for at, radius in room.glare:
            reach = round(radius * 2)
            x, y = np.clip(at.astype(int) - reach, 0, np.array(room.size) - 2 * reach)
            bell = cv2.getGaussianKernel(2 * reach, radius * 0.7)
            veil = cv2.convertScaleAbs(bell @ bell.T, alpha=330 / bell.max() ** 2)
            lamp = plain(2 * reach, 2 * reach, (255, 255, 255))
            blend(picture[y : y + 2 * reach, x : x + 2 * reach], lamp, veil)
        if room.shade is not None:
            picture = cv2.multiply(picture, room.shade, scale=room.light_at(time) / 255)
        elif room.lights:
            picture = cv2.convertScaleAbs(picture, alpha=room.light_at(time))
        if room.grain:
            picture = cv2.addWeighted(picture, 1, self._rng.choice(self._grains), 1, -128)
        return cv2.flip(picture, 1) if room.mirrored else picture


def _smeared(sprite: Picture, way: Floats) -> Picture:
    x, y = np.clip(way / 2, -_SMEAR, _SMEAR).round().astype(int).tolist()
    if not (reach := max(abs(x), abs(y))):
        return sprite
    streak = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
    cv2.line(streak, (reach - x, reach - y), (reach + x, reach + y), 1.0)
    return cv2.filter2D(sprite, -1, streak / streak.sum(), borderType=cv2.BORDER_REPLICATE)


def shoot(
    script: Script, room: Room, start: float = 0, rate: int = RATE
) -> Generator[Frame, None, None]:
    camera = _Camera(room)
    for number in range(round(start * rate), round(script.length * rate)):
        time = number / rate
        yield Frame(time, camera.take([prop for prop in script.props if prop.in_view(time)], time))


def film(
    record: Record, seed: int = 0, start: float = 0, habits: Habits = TIDY, room: Room | None = None
) -> Generator[Frame, None, None]:
    """The seed chooses the pack, the arms and how the cards fall."""
    room = room or tidy_room(seed)
    yield from shoot(Script(record, seed, habits, room.edges), room, start)


def save_video(frames: Iterable[Frame], path: Path) -> None:
    try:
        with av.open(str(path.resolve()), "w") as container:
            stream = container.add_stream("libx264", RATE, {"preset": "ultrafast", "crf": "24"})
            assert isinstance(stream, av.VideoStream)
            stream.pix_fmt = "yuv420p"
            for number, frame in enumerate(frames):
                if number == 0:
                    stream.width, stream.height = frame.size
                planes: Picture = cv2.cvtColor(frame.picture, cv2.COLOR_BGR2YUV_I420)
                picture = av.VideoFrame.from_ndarray(planes, "yuv420p")
                picture.pts, picture.time_base = round(frame.at * RATE), Fraction(1, RATE)
                container.mux(stream.encode(picture))
            container.mux(stream.encode())
    except (av.FFmpegError, ValueError) as error:
        raise RefereeError(f"cannot write {path} as an .mp4 video ({error})") from error
