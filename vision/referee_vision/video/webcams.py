"""This computer's webcams. Their numbers change, so each is known by its name and its socket.

As a source, one is written `webcam:NAME@SOCKET`, or `webcam:NAME`, or as its present number.
"""

import hashlib
import re
import sys
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import cv2

from referee.messages import Message
from referee_vision.video.demuxing import SourceError

# Each of OpenCV's ways to reach a camera numbers them differently. These are its first choices.
BACKEND = {"win32": cv2.CAP_MSMF, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
_LINUX_DEVICES = Path("/sys/class/video4linux")
_USB_BUS = re.compile(r"(?<=/usb)\d+|(?<=/)\d+(?=-)")  # its number can change at a restart
_SOCKET_LENGTH = 6  # hexadecimal digits
_TWIN = "+twin"
_NUMBER = re.compile(r"[0-9]{1,2}")
_NAMED = re.compile(
    rf"webcam:(?P<name>.+?)(?:@(?P<socket>[0-9a-f]{{{_SOCKET_LENGTH}}})(?P<twin>\{_TWIN})?)?"
)


class Webcam(NamedTuple):
    """A webcam, as it is known from one evening to the next."""

    name: str
    socket: str  # a digest of where the system says that it is plugged in
    has_twin: bool = False  # another of its name has been seen, so only the socket tells them apart

    @property
    def source(self) -> str:
        return f"webcam:{self.name}@{self.socket}{_TWIN if self.has_twin else ''}"

    @property
    def label(self) -> str:
        return f"{self.name} ({self.socket})" if self.has_twin else self.name

    def is_same_as(self, other: "Webcam") -> bool:
        return (self.name, self.socket) == (other.name, other.socket)


def is_number(source: str) -> bool:
    return _NUMBER.fullmatch(source) is not None


def is_webcam(source: str) -> bool:
    return is_number(source) or named_in(source) is not None


def named_in(source: str) -> Webcam | None:
    found = _NAMED.fullmatch(source)
    return Webcam(found["name"], found["socket"] or "", bool(found["twin"])) if found else None


def label_of(source: str) -> str:
    webcam = named_in(source)
    return webcam.label if webcam else Message("webcam {number}", number=source)


def plugged_in() -> dict[int, Webcam]:
    """By their present numbers."""
    from cv2_enumerate_cameras import enumerate_cameras  # it loads the system's camera libraries

    devices = sorted(enumerate_cameras(BACKEND), key=lambda device: device.index)
    names = [" ".join((device.name or "").split()) or "Webcam" for device in devices]
    return {
        device.index: Webcam(name, _socket_of(device.path or ""), names.count(name) > 1)
        for device, name in zip(devices, names, strict=True)
    }


def number_of(source: str) -> int:
    """The number that it has now. No other webcam stands in for one that is gone."""
    wanted = named_in(source)
    if wanted is None:
        return int(source)
    alike = {number: one for number, one in plugged_in().items() if one.name == wanted.name}
    found = [number for number, one in alike.items() if wanted.socket in ("", one.socket)]
    if len(found) == 1:
        return found[0]
    if found:
        choices = " or ".join(repr(one.source) for one in alike.values())
        raise SourceError(f"several webcams are called {wanted.name}; give {choices}")
    if alike:
        raise SourceError(
            Message(
                "the webcam {name} is not in its socket; plug it in there, or choose it again",
                name=wanted.label,
            )
        )
    raise SourceError(Message("the webcam {name} is not plugged in", name=wanted.label))


def are_one(source: str, other: str) -> bool:
    first, second = named_in(source), named_in(other)
    return first.is_same_as(second) if first and second else source == other


def pinned(source: str) -> str:
    """A number or a bare name becomes the webcam that has it now. Any other source is unchanged."""
    return _as_it_is_now(source, plugged_in(), may_move=False) if is_webcam(source) else source


def changes(sources: Collection[str], present: dict[int, Webcam]) -> dict[str, str | None]:
    """How a club's stored webcams should now be written, for those where that differs.

    One is followed to another socket only if no other webcam is known to have its name.
    """
    staying = {source: _as_it_is_now(source, present, may_move=False) for source in sources}
    known = [webcam for webcam in map(named_in, staying.values()) if webcam]
    found: dict[str, str | None] = {}
    for source, new in staying.items():
        if webcam := named_in(new):
            if any(one.name == webcam.name and not one.is_same_as(webcam) for one in known):
                new = webcam._replace(has_twin=True).source
            new = _as_it_is_now(new, present, may_move=True)
        if is_number(source) and any(are_one(new, other) for other in sources if other != source):
            found[source] = None  # the number has passed to a webcam that is another table's
        elif new != source:
            found[source] = new
    return found


def _as_it_is_now(source: str, present: dict[int, Webcam], may_move: bool) -> str:
    known = named_in(source)
    if known is None:
        return present[int(source)].source if int(source) in present else source
    alike = [one for one in present.values() if one.name == known.name]
    if len(alike) > 1 and known.socket:
        return known._replace(has_twin=True).source
    if len(alike) == 1 and (not known.socket or (may_move and not known.has_twin)):
        return alike[0].source
    return source


def _socket_of(path: str) -> str:
    """Windows and macOS give a path that lasts. Linux's holds only the number."""
    if path.startswith("/dev/"):
        device = _LINUX_DEVICES / Path(path).name
        port = _USB_BUS.sub("", (device / "device").resolve().as_posix())
        place_in_device = device / "index"  # one device may hold several cameras
        path = port + (place_in_device.read_text() if place_in_device.exists() else "")
    return hashlib.sha256(path.lower().encode(errors="replace")).hexdigest()[:_SOCKET_LENGTH]
