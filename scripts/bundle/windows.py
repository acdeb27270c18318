"""What starts the referee on Windows, and its installer."""

import os
import shutil
from pathlib import Path

from PIL import Image

from bundle.program import ICON, copy_text
from bundle.systems import FILES, BuildError, project
from bundle.tools import run

# With this file, Python and each process that it starts ignore the user's own Python settings.
_PATH_FILE = "python._pth", "pythonw._pth"
_PATH = "DLLs\nLib\nLib\\site-packages\n"
_NEWLINE = "\r\n"


def find_makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if found is None:
        raise BuildError(
            "the installer is made with NSIS. Install it with `apt-get install nsis`, "
            "`winget install NSIS.NSIS` or `brew install makensis`"
        )
    return found


def add_launchers(folder: Path) -> None:
    for name in _PATH_FILE:
        (folder / "python" / name).write_text(_PATH, "utf-8", newline=_NEWLINE)
    copy_text("Referee.cmd", folder / "Referee.cmd", _NEWLINE)
    copy_text("read-me-windows.txt", folder / "Read me.txt", _NEWLINE)
    Image.open(ICON).save(folder / "python" / "Referee.ico")


def make_installer(folder: Path, quick: bool) -> Path:
    version = project()["version"]
    installer = folder / f"Referee-{version}-setup.exe"
    settings = {
        "VERSION": version,
        "FOLDER": folder,
        "INSTALLER": installer,
        "COMPRESSOR": "zlib" if quick else "/SOLID lzma",
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
    }
    defines = [f"-D{name}={value}" for name, value in settings.items()]
    run(find_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, FILES / "installer.nsi")
    return installer
