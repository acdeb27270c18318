"""The running server: the database, the cameras, and the app on HTTP and HTTPS."""

import mimetypes
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from referee.errors import RefereeError
from referee.store.folder import beside, server_lock
from referee.store.log import Log
from referee_models.networks import Networks
from referee_web.app import create_app
from referee_web.http.listeners import Listener
from referee_web.http.polls import taking_turns
from referee_web.service.club import Club
from referee_web.service.network import Listening, keep_certificate

TLS_PORT = 8429
_MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LEAST_OPEN_FILES = 2048
_WAKE_EVERY = 1.0  # seconds


class Server(NamedTuple):
    """A club that is open, with the ports that it answers on."""

    club: Club
    listening: Listening
    plain: Listener  # the encrypted one is already being served

    def run(self) -> None:
        """Serves until Ctrl-C, or a request to terminate."""
        # An interrupt inside cheroot's queue can leave a worker that never wakes to be stopped.
        serving = threading.Thread(target=self.plain.serve, daemon=True)
        with suppress(KeyboardInterrupt):
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            serving.start()
            while serving.is_alive():
                time.sleep(_WAKE_EVERY)  # on Windows, Ctrl-C does not interrupt a join
        self.plain.stop()


@contextmanager
def open_server(db: Path, wanted: Listening, model: Path | None = None) -> Iterator[Server]:
    if model:
        Networks(model)  # a bad one is refused now, and not by each camera
    _suit_the_system()
    with ExitStack() as stack:
        plain = Listener(wanted.host, wanted.port)
        stack.callback(plain.stop)
        secure = _tls_listener(wanted)
        stack.callback(secure.stop)
        log = stack.enter_context(Log(db))
        try:
            stack.enter_context(FileLock(server_lock(db), timeout=0))
        except Timeout as error:
            raise RefereeError(f"another referee is already serving {db}") from error
        listening = Listening(wanted.host, plain.port, secure.port)
        certificate = beside(db, "pem")
        keep_certificate(certificate, listening.on_the_network())
        secure.encrypt(certificate)
        club = Club(log, model)
        stack.callback(club.close)
        plain.wsgi_app = secure.wsgi_app = taking_turns(create_app(club, listening))
        club.open()
        threading.Thread(target=secure.serve, daemon=True).start()
        yield Server(club, listening, plain)


def _tls_listener(wanted: Listening) -> Listener:
    """Unless one is named, a port that is taken is no reason not to start."""
    if wanted.tls_port is None and wanted.port:
        with suppress(RefereeError):
            return Listener(wanted.host, TLS_PORT)
    try:
        return Listener(wanted.host, wanted.tls_port or 0)
    except RefereeError as error:
        raise RefereeError(str(error).replace("--port", "--tls-port")) from error


def _suit_the_system() -> None:
    # Windows takes these from its registry, and a browser will not run a script sent as text.
    for suffix, kind in _MIME_TYPES.items():
        mimetypes.add_type(kind, suffix)
    if sys.platform != "win32":  # macOS allows 256, which a hall of phones would use up
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, _LEAST_OPEN_FILES), most))
