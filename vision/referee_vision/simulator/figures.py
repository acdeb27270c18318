"""Draws a seated player's arms and fan, as layers placed on the table."""

from collections.abc import Callable, Iterator
from math import ceil, dist
from random import Random

import cv2
import numpy as np

from referee_models.drawing import limbs
from referee_vision.simulator.canvas import Layer
from referee_vision.simulator.cutouts import CLEAR, Cutout, cut_out, paste, placed, trimmed
from referee_vision.simulator.fans import PIVOT
from referee_vision.simulator.habits import FanView
from referee_vision.simulator.players import LEFT, RIGHT, Player
from referee_vision.simulator.stage import Pose, Seating, Subject, heading

_UNSEEN = 0.9  # pixels of movement
_FINER = 1.25  # times the picture's own scale, at which a fan is drawn
_FAN_BOX = (1.15, 1.15, 0.55)  # card lengths from the pivot: to left and right, ahead and behind


class Figure:
    """How one player looks."""

    def __init__(
        self,
        rng: Random,
        player: Player,
        seating: Seating,
        card_length: float,
        cards: Callable[[Subject], Cutout],
    ) -> None:
        """`cards` gives the cutout of a card's face, or for None of its back."""
        self._player = player
        self._cards = cards
        self._card_length = card_length
        self._facing = seating.facing(player.seat)
        self._build = rng.uniform(0.85, 1.08)
        appearance = limbs.Appearance.invent(rng)
        shadow, softness = rng.uniform(0.12, 0.45), rng.uniform(0.06, 0.2)
        scale = min(1, card_length / limbs.PER_LENGTH)

        def prepared(part: limbs.Part, shadow: float = shadow, soft: float = softness) -> Cutout:
            sprite = cv2.resize(part.sprite, None, None, scale, scale, cv2.INTER_AREA)
            origin = part.origin[0] * scale, part.origin[1] * scale
            return cut_out(sprite, origin, limbs.PER_LENGTH * scale, shadow, soft)

        self._arms = {
            (hand, closed): prepared(limbs.draw_forearm(appearance, hand, closed))
            for hand in (LEFT, RIGHT)
            for closed in (False, True)
        }
        self._upper_arm = prepared(limbs.draw_upper_arm(appearance))
        self._thumb = prepared(limbs.draw_thumb(appearance), 0.3, 0.03)
        self._spread: object = None
        self._fan_arm = player.arm_at(player.other_hand, 0)

    def fan_layers(self, time: float) -> Iterator[Layer]:
        """With the arm that holds it: fingers over backs, or a thumb over faces."""
        player, fan = self._player, self._player.fan
        if not fan.raised_at(time):
            return
        hand = player.other_hand
        pose = fan.pose_at(time)
        arm = player.arm_at(hand, time)
        # Under a fan that only trembles, the arm is left alone until it would visibly move.
        moved = dist(arm.at, self._fan_arm.at) + abs(arm.angle - self._fan_arm.angle) * 2
        if moved * self._card_length > _UNSEEN:
            self._fan_arm = arm
        arm = self._fan_arm
        if fan.view is FanView.FACES:
            yield from self._arm_layers(hand, arm, closed=True)
        if cards := self._fanned(time):
            yield cards, placed(pose.at, pose.angle, 1, fan.squash)
        if fan.view is not FanView.FACES:
            yield from self._arm_layers(hand, arm, closed=True)
        elif cards:
            yield self._thumb, placed(pose.at + heading(arm.angle, 0.3 * fan.squash), arm.angle)

    def free_arm_layers(self, time: float) -> Iterator[Layer]:
        player = self._player
        for hand in (player.other_hand, player.playing_hand):
            if not player.holds_fan(hand):
                pose = player.arm_at(hand, time)
                yield from self._arm_layers(hand, pose, player.pinches(hand, time))

    def _arm_layers(self, hand: int, pose: Pose, closed: bool) -> Iterator[Layer]:
        build = self._build
        elbow = pose.at - heading(pose.angle, limbs.FOREARM * build)
        # From the elbow the arm turns back towards the body.
        upper = self._facing - (pose.angle - self._facing) * 0.3
        yield self._upper_arm, placed(elbow, upper, build, build)
        # The sprites are of a right arm.
        yield self._arms[hand, closed], placed(pose.at, pose.angle, hand * build, build)

    def _fanned(self, time: float) -> Cutout | None:
        """The cards as one cutout, which is made again only when they shift."""
        fan = self._player.fan
        faces = fan.view is FanView.FACES
        spread = [(card if faces else None, round(turn, 2)) for card, turn in fan.spread_at(time)]
        if spread and spread != self._spread:
            self._spread = spread
            scale = _FINER * self._card_length * fan.size
            aside, ahead, behind = (ceil(reach * scale) for reach in _FAN_BOX)
            pixels = np.empty((ahead + behind, 2 * aside, 4), np.uint8)
            cv2.rectangle(pixels, (0, 0), pixels.shape[1::-1], CLEAR, -1)
            to_pixels = placed(np.array([aside, ahead]), 0, scale, scale)
            for card, turn in spread:
                paste(pixels, self._cards(card), to_pixels @ placed(heading(turn, PIVOT), turn))
            to_lengths = placed(np.zeros(2), 0, fan.size, fan.size) @ np.linalg.inv(to_pixels)
            self._fan = trimmed(pixels, to_lengths)
        return self._fan if spread else None
