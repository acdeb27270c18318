"""Where backups can go, apart from the laptop: USB sticks, and folders that the club has named."""

import re
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
import psutil

from referee.messages import Message
from referee.store.dated_backups import DatedBackup, backups_in, on_the_laptop
from referee.store.settings import BACKUPS, Settings

FOLDER_NAME = "Referee backups"
_WHERE_STICKS_APPEAR = ("/media/", "/run/media/", "/mnt/", "/Volumes/")
_WINDOWS_DRIVE = re.compile(r"([A-Z]):\\?")
_MOST_REMEMBERED = 5


class Away(msgspec.Struct):
    """What is remembered of the backups that have left the laptop."""

    folders: tuple[str, ...] = ()  # that were named, the latest first
    last: datetime | None = None  # a good one
    last_at: str = ""


class Place(NamedTuple):
    """A stick or a named folder that is there now."""

    root: Path

    @property
    def folder(self) -> Path:
        return self.root / FOLDER_NAME

    @property
    def title(self) -> str:
        drive = _WINDOWS_DRIVE.fullmatch(str(self.root))
        return Message("drive {letter}", letter=drive[1]) if drive else str(self.root)


def remembered(settings: Settings) -> Away:
    return settings.read(BACKUPS, Away)


def remember(settings: Settings, place: Place, made: datetime) -> None:
    folders = remembered(settings).folders
    if place.root not in _sticks():  # whose letter may be another's next time
        folders = tuple(dict.fromkeys([str(place.root), *folders]))[:_MOST_REMEMBERED]
    settings.change(BACKUPS, Away, folders=folders, last=made, last_at=str(place.root))


def places(settings: Settings) -> list[Place]:
    found = []
    for root in dict.fromkeys([*_sticks(), *map(Path, remembered(settings).folders)]):
        with suppress(OSError):
            if root.is_dir():
                found.append(Place(root))
    return found


def backups_at(place: Place, club_id: str | None = None) -> list[DatedBackup]:
    with suppress(OSError):  # it was pulled out, or is another user's
        return backups_in(place.folder, club_id)
    return []


def every_backup(database: Path, settings: Settings) -> list[DatedBackup]:
    """Of any club, as a new database does not know which was its own. The newest first."""
    found = backups_in(on_the_laptop(database))
    found += [backup for place in places(settings) for backup in backups_at(place)]
    return sorted(found, key=lambda backup: backup.label.made, reverse=True)


def _sticks() -> list[Path]:
    """Windows calls a USB hard disk fixed, so there every drive but the system's counts."""
    found = []
    for disk in psutil.disk_partitions():
        options = disk.opts.split(",")
        if sys.platform == "win32":
            is_the_systems = Path(disk.mountpoint).drive == Path.home().drive
            is_empty = not disk.fstype  # as a card reader with no card is
            is_a_stick = not (
                is_the_systems or is_empty or "cdrom" in options or "remote" in options
            )
        else:
            is_a_stick = disk.mountpoint.startswith(_WHERE_STICKS_APPEAR)
        if is_a_stick:
            found.append(Path(disk.mountpoint))
    return found
