"""A fresh Windows 10, as far as Wine can stand in for one."""

import os
import shutil
from pathlib import Path
from subprocess import DEVNULL, check_call

from bundle_checks.laptop import USER, Laptop
from bundle_checks.steps import ROOT, expect

_COMPILER = "x86_64-w64-mingw32-gcc"
PROGRAMS = {"wine": "wine wine64", _COMPILER: "gcc-mingw-w64-x86-64"}
NAME = "Card Table Referee"
_OVERRIDES = (
    "mscoree,mshtml,winemenubuilder.exe=d",  # no downloads, and nothing in the real desktop's menus
    "msvcp140,msvcp140_1,vcruntime140,vcruntime140_1=n",  # Wine has these; a fresh Windows has not
    "ucrtbase=n,b",
)


class WineLaptop(Laptop):
    """Its user's name has spaces and Bengali letters."""

    def __init__(self, scratch: Path) -> None:
        super().__init__(scratch)
        self.drive = scratch / "wine" / "drive_c"
        self.home = self.drive / "users" / USER
        self.data = self.home / "AppData/Local/referee"
        self.program = self.home / "AppData/Local/Programs" / NAME
        menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut = menu / f"{NAME}.lnk"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(scratch),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "TZ": "Asia/Kolkata",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
            "PYTHONHOME": r"C:\Another Python",
        }

    def set_up(self) -> None:
        self.home.mkdir(parents=True)
        # Wine's own processes stay, and would hold open the output of any command that began them.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
            check_call(command, env=self.environment, stdout=DEVNULL, stderr=DEVNULL)
        self.must("wine", "winecfg", "-v", "win10")
        browsers = (r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers")
        self.must("wine", "reg", "add", *browsers, "/d", str(self.browser_program), "/f")
        source = Path(__file__).with_name("process_prng.c")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        self.must(_COMPILER, "-shared", "-o", str(library), str(source), "-ladvapi32")

    def lend_the_c_runtime(self) -> None:
        """Wine 8's own lacks functions that numpy calls. The build has fetched Microsoft's."""
        microsofts = next(ROOT.glob(".bundle/cache/conda/*/ucrtbase.dll"))
        shutil.copy(microsofts, self.program / "python")

    def command(self) -> list[str]:
        return [*self.python(), "-m", "referee"]

    def python(self) -> list[str]:
        return ["wine", self.spelt(self.program / "python/python.exe")]

    def icon(self) -> list[str]:
        """Wine stores a shortcut's target with ? for each Bengali letter, so cannot follow it."""
        target, arguments = self.spelt(self.program / "python/pythonw.exe"), "-m referee launch"
        stored = self.shortcut.read_bytes()
        expect(target.encode("ascii", "replace") in stored, "the shortcut has another target")
        expect(arguments.encode("utf-16-le") in stored, "the shortcut has other arguments")
        return ["wine", "start", target, *arguments.split()]

    def spelt(self, path: Path) -> str:
        return "\\".join(["C:", *path.relative_to(self.drive).parts])
