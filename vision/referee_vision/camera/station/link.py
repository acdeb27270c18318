"""A station's connection to the main referee, and to nothing else."""

import hashlib
import json
import re
import ssl
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from referee.errors import RefereeError

_PATIENCE = 10  # seconds
_STALE = 5  # the referee hangs up on a connection that has been idle for ten


class NoAnswerError(RefereeError):
    pass


def fingerprint_of(certificate: bytes) -> str:
    return hashlib.sha256(certificate).hexdigest()[:32]


class Link:
    """From ADDRESS/station/TOKEN. With HTTPS, /FINGERPRINT after that names the certificate."""

    def __init__(self, text: str) -> None:
        try:
            parts = urlsplit(text.strip())
            found = re.fullmatch(r"/station/([\w-]+)(?:/([0-9a-f]{32}))?", parts.path, re.ASCII)
            if not (found and parts.hostname and parts.scheme == ("https" if found[2] else "http")):
                raise ValueError(text)
            self._place = parts.hostname, parts.port
        except ValueError as error:
            raise RefereeError(
                "that is not a station's link; copy it from its table's page"
            ) from error
        self.token, self._fingerprint = found[1], found[2]
        self.address = parts.netloc
        self._connection: HTTPConnection | None = None
        self._used = time.monotonic()

    def ask(self, path: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}"}
        if time.monotonic() - self._used > _STALE:
            self._close()
        self._used = time.monotonic()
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
        if answer.status == 200:
            return content
        self._close()
        words = f"it answered {answer.status}"
        with suppress(ValueError, LookupError, TypeError):
            words = json.loads(content)["error"]
        raise RefereeError(f"{self.address} refused: {words}")

    def _connect(self) -> HTTPConnection:
        if not self._fingerprint:
            return HTTPConnection(*self._place, timeout=_PATIENCE)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # it is pinned instead
        connection = HTTPSConnection(*self._place, timeout=_PATIENCE, context=context)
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
