"""Accuracy, processor time and memory of `referee analyse`, beside decoding alone. For Linux.

Usage: python scripts/measure_videos.py VIDEO...
Each video has its .calls and its true .json beside it.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

DECODE = """
import sys
from referee_vision.video.sources import frames_of
print(max(frame.at for frame in frames_of(sys.argv[1])))
"""


class Ran(NamedTuple):
    output: Any
    seconds: float
    megabytes: int


def timed(*arguments: str | Path) -> Ran:
    if sys.platform == "win32":
        sys.exit("Windows does not say what a finished process used.")
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        usage = os.wait4(process.pid, 0)[2]
    return Ran(json.loads(output), usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)


def plays(verdict: Any) -> set[tuple[object, ...]]:
    return {
        (number, trick, place, play["seat"], play["card"])
        for number, deal in enumerate(verdict["deals"])
        for trick, cards in enumerate(deal["tricks"])
        for place, play in enumerate(cards["plays"])
    }


def findings(verdict: Any) -> set[tuple[object, ...]]:
    return {
        (number, finding["kind"], finding["seat"], finding["trick"])
        for number, deal in enumerate(verdict["deals"])
        for finding in deal["findings"]
    }


def row(video: Path) -> list[object]:
    true = json.loads(video.with_suffix(".json").read_text("utf-8"))
    decoded = timed("-c", DECODE, video)
    ran = timed("-m", "referee", "analyse", video, "--calls", video.with_suffix(".calls"), "--json")
    seen = ran.output
    awards = sum(
        a["award"] == b["award"] for a, b in zip(true["deals"], seen["deals"], strict=False)
    )
    return [
        video.stem,
        f"{len(plays(true) & plays(seen))}/{len(plays(true))}",
        f"{len(findings(true) & findings(seen))}/{len(findings(true))}",
        len(findings(seen) - findings(true)),
        f"{awards}/{len(true['deals'])}",
        sum(len(deal["questions"]) for deal in seen["deals"]),
        f"{decoded.output:.0f} s",
        f"{decoded.seconds:.1f} s, {decoded.megabytes} MB",
        f"{ran.seconds:.1f} s, {ran.megabytes} MB",
    ]


if __name__ == "__main__":
    print("| video | plays | findings | false findings | awards | questions ", end="")
    print("| length | decoding alone | `analyse` |\n" + "|---" * 9 + "|")
    for name in sys.argv[1:]:
        print("|", " | ".join(map(str, row(Path(name)))), "|", flush=True)
