"""How a check says what it is doing, waits and fails."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 600  # seconds
_LOOK_EVERY = 0.3  # seconds

Found = TypeVar("Found")


class CheckError(Exception):
    """What was found to be wrong."""


@contextmanager
def step(claim: str) -> Iterator[None]:
    began = time.monotonic()
    print(f"{claim} ... ", end="", flush=True)
    yield
    print(f"yes ({time.monotonic() - began:.0f} s)", flush=True)


def expect(is_so: object, otherwise: str) -> None:
    if not is_so:
        raise CheckError(otherwise)


def expect_same(found: object, wanted: object) -> None:
    expect(found == wanted, f"found {found!r}, and not {wanted!r}")


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    end = time.monotonic() + PATIENCE
    while time.monotonic() < end:
        with suppress(ConnectionError, HTTPException):
            if found := look():
                return found
        time.sleep(_LOOK_EVERY)
    raise CheckError(f"waited in vain for {what}")


def need(packages: dict[str, str]) -> None:
    """Takes each program that is needed, with the Debian package that has it."""
    missing = {package for program, package in packages.items() if not shutil.which(program)}
    if missing:
        sys.exit(f"First run: apt-get install --no-install-recommends {' '.join(sorted(missing))}")


def build(folder: Path, *options: str) -> None:
    with step("It builds"):
        command = [sys.executable, str(ROOT / "run.py"), "bundle", str(folder), *options]
        done = subprocess.run(command, capture_output=True, text=True)
        expect(done.returncode == 0, done.stderr)
