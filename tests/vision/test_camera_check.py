"""Advice on a camera's picture, and seats that a person has placed."""

from itertools import islice

import cv2
import numpy as np
import pytest

from referee import parse_record
from referee.match.state import MatchState
from referee_vision.camera.pace import Pace
from referee_vision.display import advice
from referee_vision.frames import Frame
from referee_vision.pipeline import Pipeline
from referee_vision.simulator.film import film
from referee_vision.simulator.room import tidy_room
from referee_vision.tracking.placing import Placing
from support.helpers import SHORT_DEAL, plays

RECORD = parse_record(SHORT_DEAL)


@pytest.fixture(scope="module")
def a_trick():
    return next(film(RECORD, 3, 11.6, room=tidy_room(3, size=(1280, 720)))).picture


def zoomed(picture, by):
    warp = cv2.getRotationMatrix2D((640, 360), 0, by)
    return cv2.warpAffine(
        cv2.GaussianBlur(picture, (0, 0), 0.5), warp, (1280, 720), borderValue=(70, 105, 35)
    )


def lamp(picture):
    glow = cv2.GaussianBlur(
        cv2.circle(np.zeros_like(picture), (720, 300), 60, (255,) * 3, -1), (0, 0), 12
    )
    return cv2.add(picture, glow)


SPOILT = {
    advice.GOOD: lambda picture: picture,
    advice.DARK: lambda picture: picture // 5,
    advice.GLARE: lamp,
    advice.BLURRED: lambda picture: cv2.GaussianBlur(picture, (0, 0), 2.5),
    advice.FAR: lambda picture: zoomed(picture, 0.55),
    advice.NO_CARDS: lambda picture: np.full_like(picture, (70, 105, 35)),
}


@pytest.mark.parametrize("words", SPOILT)
def test_the_advice_names_what_is_wrong_and_nothing_else(detector, a_trick, words):
    pipeline, picture = Pipeline(detector), SPOILT[words](a_trick)
    for number in range(25):
        pipeline.see(frame := Frame(number / 10, picture))
    assert pipeline.advice(frame) == (words,)


def test_with_the_camera_askew_the_placed_seats_say_whose_each_card_is(detector):
    turn = cv2.getRotationMatrix2D((512, 288), 125, 1)
    turn[:, 2] += (-60, 162)

    def at(x, y):
        return tuple(turn @ (x, y, 1) / 900)

    seats = {"N": at(512, 60), "W": at(280, 288), "S": at(512, 516), "E": at(744, 288)}
    pipeline, state = (
        Pipeline(detector, placing=Placing(at(512, 288), 0.19, seats)),
        MatchState(RECORD.setup),
    )
    for frame in islice(film(RECORD, 3, room=tidy_room(3, size=(1024, 576))), 210):
        askew = cv2.warpAffine(frame.picture, turn, (900, 900), borderMode=cv2.BORDER_REPLICATE)
        for seen in pipeline.see(Frame(frame.at, askew)):
            state.add(seen)
    (deal,), (true,) = (v.to_json()["deals"] for v in (state.verdict(), RECORD.judge()))
    assert plays(deal)[0] == plays(true)[0]


def test_a_machine_that_drops_frames_says_so_and_marks_where_it_was_blind():
    def after(pauses, dropped):
        pace, at = Pace(0), 0
        for pause in pauses:
            frame = Frame(at := at + pause, np.zeros((2, 2, 3), np.uint8))
            frame.dropped = dropped
            pace.take(frame)
        return pace.overloaded, pace.was_blind

    assert after([0.1] * 50, dropped=2) == after([1.0] * 5, dropped=0) == (False, False)
    assert after([0.4] * 10, dropped=3) == (True, False)
    assert after([0.1, 0.1, 0.9], dropped=8) == (False, True)
