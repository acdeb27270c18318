"""Where the reader looks."""

import cv2
import numpy as np

from referee.cards import ALL_CARDS, Card
from referee_vision.frames import Frame
from referee_vision.reading.evidence_reader import EvidenceReader
from referee_vision.simulator.room import tidy_room

RATE, LENGTH, LIGHT = 15, 120, 0.55


def test_an_ace_is_noticed_on_a_cloth_of_its_own_shade(detector):
    sprites = tidy_room(3).sprites
    paper = np.median(sprites[Card.parse("AH")][..., :3], axis=(0, 1))
    table, reader = np.full((1080, 1920, 3), paper, np.uint8), EvidenceReader(detector)
    for second, (name, left) in enumerate([("KC", 780), ("AH", 980)]):
        sprite = sprites[Card.parse(name)]
        scale = LENGTH / len(sprite)
        face = cv2.resize(sprite, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        inside = face[4:-4, 4:-4, :3]  # with no edge or shadow to give it away
        table[470 : 470 + len(inside), left : left + inside.shape[1]] = inside
        dim = cv2.convertScaleAbs(table, alpha=LIGHT)
        for number in range(RATE):
            evidence = reader.read(Frame(second + number / RATE, dim))
    assert {str(ALL_CARDS[index.chances.argmax()]) for index in evidence.indices} == {"KC", "AH"}
