"""What is past a stated limit is refused before it can fill the memory."""

import io
import struct
import subprocess
import sys
import zlib
from zipfile import ZIP_DEFLATED, ZipFile

import av
import cv2
import numpy as np
import pytest
from openpyxl import Workbook

from referee import RefereeError
from referee.lists.entry_lists import read_entries
from support.helpers import assert_refused

CAP = 400_000_000  # bytes, beyond what loading the libraries takes
CAPPED = f"""
import resource, sys
import referee_vision.commands, onnxruntime
from referee.cli import main
loaded = int(open("/proc/self/statm").read().split()[5]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_DATA, (loaded + {CAP},) * 2)
main(sys.argv[1:])
"""


def sparse(path):
    with path.open("wb") as file:
        file.truncate(8 * 10**9)


def vast_photo(path):
    png = bytearray(cv2.imencode(".png", np.zeros((1, 1, 3), np.uint8))[1])
    png[16:24] = struct.pack(">II", 30_000, 30_000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    path.write_bytes(png)


def vast_video(path):
    with av.open(str(path), "w", "avi") as container:
        stream = container.add_stream("mjpeg", 10, width=12_000, height=9000, pix_fmt="yuvj420p")
        frame = av.VideoFrame(12_000, 9000, "yuvj420p")
        for plane in frame.planes:
            plane.update(bytes(plane.buffer_size))
        container.mux([*stream.encode(frame), *stream.encode()])


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
@pytest.mark.parametrize(
    ("command", "make", "cause"),
    [
        ("check", sparse, "4 MB"),
        ("check", lambda path: path.write_text("game thunee\n" + "x " * 10**6), "2000 characters"),
        ("read", sparse, "100 MB"),
        ("read", vast_photo, "120 megapixels"),
        ("analyse --game thunee", vast_video, "8K is the limit"),
    ],
)
def test_a_file_past_a_limit_is_refused_under_a_memory_cap(tmp_path, command, make, cause):
    make(tmp_path / "file")
    capped = [sys.executable, "-c", CAPPED, *command.split(), "file"]
    assert_refused(subprocess.run(capped, cwd=tmp_path, capture_output=True, text=True), cause)


def workbook(far_cell="B1", padding=0):
    book = Workbook()
    book.active["A1"] = book.active[far_cell] = "Asha"
    book.save(saved := io.BytesIO())
    with ZipFile(saved, "a", ZIP_DEFLATED) as parts:
        parts.writestr("padding.xml", b" " * padding)
    return saved.getvalue()


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    assert len(read_entries(workbook(padding=19_000_000), "list.xlsx", 2).entries) == 1
    with pytest.raises(RefereeError, match="not a workbook"):
        read_entries(workbook(padding=21_000_000), "list.xlsx", 2)


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
@pytest.mark.parametrize("far_cell", ["XFD1500", "XFD1048576"])
def test_a_small_workbook_that_spans_a_vast_sheet_is_refused(far_cell):
    with pytest.raises(RefereeError, match="not a workbook"):
        read_entries(workbook(far_cell), "list.xlsx", 2)
