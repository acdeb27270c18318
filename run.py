"""Sets the project up in .venv, then runs it. It needs only Python.

python3 run.py demo         any referee command
python3 run.py test         the tests; further arguments go to pytest
python3 run.py benchmark    the benchmarks, or with a name just that one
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
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def works(*arguments: str) -> bool:
    return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0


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


def make_environment() -> None:
    if Path(PYTHON).exists() and works("-m", "pip", "--version"):
        return
    try:
        import ensurepip  # noqa: F401 (Debian ships it apart from Python)
    except ImportError:
        install_system("python3-venv")
    venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")


def install_project(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    done = VENV / f"installed{extras}"
    if done.exists() and done.read_text() == wanted:
        return
    make_environment()
    say("Installing into .venv; only the first run needs this, and the network")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    must(*pip, "--editable", f"{ROOT}{extras}")
    if sys.platform == "linux" and not works("-c", "import cv2"):
        install_system("libgl1", "libglib2.0-0")
    done.write_text(wanted)


def install_browser() -> None:
    if any(map(shutil.which, BROWSERS)):
        return
    if Path("/etc/debian_version").exists() and "ubuntu" not in Path("/etc/os-release").read_text():
        install_system("chromium")
    else:
        must(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")


def run(*arguments: str) -> None:
    if os.name == "nt":  # exec would hand the console back while the program still runs
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the program's to handle
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [PYTHON, *arguments])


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
    else:
        trains = arguments[0] == "train" or any(word.endswith(".pt") for word in arguments)
        install_project("[train]" if trains else "")
        run("-m", "referee", *arguments)


if __name__ == "__main__":
    main()
