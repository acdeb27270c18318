"""Clocks that step, damaged frames, flips, narrow pixels, odd tags and changes of size."""

import threading
import time
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from math import inf

import av
import cv2
import numpy as np
import pytest

from referee_vision.camera.uploaded_video import length_of
from referee_vision.frames import Frame, Region
from referee_vision.video import live
from referee_vision.video.demuxing import SourceError
from referee_vision.video.files import CutShortError
from referee_vision.video.recording.cutting import Segment, cut
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of, recorded
from support.awkward_videos import (
    RATE,
    UPRIGHT,
    WIDE,
    encoded,
    number_in,
    numbered,
    scratched,
    turned_upright,
    unreadable,
)
from support.streams import streamed

WRAP = 2**33 / 90_000  # seconds at which a transport stream's clock returns to 0


def from_a_file(video, folder, recorder=None, start=0):
    (folder / "video").write_bytes(video)
    return list(frames_of(str(folder / "video"), start, recorder))


def from_a_stream(video, _, recorder=None):
    """Every frame, as the capturing thread has them before any is dropped."""
    frames = []
    with streamed(video) as address, pytest.raises(SourceError, match="the stream ended"):
        frames.extend(recorded(live.stream(address, "it", time.monotonic(), recorder), recorder))
    return frames


@pytest.fixture(params=[from_a_file, from_a_stream])
def read(request, tmp_path):
    """Gives the frames, having checked that the recording shows the same at the same times."""

    def read(video):
        frames = request.param(
            video, tmp_path, recorder := Recorder(tmp_path / "segments", 0, False)
        )
        recorder.close()
        assert all(earlier.at < later.at for earlier, later in pairwise(frames))
        clip = cut([*map(Segment, recorder.closed)], 0, inf, tmp_path / "clip.mp4")
        with av.open(str(tmp_path / "clip.mp4")) as played:  # as a browser, it allows no damage
            assert not any(picture.is_corrupt for picture in played.decode(video=0))
        again = list(frames_of(str(tmp_path / "clip.mp4")))
        assert len(again) >= len(frames) - 3  # those just before damage are not copied
        for shown in again:
            watched = min(frames, key=lambda frame: abs(frame.at - clip.start - shown.at))
            assert watched.at == pytest.approx(clip.start + shown.at, abs=0.01)
            assert watched.size == shown.size
            assert number_in(watched.picture) == number_in(shown.picture)
        return frames

    return read


def numbers(frames):
    return [number_in(frame.picture) for frame in frames]


def after_gaps(frames):
    return numbers(frame for frame in frames if frame.after_gap)


def joined(first, second, **options):
    return encoded(range(20), clock=first) + encoded(range(20, 40), clock=second, **options)


STEPPED = {
    "restarts": lambda: joined(1, 1),
    "restarts after an hour": lambda: joined(3600, 1),
    "restarts with no reordering": lambda: joined(1, 1, bf="0"),
    "steps back a little": lambda: joined(1, 2.5),
    "wraps": lambda: encoded(range(40), clock=WRAP - 2),
}


@pytest.mark.parametrize("name", STEPPED)
def test_time_goes_evenly_forward_when_a_clock(read, name):
    frames = read(STEPPED[name]())
    assert (numbers(frames), after_gaps(frames)) == ([*range(40)], [])
    times = [frame.at - frames[0].at for frame in frames]
    assert times == pytest.approx([number / RATE for number in range(40)], abs=0.01)


@pytest.mark.parametrize("jump", [5, 40_000])
def test_a_jump_forward_is_a_gap_and_nobody_waits_hours_for_it(read, jump):
    frames = read(joined(1, 3 + jump))
    assert (numbers(frames), after_gaps(frames)) == ([*range(40)], [20])
    assert frames[-1].at - frames[0].at < 10


def test_a_pause_in_a_file_keeps_its_length(tmp_path):
    frames = from_a_file(encoded([*range(10), *range(90, 100)], "mp4"), tmp_path)
    assert (after_gaps(frames), frames[10].at) == ([90], pytest.approx(9))


@pytest.mark.parametrize("start", [1.55, 2.05, 3.35])
def test_a_file_whose_clock_restarts_is_measured_and_resumed_on_its_mended_clock(tmp_path, start):
    frames = from_a_file(joined(1, 1), tmp_path, start=start)
    assert numbers(frames) == [*range(int(start * RATE) + 1, 40)]
    assert length_of(tmp_path / "video", "it") == pytest.approx(4)


@pytest.mark.parametrize("spoil", [unreadable, scratched])
@pytest.mark.parametrize("place", [10, 11, 14])  # a keyframe, the packet after it, and a later one
def test_after_damage_the_next_keyframe_is_read_and_the_gap_is_marked(read, spoil, place):
    frames = read(encoded(range(40), spoil=spoil(place), bf="0"))
    assert numbers(frames) == [*range(place), *range(20, 40)]
    assert after_gaps(frames) == [20]


