"""Finds the libraries that a Windows program needs, and that a fresh laptop would not have."""

import re
import subprocess
from pathlib import Path

_OBJDUMP = "x86_64-w64-mingw32-objdump"
PROGRAMS = {_OBJDUMP: "binutils-mingw-w64-x86-64"}
_PART_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|avicap32|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|d3d11"
    r"|dbghelp|dxgi|gdi32|iphlpapi|kernel32|mf|mfplat|mfreadwrite|msvcrt|ncrypt|ntdll|ole32"
    r"|oleaut32|pdh|powrprof|psapi|rpcrt4|secur32|setupapi|shell32|shlwapi|user32|userenv"
    r"|version|winmm|ws2_32|wsock32|cabinet|msi)\.dll"
)


def missing_libraries(python: Path) -> dict[str, str]:
    """Each with a file that needs it."""
    files = [path for path in python.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    beside_python = {path.name.lower() for path in files if path.parent == python}
    missing = {}
    for path in files:
        if "arm" in path.stem.lower():  # pip and PortAudio also carry files for that processor
            continue
        within_reach = beside_python | _in_the_same_wheel(path, python)
        for name in _needed_by(path):
            if name not in within_reach and not _PART_OF_WINDOWS.fullmatch(name):
                missing[name] = str(path.relative_to(python))
    return missing


def _in_the_same_wheel(path: Path, python: Path) -> set[str]:
    packages = python / "Lib" / "site-packages"
    found = list(path.parent.glob("*.dll"))
    if path.is_relative_to(packages):
        package = path.relative_to(packages).parts[0]
        found += [*packages.glob(f"{package}.libs/*.dll")]
        found += [*packages.glob("*.dll")] if path.parent == packages else []
    return {library.name.lower() for library in found}


def _needed_by(path: Path) -> list[str]:
    headers = subprocess.check_output([_OBJDUMP, "-p", path], text=True, errors="replace")
    return [name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)]
