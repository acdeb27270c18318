"""Players who hold their cards, and a camera that is disturbed, followed by the real model."""

import json
from dataclasses import replace
from itertools import islice

import cv2
import numpy as np
import pytest

from referee import parse_record
from referee.events import Verb
from referee.match.calls_file import VISIBLE_VERBS
from referee.observations import Seen
from referee_vision.camera.uploaded_video import check_readability
from referee_vision.display.stills import StillTaker
from referee_vision.frames import Frame
from referee_vision.pipeline import Pipeline
from referee_vision.simulator.disturbances import Disturbance
from referee_vision.simulator.film import RATE, save_video, shoot
from referee_vision.simulator.habits import CALM, TIDY, FanView
from referee_vision.simulator.room import tidy_room
from referee_vision.simulator.script import Script
from referee_vision.tracking.plays import PlayList
from referee_vision.video.sources import frames_of
from support.helpers import SHORT_DEAL, assert_refused, findings, plays, questions
from support.marking import with_calls, without
from support.shaking import save_shaken

SHORT = parse_record(SHORT_DEAL)
TRUE = SHORT.judge().to_json()["deals"][0]
FACES = replace(CALM, fans=(FanView.FACES,) * 4, sway=(0.05, 0.15))
RESTLESS = replace(FACES, wander=0.5, sort=0.3, rest=0.5, elbows_out=0.5)
WANDERING = replace(RESTLESS, wander=1)
TRUMP_CARD = "3S"
NEAR_ENOUGH = 0.6  # seconds; the clips' labels are good to about half of that


def staged(habits=FACES):
    room = tidy_room(3, size=(1120, 630))
    script = Script(SHORT, 3, habits, room.edges)
    return script, room, [event for event in script.timed.deals[0] if event.verb is Verb.PLAY]


def followed(pipeline, frames):
    return [seen for frame in frames for seen in pipeline.see(frame)]


def landings(observations):
    return [(seen.card, seen.seat) for seen in observations if seen.kind is Seen.LANDED]


def watched(run, video):
    return json.loads(run("watch", video, "--json").stdout)["plays"]


def assert_listed(found, played):
    """`found` are cards, times and seats."""
    found = [(str(card), at, seat) for card, at, seat in found if str(card) != TRUMP_CARD]
    assert [card for card, _, _ in found] == [str(play.card) for play in played]
    for (_, at, seat), true in zip(found, played, strict=True):
        assert at == pytest.approx(true.at, abs=0.2)
        assert seat in (true.seat, None)
    assert [seat for _, _, seat in found].count(None) <= 1


@pytest.mark.long
def test_a_deal_among_restless_fans_is_followed_and_no_held_card_is_reported(detector, tmp_path):
    script, room, played = staged(RESTLESS)
    save_video(islice(shoot(script, room), round((played[-1].at + 2) * RATE)), tmp_path / "a.mp4")
    pipeline, listed, observations = Pipeline(detector), PlayList(), []
    for frame in frames_of(str(tmp_path / "a.mp4")):
        observations += pipeline.see(frame)
        listed.update(pipeline.tracker)
    (deal,) = (
        with_calls(observations, without(script.timed, VISIBLE_VERBS)).judge().to_json()["deals"]
    )
    assert (plays(deal), findings(deal), questions(deal)) == (plays(TRUE), findings(TRUE), [])
    laid_at = {play.card: play.at for play in played}
    reported = (seen for seen in observations if seen.card in SHORT.setup.game.pack)
    assert [seen for seen in reported if seen.at < laid_at.get(seen.card, np.inf) - 0.5] == []
    assert_listed(listed.plays(), played)


def test_watch_lists_each_play_with_its_seat_and_its_time(run, short_video):
    (events,) = Script(SHORT, 3, TIDY, tidy_room(3).edges).timed.deals
    found = [(play["card"], play["at"], play["side"]) for play in watched(run, short_video)]
    assert_listed(found, [event for event in events if event.verb is Verb.PLAY])


def test_watch_says_when_there_is_no_play_or_no_video(run, tmp_path):
    cloth = np.full((180, 320, 3), 90, np.uint8)
    save_video((Frame(number / RATE, cloth) for number in range(RATE)), tmp_path / "bare.mp4")
    assert run("watch", "bare.mp4").stdout == "No plays were seen.\n"
    assert_refused(run("watch", "none.mp4"), "no video file")


