"""The log that a secretary sends to someone who helps."""

from datetime import datetime

from referee.entries import Role
from referee.store.folder import free_space
from referee.store.schema import FORMAT
from referee_vision.video.sources import describe
from referee_web.http.current import club, hall_network, laptop, listening
from referee_web.service.journal import about_the_system, journal_of, without_secrets
from referee_web.views.backups import last_backups

_MEGABYTE = 10**6  # bytes


def support_log() -> str:
    path = club().log.path
    last = last_backups()
    lines = [
        f"Saved {datetime.now().astimezone():%Y-%m-%d %H:%M %z}",
        *about_the_system(),
        f"Database {path}, format {FORMAT}, {free_space(path.parent) // _MEGABYTE} MB free",
        f"Last good backups: on the laptop {last.on_the_laptop}, elsewhere {last.away}",
        f"{listening()}, codes hold {hall_network().host}, name {hall_network().name}",
        *map(str, listening().adapters()),
        *(f"A phone got through by {host} at {time}" for host, time in laptop().reached.items()),
        *_about_the_cameras(),
        "",
        journal_of(path),
    ]
    return without_secrets("\n".join(lines), _secrets())


def _about_the_cameras() -> list[str]:
    lines = []
    for table in club().tables.in_use().values():
        camera = club().cameras.at(table.id)
        source = describe(table.camera or "") or "no camera"
        lines.append(f"Table {table.name}: {source} {camera.status if camera else ''}")
    return lines


def _secrets() -> list[str]:
    keys = [pass_.key for role in Role for pass_ in club().passes.of(role).values()]
    return [*keys, laptop().key, club().settings.cookie_secret]
