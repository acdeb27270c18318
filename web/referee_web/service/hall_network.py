"""The address and the name by which the club's phones find the laptop."""

from urllib.parse import urlsplit

import msgspec

from referee.errors import RefereeError
from referee.messages import Message
from referee.store.settings import Settings
from referee_web.service.network import Listening

_SETTING = "network"
_OF_THE_ID = 4  # characters, so that two clubs can share a hall


class _Choices(msgspec.Struct):
    host: str = ""  # if the director chose one
    is_named: bool = True
    printed: str = ""  # the address on the printed codes


class HallNetwork:
    """What the club has chosen about its network, and how that network is just now."""

    def __init__(self, settings: Settings, listening: Listening) -> None:
        self._settings = settings
        self._listening = listening
        self._choices = settings.read(_SETTING, _Choices)

    @property
    def host(self) -> str | None:
        """A choice holds only while the laptop has that address."""
        if self.has(self._choices.host):
            return self._choices.host
        return next(iter(self._listening.on_the_network()), None)

    @property
    def own_name(self) -> str:
        return f"referee-{self._settings.club_id[:_OF_THE_ID]}.local"

    @property
    def is_named(self) -> bool:
        return self._choices.is_named

    @property
    def name(self) -> str | None:
        """None if it is switched off, or there is no network to have it on."""
        return self.own_name if self.is_named and self.host else None

    @property
    def stale_address(self) -> str | None:
        """The one on the printed codes, if it no longer leads here."""
        printed = urlsplit(self._choices.printed)
        if not (printed.hostname and self.host):
            return None
        is_good = self.has(printed.hostname) and printed.port == self._listening.port
        return None if is_good else self._choices.printed

    @property
    def name_survived(self) -> bool:
        """A name follows a new address, but not a new port."""
        return self.is_named and urlsplit(self._choices.printed).port == self._listening.port

    def has(self, host: str | None) -> bool:
        return any(adapter.host == host for adapter in self._listening.adapters())

    def choose(self, host: str) -> None:
        if not self.has(host):
            raise RefereeError(Message("this laptop no longer has that address"))
        self._settings.change(_SETTING, _Choices, host=host)

    def switch_name(self, is_on: bool) -> None:
        self._settings.change(_SETTING, _Choices, is_named=is_on)

    def note_printing(self, host: str | None, again: bool = False) -> None:
        """One new code does not mend the others, so only the director says that all are new."""
        if host and (again or not self._choices.printed):
            self._settings.change(_SETTING, _Choices, printed=self._listening.address(host))
