"""The steps of a build, in order."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bundle import folders, linux, locks, macos, windows
from bundle.program import build_referee, copy_program
from bundle.runtime import runtime
from bundle.systems import BuildError, System, this_system
from bundle.tools import say


def build(system: System, folder: Path, quick: bool) -> None:
    _refuse_early(system, folder)
    libraries = runtime(system)
    with TemporaryDirectory() as scratch:
        referee = build_referee(Path(scratch))
        folders.begin(folder)  # an earlier bundle stays until all the parts are at hand
        inside = folder / macos.RESOURCES if system.family == "darwin" else folder
        copy_program(system, libraries, referee, inside)
    if system.is_windows:
        windows.add_launchers(folder)
        say("Compressing the installer, which takes some minutes")
        installer = windows.make_installer(folder, quick)
        print(f"The installer is {installer} ({installer.stat().st_size / 1e6:.0f} MB).")
    elif system.family == "darwin":
        macos.add_launchers(system, folder)
        print(f"The app is {folder / 'Referee.app'}. This build has never been run on a Mac.")
    else:
        linux.add_launchers(folder)
        print(f"Start it with {folder / 'Referee'}")


def _refuse_early(system: System, folder: Path) -> None:
    folders.refuse_if_in_use(folder)
    if missing := locks.not_locked(locks.dependencies(system), system):
        raise BuildError(f"the lock lacks {', '.join(missing)}; run `{locks.RENEW}`")
    if system.is_windows:
        windows.find_makensis()
    elif this_system().is_windows:
        raise BuildError(f"Windows cannot keep the links and permissions that {system.name} needs")
