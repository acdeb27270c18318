"""cheroot, made proof against a client that connects and says nothing, or says too much."""

import socket
import ssl
from pathlib import Path
from typing import Any

from cheroot import errors, wsgi
from cheroot.server import HTTPConnection, HTTPRequest
from cheroot.ssl.builtin import BuiltinSSLAdapter

from referee.errors import RefereeError

_LARGEST_HEAD = 64_000  # bytes
_MOST_UNREAD = 10_000_000  # bytes
_THREADS = 16
_BACKLOG = 256  # connections; cheroot's own 5 makes a crowd of scoreboards wait a second


class CannotListenError(RefereeError):
    """The port is taken, or the host is not this computer."""


class _Request(HTTPRequest):
    def send_headers(self) -> None:
        """To keep the connection, cheroot would read all of a refused upload into memory."""
        if getattr(self.rfile, "remaining", 0) > _MOST_UNREAD:
            self.close_connection = True
        super().send_headers()


class _Connection(HTTPConnection):
    RequestHandlerClass = _Request
    waited = False

    def communicate(self) -> bool:
        if isinstance(self.socket, ssl.SSLSocket):
            try:
                self.socket.do_handshake()
            except OSError:  # as from each browser that has yet to accept the certificate
                return False
        return bool(super().communicate())  # type: ignore[no-untyped-call]


class _LateHandshake(BuiltinSSLAdapter):
    """The stock adapter shakes hands in the one thread that accepts connections."""

    def wrap(self, sock: socket.socket) -> tuple[ssl.SSLSocket, dict[str, str]]:
        try:
            wrapped = self.context.wrap_socket(
                sock, server_side=True, do_handshake_on_connect=False
            )
        except OSError as error:
            raise errors.FatalSSLAlert(*error.args) from error
        return wrapped, {"wsgi.url_scheme": "https", "HTTPS": "on"}


class Listener(wsgi.Server):
    """One port, with the threads that answer on it."""

    ConnectionClass = _Connection
    max_request_header_size = _LARGEST_HEAD
    keep_alive_conn_limit = 400  # Windows can wait on 512 sockets

    def __init__(self, host: str, port: int) -> None:
        """The app is given afterwards, so that a taken port is refused before anything else."""
        super().__init__(
            (host, port), lambda *_: [], numthreads=_THREADS, request_queue_size=_BACKLOG
        )
        self.host = host
        try:
            # cheroot folds the cause into a list of every address it tried, so ask the system.
            family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
            socket.create_server(address, family=family).close()
            self.prepare()
        except (OSError, ValueError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].lower()
            raise CannotListenError(
                f"cannot listen on {host} port {port} ({cause}); choose another --port or --host"
            ) from error

    @property
    def port(self) -> int:
        return int(self.bind_addr[1])

    def encrypt(self, certificate: Path) -> None:
        self.ssl_adapter = _LateHandshake(str(certificate), str(certificate))

    def process_conn(self, conn: Any) -> None:
        """A new connection takes no thread until it has sent something."""
        if conn.waited:
            super().process_conn(conn)
        else:
            conn.waited = True
            self.put_conn(conn)
