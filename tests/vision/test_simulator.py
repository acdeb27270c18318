"""The simulator's truth is what its films show."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from math import cos, dist, sin

import av
import numpy as np
import pytest

from referee.events import Verb
from referee.record.record import Record
from referee_models.drawing.paint import project
from referee_vision.simulator.disturbances import Disturbance
from referee_vision.simulator.film import RATE, save_video, shoot
from referee_vision.simulator.habits import CALM, FanView
from referee_vision.simulator.renderer import Renderer
from referee_vision.simulator.room import mixed_room, tidy_room
from referee_vision.simulator.script import Script
from support.seeded_deals import EDGES, deal_for, script_for

FACES = replace(CALM, fans=(FanView.FACES,) * 4)
WHOLE = deal_for(2)
INDEX = (-0.26, -0.36)  # card lengths from a card's centre


def plays_of(script):
    return [event for event in script.timed.deals[0] if event.verb is Verb.PLAY]


def covers(card, point):
    x, y = point[0] - card.at[0], point[1] - card.at[1]
    c, s = cos(card.angle), sin(card.angle)
    return abs(x * c + y * s) < 0.4 * card.size and abs(y * c - x * s) < 0.55 * card.size


def under(arm, point):
    x, y = point[0] - arm.fingertip[0], point[1] - arm.fingertip[1]
    behind = -(x * arm.direction[0] + y * arm.direction[1])
    aside = abs(x * arm.direction[1] - y * arm.direction[0])
    return behind > -0.05 and aside < min(0.3 + 0.4 * behind, 0.55)


def index_shows(truth, card):
    for place, own in enumerate(truth.cards):
        if own.card == card and own.face_up and not own.moving:
            c, s = cos(own.angle), sin(own.angle)
            x, y = INDEX[0] * c - INDEX[1] * s, INDEX[0] * s + INDEX[1] * c
            return any(
                not any(covers(other, index) for other in truth.cards[place + 1 :])
                and not any(under(arm, index) for arm in truth.arms)
                for index in ((own.at[0] + x, own.at[1] + y), (own.at[0] - x, own.at[1] - y))
            )
    return False


def shows_for_three_frames(script, play):
    times = (play.at + frame / RATE for frame in range(3 * RATE))
    shown = (time for time in times if index_shows(script.truth_at(time), play.card))
    return len(list(islice(shown, 3))) == 3


@pytest.mark.parametrize("seed", range(12))
def test_every_play_is_brought_by_its_player_and_shows_an_index_at_rest(seed):
    script = script_for(seed)
    for play in plays_of(script):
        assert shows_for_three_frames(script, play)
        truth = script.truth_at(play.at - 0.16)
        (card,) = (card for card in truth.cards if card.card == play.card)
        assert card.holder == play.seat
        assert any(dist(a.fingertip, card.at) < 1 for a in truth.arms if a.seat == play.seat)


def test_a_fan_has_just_the_cards_that_its_player_has_yet_to_play():
    script = Script(WHOLE, 1, FACES, EDGES)
    plays = plays_of(script)
    for number, play in enumerate(plays):
        fanned = [card for card in script.truth_at(play.at).cards if card.in_fan]
        left = {(later.seat, later.card) for later in plays[number + 1 :]}
        held = {(card.holder, card.card) for card in fanned}
        assert held <= left
        assert len(left - held) <= 1  # the trump card may be lying face down


def test_hands_that_are_thrown_in_lie_face_up_and_are_no_plays():
    (events,) = WHOLE.deals
    last = [n for n, event in enumerate(events) if event.verb is Verb.PLAY][11]
    short = Record(WHOLE.setup, (events[: last + 1],))
    script = Script(short, 1, replace(CALM, throw_in=1), EDGES, played_out=WHOLE)
    kept = {event.card for event in events[last + 1 :] if event.verb is Verb.PLAY}
    times = np.arange(plays_of(script)[-1].at, script.length, 0.2)
    lying = (
        {card.card for card in script.truth_at(time).cards if card.face_up and not card.holder}
        for time in times
    )
    assert any(kept <= cards for cards in lying)
    assert len(plays_of(script)) == 12


def test_won_cards_are_counted_face_up_after_the_last_trick():
    def turned_up(habits):
        script = Script(WHOLE, 1, habits, EDGES)
        times = np.arange(plays_of(script)[-1].at + 3, script.length, 0.2)
        cards = (card for time in times for card in script.truth_at(time).cards)
        return Counter(card.card for card in cards if card.face_up and card.holder and card.moving)

    assert len(turned_up(replace(CALM, count_cards=1))) >= len(turned_up(CALM)) + 4


@pytest.mark.parametrize("view", [FanView.FACES, FanView.BACKS])
def test_a_fan_is_drawn_where_the_truth_puts_it_and_the_right_way_up(view):
    room = tidy_room(1, size=(980, 550))
    script = Script(WHOLE, 1, replace(CALM, fans=(view,) * 4), room.edges)
    time = plays_of(script)[0].at
    top = [card for card in script.truth_at(time).cards if card.in_fan and card.holder == "W"][-1]
    for thing, colour in ((top.card, (0, 0, 255)), (None, (255, 0, 0))):
        room.sprites[thing][..., :3] = colour
    x, y = project(room.view, np.array(top.at)).astype(int)
    around = Renderer(script, room).take(time)[y - 25 : y + 25, x - 25 : x + 25]
    expected = (0, 0, 255) if view is FanView.FACES else (255, 0, 0)
    assert (abs(around - np.array(expected)).max(2) < 10).mean() > 0.2


def test_a_picture_that_turns_is_saved_at_both_sizes(tmp_path):
    room = mixed_room(1, size=(640, 360))
    room.disturbances = [Disturbance(8.2, quarter_turns=1)]
    frames = list(islice(shoot(script_for(1, room.edges), room, 8), 6))
    save_video(frames, tmp_path / "turned.mp4")
    with av.open(str(tmp_path / "turned.mp4")) as video:
        saved = [frame.to_ndarray(format="bgr24") for frame in video.decode(video=0)]
    assert [picture.shape[:2] for picture in saved] == [(360, 640)] * 3 + [(640, 360)] * 3
    assert abs(saved[-1].astype(int) - frames[-1].picture).mean() < 6


def test_drawing_only_what_changed_leaves_nothing_behind():
    room = tidy_room(1, size=(640, 360))
    script = Script(WHOLE, 1, replace(FACES, sway=(0, 0)), room.edges)
    start = plays_of(script)[2].at
    *_, last = islice(shoot(script, room, start), 3 * RATE)
    afresh = Renderer(script, room).take(last.at)
    assert (abs(last.picture.astype(int) - afresh).max(2) > 80).sum() < 20
