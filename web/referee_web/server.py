"""The running server: its two ports, and the club that it opens behind them."""

import logging
import mimetypes
import shutil
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from referee.errors import RefereeError
from referee.store.database import DamagedError, is_of_an_older_format
from referee.store.dated_backups import back_up_before_upgrade
from referee.store.folder import beside
from referee.store.log import Log
from referee.store.restoring import move_aside
from referee_models.networks import Networks
from referee_web.app import create_app
from referee_web.closed_app import create_closed_app
from referee_web.http.listeners import Listener
from referee_web.http.polls import taking_turns
from referee_web.service.announcer import Announcer
from referee_web.service.care_jobs import back_up_at_the_end, restore_as_ordered
from referee_web.service.club import Club
from referee_web.service.laptop import Laptop, Order, Restore, Stop
from referee_web.service.network import Listening, keep_certificate
from referee_web.service.outcome import cause_of
from referee_web.service.running import Running

TLS_PORT = 8429
_MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LEAST_OPEN_FILES = 2048
_WAKE_EVERY = 0.5  # seconds; on Windows, Ctrl-C does not interrupt a wait
_LAST_REQUESTS = 0.5  # seconds for those that have begun, before the database is closed
_FAREWELL_WITHIN = 4.0  # seconds for an open page to learn that the referee has stopped
_log = logging.getLogger(__name__)


class AlreadyServedError(RefereeError):
    """Another server has that database."""


class Server:
    """The ports stay open while the club is closed for a restore, or cannot be opened."""

    club: Club

    def __init__(
        self, db: Path, model: Path | None, running: Running, plain: Listener, secure: Listener
    ) -> None:
        self.listening = Listening(plain.host, plain.port, secure.port)
        self.plain = plain
        self.laptop = Laptop()
        self._db = db
        self._model = model
        self._running = running
        self._secure = secure
        self._to_close = ExitStack()
        self._app: WSGIApplication | None = None
        self._closed_app = create_closed_app(self.laptop, self.listening, db)
        plain.wsgi_app = secure.wsgi_app = self._answer

    @property
    def own_link(self) -> str:
        """It opens the laptop's page, with the powers of someone who has the launcher."""
        return f"{self.listening.here}/laptop/open/{self.laptop.key}"

    def open_club(self) -> None:
        self._back_up_an_older_format()
        with ExitStack() as stack:
            log = stack.enter_context(Log(self._db))
            self._encrypt()
            self.club = Club(log, self._model)
            stack.callback(self.club.close)
            app = taking_turns(create_app(self.club, self.listening, self.laptop))
            self.club.open()
            announcer = Announcer(self.club.settings, self.listening)
            announcer.start()
            stack.callback(announcer.close)
            self._to_close = stack.pop_all()
        self._app = app
        self.laptop.trouble, self.laptop.is_damaged = "", False

    def try_to_open_club(self) -> None:
        """Why it cannot be opened is then said on every page."""
        try:
            self.open_club()
        except (RefereeError, OSError) as error:
            _log.error("the club was not opened: %s", error)
            self.laptop.trouble = cause_of(error)
            self.laptop.is_damaged = isinstance(error, DamagedError)

    def close_club(self) -> None:
        self._app = None
        self._to_close.close()

    def run(self) -> None:
        """Serves until it is told to stop, or until Ctrl-C or a request to terminate."""
        # An interrupt inside cheroot's queue can leave a worker that never wakes to be stopped.
        serving = threading.Thread(target=self.plain.serve, daemon=True)
        with suppress(KeyboardInterrupt):
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            serving.start()
            self._running.publish(self.own_link)
            _log.info("started at %s", self.listening.here)
            while serving.is_alive() and not self.laptop.has_stopped:
                if self._running.is_asked_to_stop():
                    self.laptop.order(Stop(is_watched=False))
                if order := self.laptop.next_order(_WAKE_EVERY):
                    self._carry_out(order)
        self.plain.stop()

    def _answer(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        app = None if self.laptop.doing else self._app
        return (app or self._closed_app)(environ, start)

    def _carry_out(self, order: Order) -> None:
        was_open = self._app is not None
        time.sleep(_LAST_REQUESTS)
        self.close_club()
        if isinstance(order, Stop):
            self._stop(order, was_open)
            return
        if isinstance(order, Restore):
            self._restore(order)
        elif order.afresh:
            with suppress(OSError):  # it is then found to be damaged still
                _log.warning("the damaged database was moved to %s", move_aside(self._db))
                self.laptop.was_set_aside = True
        self.try_to_open_club()
        self.laptop.doing = ""

    def _restore(self, order: Restore) -> None:
        self.laptop.outcome = restore_as_ordered(self._db, order, self._running.lock)
        _log.info("restoring %s: %s", order.folder, self.laptop.outcome)
        if order.scratch:
            shutil.rmtree(order.scratch, ignore_errors=True)

    def _stop(self, order: Stop, was_open: bool) -> None:
        self._running.withdraw()  # so that a launcher waits, and then starts a new one
        self.laptop.outcome = back_up_at_the_end(self._db) if was_open else None
        self.laptop.has_stopped = True
        _log.info("stopped")
        if order.is_watched:
            self.laptop.farewell_seen.wait(_FAREWELL_WITHIN)
            time.sleep(_LAST_REQUESTS)  # for that page's styles

    def _back_up_an_older_format(self) -> None:
        """A migration is all or nothing, so a disk with no room for this does not forbid it."""
        try:
            if is_of_an_older_format(self._db):
                back_up_before_upgrade(self._db)
        except (RefereeError, OSError) as error:
            _log.warning("no backup was made before the upgrade: %s", error)

    def _encrypt(self) -> None:
        if self._secure.ssl_adapter is None:
            certificate = beside(self._db, "pem")
            keep_certificate(certificate, self.listening.on_the_network())
            self._secure.encrypt(certificate)
            threading.Thread(target=self._secure.serve, daemon=True).start()


@contextmanager
def listen(db: Path, wanted: Listening, model: Path | None = None) -> Iterator[Server]:
    """A server whose club is not yet open."""
    if model:
        Networks(model)  # a bad one is refused now, and not by each camera
    _suit_the_system()
    with ExitStack() as stack:
        running = Running(db)
        if not running.take():
            raise AlreadyServedError(f"another referee is already serving {db}")
        stack.callback(running.release)
        plain = Listener(wanted.host, wanted.port)
        stack.callback(plain.stop)
        secure = _tls_listener(wanted)
        stack.callback(secure.stop)
        server = Server(db, model, running, plain, secure)
        stack.callback(server.close_club)
        yield server


@contextmanager
def open_server(db: Path, wanted: Listening, model: Path | None = None) -> Iterator[Server]:
    with listen(db, wanted, model) as server:
        server.open_club()
        yield server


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
