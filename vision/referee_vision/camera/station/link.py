"""A station's connection to the main referee, and to nothing else."""

import hashlib
import re
import ssl
import time
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

import msgspec

from referee.errors import RefereeError

_PATIENCE = 10  # seconds
_STALE = 5  # seconds; the referee hangs up on a connection that has been idle for ten
_FINGERPRINT_LENGTH = 32  # hexadecimal digits
_PATH = re.compile(
    rf"/station/(?P<token>[\w-]+)(?:/(?P<fingerprint>[0-9a-f]{{{_FINGERPRINT_LENGTH}}}))?", re.ASCII
)


class NoAnswerError(RefereeError):
    """The main referee could not be reached."""


class _Refusal(msgspec.Struct):
    error: str


def fingerprint_of(certificate: bytes) -> str:
    return hashlib.sha256(certificate).hexdigest()[:_FINGERPRINT_LENGTH]


class Link:
    """A connection by ADDRESS/station/TOKEN. With HTTPS, /FINGERPRINT names the certificate."""

    def __init__(self, text: str) -> None:
        try:
            parts = urlsplit(text.strip())
            found = _PATH.fullmatch(parts.path)
            if not (found and parts.hostname):
                raise ValueError(text)
            if parts.scheme != ("https" if found["fingerprint"] else "http"):
                raise ValueError(text)
            self._host_and_port = parts.hostname, parts.port
        except ValueError as error:
            raise RefereeError(
                "that is not a station's link; copy it from its table's page"
            ) from error
        self.token = found["token"]
        self._fingerprint = found["fingerprint"]
        self.address = parts.netloc
        self._connection: HTTPConnection | None = None
        self._used_at = time.monotonic()

    def ask(self, path: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}"}
        if time.monotonic() - self._used_at > _STALE:
            self._close()
        self._used_at = time.monotonic()
        try:
            self._connection = connection = self._connection or self._connect()
            connection.request(
                "GET" if body is None else "POST", f"/api/station{path}", body, headers
            )
            answer = connection.getresponse()
            content = answer.read()
        except (OSError, HTTPException) as error:
            self._close()
            cause = getattr(error, "strerror", None) or error
            raise NoAnswerError(f"no answer from {self.address} ({cause})") from error
        if answer.status == HTTPStatus.OK:
            return content
        self._close()
        words = f"it answered {answer.status}"
        with suppress(msgspec.DecodeError, UnicodeError):
            words = msgspec.json.decode(content, type=_Refusal).error
        raise RefereeError(f"{self.address} refused: {words}")

    def _connect(self) -> HTTPConnection:
        if not self._fingerprint:
            return HTTPConnection(*self._host_and_port, timeout=_PATIENCE)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE  # the certificate is pinned by its fingerprint instead
        connection = HTTPSConnection(*self._host_and_port, timeout=_PATIENCE, context=context)
        connection.connect()
        connection.auto_open = 0  # or it would connect again with no check
        assert isinstance(connection.sock, ssl.SSLSocket)
        if fingerprint_of(connection.sock.getpeercert(True) or b"") != self._fingerprint:
            connection.close()
            raise RefereeError(f"{self.address} is not the referee that gave this link")
        return connection

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
