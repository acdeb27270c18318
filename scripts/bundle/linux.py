"""What starts the referee on Linux."""

from pathlib import Path

from bundle.program import copy_runnable, copy_text


def add_launchers(folder: Path) -> None:
    copy_runnable("Referee.sh", folder / "Referee")
    copy_runnable("Referee.desktop", folder / "Referee.desktop")
    copy_text("read-me-linux.txt", folder / "Read me.txt")
