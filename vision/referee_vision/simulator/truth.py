"""What is really on and over the simulated table at a time, in card lengths from its centre."""

from collections.abc import Iterable
from math import cos, sin
from typing import NamedTuple

from referee.cards import Card
from referee_vision.simulator.fans import PIVOT
from referee_vision.simulator.habits import FanView
from referee_vision.simulator.players import LEFT, RIGHT, Player
from referee_vision.simulator.stage import MovingThing, Pose

Point = tuple[float, float]


class TrueCard(NamedTuple):
    """A card, or a pile of backs. It may be covered, or beyond the picture."""

    card: Card | None  # None for a back whose face is never shown
    at: Point
    angle: float  # radians clockwise; at 0 its length lies from S to N
    size: float  # above 1 when it is lifted
    face_up: bool
    holder: str | None  # who holds, carries or sweeps it
    in_fan: bool
    moving: bool


class TrueArm(NamedTuple):
    """An arm, which may be beyond the picture."""

    seat: str
    fingertip: Point
    direction: Point  # of length 1, from the elbow to the fingertip
    holds_fan: bool


class Truth(NamedTuple):
    """Every card, from bottom to top, and every arm."""

    cards: list[TrueCard]
    arms: list[TrueArm]


def truth_at(things: Iterable[MovingThing], players: Iterable[Player], time: float) -> Truth:
    lying: list[TrueCard] = []
    lifted: list[TrueCard] = []
    fanned: list[TrueCard] = []
    arms: list[TrueArm] = []
    for thing in things:
        if not thing.in_view(time):
            continue
        if isinstance(thing.what, str):
            arms.append(_arm(thing.what, thing.pose_at(time), holds_fan=False))
        elif thing.what is None or isinstance(thing.what, Card):
            _, at, angle = thing.pose_at(time)
            x, y = at.tolist()
            card = TrueCard(
                card=thing.what,
                at=(x, y),
                angle=angle,
                size=thing.size_at(time),
                face_up=thing.face_up(time),
                holder=thing.holder_at(time),
                in_fan=False,
                moving=thing.moves(time),
            )
            layer = lifted if card.size > 1 else lying
            layer.append(card)
    for player in players:
        fanned += _fanned(player, time)
        for hand in (LEFT, RIGHT):
            arms.append(_arm(player.seat, player.arm_at(hand, time), player.holds_fan(hand)))
    return Truth([*lying, *fanned, *lifted], arms)


def _arm(seat: str, pose: Pose, holds_fan: bool) -> TrueArm:
    x, y = pose.at.tolist()
    return TrueArm(seat, (x, y), (sin(pose.angle), -cos(pose.angle)), holds_fan)


def _fanned(player: Player, time: float) -> list[TrueCard]:
    fan = player.fan
    if not fan.raised_at(time):
        return []
    _, pivot, angle = fan.pose_at(time)
    x, y = pivot.tolist()
    face_up = fan.view is FanView.FACES
    cards = []
    for card, turn in fan.spread_at(time):
        right, ahead = sin(turn) * PIVOT * fan.size, cos(turn) * PIVOT * fan.size * fan.squash
        at = (
            x + right * cos(angle) + ahead * sin(angle),
            y + right * sin(angle) - ahead * cos(angle),
        )
        cards.append(
            TrueCard(
                card, at, angle + turn, fan.size, face_up, player.seat, in_fan=True, moving=True
            )
        )
    return cards
