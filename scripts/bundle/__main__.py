"""`python3 run.py bundle`."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from bundle.building import build
from bundle.renewing import renew
from bundle.systems import SYSTEMS, BuildError, this_system

BAD_INPUT = 2


def main() -> None:
    parser = ArgumentParser("run.py bundle", description="Builds the club's download.")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("folder", nargs="?", type=Path, help="new, empty or an earlier bundle")
    job.add_argument("--renew-locks", action="store_true", help="write the lock files anew")
    parser.add_argument("--system", choices=SYSTEMS, help="the default is this one")
    parser.add_argument("--quick", action="store_true", help="compress the installer only lightly")
    given = parser.parse_args()
    try:
        if given.renew_locks:
            renew()
        else:
            system = SYSTEMS[given.system] if given.system else this_system()
            build(system, given.folder.resolve(), given.quick)
    except (BuildError, OSError) as error:
        print(f"The build stopped: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)


if __name__ == "__main__":
    main()
