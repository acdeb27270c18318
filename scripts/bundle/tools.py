"""Runs the programs that do the building."""

import os
import subprocess
import sys
from pathlib import Path

from bundle.systems import OLDEST_MACOS, PYTHON_VERSION, ROOT, BuildError, System


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def run(*command: str | Path) -> str:
    """Gives what it printed."""
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}  # uv picks wheels by it
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def uv_pip(*arguments: str | Path, system: System | None = None) -> str:
    """It takes wheels only: those for `system`, if one is given."""
    options = ["--python", sys.executable, "--python-version", PYTHON_VERSION]
    if system:
        options += ["--python-platform", system.wheels]
    return run(sys.executable, "-m", "uv", "pip", *arguments, *options, "--only-binary", ":all:")
