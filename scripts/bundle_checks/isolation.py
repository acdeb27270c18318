"""Runs a check where it has no network, and sees and leaves no process but its own."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

PROGRAMS = {"unshare": "util-linux", "ip": "iproute2"}
INSIDE = "--isolated"


def run_isolated(*arguments: str | Path) -> int:
    """Runs this script again in namespaces of its own."""
    as_root = [] if sys.platform == "linux" and os.geteuid() == 0 else ["--map-root-user"]
    apart = ["--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
    # The shell stays as the first process, which reaps those whose parent has gone.
    shell = ["/bin/sh", "-c", 'ip link set lo up && "$@"; exit $?', "sh"]
    script = [sys.executable, sys.argv[0], INSIDE, *arguments]
    return subprocess.call(["unshare", *as_root, *apart, *shell, *script])


def processes(word: str) -> list[int]:
    """Those whose command line has that word in it."""
    found = []
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):  # it has just ended
            if word.encode() in command.read_bytes():
                found.append(int(command.parent.name))
    return found
