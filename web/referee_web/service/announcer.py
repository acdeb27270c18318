"""Answers to the laptop's name on the hall's network, by multicast DNS."""

import logging
import threading
from contextlib import suppress
from typing import NamedTuple

from referee.errors import RefereeError
from referee.store.settings import Settings
from referee_web.service.hall_network import HallNetwork
from referee_web.service.network import Listening

_LOOK_EVERY = 3.0  # seconds
_KIND = "_http._tcp.local."
_log = logging.getLogger(__name__)


class _Announcement(NamedTuple):
    name: str
    host: str


class Announcer:
    """A thread that keeps the name pointing at whichever address the laptop has."""

    def __init__(self, settings: Settings, listening: Listening) -> None:
        self._settings = settings
        self._listening = listening
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        if not self._listening.is_only_here:
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()

    def _wanted(self) -> _Announcement | None:
        with suppress(RefereeError, OSError):
            network = HallNetwork(self._settings, self._listening)
            if network.name and network.host:
                return _Announcement(network.name, network.host)
        return None

    def _run(self) -> None:
        while not self._closing.is_set():
            if wanted := self._wanted():
                self._announce(wanted)
            self._wait_while(wanted)

    def _announce(self, wanted: _Announcement) -> None:
        """Until it is out of date. It is said on the hall's network, and on no other."""
        import zeroconf  # which a referee for this computer alone need not load

        try:
            service = zeroconf.ServiceInfo(
                _KIND,
                f"{wanted.name.removesuffix('.local')}.{_KIND}",
                port=self._listening.port,
                server=f"{wanted.name}.",
                parsed_addresses=[wanted.host],
            )
            with zeroconf.Zeroconf(interfaces=[wanted.host]) as responder:
                responder.register_service(service, allow_name_change=True)
                self._wait_while(wanted)
        except (OSError, ValueError, RuntimeError, zeroconf.Error) as error:
            _log.warning("the name %s is not announced: %r", wanted.name, error)

    def _wait_while(self, wanted: _Announcement | None) -> None:
        while self._wanted() == wanted and not self._closing.wait(_LOOK_EVERY):
            pass
