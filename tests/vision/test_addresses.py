"""A network camera connects whatever its password or certificate, and no password is shown."""

import traceback
from contextlib import closing
from functools import partial
from urllib.parse import parse_qs, quote, urlsplit

import numpy as np
import pytest

from referee_vision.video.addresses import hide_passwords, spellings
from referee_vision.video.demuxing import SourceError
from referee_vision.video.sources import describe, frames_of, picture_from
from referee_web.service.network import keep_certificate
from support.streams import mjpeg_camera, refusing_port, rtsp_camera

GREY = np.full((48, 64, 3), 90, np.uint8)
CAMERAS = {"http": partial(mjpeg_camera, lambda: GREY), "rtsp": partial(rtsp_camera, GREY)}
PASSWORDS = ["Zq#Xj", "Zq@Xj/Wv?Kp:", "771/Zq#Xj", "Zq%Xj 100%", "Zq%41Xj", "Zq+[é]=&\"Xj'"]
ADDRESSES = [
    "rtsp://admin:{}@192.168.1.20:554/Streaming/Channels/101",
    "rtsps://admin:{}@camera/live",
    "http://admin:{}@[fe80::1]:81",
    "http://192.168.1.20:88/cgi-bin/CGIStream.cgi?cmd=GetMJStream&usr=admin&pwd={}",
    "http://camera/videostream.cgi?loginuse=admin&loginpas={}",
    "https://camera.lan/flv?port=1935&app=bcs&user=admin&password={}",
    "rtsp://192.168.1.20:554/user=admin&password={}&channel=1&stream=0.sdp?",
    "rtsp://camera:554/user=admin_password={}_channel=1_stream=0.sdp",
]


def gives_a_picture(address):
    with closing(frames_of(address)) as frames:
        return next(frames).picture.mean() == pytest.approx(90, abs=4)


def leaks(text):
    return [piece for piece in ("Zq", "Xj", "Wv", "Kp", "771") if piece in text]


@pytest.mark.parametrize("kind", CAMERAS)
def test_a_password_connects_as_it_is_typed_or_escaped(kind):
    right = None
    with CAMERAS[kind](admits=lambda _, login: login == f"admin:{right}") as address:
        for right in ("771/Zq#X@j?Kp: 100%+[é]&", "Zq%41#Xj"):
            assert gives_a_picture(address.replace("//", f"//admin:{right}@")), right
        assert gives_a_picture(address.replace("//", f"//admin:{quote(right, safe='')}@"))
        with pytest.raises(SourceError, match="401"):
            gives_a_picture(address.replace("//", "//admin:wrong@"))


def test_a_password_in_a_query_or_a_path_arrives_whole():
    def in_the_query(path, _):
        return parse_qs(urlsplit(path).query)["pwd"] == ["Zq#X+j@a.b/"]

    with CAMERAS["http"](admits=in_the_query) as address:
        assert gives_a_picture(f"{address}?usr=admin&pwd=Zq#X+j@a.b/")
    with CAMERAS["rtsp"](admits=lambda path, _: path.endswith("=Zq#X@j&channel=1")) as address:
        assert gives_a_picture(f"{address}/user=admin&password=Zq#X@j&channel=1")


@pytest.mark.parametrize(
    "address",
    ["http://camera:80/a@2x.jpg", "rtsp://admin:a%23b@camera/live@hd", "rtsp://me@10.0.0.2"],
)
def test_an_address_that_is_well_formed_is_used_as_it_is(address):
    assert spellings(address)[0] == address


@pytest.mark.parametrize("kind", CAMERAS)
def test_a_camera_that_signs_its_own_certificate_gives_pictures(kind, tmp_path):
    keep_certificate(tmp_path / "camera.pem", [])
    with CAMERAS[kind](certificate=tmp_path / "camera.pem") as address:
        assert address.startswith(f"{kind}s://") and gives_a_picture(address)


@pytest.mark.parametrize("pattern", ADDRESSES)
def test_no_part_of_a_password_is_shown(pattern):
    for password in [*PASSWORDS, "Zq@Xj.Wv/Kp", "771 Zq"]:
        address = pattern.format(password)
        assert not leaks(describe(address)), address
        for text in (f"no picture from {address} (refused)", repr([address, address])):
            hidden = hide_passwords(f"before\n{text}\nafter")
            assert not leaks(hidden), address
            assert hidden.startswith("before\n") and hidden.endswith("\nafter")
            assert hide_passwords(hidden) == hidden


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        (
            ADDRESSES[0].format("a#b") + " is lost",
            "rtsp://192.168.1.20:554/Streaming/Channels/101 is lost",
        ),
        ("rtsps://10.0.0.2:7441/Kp3Zq9?enableSrtp (refused)", "rtsps://10.0.0.2:7441/… (refused)"),
        ("rtsp://10.0.0.2/live/admin/1234/ch0", "rtsp://10.0.0.2/live/…"),
        ("'admin:Zq@10.0.0.2/live'", "'…@10.0.0.2/live'"),
        ("10.0.0.2/video?password=Zq", "10.0.0.2/video?password=…"),
        (r"12:30:01 C:\Users\a@b\m.db, see http://localhost:8029.", None),
    ],
)
def test_what_is_no_secret_stays(text, hidden):
    assert hide_passwords(text) == (hidden or text)


def test_no_error_or_traceback_holds_a_password():
    with refusing_port() as port:
        whole = f"rtsp://admin:{PASSWORDS[1]}@127.0.0.1:{port}/table"
        for address in (whole, whole.replace("rtsp", "rstp"), whole[7:], whole.replace("//", "/")):
            for use in (gives_a_picture, picture_from):
                with pytest.raises(SourceError) as refusal:
                    use(address)
                told = traceback.format_exception(refusal.value, limit=0)
                assert not leaks("".join(told)), address
