from itertools import islice

import av
import numpy as np
import pytest

from referee_vision.video.demuxing import SourceError
from referee_vision.video.sources import describe, frames_of
from support.streams import mjpeg_camera, refusing_port, rtsp_camera


def grey(level):
    return np.full((120, 160, 3), level, np.uint8)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_rotation_tag_is_applied(tmp_path, degrees):
    upright = grey(0)
    upright[:40, :40] = 255
    stored = np.ascontiguousarray(np.rot90(upright, -degrees // 90))
    with av.open(str(tmp_path / "phone.mp4"), "w") as container:
        stream = container.add_stream("libx264", 15)
        stream.height, stream.width = stored.shape[:2]
        stream.set_display_rotation(degrees)
        container.mux(
            [*stream.encode(av.VideoFrame.from_ndarray(stored, "bgr24")), *stream.encode()]
        )
    (frame,) = frames_of(str(tmp_path / "phone.mp4"))
    assert frame.size == (160, 120)
    assert frame.picture[20, 20, 0] > 200


def test_a_file_gives_every_frame_from_where_it_is_resumed(short_video):
    times = [frame.at for frame in islice(frames_of(str(short_video), start=10), 30)]
    assert times == pytest.approx([10 + number / 15 for number in range(30)])


@pytest.mark.parametrize(
    "camera", [lambda: mjpeg_camera(lambda: grey(90)), lambda: rtsp_camera(grey(90))]
)
def test_a_network_camera_gives_pictures(camera):
    with camera() as address:
        frames = frames_of(address, start=100)
        frame = next(frames)
        frames.close()
    assert frame.at >= 100
    assert frame.picture.mean() == pytest.approx(90, abs=4)


def test_a_silent_stream_is_given_up():
    with mjpeg_camera(lambda: None) as address, pytest.raises(SourceError, match="no picture"):
        next(frames_of(address))


def test_a_password_is_never_shown():
    with refusing_port() as port, pytest.raises(SourceError, match="refused") as refusal:
        next(frames_of(f"rtsp://admin:se@cret@127.0.0.1:{port}/table"))
    assert "cret" not in str(refusal.value)
    assert describe("http://camera/video?password=secret") == "http://camera/video"


def test_a_playlist_file_contacts_nothing(tmp_path):
    asked = []
    with mjpeg_camera(lambda: asked.append(1)) as address:
        playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{address}.ts\n#EXT-X-ENDLIST\n"
        (tmp_path / "match.m3u8").write_text(playlist)
        with pytest.raises(SourceError):
            next(frames_of(str(tmp_path / "match.m3u8")))
    assert not asked
