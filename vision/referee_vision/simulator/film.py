"""Draws the script's frames."""

from collections.abc import Generator, Iterable
from fractions import Fraction
from pathlib import Path
from random import Random

import av
import cv2
import numpy as np

from referee.cards import ALL_CARDS, Card
from referee.errors import RefereeError
from referee.record.record import Record
from referee.seats import SEATS
from referee_models.drawing.arms import FINGERTIP, draw_arm
from referee_models.drawing.art import NO_ART
from referee_models.drawing.backs import draw_back
from referee_models.drawing.faces import LENGTH, Pack, draw_face
from referee_models.drawing.paint import lay, placement
from referee_models.drawing.tables import draw_cloth
from referee_models.layout import Picture
from referee_vision.frames import Frame
from referee_vision.simulator.script import HALF_WIDTH, Pose, Prop, Script

WIDTH, HEIGHT, RATE = 1440, 810, 15
_CARD = WIDTH / (2 * HALF_WIDTH)
_BAIZE = (70, 105, 35)


class _Scenery:
    def __init__(self, seed: int) -> None:
        rng = Random(seed)
        pack = Pack.invent(rng)
        self.cloth = draw_cloth(rng, WIDTH, HEIGHT, _BAIZE, 0.025)
        self._sprites: dict[Card | str | None, Picture] = {None: draw_back(rng, pack, NO_ART)}
        self._sprites |= {card: draw_face(rng, card, pack, NO_ART).sprite for card in ALL_CARDS}
        self._sprites |= {seat: draw_arm(rng, 6 * LENGTH) for seat in SEATS}
        # Softened once here, and not by `lay` in every frame.
        self._sprites = {
            what: cv2.resize(sprite, None, fx=0.75, fy=0.75, interpolation=cv2.INTER_AREA)
            for what, sprite in self._sprites.items()
        }

    def draw(self, picture: Picture, prop: Prop, pose: Pose) -> None:
        sprite = self._sprites[prop.what]
        held = np.array(FINGERTIP) * 0.75 if isinstance(prop.what, str) else None
        origin = np.array(sprite.shape[1::-1]) / 2 if held is None else held
        at = pose.at * _CARD + (WIDTH / 2, HEIGHT / 2)
        lay(picture, sprite, placement(origin, at, pose.angle, _CARD / LENGTH / 0.75), 0.3)


def film(record: Record, seed: int = 0, start: float = 0) -> Generator[Frame, None, None]:
    """The seed chooses the pack, the arms and how the cards fall."""
    script, scenery = Script(record, seed), _Scenery(seed)
    lying: list[Prop] = []
    table = scenery.cloth
    for number in range(round(start * RATE), round(script.time * RATE)):
        time = number / RATE
        props = [p for p in script.props if p.poses[0].time <= time < p.poses[-1].time]
        moving = [prop for prop in props if isinstance(prop.what, str) or _moves(prop, time)]
        still = [prop for prop in props if all(prop is not other for other in moving)]
        if list(map(id, still)) != list(map(id, lying)):
            lying, table = still, scenery.cloth.copy()
            for prop in still:
                scenery.draw(table, prop, prop.pose_at(time))
        picture = table.copy()
        for prop in sorted(moving, key=lambda prop: isinstance(prop.what, str)):
            scenery.draw(picture, prop, prop.pose_at(time))
        yield Frame(time, picture)


def _moves(prop: Prop, time: float) -> bool:
    after = next(place for place, pose in enumerate(prop.poses) if pose.time > time)
    return prop.poses[after].at is not prop.poses[after - 1].at


def save_video(frames: Iterable[Frame], path: Path) -> None:
    try:
        with av.open(str(path.resolve()), "w") as container:
            stream = container.add_stream("libx264", RATE, {"preset": "veryfast", "crf": "21"})
            assert isinstance(stream, av.VideoStream)
            stream.width, stream.height, stream.pix_fmt = WIDTH, HEIGHT, "yuv420p"
            for frame in frames:
                picture = av.VideoFrame.from_ndarray(frame.picture, "bgr24")
                picture.pts, picture.time_base = round(frame.at * RATE), Fraction(1, RATE)
                container.mux(stream.encode(picture))
            container.mux(stream.encode())
    except (av.FFmpegError, ValueError) as error:
        raise RefereeError(f"cannot write {path} as an .mp4 video ({error})") from error
