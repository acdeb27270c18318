"""Builds the Windows installer, installs it under Wine, and holds a club's evening with it."""

import shutil
import sys
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

from bundle_checks import isolation, windows_libraries, wine
from bundle_checks.evening import Evening
from bundle_checks.steps import CheckError, build, expect, expect_same, need, step, wait_for
from bundle_checks.wine import WineLaptop

_LARGEST = 300  # megabytes
_LONGEST_PATH = 259  # characters
_LONGEST_USER_NAME = 40  # characters to spare beyond this user's
_REFUSED = 2  # the exit status
_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\CardTableReferee"


def install(laptop: WineLaptop, installer: Path) -> None:
    megabytes = installer.stat().st_size / 1e6
    with step(f"The installer's {megabytes:.0f} MB are under {_LARGEST}"):
        expect(megabytes < _LARGEST, "it is too large")
    with step("It refuses a folder where it would replace another program's files"):
        others = laptop.drive / "Tools" / "python" / "theirs.txt"
        others.parent.mkdir(parents=True)
        others.touch()
        status = laptop.status("wine", str(installer), "/S", r"/D=C:\Tools")
        expect(status == _REFUSED and others.exists(), "it went on")
    with step("It installs silently, with a Start menu entry and an uninstaller"):
        laptop.must("wine", str(installer), "/S")
        expect(laptop.shortcut.exists(), "it is not in the Start menu")
        expect("Uninstall.exe" in laptop.must("wine", "reg", "query", _KEY), "it is not listed")
    with step("It needs no library that Windows lacks, and no path that is too long"):
        expect_same(windows_libraries.missing_libraries(laptop.program / "python"), {})
        longest = max(map(laptop.spelt, laptop.program.rglob("*")), key=len)
        expect(len(longest) + _LONGEST_USER_NAME <= _LONGEST_PATH, longest)
    laptop.lend_the_c_runtime()
    with step("Referee.cmd is the `referee` command"):
        script = laptop.spelt(laptop.program / "Referee.cmd")
        expect("0." in laptop.must("wine", "cmd", "/c", script, "--version"), "no version")
        expect_same(laptop.status("wine", "cmd", "/c", script, "check", "no.record"), _REFUSED)


def install_again(laptop: WineLaptop, installer: Path, evening: Evening) -> None:
    before = evening.browser.json("/api/matches/1")
    left_over = laptop.program / "python" / "from-the-earlier-one.txt"
    left_over.touch()
    backups = laptop.data / "matches.db.backups"
    with step("Installing again stops it, backs up, and replaces the whole program"):
        laptop.must("wine", str(installer), "/S")
        expect(not laptop.servers(), "it still runs")
        left = [*laptop.program.glob("python.*"), *laptop.program.rglob(left_over.name)]
        expect_same(left, [])
        laptop.lend_the_c_runtime()
        (backup,) = backups.glob("* before upgrade/matches.db")
        expect_same(laptop.referee("export", "1", "--db", backup), laptop.referee("export", "1"))
    with step("If no backup can be made, a silent install changes nothing"):
        left_over.touch()
        shutil.rmtree(backups)
        backups.touch()
        status = laptop.status("wine", str(installer), "/S")
        expect(status == _REFUSED and left_over.exists(), "it went on")
        backups.unlink()
    with step("The new one has the club's match"):
        evening.start()
        expect_same(evening.browser.json("/api/matches/1"), before)


def refuse_to_uninstall(laptop: WineLaptop) -> None:
    with step("While some other process uses the program, uninstalling removes nothing"):
        waiting = [*laptop.python(), "-c", "print(flush=True); input()"]
        with Popen(waiting, env=laptop.environment, stdin=PIPE, stdout=PIPE, stderr=PIPE) as other:
            expect(other.stdout and other.stdout.readline(), "that process did not start")
            files = set(laptop.program.rglob("*"))
            # With _?= it stays in one process, whose status is then known. That takes no quotes.
            in_place = f"_?={laptop.spelt(laptop.program)}".split(" ")
            uninstaller = laptop.spelt(laptop.program / "Uninstall.exe")
            expect_same(laptop.status("wine", uninstaller, "/S", *in_place), _REFUSED)
            expect(files <= set(laptop.program.rglob("*")), "some of its files have gone")


def uninstall(laptop: WineLaptop) -> None:
    with step("Uninstalling stops it, and leaves the club's data and the user's own files"):
        notes = laptop.program / "My notes.txt"
        notes.touch()
        evidence = {*laptop.data.glob("matches.db.video/*/*"), laptop.data / "matches.db"}
        laptop.must("wine", laptop.spelt(laptop.program / "Uninstall.exe"), "/S")
        wait_for("its entry to go", lambda: laptop.status("wine", "reg", "query", _KEY))
        expect_same(list(laptop.program.iterdir()), [notes])
        expect(not (laptop.servers() or laptop.shortcut.exists()), "it runs, or is in the menu")
        expect(all(path.exists() for path in evidence), "the club's data has gone")


def check(laptop: WineLaptop, installer: Path) -> None:
    with step("Wine starts"):
        laptop.set_up()
    install(laptop, installer)
    refuse_to_uninstall(laptop)
    evening = Evening(laptop)
    evening.load_the_libraries()
    evening.referee_a_video()
    evening.open_the_pages()
    evening.start_a_match()
    evening.kill_and_restart()
    evening.watch_a_clip()
    evening.review_a_deal()
    evening.back_up_and_restore()
    install_again(laptop, installer, evening)
    uninstall(laptop)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress the installer only lightly")
    parser.add_argument("--installer", type=Path, help="check one that this checkout has built")
    parser.add_argument(isolation.INSIDE, type=Path, help=SUPPRESS)
    given = parser.parse_args()
    if given.isolated:
        check(WineLaptop(given.isolated), given.installer)
        return 0
    need({"makensis": "nsis"} | isolation.PROGRAMS | wine.PROGRAMS | windows_libraries.PROGRAMS)
    with TemporaryDirectory() as scratch:
        installer = given.installer
        if installer is None:
            built = Path(scratch, "built")
            build(built, "--system", "windows", *(["--quick"] if given.quick else []))
            installer = next(built.glob("*-setup.exe"))
        return isolation.run_isolated(scratch, "--installer", installer.resolve())


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CheckError as error:
        sys.exit(f"NO: {error}")
