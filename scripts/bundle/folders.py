"""Decides whether a bundle may be built in a folder, and empties it."""

import shutil
from fnmatch import fnmatchcase
from pathlib import Path

from bundle.systems import BuildError

MARK = ".referee-bundle"
_PARTS = (
    *(MARK, "python", "licences", "Read me.txt"),
    *("Referee", "Referee.desktop", "Referee.app", "Referee.cmd", "Referee-*-setup.exe"),
    ".DS_Store",  # the Finder leaves one in any folder that it shows
)


def refuse_if_in_use(folder: Path) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file; name a new or an empty folder")
    parts = _PARTS if (folder / MARK).exists() else ()
    for path in sorted(folder.iterdir()):
        if not any(fnmatchcase(path.name, part) for part in parts):
            raise BuildError(
                f"{folder} holds {path.name}, which is not from an earlier bundle; "
                "name a new or an empty folder"
            )


def begin(folder: Path) -> None:
    """The mark comes first and stays, so that a build that was cut short can be replaced."""
    refuse_if_in_use(folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).touch()
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.name != MARK:
            path.unlink()
