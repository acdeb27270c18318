"""Installs the last commit away from the checkout, from a wheel and from a git URL.

Each install must be free of torch, its demo must see a card played, and it must have the manual.
"""

import json
import os
import re
import subprocess
import sys
import time
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
NAME = "card-table-referee"
PATIENCE = 600  # seconds


def check(requirement: str, folder: Path) -> None:
    tools = folder / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", "--quiet", "--disable-pip-version-check", "--no-compile", requirement]
    subprocess.run([tools / "pip", *install], check=True)
    if any(folder.glob("**/site-packages/torch")):
        sys.exit("the default install brought torch")
    command: list[str | Path] = [tools / "referee", "demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = re.search(r"http://[^/]+", demo.stdout.readline() if demo.stdout else "")
            if address is None:
                sys.exit("the demo did not start")
            print(f"{requirement}: the demo saw {first_play(address[0])}")
            build_opener(ProxyHandler({})).open(f"{address[0]}/help/installing").close()
        finally:
            demo.terminate()
    subprocess.run([tools / "pip", "uninstall", "--quiet", "--yes", NAME], check=True)


def first_play(address: str) -> object:
    for _ in range(PATIENCE):
        with build_opener(ProxyHandler({})).open(f"{address}/api/matches/1") as answer:
            deals = json.load(answer)["deals"]
        if deals and deals[0]["tricks"]:
            return deals[0]["tricks"][-1]["plays"][0]
        time.sleep(1)
    sys.exit("the demo saw no card")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        scratch = Path(name)
        build = [sys.executable, "-m", "build", "--outdir", name, str(ROOT)]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        venv.create(folder := scratch / "venv", with_pip=True)  # the dependencies are shared
        check(str(next(scratch.glob("*.whl"))), folder)
        check(f"git+{ROOT.as_uri()}", folder)
