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
from referee_vision.video.sources import frames_of
from support.helpers import SHORT_DEAL, assert_holds, assert_refused, findings, plays, record_text
from support.players import play_deal, record_of
from support.thunee_deals import FOR_TWO, lines

CALLS = "game twenty-nine\ndeal N\nW contract 17\n"
TRUE = parse_record(SHORT_DEAL).judge().to_json()["deals"][0]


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


@pytest.mark.parametrize("seats", ["NWSE", "NS"])
@pytest.mark.long
def test_a_filmed_match_with_a_pair_and_a_thrown_in_deal_is_followed(run, tmp_path, seats):
    rng = Random(seats)
    deals = (play_deal(rng, seats, "S") for _ in range(500))
    paired = next(deal for deal in deals if any(line.endswith("pair") for line in deal.lines))
    thrown = play_deal(rng, seats, "N")
    thrown.lines = thrown.lines[
        : 1 + [n for n, line in enumerate(thrown.lines) if "play" in line][7]
    ]
    text = record_of(seats, [thrown, paired])
    unheard = ("play", "ask", "reveal", "pair")
    calls = [line for line in text.splitlines() if not set(line.split()) & set(unheard)]
    (tmp_path / "a.record").write_text(text)
    (tmp_path / "a.calls").write_text("\n".join(calls))
    assert run("film", "a.record", "a.mp4", "--seed", len(seats)).returncode == 0
    seen = json.loads(run("analyse", "a.mp4", "--calls", "a.calls", "--json").stdout)
    assert_holds(parse_record(text).judge().to_json(), seen)


@pytest.mark.long
def test_two_hands_of_thunee_are_one_deal_and_with_no_calls_its_score_stays_open(run, tmp_path):
    text = record_text(lines(FOR_TWO, "deal N"), "thunee-2")
    (tmp_path / "a.record").write_text(text)
    run("film", "a.record", "a.mp4")
    (deal,) = json.loads(run("analyse", "a.mp4", "--game", "thunee-2", "--json").stdout)["deals"]
    assert plays(deal) == plays(parse_record(text).judge().to_json()["deals"][0])
    assert (deal["dealer"], deal["trump"], deal["status"]) == ("N", "H", "unfinished")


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
    [
        "loose-29-two",
        *(
            pytest.param(name, marks=pytest.mark.long)
            for name in ("loose-thunee-720p", "tidy-29-offences", "tidy-thunee", "rough-29")
        ),
    ],
)
def test_every_play_finding_and_award_in_a_staged_video(run, shared, name):
    video = shared / "videos" / f"{name}.mp4"
    seen = json.loads(
        run("analyse", video, "--calls", video.with_suffix(".calls"), "--json").stdout
    )
    assert_holds(json.loads(video.with_suffix(".json").read_text()), seen)
    assert not any(deal["questions"] for deal in seen["deals"])


@pytest.mark.long
def test_a_question_comes_with_its_picture(run, tmp_path):
    room = tidy_room(3)
    room.sprites[Card("8", "H")] = np.full_like(room.sprites[None], 255)
    save_video(film(parse_record(SHORT_DEAL), 3, room=room), tmp_path / "a.mp4")
    result = run("analyse", "a.mp4", "--game", "twenty-nine", "--pictures", "asked")
    assert "Which card did North play to trick 1?" in result.stdout
    assert cv2.imread(str(tmp_path / "asked/deal-1-trick-1-N.jpg")).std() > 20


@pytest.mark.long
def test_bench_measures_each_part_in_one_run(run, short_video):
    measured = json.loads(run("bench", short_video, "--stock-frames", 2, "--json").stdout)
    parts = ["decoding", "referee", *["stock"] * bool(find_spec("ultralytics"))]
    assert list(measured["milliseconds"]) == parts
    assert measured["frames"] == sum(1 for _ in frames_of(str(short_video)))
    assert_refused(run("bench", "0"), "needs a video file")
