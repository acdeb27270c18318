"""Serves the app on cheroot."""

import signal
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cheroot import wsgi
from filelock import FileLock, Timeout

from referee.errors import RefereeError
from referee.store.log import Log
from referee_models.networks import Networks
from referee_web.app import create_app
from referee_web.club import Club


class Service(NamedTuple):
    club: Club
    address: str
    server: wsgi.Server

    def run(self) -> None:
        """Until Ctrl-C, or a request to terminate."""
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            self.server.serve()


@contextmanager
def service(db: Path, host: str, port: int, model: Path | None = None) -> Iterator[Service]:
    if model:
        Networks(model)  # a bad one is refused now, and not by each camera
    # The default queue of 5 makes a crowd of scoreboards wait a second.
    server = wsgi.Server((host, port), lambda *_: [], numthreads=16, request_queue_size=256)
    with ExitStack() as stack:
        _listen(server, host, port)
        stack.callback(server.stop)
        log = stack.enter_context(Log(db))
        try:
            stack.enter_context(FileLock(f"{db}.lock", timeout=0))
        except Timeout as error:
            raise RefereeError(f"another referee is already serving {db}") from error
        club = Club(log, model)
        stack.callback(club.close)
        server.wsgi_app = create_app(club, host)
        club.resume_cameras()
        shown = {"0.0.0.0": "localhost", "::": "localhost"}.get(host, host)
        shown = f"[{shown}]" if ":" in shown else shown
        yield Service(club, f"http://{shown}:{server.bind_addr[1]}", server)


def _listen(server: wsgi.Server, host: str, port: int) -> None:
    try:
        # cheroot folds the cause into a list of every address it tried, so ask the system first.
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server(address, family=family).close()
        server.prepare()
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].lower()
        raise RefereeError(
            f"cannot listen on {host} port {port} ({cause}); choose another --port or --host"
        ) from error
