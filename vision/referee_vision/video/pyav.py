"""What differs between av 18, the last for Python 3.11, and av 19."""

from typing import Any, TypeVar

import av
from av.stream import Stream

_Stream = TypeVar("_Stream", bound=Stream)

# For `av.open`. By default av 18 refuses tags that are not UTF-8. av 19 has no such argument.
ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if av.__version__ < "19" else {}


def stream_of(packet: "av.Packet[_Stream]") -> _Stream:
    """Of a packet that was read from a file or a camera, which always has one."""
    assert packet.stream is not None
    return packet.stream
