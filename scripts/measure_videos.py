"""Accuracy, processor time and memory of `referee analyse`, beside decoding alone. For Linux.

Usage: .venv/bin/python scripts/measure_videos.py CASE...
A case is a video with its .calls and its true .json beside it, or a .zip of those as the page
"How the camera did" saves one.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

DECODE = """
import sys
from referee_vision.video.sources import frames_of
print(max(frame.at for frame in frames_of(sys.argv[1])))
"""
HEADINGS = (
    *("video", "perfect deals", "phantom deals", "plays", "findings", "false findings"),
    *("awards", "questions", "length", "decoding alone", "`analyse`"),
)
Deal = dict[str, Any]
Pair = tuple[Deal | None, Deal | None]  # as it was played, and as it was seen


@dataclass
class Accuracy:
    """Counts of what was true, and of how much of it was found."""

    deals: int = 0
    perfect: int = 0  # in every card, seat and place, and in trumps, findings and award
    phantom: int = 0  # deals that nobody played
    plays: int = 0
    plays_found: int = 0
    findings: int = 0
    findings_found: int = 0
    false_findings: int = 0
    awards_right: int = 0
    questions: int = 0


class Cost(NamedTuple):
    """The processor time and peak memory of one process."""

    seconds: float
    megabytes: int


class Row(NamedTuple):
    """One line of the table."""

    name: str
    accuracy: Accuracy
    length: float  # seconds of video
    decoding: Cost
    analysing: Cost

    def __str__(self) -> str:
        found = self.accuracy
        cells = [
            self.name,
            f"{found.perfect}/{found.deals}",
            found.phantom,
            f"{found.plays_found}/{found.plays}",
            f"{found.findings_found}/{found.findings}",
            found.false_findings,
            f"{found.awards_right}/{found.deals}",
            found.questions,
            f"{self.length:.0f} s",
            *(
                f"{cost.seconds:.1f} s, {cost.megabytes} MB"
                for cost in (self.decoding, self.analysing)
            ),
        ]
        return f"| {' | '.join(map(str, cells))} |"


def plays(deal: Deal | None) -> set[tuple[object, ...]]:
    return {
        (trick, place, play["seat"], play["card"])
        for trick, cards in enumerate(deal["tricks"] if deal else ())
        for place, play in enumerate(cards["plays"])
    }


def findings(deal: Deal | None) -> set[tuple[object, ...]]:
    return {(one["kind"], one["seat"], one["trick"]) for one in (deal["findings"] if deal else ())}


def paired(true: Sequence[Deal], seen: Sequence[Deal]) -> tuple[Pair, ...]:
    """In order, with the most plays in common, so that one phantom does not spoil the rest."""

    @cache
    def best(played: int, watched: int) -> tuple[int, tuple[Pair, ...]]:
        """Of the deals from these two onwards."""
        if played == len(true) or watched == len(seen):
            missed = [(deal, None) for deal in true[played:]]
            return 0, (*missed, *((None, deal) for deal in seen[watched:]))
        one, other = true[played], seen[watched]
        ways: list[tuple[int, Pair, tuple[int, tuple[Pair, ...]]]] = [
            (1 + len(plays(one) & plays(other)), (one, other), best(played + 1, watched + 1)),
            (0, (None, other), best(played, watched + 1)),
            (0, (one, None), best(played + 1, watched)),
        ]
        scored = ((gain + later, (pair, *rest)) for gain, pair, (later, rest) in ways)
        return max(scored, key=lambda way: way[0])

    return best(0, 0)[1]


def accuracy_of(true: Sequence[Deal], seen: Sequence[Deal]) -> Accuracy:
    found = Accuracy(deals=len(true), questions=sum(len(deal["questions"]) for deal in seen))
    for played, watched in paired(true, seen):
        if played is None:
            found.phantom += 1
        found.plays += len(plays(played))
        found.plays_found += len(plays(played) & plays(watched))
        found.findings += len(findings(played))
        found.findings_found += len(findings(played) & findings(watched))
        found.false_findings += len(findings(watched) - findings(played))
        if played and watched and played["award"] == watched["award"]:
            found.awards_right += 1
            same_play = plays(played) == plays(watched) and played["trump"] == watched["trump"]
            if same_play and findings(played) == findings(watched):
                found.perfect += 1
    return found


def timed(*arguments: str | Path) -> tuple[Any, Cost]:
    """What a Python process prints, as JSON, and what it cost."""
    if sys.platform == "win32":
        sys.exit("Windows does not say what a finished process used.")
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("That case could not be measured, for the reason given above.")
    return json.loads(output), Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)


def measured(video: Path) -> Row:
    true, calls = json.loads(video.with_suffix(".json").read_bytes()), video.with_suffix(".calls")
    seen, analysing = timed("-m", "referee", "analyse", video, "--calls", calls, "--json")
    length, decoding = timed("-c", DECODE, video)
    return Row(video.stem, accuracy_of(true["deals"], seen["deals"]), length, decoding, analysing)


def rows_of(case: Path) -> Iterator[Row]:
    if case.suffix.lower() != ".zip":
        yield measured(case)
        return
    with TemporaryDirectory() as folder, ZipFile(case) as saved:
        saved.extractall(folder)
        if not (videos := sorted(Path(folder).glob("*.mp4"))):
            sys.exit(f"{case} holds no .mp4 video.")
        yield from (measured(video)._replace(name=case.stem) for video in videos)


def total_of(rows: Sequence[Row]) -> Row:
    """Time is added up, and memory is the most that any one took."""

    def cost(each: Sequence[Cost]) -> Cost:
        return Cost(sum(one.seconds for one in each), max(one.megabytes for one in each))

    counts = zip(*(astuple(row.accuracy) for row in rows), strict=True)
    return Row(
        "total",
        Accuracy(*map(sum, counts)),
        sum(row.length for row in rows),
        cost([row.decoding for row in rows]),
        cost([row.analysing for row in rows]),
    )


def main(cases: Sequence[str]) -> None:
    if not cases or cases[0].startswith("-"):
        sys.exit(__doc__)
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    rows = []
    for case in cases:
        try:
            for row in rows_of(Path(case)):
                rows.append(row)
                print(row, flush=True)
        except (OSError, BadZipFile, json.JSONDecodeError) as error:
            sys.exit(f"{case} is not a case that can be read: {error}")
    print(total_of(rows))


if __name__ == "__main__":
    main(sys.argv[1:])
