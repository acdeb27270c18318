"""Precision and recall of `referee read` on a folder of labelled photographs.

Usage: python scripts/measure_photos.py FOLDER [options for referee read]
FOLDER holds labels.jsonl, with a line for each photograph: {"file": "a.jpg", "cards": ["JH"]}.
"""

import json
import subprocess
import sys
from pathlib import Path


def measure(folder: Path, options: list[str]) -> tuple[float, float]:
    labels = [
        json.loads(line) for line in (folder / "labels.jsonl").read_text("utf-8").splitlines()
    ]
    files = [str(folder / label["file"]) for label in labels]
    command = [sys.executable, "-m", "referee", "read", "--json", *options, *files]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    right = named = there = 0
    for label, reading in zip(labels, map(json.loads, lines), strict=True):
        true, read = set(label["cards"]), {one["card"] for one in reading["cards"]}
        right += len(true & read)
        named += len(read)
        there += len(true)
        if true != read:
            print(f"{label['file']}: missed {true - read or ''} wrong {read - true or ''}", end=" ")
            print(f"guessed {[tuple(guess.values()) for guess in reading['guesses']]}")
    precision, recall = right / max(named, 1), right / there
    print(f"{len(labels)} photographs, {there} cards; {named} named, {right} rightly")
    print(f"precision {precision:.4f}, recall {recall:.4f}")
    return precision, recall


if __name__ == "__main__":
    measure(Path(sys.argv[1]), sys.argv[2:])
