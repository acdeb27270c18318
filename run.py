"""Sets the project up in .venv, then runs it. It needs only Python.

python3 run.py demo         any referee command
python3 run.py test         the tests; further arguments go to pytest
python3 run.py benchmark    the benchmarks, or with a name just that one
python3 run.py bundle DIR   builds the club's download
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BUNDLE_TOOLS = ROOT / ".bundle" / "tools"
INSIDE = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = str(VENV / INSIDE)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_WHEEL = """Set-up stopped, because pip could not install the libraries. Its reason is above.
If the network is working, one of them has no ready-made build for this Python or this computer.
They all have one for Python 3.11, 3.12 and 3.13, on 64-bit Windows, macOS 14 or later, and Linux.
(On Windows that is the Python for x86-64, even on an Arm laptop.)
Delete the folder {folder}, and run this again with one of those Pythons."""
NO_CPP_RUNTIME = """The referee needs the Microsoft Visual C++ Redistributable, which is missing.
Get it from Microsoft, or with `winget install Microsoft.VCRedist.2015+.x64`, and run this again."""


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def works(*arguments: str, python: str = PYTHON) -> bool:
    return subprocess.run([python, *arguments], capture_output=True).returncode == 0


def must(*command: str) -> None:
    if subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(command)}")


def install_system(*packages: str) -> None:
    if sys.platform == "win32" or not shutil.which("apt-get"):
        sys.exit(f"Install your system's {' and '.join(packages)}, then run this again.")
    say(f"Installing {' and '.join(packages)} with apt-get")
    as_root = [] if os.geteuid() == 0 or not shutil.which("sudo") else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    must(*apt, "update")
    must(*apt, "install", "--yes", "--no-install-recommends", *packages)


def make_environment(folder: Path) -> None:
    python = folder / INSIDE
    if python.exists() and works("-m", "pip", "--version", python=str(python)):
        return
    try:
        import ensurepip  # noqa: F401 (Debian ships it apart from Python)
    except ImportError:
        install_system("python3-venv")
    venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")


def install_wheels(folder: Path, *wanted: str) -> None:
    """Where a library's newest release would have to be compiled, pip takes an earlier one."""
    make_environment(folder)
    pip = [str(folder / INSIDE), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--only-binary", ":all:", *wanted], stdout=sys.stderr).returncode:
        sys.exit(NO_WHEEL.format(folder=folder))


def fingerprint(requirements: Path) -> str:
    return hashlib.sha256(requirements.read_bytes() + bytes(ROOT)).hexdigest()


def install_project(extras: str) -> None:
    wanted = fingerprint(ROOT / "pyproject.toml")
    done = VENV / f"installed{extras}"
    if done.exists() and done.read_text() == wanted:
        return
    say("Installing into .venv; only the first run needs this, and the network")
    install_wheels(VENV, "--editable", f"{ROOT}{extras}")
    if sys.platform == "linux" and not works("-c", "import cv2"):
        install_system("libgl1", "libglib2.0-0")
    if sys.platform == "win32" and not works("-c", "import ctypes; ctypes.CDLL('msvcp140_1.dll')"):
        sys.exit(NO_CPP_RUNTIME)
    done.write_text(wanted)


def install_bundle_tools() -> None:
    lock = ROOT / "scripts" / "bundle" / "locks" / "tools.txt"
    done = BUNDLE_TOOLS / "installed"
    if done.exists() and done.read_text() == fingerprint(lock):
        return
    say("Installing the tools that build the download into .bundle")
    install_wheels(BUNDLE_TOOLS, "--require-hashes", "--requirement", str(lock))
    done.write_text(fingerprint(lock))


def install_browser() -> None:
    if any(map(shutil.which, BROWSERS)):
        return
    if Path("/etc/debian_version").exists() and "ubuntu" not in Path("/etc/os-release").read_text():
        install_system("chromium")
    else:
        must(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def run(*arguments: str, python: str = PYTHON) -> None:
    if os.name == "nt":  # exec would hand the console back while the program still runs
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the program's to handle
        sys.exit(subprocess.call([python, *arguments]))
    os.execv(python, [python, *arguments])


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything is checked)
        sys.exit("The referee needs Python 3.11 or later.")
    arguments = sys.argv[1:] or ["--help"]
    if arguments[0] == "test":
        install_project("[dev]")
        install_browser()
        os.chdir(ROOT)
        run("-m", "pytest", "--numprocesses=2", "--dist=worksteal", *arguments[1:])
    elif arguments[0] == "benchmark":
        install_project("[dev]")
        install_browser()
        os.environ["PYTHONPATH"] = str(ROOT / "tests")
        run("-m", "benchmarks", *arguments[1:])
    elif arguments[0] == "bundle":
        if "--renew-locks" in arguments:
            install_project("[dev]")  # the locks keep to the versions that the tests run on
        install_bundle_tools()
        os.environ["PYTHONPATH"] = str(ROOT / "scripts")
        run("-P", "-m", "bundle", *arguments[1:], python=str(BUNDLE_TOOLS / INSIDE))
    else:
        trains = arguments[0] == "train" or any(word.endswith(".pt") for word in arguments)
        install_project("[train]" if trains else "")
        run("-m", "referee", *arguments)


if __name__ == "__main__":
    main()
