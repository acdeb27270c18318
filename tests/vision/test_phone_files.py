"""Videos and photographs as phones save them."""

import struct
from fractions import Fraction
from random import Random

import av
import cv2
import numpy as np
import pytest

from referee import parse_record
from referee.match.state import MatchState
from referee_vision.pipeline import Pipeline
from referee_vision.reading.photo_files import decode_photo
from referee_vision.simulator.film import shoot
from referee_vision.simulator.habits import TIDY
from referee_vision.simulator.room import tidy_room
from referee_vision.simulator.script import Script
from referee_vision.video.recording.cutting import Segment, cut
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of
from support.helpers import assert_refused

RECORD = parse_record("game twenty-nine\ndeal N\nE play 9H\nN play 8H\nW play QH")
PHONES = {
    "hevc-10-bit.MOV": {"codec": "libx265", "pixels": "yuv420p10le", "sound": True},
    "portrait.mp4": {"turn": 90, "sound": True},
    "variable-rate.mp4": {"dropped": 0.4},
    "4k.mp4": {"size": (3840, 2160)},
}


@pytest.fixture(scope="module")
def trick():
    """Its frames, and when each card came to rest."""
    room = tidy_room(3)
    script = Script(RECORD, 3, TIDY, room.edges)
    plays = [event for event in script.timed.deals[0] if event.card]
    start = plays[0].at - 2
    frames = (f for f in shoot(script, room, start) if f.at < plays[-1].at + 0.8)
    return [(f.at - start, f.picture) for f in frames], [play.at - start for play in plays]


def save(
    frames, path, codec="libx264", pixels="yuv420p", size=None, turn=0, dropped=0, sound=False
):
    rng, options = Random(1), {"preset": "ultrafast", "x265-params": "log-level=none"}
    with av.open(str(path), "w") as container:
        video = container.add_stream(codec, 15, options)
        audio = container.add_stream("aac", 48_000, layout="stereo") if sound else None
        video.width, video.height = (size or frames[0][1].shape[1::-1])[:: -1 if turn else 1]
        video.pix_fmt, video.codec_context.time_base = pixels, Fraction(1, 600)
        video.set_display_rotation(turn)
        for at, picture in frames:
            if not at or rng.random() >= dropped:
                stored = np.ascontiguousarray(np.rot90(picture, -turn // 90))
                frame = av.VideoFrame.from_ndarray(stored, "bgr24")
                frame.pts, frame.time_base = round((at - frames[0][0]) * 600), Fraction(1, 600)
                container.mux(video.encode(frame))
            if audio:
                hum = av.AudioFrame.from_ndarray(np.zeros((2, 3200), np.float32), "fltp", "stereo")
                hum.sample_rate = 48_000
                container.mux(audio.encode(hum))
        container.mux([*video.encode(), *(audio.encode() if audio else ())])


@pytest.mark.parametrize("name", PHONES)
def test_a_phones_video_gives_the_same_plays_and_a_recording(tmp_path, detector, trick, name):
    save(trick[0], tmp_path / name, **PHONES[name])
    pipeline, state = Pipeline(detector), MatchState(RECORD.setup)
    recorder = Recorder(tmp_path / "segments", 0, sound=True)
    for frame in frames_of(str(tmp_path / name), 0, recorder):
        for seen in pipeline.see(frame):
            state.add(seen)
    recorder.close()
    (plays,) = (t["plays"] for t in state.verdict().to_json()["deals"][0]["tricks"])
    assert [play["seat"] + play["card"] for play in plays] == ["E9H", "N8H", "WQH"]
    assert [play["at"] for play in plays] == pytest.approx(trick[1], abs=0.4)
    assert cut([*map(Segment, recorder.closed)], 1, 3, tmp_path / "clip.mp4").frames[-1] > 1.5
    with av.open(str(tmp_path / "clip.mp4")) as clip:
        assert bool(clip.streams.audio) == ("sound" in PHONES[name])
    assert np.divide(*next(frames_of(str(tmp_path / "clip.mp4"))).size) > 1  # it is upright


def test_a_video_that_lost_its_index_says_so(run, tmp_path, short_video):
    (tmp_path / "cut.mp4").write_bytes(short_video.read_bytes()[:200_000])
    assert_refused(run("analyse", "cut.mp4", "--game", "thunee"), "copy it again")


@pytest.mark.parametrize(("orientation", "turns"), [(3, 2), (6, 1), (8, 3)])
def test_a_photographs_exif_rotation_is_applied(trick, orientation, turns):
    upright = trick[0][-1][1]
    jpeg = cv2.imencode(".jpg", np.ascontiguousarray(np.rot90(upright, turns)))[1].tobytes()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    tagged = jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
    assert cv2.absdiff(decode_photo(tagged, "a.jpg"), upright).mean() < 2
