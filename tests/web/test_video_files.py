"""A clip's address names fixed bytes, and a file that Windows holds open spoils nothing."""

import errno
import struct
import time
from io import BytesIO
from pathlib import Path

import av
import cv2
import pytest

from referee import parse_record
from referee.entries import BY_THE_REFEREE
from referee.errors import RefereeError
from referee.store import busy_files
from referee.store.settings import VideoPolicy
from referee_vision.camera.station.outbox import Outbox
from referee_vision.video.recording.recorder import Recorder
from referee_vision.video.sources import frames_of
from referee_vision.video.spool import Spool
from referee_web.service import clips
from support.awkward_videos import RATE, encoded, numbered
from support.helpers import eventually

CLIP = "/matches/1/clips/0-30000"


@pytest.fixture
def held(monkeypatch):
    """The patterns of the files that are open. As on Windows, none can be deleted or moved."""
    patterns = set()

    def refusing(call):
        def refuse_if_held(*paths, **options):
            for path in map(Path, paths):
                if any(path.match(pattern) for pattern in patterns.copy()) and path.exists():
                    raise PermissionError(errno.EACCES, "in use by another process", str(path))
            return call(*paths, **options)

        return refuse_if_held

    for name in ("unlink", "rename", "replace"):
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
    monkeypatch.setattr(busy_files, "_BETWEEN_TRIES", 0)
    yield patterns
    let_go(patterns)


def let_go(held):
    held.clear()
    busy_files.delete_those_now_free()


@pytest.fixture
def record(club, tmp_path):
    """Records two seconds of match 1, and gives the file, which is not yet in the log."""
    club.starter.start(parse_record("game thunee").setup, at_table=club.tables.find_or_add("1"))
    (tmp_path / "a.mp4").write_bytes(encoded(range(2 * RATE), "mp4"))

    def record(start):
        recorder = Recorder(club.archive.folder(1), 0, False, shift=start)
        list(frames_of(str(tmp_path / "a.mp4"), 0, recorder))
        recorder.close()
        return recorder.closed[0]

    return record


def frames_between(club, start, end):
    file = club.archive.clips.of(1, start, end)
    return len(file.clip.frames) if file else 0


def test_a_clips_address_gives_the_same_bytes_while_more_is_recorded(record, client, monkeypatch):
    monkeypatch.setattr(clips, "_REUSED_WHILE_GROWING", 0)
    record(0)
    address = client.get(f"{CLIP}.json").json["video"]
    assert client.get(f"{CLIP}.mp4", headers={"Range": "bytes=0-"}).location == address
    first = client.get(f"{CLIP}.mp4").data
    record(2)
    later = client.get(f"{CLIP}.json").json
    assert len(later["frames"]) == 4 * RATE and later["video"] != address
    assert client.get(address, headers={"Range": "bytes=500-"}).data == first[500:]
    assert len(client.get(later["video"]).data) > len(first)


def test_an_address_is_cut_again_only_to_the_same_bytes(record, client, club):
    record(0)
    address = client.get(f"{CLIP}.json").json["video"]
    first = client.get(address).data
    club.archive.clips.forget(1)
    assert client.get(address).data == first
    club.archive.clips.forget(1)
    record(2)
    assert client.get(address).status_code == 410


def test_a_segment_that_cannot_be_deleted_spoils_no_clip(record, club, held):
    held.add("*.part")
    first = record(0)
    (empty := first.with_name("0000001000-000000.part")).touch()
    record(2)
    club.archive.close_segments(1)
    assert frames_between(club, 2.5, 30) == 1.5 * RATE
    assert club.archive.used() == sum(file.stat().st_size for file in first.parent.glob("*.mp4"))
    busy_files._waiting.discard(first)  # as when the server has been started again
    assert [segment.path.suffix for segment in club.archive.segments(1)] == [".mp4", ".mp4"]
    let_go(held)
    club.archive.close_segments(1)
    assert not first.exists() and not empty.exists()


