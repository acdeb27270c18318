"""Every address that the product's processes try, native libraries included, as strace sees it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import cv2
import pytest

from referee_vision.video.sources import frames_of
from support.helpers import SHORT_DEAL, eventually
from support.streams import refusing_port

TRACED = ["strace", "-f", "-qq", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg"]
REFEREE = [*TRACED, "-A", "-o", "trace", sys.executable, "-m", "referee"]


@pytest.fixture
def tried(tmp_path):
    if not shutil.which("strace") or subprocess.run([*TRACED, "true"]).returncode:
        pytest.skip("needs strace, and leave to use it")
    return lambda: re.findall(r"sin6?_port=htons\((\d+)", (tmp_path / "trace").read_text())


@pytest.mark.long
def test_no_command_tries_an_address_but_a_camera_that_was_named(tmp_path, tried, short_video):
    (tmp_path / "a.record").write_text(SHORT_DEAL)
    cv2.imwrite(str(tmp_path / "a.jpg"), next(frames_of(str(short_video), 12)).picture)
    for command in (
        *("check a.record", "review a.record --html a.html", "import a.record", "export 1"),
        *("backup stick", "restore stick", "verify", "read a.jpg", "pack a.jpg"),
        f"bench {short_video} --stock-frames 1",
    ):
        subprocess.run([*REFEREE, *command.split()], cwd=tmp_path, capture_output=True, check=True)
    assert tried() == []
    with refusing_port() as port:
        named = ["analyse", f"rtsp://127.0.0.1:{port}/", "--game", "thunee"]
        subprocess.run([*REFEREE, *named], cwd=tmp_path, capture_output=True)
    assert {*tried()} == {str(port)}


def test_nor_does_the_server_or_its_camera(tmp_path, tried):
    command = [*REFEREE, "demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as demo:
        try:
            board = re.search(r"http://\S+", demo.stdout.readline())[0]
            eventually(lambda: b"data-card" in build_opener(ProxyHandler({})).open(board).read())
            assert tried() == []  # as it stops, it wakes its own two ports
        finally:
            os.killpg(demo.pid, signal.SIGTERM)  # a background job ignores SIGINT
