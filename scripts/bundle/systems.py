"""The systems that a download is built for, and where its parts come from."""

import platform
import sys
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FILES = Path(__file__).with_name("files")
CACHE = ROOT / ".bundle" / "cache"
PYTHON_VERSION = "3.11"
OLDEST_GLIBC = "2.28"
OLDEST_MACOS = "14.0"
OLDEST_WINDOWS = "10"


class BuildError(Exception):
    """Why nothing could be built, in a sentence."""


class System(NamedTuple):
    """An operating system on one kind of processor."""

    name: str
    family: str  # as `sys.platform` has it
    processors: tuple[str, ...]  # as `platform.machine` has them
    conda: str  # conda-forge's name for it
    wheels: str  # uv's name for it

    @property
    def is_windows(self) -> bool:
        return self.family == "win32"

    @property
    def python(self) -> str:
        return "python.exe" if self.is_windows else f"bin/python{PYTHON_VERSION}"

    @property
    def library(self) -> str:
        return "Lib" if self.is_windows else f"lib/python{PYTHON_VERSION}"

    @property
    def packages(self) -> str:
        return f"{self.library}/site-packages"


_MANYLINUX = f"manylinux_{OLDEST_GLIBC.replace('.', '_')}"
SYSTEMS = {
    system.name: system
    for system in (
        System("linux", "linux", ("x86_64",), "linux-64", f"x86_64-{_MANYLINUX}"),
        System("linux-arm", "linux", ("aarch64",), "linux-aarch64", f"aarch64-{_MANYLINUX}"),
        System("windows", "win32", ("AMD64", "ARM64"), "win-64", "x86_64-pc-windows-msvc"),
        System("macos", "darwin", ("arm64",), "osx-arm64", "aarch64-apple-darwin"),
        System("macos-intel", "darwin", ("x86_64",), "osx-64", "x86_64-apple-darwin"),
    )
}


def this_system() -> System:
    for system in SYSTEMS.values():
        if system.family == sys.platform and platform.machine() in system.processors:
            return system
    raise BuildError(f"a download cannot be built on {sys.platform} with {platform.machine()}")


def project() -> dict[str, Any]:
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])
