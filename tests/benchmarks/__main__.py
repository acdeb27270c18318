"""Runs the benchmarks. docs/accuracy.md and docs/speed.md have their figures.

python3 run.py benchmark                  every one, at a size that takes a minute or two each
python3 run.py benchmark --full           every one, at the size of the published figures
python3 run.py benchmark NAME [ARGUMENT]  one; its own file says which arguments it takes
"""

import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SHARED = ROOT.parent / "shared"
FILMS = user_cache_path("referee", appauthor=False) / "films"  # each deal is filmed only once


class Benchmark(NamedTuple):
    name: str
    quick: Sequence[object] = ()
    full: Sequence[object] = ()
    script: str = ""  # if it is not a module of this package
    needs_shared: bool = False
    needs_art: bool = False  # the train extra, and the packages that the model card names


STAGED = sorted([*SHARED.glob("videos/*.mp4"), *SHARED.glob("evenings/*.mp4")])
PHOTOS = [SHARED / "photos"]
BENCHMARKS = (
    Benchmark("judging"),
    Benchmark("tapping", [20], [100]),
    Benchmark("random_deals", [2000], [100_000]),
    Benchmark("solving", [50], [200]),
    Benchmark("advice_time", [10], [60]),
    Benchmark("adviser_strength", [40], [1000]),
    Benchmark("bidding", [40], [1000]),
    Benchmark("photos", PHOTOS, PHOTOS, "measure_photos.py", needs_shared=True),
    Benchmark("videos", STAGED[:2], STAGED, "measure_videos.py", needs_shared=True),
    Benchmark("evidence_deals", [120_000, 100], [120_000, 10_000]),
    Benchmark("simulated_deals", [FILMS, 6000, 4], [FILMS, 6000, 200], needs_art=True),
    Benchmark("loose_deals", [FILMS, 4000, 2], [FILMS, 4000, 100], needs_art=True),
    Benchmark("handheld", [FILMS, 4000, 2], [FILMS, 4000, 100], needs_art=True),
    Benchmark("unseen_packs", ["confidence"], ["confidence"], needs_art=True),
    Benchmark("unseen_packs", ["teaching"], ["teaching"], needs_art=True),
    Benchmark("live_table", [1], [3]),
    Benchmark("many_tables", [1, 2], [1, 4, 5]),
    Benchmark("whole_evening", [0.1], [4]),
    Benchmark("kills", [5], [50]),
    Benchmark("kills_while_tapping", [100], [1000]),
    Benchmark("bit_flips", [100], [300]),
    Benchmark("full_hall", [15], [60]),
    Benchmark("ten_years", [1000], [20_000]),
    Benchmark("ladder", [1000], [20_000]),
    Benchmark("ratings", [20], [200]),
    Benchmark("random_tournaments", [300], [10_000]),
)
# These tune the product, so they run only when named.
BY_NAME = {one.name: one for one in (Benchmark("fit_costs"), *reversed(BENCHMARKS))}


def what_it_lacks(benchmark):
    if benchmark.needs_shared and not SHARED.is_dir():
        return "the measuring material in ../shared"
    if benchmark.needs_art and not find_spec("resvg_py"):
        return "the train extra and the packages that the model card names"
    return None


def run(benchmark, arguments):
    """Returns whether it went well. Each has a process of its own, as some measure memory."""
    program = ["-m", f"benchmarks.{benchmark.name}"]
    if benchmark.script:
        program = [ROOT / "scripts" / benchmark.script]
    return subprocess.call([sys.executable, *program, *map(str, arguments)]) == 0


def run_all(full):
    failed = []
    for benchmark in BENCHMARKS:
        print(f"\n## {benchmark.name}\n", flush=True)
        if lacking := what_it_lacks(benchmark):
            print(f"Skipped: it needs {lacking}.", flush=True)
        elif not run(benchmark, benchmark.full if full else benchmark.quick):
            failed.append(benchmark.name)
    return f"These failed: {', '.join(failed)}" if failed else 0


def main(arguments):
    if arguments in ([], ["--full"]):
        return run_all(full=bool(arguments))
    name, *own = arguments
    if name not in BY_NAME:
        return f"{__doc__}\nThe names are {', '.join(sorted(BY_NAME))}."
    benchmark = BY_NAME[name]
    if not own and (lacking := what_it_lacks(benchmark)):
        return f"{name} needs {lacking}."
    return 0 if run(benchmark, own or benchmark.full) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
