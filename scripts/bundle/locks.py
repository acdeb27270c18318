"""Reads the lock files, which name each download and its hash."""

import re
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bundle.systems import PYTHON_VERSION, System, project

LOCKS = Path(__file__).with_name("locks")
RENEW = "python3 run.py bundle --renew-locks"


def python_lock(system: System) -> Path:
    return LOCKS / f"{system.name}.python.txt"


def wheels_lock(system: System) -> Path:
    return LOCKS / f"{system.name}.wheels.txt"


def python_parts(system: System) -> list[tuple[str, str]]:
    """The path of each package in conda-forge, with its SHA-256."""
    return re.findall(r"^([^#\s]+) (\w{64})$", python_lock(system).read_text("utf-8"), re.M)


def wheel_versions(system: System) -> dict[str, str]:
    return dict(re.findall(r"^([\w-]+)==(\S+)", wheels_lock(system).read_text("utf-8"), re.M))


def as_bundled(requirements: str, system: System) -> str:
    """Headless OpenCV needs no libGL. On Windows it lacks Media Foundation, which opens webcams."""
    if system.is_windows:
        return requirements
    return re.sub(r"opencv-python(?!-)", "opencv-python-headless", requirements)


def dependencies(system: System) -> list[str]:
    return [as_bundled(line, system) for line in project()["dependencies"]]


def not_locked(requirements: list[str], system: System) -> list[str]:
    """Those that apply to the system, and that its lock does not meet."""
    versions = wheel_versions(system)
    environment = {
        "sys_platform": system.family,
        "platform_machine": system.processors[0],
        "python_version": PYTHON_VERSION,
    }

    def is_met(wanted: Requirement) -> bool:
        if wanted.marker and not wanted.marker.evaluate(environment):
            return True
        version = versions.get(canonicalize_name(wanted.name))
        return version is not None and version in wanted.specifier

    return [line for line in requirements if not is_met(Requirement(line))]
