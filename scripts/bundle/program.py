"""What every system's download has: Python, the libraries, the referee and the licences."""

import shutil
import sys
from pathlib import Path

from bundle.runtime import precompile
from bundle.systems import FILES, ROOT, System
from bundle.tools import run, uv_pip

ICON = FILES / "icon.png"
_RUNNABLE = 0o755


def build_referee(scratch: Path) -> Path:
    """Gives a folder of the working tree's packages, as they are installed."""
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch)
    packages = scratch / "packages"
    uv_pip("install", *scratch.glob("*.whl"), "--no-deps", "--no-cache", "--target", packages)
    shutil.rmtree(packages / "bin", ignore_errors=True)  # its script names the builder's Python
    for origin in packages.glob("*.dist-info/direct_url.json"):
        origin.unlink()
    precompile(packages)
    return packages


def copy_program(system: System, runtime: Path, referee: Path, folder: Path) -> None:
    shutil.copytree(runtime, folder, symlinks=True, dirs_exist_ok=True)
    shutil.copytree(referee, folder / "python" / system.packages, dirs_exist_ok=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "licences" / "Card Table Referee.txt")


def copy_text(name: str, target: Path, newline: str = "\n") -> None:
    """The line endings are the target system's, whatever the checkout has."""
    target.write_text((FILES / name).read_text("utf-8"), "utf-8", newline=newline)


def copy_runnable(name: str, target: Path) -> None:
    copy_text(name, target)
    target.chmod(_RUNNABLE)
