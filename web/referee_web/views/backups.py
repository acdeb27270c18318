"""What the pages say of the club's backups."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from referee.messages import Message
from referee.store.dated_backups import DatedBackup, count_of_events, on_the_laptop
from referee.store.restoring import is_unused
from referee_web.http.current import club
from referee_web.service.backup_places import Place, backups_at, every_backup, places, remembered

_TOO_LONG_AGO = timedelta(days=31)


class LastBackups(NamedTuple):
    """When the last good backups were made."""

    on_the_laptop: datetime | None
    away: datetime | None
    away_at: str

    @property
    def is_overdue(self) -> bool:
        """There is something to lose, and no recent copy of it that would outlive the laptop."""
        if not self.on_the_laptop or (self.away and self.away >= self.on_the_laptop):
            return False
        return not self.away or datetime.now(UTC) - self.away > _TOO_LONG_AGO


class Restorable(NamedTuple):
    """A backup that is on offer."""

    backup: DatedBackup
    where: str
    is_another_clubs: bool


def last_backups() -> LastBackups:
    """A database that has been restored remembers less than the stick that it came from."""
    settings = club().settings
    known = remembered(settings)
    away = [(known.last, Place(Path(known.last_at)).title)] if known.last else []
    for place in places(settings):
        labels = (backup.label for backup in backups_at(place, settings.club_id))
        away += [(label.made, place.title) for label in labels if label.is_good]
    here = club().care.last_on_the_laptop()
    return LastBackups(here.label.made if here else None, *max(away, default=(None, "")))


def backups_to_restore() -> list[Restorable]:
    """The fullest first. The newest may be of a club that was begun, or restored, by mistake."""
    here = on_the_laptop(club().log.path)
    found = every_backup(club().log.path, club().settings)
    found.sort(key=lambda backup: (not backup.label.broken, backup.label.events), reverse=True)
    own_id = None if is_unused(club().log) else club().settings.club_id

    def offered(backup: DatedBackup) -> Restorable:
        place = backup.folder.parent
        where = Message("this laptop") if place == here else Place(place.parent).title
        return Restorable(backup, where, own_id not in (None, backup.label.club_id))

    return list(map(offered, found))


def has_a_fuller_backup() -> bool:
    """Of an earlier club, as when the database was lost and a new one begun in its place."""
    own_id = club().settings.club_id
    others = [one.backup.label for one in backups_to_restore()]
    others = [label for label in others if label.club_id != own_id]
    if not others or is_unused(club().log):
        return bool(others)
    return max(label.events for label in others) > count_of_events(club().log)
