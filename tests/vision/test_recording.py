import gc
import sys
import time
from contextlib import closing
from fractions import Fraction
from itertools import islice
from math import inf
from random import Random

import av
import cv2
import numpy as np
import pytest

from referee import parse_record
from referee.match.footage import scene_of
from referee.match.state import MatchState
from referee_vision.frames import Frame
from referee_vision.pipeline import Pipeline
from referee_vision.simulator.film import film
from referee_vision.simulator.room import tidy_room
from referee_vision.video.recording.cutting import Segment, cut
from referee_vision.video.recording.microphone import listening
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of
from support.awkward_videos import RATE, encoded, number_in
from support.helpers import SHORT_DEAL, plays
from support.streams import mjpeg_stream, rtsp_camera

FIRST_TRICK = parse_record(SHORT_DEAL.partition("E play JD")[0])


def save(path, timed, codec="libx264", degrees=0, tone_from=None):
    """`timed` are seconds and pictures."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, 15, {"preset": "superfast"} if "264" in codec else {})
        stream.codec_context.time_base = Fraction(1, 1000)
        sound = container.add_stream("aac", 48_000, layout="mono") if tone_from else None
        for number, (at, picture) in enumerate(timed):
            frame = av.VideoFrame.from_ndarray(np.rot90(picture, -degrees // 90).copy(), "bgr24")
            if number == 0:
                stream.width, stream.height = frame.width, frame.height
                stream.set_display_rotation(degrees)
            frame.pts, frame.time_base = round(at * 1000), Fraction(1, 1000)
            container.mux(stream.encode(frame))
            if sound:
                wave = np.sin(np.arange(4800, dtype=np.float32) / 10)[None] * (at >= tone_from)
                heard = av.AudioFrame.from_ndarray(wave / 2, "fltp", "mono")
                heard.sample_rate, heard.pts = 48_000, number * 4800
                container.mux(sound.encode(heard))
        container.mux([*stream.encode(), *(sound.encode() if sound else ())])
    return str(path)


def counting(seconds):
    """Ten frames a second, each as bright as the whole seconds gone."""
    return ((n / 10, np.full((48, 64, 3), n // 10 * 3, np.uint8)) for n in range(seconds * 10))


def record(source, folder, sound=False, start=0, frames=None):
    recorder = Recorder(folder, 0, sound)
    with closing(frames_of(source, start, recorder)) as watched:
        seen = list(islice(watched, frames))
    recorder.close()
    return seen, [Segment(path) for path in sorted(folder.iterdir())]


def packets(path):
    with av.open(str(path)) as container:
        return [bytes(packet) for packet in container.demux(video=0) if packet.size]


def test_h264_is_copied_and_not_encoded_again(tmp_path):
    source = save(tmp_path / "a.mp4", counting(5))
    _, segments = record(source, tmp_path / "video")
    cut(segments, 0, inf, tmp_path / "out.mp4")
    assert packets(tmp_path / "out.mp4") == packets(source)


def test_an_rtsp_camera_is_copied_and_timed_as_it_was_watched(tmp_path):
    with rtsp_camera(np.full((120, 160, 3), 90, np.uint8)) as address:
        seen, segments = record(address, tmp_path / "video", start=100, frames=20)
    clip = cut(segments, 0, inf, tmp_path / "out.mp4")
    assert len(set(packets(tmp_path / "out.mp4"))) == 1  # it sends one keyframe over and over
    assert min(abs(clip.start + time - seen[-1].at) for time in clip.frames) < 0.002


@pytest.mark.parametrize("codec", ["libx264", "mpeg4"])
def test_a_clip_across_two_files_shows_what_happened_then(tmp_path, codec):
    seen, segments = record(save(tmp_path / "a.mp4", counting(80), codec), tmp_path / "video")
    clip = cut(segments, segments[1].start - 2.95, segments[1].start + 2, tmp_path / "out.mp4")
    shown = [frame.picture.mean() for frame in frames_of(str(tmp_path / "out.mp4"))]
    then = [seen[round((clip.start + at) * 10)].picture.mean() for at in clip.frames]
    assert (shown, len(shown) >= 50) == (pytest.approx(then, abs=1.5), True)
    assert cut(segments, 200, 204, tmp_path / "none.mp4") is None


def numbered_video(folder, seconds, codec):
    path = folder / "numbered.avi"
    path.write_bytes(encoded(range(seconds * RATE), "avi", codec=codec, bf="0"))
    return str(path)


def numbers_in(video):
    return [number_in(frame.picture) for frame in frames_of(str(video))]


def packet_ends(path):
    """How many bytes into the file each picture ends."""
    with av.open(str(path)) as container:
        return [packet.pos + packet.size for packet in container.demux(video=0) if packet.size]


@pytest.mark.parametrize("share", [0.1, 0.4, 0.71, 0.99, 1])
def test_a_file_that_was_cut_off_anywhere_plays_up_to_there(tmp_path, share):
    _, (segment,) = record(numbered_video(tmp_path, 10, "mjpeg"), tmp_path / "video")
    ends = packet_ends(segment.path)
    assert len(ends) == 10 * RATE
    kept = int(segment.path.stat().st_size * share)
    segment.path.write_bytes(segment.path.read_bytes()[:kept])
    clip = cut([segment], 0, inf, tmp_path / "out.mp4")
    whole = [number for number, end in enumerate(ends) if end <= kept]
    assert numbers_in(tmp_path / "out.mp4") == whole
    assert clip.frames == pytest.approx([number / RATE for number in whole])


def test_a_file_that_was_cut_off_before_its_first_picture_gives_no_clip(tmp_path):
    _, (segment,) = record(numbered_video(tmp_path, 2, "mjpeg"), tmp_path / "video")
    segment.path.write_bytes(segment.path.read_bytes()[: packet_ends(segment.path)[0] - 1])
    assert cut([segment], 0, inf, tmp_path / "out.mp4") is None
    assert not (tmp_path / "out.mp4").exists()


@pytest.mark.parametrize("codec", ["libx264", "mjpeg"], ids=["copied", "encoded"])
def test_a_recording_that_is_never_closed_lacks_only_its_last_half_second(tmp_path, codec):
    recorder = Recorder(tmp_path / "video", 0, False)
    for frame in frames_of(numbered_video(tmp_path, 4, codec), 0, recorder):
        if frame.at > 1:
            clip = cut([Segment(*(tmp_path / "video").iterdir())], 0, inf, tmp_path / "out.mp4")
            assert frame.at - clip.end < 0.55
    recorder.close()
    assert numbers_in(*recorder.closed) == [*range(4 * RATE)]


def test_a_clip_that_is_to_be_silent_has_no_sound(tmp_path):
    _, segments = record(
        save(tmp_path / "a.mp4", counting(3), tone_from=1), tmp_path / "video", True
    )
    for sound in (True, False):
        cut(segments, 0, 2, tmp_path / "out.mp4", sound)
        with av.open(str(tmp_path / "out.mp4")) as container:
            assert bool(container.streams.audio) is sound


@pytest.mark.parametrize("wanted", [True, False])
def test_sound_is_recorded_in_step_and_only_where_it_is_wanted(tmp_path, wanted):
    source = save(tmp_path / "a.mp4", counting(8), tone_from=5)
    cut(record(source, tmp_path / "video", wanted)[1], 3, 7, tmp_path / "out.mp4")
    with av.open(str(tmp_path / "out.mp4")) as container:
        assert len(container.streams.audio) == wanted
        if wanted:
            loud = (s.time for s in container.decode(audio=0) if abs(s.to_ndarray()).max() > 0.2)
            assert next(loud) == pytest.approx(2, abs=0.3)


def test_a_microphone_that_cannot_be_opened_is_reported(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", Unplugged)
    with listening(recorder := Recorder(tmp_path, 0, True), 0):
        assert recorder.no_sound_cause == "no microphone could be opened"


class Unplugged:
    PortAudioError = LookupError

    @staticmethod
    def InputStream(**_):
        raise LookupError


def test_a_recording_that_cannot_be_written_does_not_stop_the_watching(tmp_path):
    (tmp_path / "video").write_text("a file, where the folder should be")
    recorder = Recorder(tmp_path / "video", 0, False)
    assert len(list(frames_of(save(tmp_path / "a.mp4", counting(2)), 0, recorder))) == 20
    assert "video cannot be written" in recorder.no_video_cause


def test_a_slow_reader_of_thirty_frames_a_second_neither_lags_nor_hoards(tmp_path):
    def jpegs():
        while True:
            sent.append(level := min(250, len(sent) * 2))
            yield cv2.imencode(".jpg", np.full((120, 160, 3), level, np.uint8))[1].tobytes()
            time.sleep(1 / 30)

    def frames_alive():
        return sum(type(thing) is Frame for thing in gc.get_objects())

    gc.collect()
    sent, recorder, before = [], Recorder(tmp_path, 0, False), frames_alive()
    with (
        mjpeg_stream(jpegs) as port,
        closing(frames_of(f"http://127.0.0.1:{port}/", 0, recorder)) as frames,
    ):
        for frame in islice(frames, 12):
            behind = (sent[-1] - frame.picture.mean()) / 2
            time.sleep(0.2)
        assert behind < 20  # with no frame dropped it would be 60
        assert frames_alive() - before < 6
    recorder.close()
    assert len(cut([Segment(*tmp_path.iterdir())], 0, inf, tmp_path / "out.mp4").frames) > 20


def test_a_slow_reader_of_a_file_is_given_every_frame(tmp_path):
    times = []
    for frame in frames_of(save(tmp_path / "a.mp4", islice(counting(1), 5))):
        times.append(frame.at)
        time.sleep(0.2)
    assert times == pytest.approx([0, 0.1, 0.2, 0.3, 0.4])


@pytest.fixture(scope="module")
def first_trick():
    frames = film(FIRST_TRICK, start=6, room=tidy_room(3, size=(1024, 576)))
    return [(frame.at - 6, frame.picture) for frame in islice(frames, 105)]


def followed(source, folder, detector):
    seen, segments = record(source, folder)
    state, pipeline = MatchState(FIRST_TRICK.setup), Pipeline(detector)
    for observation in (one for frame in seen for one in pipeline.see(frame)):
        state.add(observation)
    assert plays(state.verdict().to_json()["deals"][0]) == [
        [("E", "9H"), ("N", "8H"), ("W", "QH"), ("S", "7C")]
    ]
    return state, segments


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_rotation_tag_changes_neither_the_seats_nor_the_evidence(
    tmp_path, detector, first_trick, degrees
):
    source = save(tmp_path / "a.mp4", first_trick, degrees=degrees)
    cut(followed(source, tmp_path / "video", detector)[1], 6, 7, tmp_path / "out.mp4")
    shown = next(frames_of(str(tmp_path / "out.mp4"))).picture
    assert cv2.absdiff(shown, first_trick[90][1]).mean() < 5


def test_at_a_variable_frame_rate_the_clip_lands_on_the_play(tmp_path, detector, first_trick):
    rng = Random(1)
    uneven = [
        one for n, one in enumerate(first_trick) if n == 0 or rng.random() < (0.2, 0.9)[n > 22]
    ]
    state, segments = followed(save(tmp_path / "a.mp4", uneven), tmp_path / "video", detector)
    for play in state.deals()[0].deal.plays:
        scene = scene_of(state, 1, play)
        clip = cut(segments, scene.start, scene.end, tmp_path / "out.mp4")
        frames = list(zip(clip.frames, frames_of(str(tmp_path / "out.mp4")), strict=True))
        for off, there in ((-0.7, False), (0.5, True)):
            _, frame = min(frames, key=lambda one: abs(clip.start + one[0] - scene.at - off))
            cards = {
                index.card
                for index in detector.spot(frame.picture, 1).indices
                if index.genuine > 0.5
            }
            assert (play.card in cards) is there
