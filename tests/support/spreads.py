"""Simulated pictures of cards on a table, with the truth about them."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from referee.cards import RANKS, SUITS, Card
from referee_models.drawing.camera import photograph
from referee_models.drawing.faces import LENGTH
from referee_models.drawing.paint import lay, placement
from referee_models.drawing.tables import draw_table, draw_wood
from referee_vision.simulator.room import tidy_room


def in_rows(game):
    ranks = [rank for rank in (*RANKS[1:], "A") if rank in game.ranks]
    return [[Card(rank, suit) for rank in ranks] for suit in SUITS]


def spread(sprites, rows, length=170):
    """As someone lays a pack out under the camera. None leaves a gap."""
    rng, across, down = Random(1), 0.9 * length, 1.2 * length
    table = draw_wood(rng, round(across * (len(rows[0]) + 1)), round(down * (len(rows) + 0.4)))
    for row, cards in enumerate(rows):
        for column, card in enumerate(cards):
            at = np.array([across * (column + 1), down * (row + 0.7)]) + rng.uniform(-6, 6)
            if card:
                _lay(table, sprites[card], at, rng.uniform(-0.1, 0.1), length)
    return cv2.GaussianBlur(table, (0, 0), 0.6)


def snapshot(rng, sprite, art):
    """One card at any angle, on any table, in any light."""
    length = 90 * 2.4 ** rng.random()
    table = draw_table(rng, round(1.5 * length), art)
    _lay(table, sprite, np.array(table.shape[:2]) / 2, rng.uniform(0, 7), length)
    return photograph(rng, table, length / 130)


def _lay(table, sprite, at, angle, length):
    lay(
        table, sprite, placement(np.array(sprite.shape[1::-1]) / 2, at, angle, length / LENGTH), 0.3
    )


def odd_room(seed=3, **room_options):
    """Its pack's jacks and queens bear each other's index, which no reader can know untaught."""
    room = tidy_room(seed, **room_options)
    other = {"J": "Q", "Q": "J"}
    swapped = {
        card: room.sprites[Card(other[card.rank], card.suit)]
        for card in room.sprites
        if isinstance(card, Card) and card.rank in other
    }
    return replace(room, sprites=room.sprites | swapped)
