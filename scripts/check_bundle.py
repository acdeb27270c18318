"""Builds the Linux download, and holds a club's evening with it.

It is first moved, and made read-only. It then has an empty PATH and no network.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle_checks import isolation
from bundle_checks.evening import Evening
from bundle_checks.laptop import USER, Laptop
from bundle_checks.steps import CheckError, build, expect, need, step

_MOVED = "ক্লাবের referee"
_IN_ANY_LINUX = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|stdc\+\+|nss_.*))\.so.*")
_SPOILER = "raise SystemExit('the bundle ran code from outside itself')"


class LinuxLaptop(Laptop):
    """Its user has Python settings of their own, and starts the referee through a link."""

    def __init__(self, scratch: Path) -> None:
        super().__init__(scratch)
        self.program = scratch / _MOVED
        self.home = scratch / USER
        self.data = self.home / ".local/share/referee"
        users_own = self.home / ".local/lib/python3.11/site-packages"
        users_own.mkdir(parents=True)
        for folder in (users_own, self.home):
            (folder / "click.py").write_text(_SPOILER)
        (self.home / "referee").symlink_to(f"../{_MOVED}/Referee")
        self.environment = {
            "PATH": "",
            "HOME": str(self.home),
            "BROWSER": str(self.browser_program),
            "PYTHONPATH": str(users_own),
            "PYTHONHOME": str(self.home),
        }

    def command(self) -> list[str]:
        return [str(self.home / "referee")]

    def python(self) -> list[str]:
        return [str(self.program / "python/bin/python3.11"), "-I"]

    def icon(self) -> list[str]:
        return [str(self.program / "Referee")]

    def spelt(self, path: Path) -> str:
        return str(path)

    def borrowed_libraries(self) -> set[str]:
        """What its processes have loaded from outside the folder."""
        maps = (Path(f"/proc/{pid}/maps").read_text() for pid in self.servers() + self.workers())
        paths = map(Path, re.findall(r" (/.*/[^/\n]+\.so[.\d]*)$", "".join(maps), re.M))
        return {path.name for path in paths if not path.is_relative_to(self.program)}


def check(laptop: LinuxLaptop) -> None:
    subprocess.run(["mount", "--bind", "-o", "ro", laptop.program, laptop.program], check=True)
    evening = Evening(laptop)
    evening.load_the_libraries()
    evening.referee_a_video()
    evening.open_the_pages()
    evening.start_a_match()
    with step("It takes only the C and C++ libraries from the system"):
        borrowed = laptop.borrowed_libraries()
        expect(borrowed and all(map(_IN_ANY_LINUX.fullmatch, borrowed)), f"it loaded {borrowed}")
    evening.kill_and_restart()
    evening.watch_a_clip()
    evening.review_a_deal()
    evening.back_up_and_restore()
    evening.stop()


def main() -> int:
    if sys.argv[1:2] == [isolation.INSIDE]:
        check(LinuxLaptop(Path(sys.argv[2])))
        return 0
    need(isolation.PROGRAMS)
    with TemporaryDirectory() as scratch:
        build(built := Path(scratch, "built"))
        built.rename(Path(scratch, _MOVED))
        return isolation.run_isolated(scratch)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CheckError as error:
        sys.exit(f"NO: {error}")
