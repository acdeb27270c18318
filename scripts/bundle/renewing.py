"""Writes the lock files anew."""

import asyncio
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler  # type: ignore[import-not-found]

from bundle import locks
from bundle.systems import (
    OLDEST_GLIBC,
    OLDEST_MACOS,
    OLDEST_WINDOWS,
    PYTHON_VERSION,
    ROOT,
    SYSTEMS,
    System,
)
from bundle.tools import run, say, uv_pip

_TOOLS = ("hatchling", "packaging", "pillow", "py-rattler", "uv")
_TESTED_IN = ROOT / ".venv"
_HEADING = f"# Written by `{locks.RENEW}`."
_GIVEN = {
    "linux": {"__unix": "0", "__linux": "4.18", "__glibc": OLDEST_GLIBC},
    "darwin": {"__unix": "0", "__osx": OLDEST_MACOS},
    "win32": {"__win": OLDEST_WINDOWS},
}
# Python asks for these, but only to compile, or for a window or a prompt.
_UNUSED = ("ld_impl", "libpython", "ncurses", "readline", "tk", "zstd")


def renew() -> None:
    tested = run(
        sys.executable, "-m", "uv", "pip", "freeze", "--exclude-editable", "-p", _TESTED_IN
    )
    for system in SYSTEMS.values():
        say(f"Locking {system.name}")
        _write(locks.python_lock(system), _python(system))
        _write(locks.wheels_lock(system), _wheels(system, locks.as_bundled(tested, system)))
    _write(locks.LOCKS / "tools.txt", _tools())


def _write(lock: Path, lines: Iterable[str]) -> None:
    lock.write_text("\n".join([_HEADING, *lines, ""]), "utf-8", newline="\n")


def _python(system: System) -> list[str]:
    given = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in _GIVEN[system.family].items()
    ]
    solving = rattler.solve(
        ["conda-forge"],
        [f"python={PYTHON_VERSION}"],
        platforms=[system.conda, "noarch"],
        virtual_packages=given,
    )
    return sorted(
        f"{package.subdir}/{package.file_name} {package.sha256.hex()}"
        for package in asyncio.run(solving)
        if package.subdir != "noarch" and not package.file_name.startswith(_UNUSED)
    )


def _wheels(system: System, tested: str) -> list[str]:
    with TemporaryDirectory() as scratch:
        wanted, pinned = Path(scratch, "wanted.in"), Path(scratch, "pinned.txt")
        wanted.write_text("\n".join(locks.dependencies(system)), "utf-8")
        pinned.write_text(tested, "utf-8")  # uv keeps the versions that its output file has
        uv_pip("compile", wanted, "--output-file", pinned, system=system)
        # This format has the hashes of just that system's wheels.
        found = uv_pip("compile", pinned, "--format", "pylock.toml", system=system)
    return [
        f"{package['name']}=={package['version']} "
        + " ".join(f"--hash=sha256:{wheel['hashes']['sha256']}" for wheel in package["wheels"])
        for package in tomllib.loads(found)["packages"]
    ]


def _tools() -> list[str]:
    """They run on the builder's own Python, so any system's wheels may be needed."""
    with TemporaryDirectory() as scratch:
        wanted = Path(scratch, "tools.in")
        wanted.write_text("\n".join(_TOOLS), "utf-8")
        options = ("--universal", "--generate-hashes", "--no-header", "--no-annotate")
        return uv_pip("compile", wanted, *options).splitlines()
