"""What a club has chosen: its name, its house rules, and how its video is kept."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from referee.store.database import Database
from referee.store.shapes import Shape, Shapes, to_json

_VIDEO_POLICY = "keeping"  # the name of that setting, and the tag of its shape
_CLUB_NAME = "name"
BACKUPS = "backups"  # the setting that says where they went

_Kept = TypeVar("_Kept", bound=msgspec.Struct)


@dataclass(frozen=True)
class VideoPolicy:
    """How much video the club keeps, and whether it has sound."""

    days: int | None = None  # after which video is pruned
    gigabytes: int | None = None  # of video, beyond which the oldest is pruned
    free_gigabytes: int = 1  # video stops when the disk has no more than this
    sound: bool = False


class _VideoPolicy(Shape, tag=_VIDEO_POLICY):
    days: int | None = None
    gigabytes: int | None = None
    free_gigabytes: int = 1
    sound: bool = False


_SHAPES = Shapes({VideoPolicy: _VideoPolicy})


class Settings:
    """The `settings` and `presets` tables."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> str:
        with self._database.reading() as db:
            row = db.execute("select value from settings where name = ?", [name]).fetchone()
        return str(row[0]) if row else ""

    def set(self, name: str, value: str) -> None:
        with self._database.writing() as db:
            db.table("settings").insert({"name": name, "value": value}, replace=True)

    def read(self, name: str, kind: type[_Kept]) -> _Kept:
        """A setting that is kept as JSON. Every field of its kind needs a default."""
        return msgspec.json.decode(self.get(name) or "{}", type=kind)

    def change(self, name: str, kind: type[_Kept], **fields: object) -> None:
        with self._database.writing() as db:
            changed = msgspec.structs.replace(self.read(name, kind), **fields)
            value = msgspec.json.encode(changed).decode()
            db.table("settings").insert({"name": name, "value": value}, replace=True)

    @property
    def club_name(self) -> str:
        return self.get(_CLUB_NAME)

    def name_the_club(self, name: str) -> None:
        self.set(_CLUB_NAME, name)

    @property
    def club_id(self) -> str:
        """It is random, and tells one club's database and backups from another's."""
        return self.get("club")

    @property
    def cookie_secret(self) -> str:
        return self.get("secret")

    def video_policy(self) -> VideoPolicy:
        return _SHAPES.from_json(_VIDEO_POLICY, self.get(_VIDEO_POLICY) or "{}")

    def set_video_policy(self, policy: VideoPolicy) -> None:
        self.set(_VIDEO_POLICY, _SHAPES.shape_of(policy).json())

    def presets(self, family: str) -> dict[str, dict[str, str]]:
        """The club's own house rules, by name."""
        query = "select name, options from presets where family = ? order by name"
        with self._database.reading() as db:
            rows = db.execute(query, [family]).fetchall()
        return {name: msgspec.json.decode(text, type=dict[str, str]) for name, text in rows}

    def save_preset(self, family: str, name: str, options: Mapping[str, str]) -> None:
        row = {"family": family, "name": name, "options": to_json(dict(options))}
        with self._database.writing() as db:
            db.table("presets").insert(row, replace=True)