def test_a_segment_that_cannot_be_opened_is_not_taken_for_empty(record, club, monkeypatch):
    def locked(path, mode, *others, **options):
        if mode == "r":
            raise av.error.PermissionError(errno.EACCES, "Permission denied")
        return open_video(path, mode, *others, **options)

    record(0)
    open_video = av.open
    with monkeypatch.context() as patch:
        patch.setattr(av, "open", locked)
        club.archive.close_segments(1)
        with pytest.raises(RefereeError, match="Permission denied"):
            frames_between(club, 0, 30)
    club.archive.close_segments(1)
    assert frames_between(club, 0, 30) == 2 * RATE


@pytest.mark.parametrize("how", ["erased", "pruned"])
def test_video_that_was_open_is_not_shown_again_and_goes_once_closed(record, club, held, how):
    held.update(["*.part", "*.mp4"])
    folder = record(0).parent
    club.archive.close_segments(1)
    clip = club.archive.clips.of(1, 0, 1)
    if how == "erased":
        club.archive.erase(1, BY_THE_REFEREE)
    else:
        club.settings.set_video_policy(VideoPolicy(gigabytes=0))
        assert club.archive.prune()
    assert (frames_between(club, 0, 1), club.archive.used()) == (0, 0)
    let_go(held)
    assert not clip.path.exists() and not any(folder.iterdir())


def test_an_upload_that_is_open_is_deleted_later_unasked(club, held, monkeypatch):
    monkeypatch.setattr(busy_files, "_DELETE_AGAIN_AFTER", 0.01)
    held.add("*.uploads/*")
    with pytest.raises(RefereeError, match="not a video"):
        club.uploads.take_video("a", BytesIO(b"no"), parse_record("game thunee").setup, "act")
    club.uploads.remove_strays()
    (stray,) = club.uploads.folder.iterdir()
    held.clear()
    eventually(lambda: not stray.exists())


def test_a_segment_that_a_station_sends_again_is_taken_once(record, club, held):
    segment = record(0)
    sent = segment.read_bytes()
    segment.unlink()
    held.add("*.part")
    for _ in range(2):
        club.station_feeds.keep_segment(1, 1, segment.name, len(sent), BytesIO(sent))
    assert frames_between(club, 0, 30) == 2 * RATE


def test_a_phones_pictures_are_read_once_though_their_files_are_open(tmp_path, held):
    def send(number):
        jpeg = cv2.imencode(".jpg", numbered(number))[1].tobytes()
        spool.put(struct.pack(">dI", began + number, len(jpeg)) + jpeg)

    held.add("*.batch")
    spool, began = Spool(tmp_path / "phone"), time.time() - 10
    for number in (1, 1, 2, 3):
        send(number)
    frames = spool.frames(now=time.time() - began, after=0)
    assert [round(next(frames).at) for _ in range(3)] == [1, 2, 3]
    spool.clear()
    assert spool.waiting() == []
    let_go(held)
    assert not any(spool.folder.iterdir())


def test_a_station_sends_a_segment_once_it_is_closed_and_then_no_more(tmp_path, held):
    outbox = Outbox(tmp_path)
    outbox.recording(1).mkdir(parents=True)
    for name in ("a.part", "b.part"):
        (outbox.recording(1) / name).touch()
    held.add("a.part")
    outbox.close_segments(None)
    assert [path.name for path in outbox.segments()] == ["1.b.part"]
    held.clear()
    first, second = outbox.segments()
    held.add("*.part")
    busy_files.delete_when_free(first)
    assert outbox.segments() == [second]


def test_a_rename_waits_for_a_file_that_is_open_for_a_moment(tmp_path, held, monkeypatch):
    (tmp_path / "a").touch()
    held.add("a")
    with pytest.raises(PermissionError):
        busy_files.patiently(lambda: (tmp_path / "a").replace(tmp_path / "b"))
    monkeypatch.setattr(time, "sleep", lambda _: held.clear())
    busy_files.patiently(lambda: (tmp_path / "a").replace(tmp_path / "b"))
    assert (tmp_path / "b").exists()
