"""Backing up, checking and restoring, each told as an `Outcome`. None needs the running club."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock

from referee.errors import RefereeError
from referee.messages import Message, joined
from referee.store.checking import broken_chains, faults
from referee.store.database import DiskFullError
from referee.store.dated_backups import (
    DatedBackup,
    NoRoomForPicturesError,
    add_backup,
    backups_in,
    on_the_laptop,
    state_of,
)
from referee.store.log import Log
from referee.store.restoring import is_unused, restore
from referee.store.settings import Settings
from referee_web.service.backup_places import Place, backups_at, places, remember
from referee_web.service.laptop import Restore
from referee_web.service.outcome import Outcome, cause_of
from referee_web.service.passphrase import stored_hash

_MOST_NAMED = 10  # matches in one sentence
_log = logging.getLogger(__name__)


def back_up(database: Path, place: Place | None) -> Outcome:
    """With no place it stays on the laptop, which has the video already."""
    where = place.title if place else Message("this laptop")
    try:
        folder = place.folder if place else on_the_laptop(database)
        backup = add_backup(database, folder, with_pictures=place is not None)
        if place and not backup.label.broken:
            with Log(database, create=False) as log:
                remember(Settings(log), place, backup.label.made)
    except NoRoomForPicturesError:
        words = Message(
            "The matches are backed up to {where}, but it has no room for all of the video. "
            "Use a larger stick, or keep less video under Club settings.",
            where=where,
        )
        return Outcome(False, words)
    except (RefereeError, OSError) as error:
        cause = (
            Message("The disk is full.") if isinstance(error, DiskFullError) else cause_of(error)
        )
        words = Message("The backup to {where} was not finished. {cause}", where=where, cause=cause)
        return _failed(words, error)
    if backup.label.broken:
        words = Message(
            "The backup was made, but these matches were already damaged: {matches}. "
            "Restore an earlier backup to mend them.",
            matches=_numbers(backup.label.broken),
        )
        return Outcome(False, words)
    return Outcome(True, Message("The club is backed up to {where}.", where=where))


def places_behind(log: Log) -> list[Place | None]:
    """The laptop, and each place that the club has used before, if it lacks something new."""
    if is_unused(log):
        return []
    settings, state = Settings(log), state_of(log)
    held: dict[Place | None, list[DatedBackup]] = {
        None: backups_in(on_the_laptop(log.path), settings.club_id)
    }
    for place in places(settings):
        if backups := backups_at(place, settings.club_id):
            held[place] = backups
    return [place for place, found in held.items() if not found or not _is_up_to(found[0], state)]


def back_up_all_that_are_behind(database: Path) -> Outcome | None:
    """Gives the first failure, if there is one."""
    try:
        with Log(database, create=False) as log:
            behind = places_behind(log)
    except (RefereeError, OSError) as error:
        return _failed(Message("No backup was made. {cause}", cause=cause_of(error)), error)
    outcomes = [back_up(database, place) for place in behind]
    return next((outcome for outcome in outcomes if not outcome.is_good), None)


def back_up_at_the_end(database: Path) -> Outcome | None:
    """Says where the club as it stands is now kept, unless there is nothing to keep."""
    if failure := back_up_all_that_are_behind(database):
        return failure
    with Log(database, create=False) as log:
        if is_unused(log):
            return None
        settings = Settings(log)
        away = [place.title for place in places(settings) if backups_at(place, settings.club_id)]
    if away:
        words = Message(
            "The club is backed up to this laptop, and to {where}.", where=joined(", ", away)
        )
    else:
        words = Message("The club is backed up to this laptop. No USB stick has had this backup.")
    return Outcome(True, words)


def check(database: Path) -> Outcome:
    try:
        found = _looked_for(faults, database)
    except (RefereeError, OSError) as error:
        words = Message("{cause} Restore a backup to mend it.", cause=cause_of(error))
        return _failed(words, error)
    if not found:
        return Outcome(True, Message("Every match, picture and video is as it was stored."))
    words = Message(
        "Part of these matches, or of their video, was changed or lost: {matches}. "
        "Restore a backup to mend them.",
        matches=_numbers(found),
    )
    return Outcome(False, words, _lines_about(found))


def restore_as_ordered(database: Path, order: Restore, lock: BaseFileLock) -> Outcome:
    passphrase = _stored_passphrase(database)
    try:
        done = tuple(restore(order.folder, database, order.replace, lock))
        broken = _looked_for(broken_chains, database)
    except (RefereeError, OSError) as error:
        return _failed(
            Message("The backup was not restored. {cause}", cause=cause_of(error)), error
        )
    if broken:
        words = Message(
            "That backup could not mend these matches: {matches}. Try another.",
            matches=_numbers(broken),
        )
        return Outcome(False, words, done + _lines_about(broken))
    if not done:
        return Outcome(
            True, Message("Nothing needed restoring. Every match in that backup is here.")
        )
    if _stored_passphrase(database) != passphrase:
        words = Message("The backup is restored, with the passphrase that the club had then.")
        return Outcome(True, words, done)
    return Outcome(True, Message("The backup is restored."), done)


def _stored_passphrase(database: Path) -> str:
    with suppress(RefereeError, OSError), Log(database, create=False) as log:
        return stored_hash(log)
    return ""


def _is_up_to(backup: DatedBackup, state: str) -> bool:
    return backup.label.state == state and backup.label.is_finished


def _looked_for(look: Callable[[Log], dict[int, str]], database: Path) -> dict[int, str]:
    with Log(database, create=False) as log:
        log.allow_damaged_text()
        return look(log)


def _failed(words: str, error: Exception) -> Outcome:
    _log.warning("%s (%r)", words, error)
    return Outcome(False, words, (str(error),))


def _lines_about(found: dict[int, str]) -> tuple[str, ...]:
    return tuple(f"match {match}: {fault}" for match, fault in found.items())


def _numbers(matches: Iterable[int]) -> str:
    named = [str(match) for match in matches]
    return ", ".join(named if len(named) <= _MOST_NAMED else [*named[:_MOST_NAMED], "…"])
