import json
from importlib.util import find_spec
from random import Random

import av
import cv2
import numpy as np
import pytest

from referee import parse_record
from referee.cards import Card
from referee_vision.simulator.film import film, save_video
from referee_vision.simulator.room import tidy_room
from support.awkward_videos import encoded
from support.helpers import SHORT_DEAL, assert_holds, assert_refused, findings, plays

CALLS = "game twenty-nine\ndeal N\nW contract 17\n"
TRUE = parse_record(SHORT_DEAL).judge().to_json()["deals"][0]
FIRST_TRICK = parse_record(SHORT_DEAL.partition("E play JD")[0])
# One staged video of each game, and of each manner of play, is followed every time.
STAGED = ("loose-thunee-720p", "tidy-29-offences")
# These are marked long, as they only complete the sweep of all the videos in ../shared.
OTHER_STAGED = ("loose-29", "rough-thunee", "tidy-29", "tidy-29-two", "tidy-thunee")
OTHER_STAGED += ("loose-29-two", "rough-29")


def test_analyse_prints_a_record_that_check_agrees_with(run, tmp_path, short_video):
    (tmp_path / "a.calls").write_text(CALLS)
    printed = run("analyse", short_video, "--calls", "a.calls").stdout
    (deal,) = parse_record(printed).judge().to_json()["deals"]
    assert (plays(deal), deal["trump"], deal["award"]) == (plays(TRUE), "S", TRUE["award"])
    assert "#   revoke (C2): South played 7♣" in printed


def test_with_only_the_game_the_play_is_judged_and_the_score_left_open(run, short_video):
    (deal,) = json.loads(run("analyse", short_video, "--game", "twenty-nine", "--json").stdout)[
        "deals"
    ]
    assert (deal["dealer"], deal["status"], findings(deal)) == ("N", "unfinished", findings(TRUE))
    assert [question["kind"] for question in deal["questions"]] == ["contract"]


def test_a_video_cut_short_gives_what_it_holds_with_a_warning(run, tmp_path, short_video):
    whole = tmp_path / "whole.mp4"
    with (
        av.open(str(short_video)) as source,
        av.open(str(whole), "w", options={"movflags": "faststart"}) as copy,
    ):
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in source.demux():
            if packet.dts is not None:
                packet.stream = stream
                copy.mux(packet)
    (tmp_path / "cut.mp4").write_bytes(whole.read_bytes()[: whole.stat().st_size * 6 // 10])
    result = run("analyse", "cut.mp4", "--game", "twenty-nine")
    assert (result.returncode, len(result.stderr.splitlines())) == (0, 1)
    assert "E play 9H" in result.stdout


@pytest.mark.parametrize(
    ("source", "cause"),
    [("none.mp4", "no video file"), ("bad.mp4", "bad.mp4 is not a video"), ("99", "webcam 99")],
)
def test_a_source_that_cannot_be_read_is_refused(run, tmp_path, source, cause):
    (tmp_path / "bad.mp4").write_bytes(Random(1).randbytes(5000))
    assert_refused(run("analyse", source, "--game", "twenty-nine"), cause)


def test_calls_that_hold_plays_are_refused(run, tmp_path, short_video):
    (tmp_path / "a.calls").write_text(SHORT_DEAL)
    assert_refused(run("analyse", short_video, "--calls", "a.calls"), "a.calls: line 5")


@pytest.mark.parametrize(
    "name",
    [*STAGED, *(pytest.param(name, marks=pytest.mark.long) for name in OTHER_STAGED)],
)
def test_every_play_finding_and_award_in_a_staged_video(run, shared, name):
    video = shared / "videos" / f"{name}.mp4"
    seen = json.loads(
        run("analyse", video, "--calls", video.with_suffix(".calls"), "--json").stdout
    )
    assert_holds(json.loads(video.with_suffix(".json").read_text()), seen)
    assert not any(deal["questions"] for deal in seen["deals"])


def test_a_question_comes_with_its_picture(run, tmp_path):
    room = tidy_room(3, size=(1024, 576))
    room.sprites[Card("8", "H")] = np.full_like(room.sprites[None], 255)
    save_video(film(FIRST_TRICK, 3, room=room), tmp_path / "a.mp4")
    result = run("analyse", "a.mp4", "--game", "twenty-nine", "--pictures", "asked")
    assert "Which card did North play to trick 1?" in result.stdout
    assert cv2.imread(str(tmp_path / "asked/deal-1-trick-1-N.jpg")).std() > 20


def test_bench_measures_each_part_in_one_run(run, tmp_path):
    (tmp_path / "a.mp4").write_bytes(encoded(range(20), "mp4"))
    measured = json.loads(run("bench", "a.mp4", "--stock-frames", 2, "--json").stdout)
    stock = ["stock"] if find_spec("ultralytics") else []
    assert list(measured["milliseconds"]) == ["decoding", "referee", *stock]
    assert measured["frames"] == 20
    assert_refused(run("bench", "0"), "needs a video file")
