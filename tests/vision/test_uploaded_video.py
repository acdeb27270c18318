from itertools import islice

import cv2
import pytest

from referee import parse_record
from referee.match.state import MatchState
from referee.observations import Observation, Seen
from referee_vision.camera.uploaded_video import check_readability
from referee_vision.frames import Frame
from referee_vision.pipeline import Pipeline
from referee_vision.simulator.film import film, save_video
from referee_vision.simulator.room import tidy_room
from referee_vision.video.sources import frames_of
from support.helpers import SHORT_DEAL, plays
from support.shaking import save_shaken

RECORD = parse_record(SHORT_DEAL)


@pytest.fixture(scope="module")
def from_the_second_trick():
    frames = film(RECORD, start=13.6, room=tidy_room(3, size=(1024, 576)))
    return [Frame(frame.at - 13.6, frame.picture) for frame in islice(frames, 240)]


@pytest.mark.long
def test_a_shaken_video_that_starts_mid_deal_is_steadied_and_read(
    tmp_path, detector, from_the_second_trick
):
    save_shaken(from_the_second_trick, tmp_path / "a.mp4", 1)
    look = check_readability(tmp_path / "a.mp4", detector)
    assert look.words == "This video is readable. It is handheld, so it is steadied."
    pipeline, state = Pipeline(detector, handheld=True), MatchState(RECORD.setup)
    state.add(Observation(Seen.JOINED, 0))
    for seen in (
        one for frame in frames_of(str(tmp_path / "a.mp4")) for one in pipeline.see(frame)
    ):
        state.add(seen)
    (deal,) = state.verdict().to_json()["deals"]
    assert (plays(deal), deal["findings"]) == (plays(RECORD.judge().to_json()["deals"][0])[1:], [])


def test_a_deal_that_was_joined_late_raises_questions_and_no_finding():
    state = MatchState(RECORD.setup)
    state.add(Observation(Seen.JOINED, 0))
    for at, play in enumerate((event for event in RECORD.deals[0] if event.verb == "play"), 1):
        state.add(Observation(Seen.LANDED, at, {play.card: 1}, {play.seat: 1}))
    (deal,) = state.verdict().deals
    assert deal.findings == ()
    assert any("begun in the middle" in question.sentence for question in deal.questions)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda picture: picture, "This video is readable."),
        (lambda picture: picture // 40, "too dark"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 9), "no face-up cards"),
        (
            lambda picture: cv2.resize(picture, (352, 198), interpolation=cv2.INTER_AREA),
            "too small",
        ),
    ],
    ids=["clear", "dark", "blurred", "small"],
)
def test_it_says_whether_a_video_is_readable_and_why_not(
    tmp_path, detector, from_the_second_trick, spoil, words
):
    frames = (Frame(frame.at, spoil(frame.picture)) for frame in from_the_second_trick[:120])
    save_video(frames, tmp_path / "a.mp4")
    look = check_readability(tmp_path / "a.mp4", detector)
    assert (words in look.words, look.handheld) == (True, False), look.words
