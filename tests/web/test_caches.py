"""What is kept for speed must go when it should, and take its files with it."""

import pytest

from referee_vision.video.recording.cutting import Segment
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of
from referee_web.service import clips
from support.awkward_videos import RATE, encoded


@pytest.fixture
def make_clips(tmp_path):
    """Of a recording that is four seconds long."""
    (tmp_path / "a.mp4").write_bytes(encoded(range(4 * RATE), "mp4"))
    recorder = Recorder(tmp_path / "video", 0, False)
    list(frames_of(str(tmp_path / "a.mp4"), 0, recorder))
    recorder.close()
    return lambda: clips.Clips(tmp_path / "clips", lambda _: [*map(Segment, recorder.closed)])


def test_a_clip_is_cut_once_and_its_file_goes_when_its_match_is_forgotten(make_clips):
    cache = make_clips()
    first = cache.of(1, 0, 2)
    assert (cache.of(1, 0, 2), first.path.exists(), cache.of(1, 60, 62)) == (first, True, None)
    cache.forget(2)
    assert first.path.exists()
    cache.forget(1)
    assert not first.path.exists()


def test_a_clip_that_fills_the_cache_is_still_sent_and_pushes_out_the_last(make_clips, monkeypatch):
    monkeypatch.setattr(clips, "_MOST_KEPT", 1)
    cache = make_clips()
    files = [cache.of(1, start, start + 1) for start in (0, 2)]
    assert [file.path.exists() for file in files] == [False, True]


def test_a_clip_that_is_cut_again_to_the_same_bytes_is_kept_once(make_clips, monkeypatch):
    monkeypatch.setattr(clips, "_REUSED_WHILE_GROWING", 0)
    cache = make_clips()
    early = cache.of(1, 0, 30)
    assert (cache.of(1, 0, 30), [*early.path.parent.iterdir()]) == (early, [early.path])


def test_a_match_that_a_camera_is_watching_stays_in_memory(client, club):
    def opened(id_):
        with club.matches.open(id_) as match:
            return match

    for _ in range(2):
        client.post("/", data={"game": "thunee"})
    watched, idle = opened(1), opened(2)
    club.matches.put_away(watched=[1], idle=0)
    assert (opened(1) is watched, opened(2) is idle) == (True, False)
