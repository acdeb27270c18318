"""Start-up, pages and memory with 20,000 matches stored, beside 200. It needs 2 GB of disk.

Usage: python3 run.py benchmark ten_years [MATCHES]
"""

import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from referee.entries import Role
from support.servers import Server, usage
from support.stand_ins import store_matches

PAGES = [
    *("/", "/desk", "/hall", "/tables", "/club", "/players", "/library"),
    *("/library?player=Player+1{n}", "/library?event=none", "/library?until=2001-01-01"),
    *("/matches/3{n}", "/api/matches/4{n}", "/players/5{n}"),
]


def timed(deed):
    began = time.perf_counter()
    return deed(), 1000 * (time.perf_counter() - began)


def measure(count):
    with TemporaryDirectory() as folder:
        store_matches(Path(folder, "m.db"), count)
        Server(Path(folder)).stop()  # the first start makes a certificate
        server, started = timed(lambda: Server(Path(folder)))
        try:
            director, found = server.client(Role.DIRECTOR), {"start-up, ms": started}
            for page in PAGES:
                times = [timed(partial(director, page.format(n=n)))[1] for n in range(5)]
                found[page.format(n="N")] = median(times)
            found["starting a match"] = timed(lambda: director("/", game="thunee", table="1"))[1]
            return found | {"memory, MB": usage(server.process.pid)[0].megabytes}
        finally:
            server.stop()


if __name__ == "__main__":
    counts = 200, int(sys.argv[1]) if sys.argv[1:] else 20_000
    few, many = map(measure, counts)
    print(f"{'matches':30}{counts[0]:8}{counts[1]:8}")
    for what in few:
        print(f"{what:30}{few[what]:8.0f}{many[what]:8.0f}")