@pytest.mark.parametrize("place", [0, 11, 14, 19])
def test_no_picture_that_is_built_on_a_lost_one_is_passed_on(tmp_path, place):
    clean = from_a_file(encoded(range(40), "mp4"), tmp_path)
    frames = from_a_file(encoded(range(40), "mp4", spoil=unreadable(place)), tmp_path)
    assert numbers(frames)[-20:] == [*range(20, 40)]
    for frame in frames:
        assert np.array_equal(frame.picture, clean[round(frame.at * RATE)].picture)
    assert length_of(tmp_path / "video", "it") == pytest.approx(4)


def test_a_keyframe_is_not_awaited_for_ever(read):
    frames = read(encoded(range(60), spoil=scratched(11), keyframe_every=100, bf="0"))
    assert len(after_gaps(frames)) == 1
    assert len(frames) == pytest.approx(60 - 2 * RATE, abs=2)


def test_one_lost_jpeg_is_no_gap(tmp_path):
    frames = from_a_file(encoded(range(20), "avi", codec="mjpeg", spoil=unreadable(7)), tmp_path)
    assert (numbers(frames), after_gaps(frames)) == ([*range(7), *range(8, 20)], [])


def test_a_gap_is_still_told_when_the_frame_after_it_is_dropped():
    def frames():
        yield Frame(0, numbered(0))
        taken.wait()
        lost = Frame(0.7, numbered(1))
        lost.after_gap = True
        yield from (lost, Frame(0.8, numbered(2)))
        sent.set()

    taken, sent = threading.Event(), threading.Event()
    newest = live.newest(frames())
    assert not next(newest).after_gap
    taken.set()
    sent.wait()
    assert after_gaps([next(newest)]) == [2]
    with suppress(SourceError):
        newest.close()


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize(("hflip", "vflip"), [(False, False), (True, False), (False, True)])
def test_a_display_matrix_is_applied_as_a_player_would(tmp_path, degrees, hflip, vflip):
    video = encoded([5], "mp4", prepare=lambda s: s.set_display_rotation(degrees, hflip, vflip))
    (frame,) = from_a_file(video, tmp_path, recorder := Recorder(tmp_path / "segments", 0, False))
    recorder.close()
    (kept,) = frames_of(str(*recorder.closed))
    right = np.rot90(numbered(5), degrees // 90)[:: -1 if vflip else 1, :: -1 if hflip else 1]
    right, part = np.ascontiguousarray(right), Region(8, 16, 72, 64)
    assert frame.size == right.shape[1::-1]
    assert not kept.orientation.flipped  # which not every browser would apply
    for shown in (frame.picture, frame.shrunk(*frame.size), kept.picture):
        assert cv2.absdiff(shown, right).mean() < 15
    assert cv2.absdiff(frame.part(part), right[16:64, 8:72]).mean() < 20
    grey = cv2.cvtColor(right[16:64, 8:72], cv2.COLOR_BGR2GRAY)
    assert cv2.absdiff(frame.grey(part).copy(), grey).mean() < 25


@pytest.mark.parametrize(("aspect", "size"), [(2, (320, 96)), (Fraction(2, 3), (160, 144))])
def test_pixels_are_made_square(read, aspect, size):
    def prepare(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(aspect)

    frames = read(encoded(range(10), prepare=prepare))
    assert ({frame.size for frame in frames}, numbers(frames)) == ({size}, [*range(10)])


def test_the_containers_word_on_the_pixels_overrules_the_codecs(tmp_path):
    def prepare(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(1)

    square, narrow = (b"pasp" + across.to_bytes(4) + (1).to_bytes(4) for across in (1, 2))
    video = encoded(range(3), "mp4", prepare=prepare).replace(square, narrow)
    assert {frame.size for frame in from_a_file(video, tmp_path)} == {(320, 96)}


def test_a_tag_that_is_not_utf_8_does_no_harm(read, tmp_path):
    def prepare(stream):
        stream.container.metadata["title"] = stream.metadata["title"] = "Cafe night"

    video = encoded(range(10), "matroska", prepare=prepare).replace(b"Cafe", b"Caf\xe9")
    assert numbers(read(video)) == [*range(10)]
    (tmp_path / "upload").write_bytes(video)
    assert length_of(tmp_path / "upload", "it") == pytest.approx(1)


def test_a_change_of_size_is_decoded_recorded_and_clipped(read):
    frames = read(turned_upright())
    assert (numbers(frames), after_gaps(frames)) == ([*range(40)], [])
    assert [frame.size for frame in frames] == [WIDE] * 20 + [UPRIGHT] * 20


def test_a_clip_holds_no_picture_from_after_its_end(tmp_path):
    from_a_file(encoded(range(30)), tmp_path, recorder := Recorder(tmp_path / "segments", 0, False))
    recorder.close()
    for last in range(12, 22):
        cut([*map(Segment, recorder.closed)], 0.5, (last + 0.5) / RATE, tmp_path / "clip.mp4")
        assert last - 2 <= max(numbers(frames_of(str(tmp_path / "clip.mp4")))) <= last


def test_a_matroska_file_that_is_cut_short_says_so(tmp_path):
    whole, video = encoded(range(10 * RATE), "matroska"), tmp_path / "a.mkv"
    video.write_bytes(whole)
    assert len(list(frames_of(str(video)))) == 10 * RATE
    video.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(CutShortError, match="of 10 s"):
        list(frames_of(str(video)))
