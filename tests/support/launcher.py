"""The launcher, with a browser that only notes what it is asked to open."""

import os
import shlex
import subprocess
import sys

from support.helpers import eventually
from support.servers import kill

NOTE_IT = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))"


class Launcher:
    """Each double click is a process. All of them use the data folder that the tests set."""

    def __init__(self, folder):
        self.processes = []
        self._opened = folder / "opened"
        self._opened.touch()

    def double_click(self, *options):
        """Returns the address that the browser was given."""
        before = len(self._links())
        browser = shlex.join([sys.executable, "-S", "-c", NOTE_IT, str(self._opened)]) + " %s"
        command = ["-m", "referee", "launch", "--host", "127.0.0.1", *(options or ("--port", "0"))]
        process = subprocess.Popen(
            [sys.executable, *command],
            env=os.environ | {"BROWSER": browser},
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self.processes.append(process)
        return eventually(lambda: self._links()[before:])[0]

    def close(self):
        for process in self.processes:
            kill(process)

    def _links(self):
        return self._opened.read_text().split()
