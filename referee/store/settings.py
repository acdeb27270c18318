"""What a club has chosen: its house rules, and how its video is kept."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from referee.store.database import Database
from referee.store.shapes import Shape, Shapes


@dataclass(frozen=True)
class VideoPolicy:
    days: int | None = None  # after which video is pruned
    gigabytes: int | None = None  # of video, beyond which the oldest is pruned
    free_gigabytes: int = 1  # video stops when the disk has no more than this
    sound: bool = False


class _VideoPolicy(Shape, tag="keeping"):
    days: int | None = None
    gigabytes: int | None = None
    free_gigabytes: int = 1
    sound: bool = False


_SHAPES = Shapes({VideoPolicy: _VideoPolicy})


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> str:
        with self._database.reading() as db:
            found = db.execute("select value from settings where name = ?", [name]).fetchone()
        return str(found[0]) if found else ""

    def set(self, name: str, value: str) -> None:
        with self._database.writing() as db:
            db.table("settings").insert({"name": name, "value": value}, replace=True)

    def keeping(self) -> VideoPolicy:
        return _SHAPES.read("keeping", json.loads(self.get("keeping") or "{}"))

    def keep(self, keeping: VideoPolicy) -> None:
        self.set("keeping", json.dumps(_SHAPES.shape_of(keeping).detail()))

    def presets(self, family: str) -> dict[str, dict[str, str]]:
        """The club's own house rules, by name."""
        with self._database.reading() as db:
            rows = db.table("presets").rows_where("family = ?", [family], "name")
            return {row["name"]: json.loads(row["options"]) for row in rows}

    def save_preset(self, family: str, name: str, options: Mapping[str, str]) -> None:
        with self._database.writing() as db:
            row = {"family": family, "name": name, "options": json.dumps(dict(options))}
            db.table("presets").insert(row, replace=True)