@pytest.mark.parametrize(("clip", "least"), [("speed.webm", 13), ("no-cards.mp4", 0)])
def test_watch_on_real_video_finds_most_plays_and_nothing_else(run, shared, clip, least):
    video = shared / "clips" / clip
    true = {p["card"]: p for p in json.loads(video.with_suffix(".json").read_bytes())["plays"]}
    found = watched(run, video)
    assert len({play["card"] for play in found}) == len(found) >= least
    for play in found:
        assert play["at"] == pytest.approx(true[play["card"]]["at"], abs=NEAR_ENOUGH)
        assert play["side"] in (true[play["card"]]["side"], None)


@pytest.mark.parametrize(
    "change",
    [
        {"quarter_turns": 1},
        {"quarter_turns": 2},
        {"flipped": True},
        {"jump": (1.5, 0.5), "resolution": 1.25},
    ],
    ids=str,
)
def test_the_seats_follow_the_table_when_the_picture_changes(detector, change):
    script, room, played = staged(CALM)
    room.disturbances = [Disturbance(played[1].at + 0.6, **change)]
    frames = shoot(script, room, played[0].at - 3)
    first_trick = islice(frames, round((played[3].at - played[0].at + 4) * RATE))
    observations = followed(Pipeline(detector), first_trick)
    assert landings(observations) == [(play.card, play.seat) for play in played[:4]]
    assert not [seen for seen in observations if seen.kind in (Seen.GAP, Seen.MOVED)]


def test_a_camera_that_is_pointed_at_another_table_says_so_once(detector):
    script, room, played = staged(CALM)
    before = list(islice(shoot(script, room, played[0].at - 1), 2 * RATE))
    blotches = np.random.default_rng(1).integers(0, 255, (9, 16, 3), np.uint8)
    elsewhere = cv2.resize(blotches, room.size, interpolation=cv2.INTER_NEAREST)
    after = [Frame(before[-1].at + number / RATE, elsewhere) for number in range(1, 6 * RATE)]
    observations = followed(Pipeline(detector), [*before, *after])
    assert [seen.kind for seen in observations].count(Seen.MOVED) == 1


def test_a_gap_is_reported_though_the_frame_after_it_is_passed_over(detector):
    cloth = tidy_room(3, size=(320, 180)).cloth
    frames = [Frame(number / 30, cloth) for number in range(9)]  # every other one is looked at
    frames[3].after_gap = True
    observations = followed(Pipeline(detector), frames)
    assert [(seen.kind, seen.at) for seen in observations] == [(Seen.GAP, 0.13)]


def test_fans_that_sway_over_a_plain_cloth_are_not_a_camera_that_sways(detector, tmp_path):
    script, room, played = staged(RESTLESS)
    room.cloth[:] = room.cloth.mean((0, 1))
    frames = list(islice(shoot(script, room, played[0].at), 9 * RATE))
    save_video(frames, tmp_path / "fixed.mp4")
    assert not check_readability(tmp_path / "fixed.mp4", detector).handheld
    assert Seen.GAP not in [seen.kind for seen in followed(Pipeline(detector), frames)]
    save_shaken(frames[: 3 * RATE], tmp_path / "shaken.mp4", 1)
    assert check_readability(tmp_path / "shaken.mp4", detector).handheld


def test_no_still_shows_a_card_that_is_in_a_hand(detector, monkeypatch):
    """The stills are cut from a second film, in which the cards that stay in hand are tinted."""
    (script, room, played), (_, tinted_room, _) = (staged(WANDERING) for _ in range(2))
    for card in SHORT.setup.game.pack - {play.card for play in played}:
        tinted_room.sprites[card] = tinted_room.sprites[card].copy()
        tinted_room.sprites[card][..., 1] //= 8  # nothing else in the room has this colour
    update = StillTaker.update
    monkeypatch.setattr(
        StillTaker, "update", lambda self, view, by: update(self, view._replace(frame=tinted), by)
    )

    def share_of_held_cards(picture):
        blue, green, red = cv2.split(picture.astype(np.int16))
        return ((blue > green + 90) & (red > green + 90)).mean()

    pipeline, shown, in_view = Pipeline(detector, stills=True), [], []
    films = zip(shoot(script, room, 4), shoot(script, tinted_room, 4), strict=True)
    for frame, tinted in islice(films, round((played[7].at - 3) * RATE)):
        for seen in (seen for seen in pipeline.see(frame) if seen.jpeg):
            shown.append(share_of_held_cards(cv2.imdecode(np.frombuffer(seen.jpeg, np.uint8), 1)))
            x, y = (round(extent / 2) for extent in room.size)
            reach = round(2 * room.card_length)
            in_view.append(share_of_held_cards(tinted.picture[y - reach :, x - reach :]))
    assert len(shown) >= 8
    assert max(in_view) > 0.02
    assert max(shown) < 0.002
