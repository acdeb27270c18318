"""A system's Python with the locked wheels in it, kept from one build to the next."""

import hashlib
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import rattler  # type: ignore[import-not-found]
from rattler import package_streaming

from bundle import locks
from bundle.systems import CACHE, BuildError, System, this_system
from bundle.tools import run, say, uv_pip

_PATIENCE = 180  # seconds
# It is part of Windows 10, which ignores any copy beside a program.
_PART_OF_WINDOWS = "win-64/ucrt-"
_UNUSED_IN_PYTHON = (
    *("include", "libs", "man", "share", "ssl", "etc", "Tools", "Scripts", "Library", "sbin"),
    *("**/*.a", "**/*.pdb", "lib/pkgconfig", "lib/cmake", "lib/icu", "*-conda*", "compiler_compat"),
    *("lib/libasan*", "lib/libhwasan*", "lib/liblsan*", "lib/libtsan*", "lib/libubsan*"),
    *("DLLs/_tkinter*", "DLLs/_test*", "vcamp140.dll", "vccorlib140.dll", "**/__pycache__"),
)
_UNUSED_IN_LIBRARY = (
    *("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3", "venv", "config-*"),
    *("lib-dynload/_tkinter*", "lib-dynload/_curses*", "lib-dynload/readline*"),
)
_UNUSED_IN_WHEELS = (
    *("bin", ".lock", "**/tests", "onnxruntime/transformers", "cv2/data/*.xml"),
    "cv2/opencv_videoio_ffmpeg*",  # av reads the files, and OpenCV only the webcams
    "numba/np/ufunc/tbbpool*",  # for threads that the solver does not use
)


def runtime(system: System) -> Path:
    """It has the folders `python` and `licences`."""
    sources = (locks.python_lock(system), locks.wheels_lock(system), Path(__file__))
    edition = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    kept = CACHE / "runtimes" / system.name / edition
    if not kept.exists():
        say(f"Fetching Python and the libraries for {system.name}")
        shutil.rmtree(kept.parent, ignore_errors=True)
        partial = kept.with_suffix(".partial")
        _add_python(system, partial)
        packages = partial / "python" / system.packages
        wheels = ("--require-hashes", "--no-deps", "--requirements", locks.wheels_lock(system))
        uv_pip("install", *wheels, "--target", packages, "--link-mode", "copy", system=system)
        _remove(packages, _UNUSED_IN_WHEELS)
        _copy_licences(packages, partial / "licences")
        precompile(partial / "python" / system.library)
        partial.rename(kept)
    return kept


def precompile(folder: Path) -> None:
    """A read-only folder could not keep what Python compiles, so each start would be slow."""
    system = this_system()
    python = _unpacked(system) / system.python  # the builder's own may be of another version
    options = ("-q", "-j0", "--invalidation-mode", "checked-hash")  # copying changes files' times
    run(python, "-I", "-m", "compileall", *options, "-s", folder, folder)


def conda_package(path: str, sha256: str) -> Path:
    """Gives the folder that it is unpacked in."""
    kept = CACHE / "conda" / sha256[:16]
    if kept.exists():
        return kept
    with urlopen(rattler.Channel("conda-forge").base_url + path, timeout=_PATIENCE) as answer:
        content = answer.read()
    if hashlib.sha256(content).hexdigest() != sha256:
        raise BuildError(f"{path} from conda-forge does not have the hash that the lock gives")
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as scratch:
        archive, unpacked = Path(scratch, Path(path).name), Path(scratch, "unpacked")
        archive.write_bytes(content)
        package_streaming.extract(archive, unpacked)
        unpacked.rename(kept)
    return kept


def _unpacked(system: System) -> Path:
    """Python alone. No path is written into its files, which would break macOS's signatures."""
    edition = hashlib.sha256(locks.python_lock(system).read_bytes()).hexdigest()[:12]
    kept = CACHE / "pythons" / edition
    if not kept.exists():
        partial = kept.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        for path, sha256 in locks.python_parts(system):
            if path.startswith(_PART_OF_WINDOWS):
                continue
            package = conda_package(path, sha256)
            without_info = shutil.ignore_patterns("info")
            shutil.copytree(package, partial, True, without_info, dirs_exist_ok=True)
        partial.rename(kept)
    return kept


def _add_python(system: System, folder: Path) -> None:
    python = folder / "python"
    shutil.copytree(_unpacked(system), python, symlinks=True)
    for library in python.glob("Library/bin/*.dll"):  # Windows looks beside the program
        library.replace(python / library.name)
    for program in python.glob("bin/*"):
        if program != python / system.python:
            program.unlink()
    _remove(python, _UNUSED_IN_PYTHON)
    _remove(python / system.library, _UNUSED_IN_LIBRARY)
    for path, sha256 in locks.python_parts(system):
        licences = conda_package(path, sha256) / "info" / "licenses"
        if licences.exists():
            shutil.copytree(licences, folder / "licences" / Path(path).name.rsplit("-", 1)[0])


def _copy_licences(packages: Path, licences: Path) -> None:
    """Each wheel's own statement of its licence, and the texts that it carries."""
    for about in packages.glob("*.dist-info"):
        target = licences / about.name.removesuffix(".dist-info")
        target.mkdir(parents=True)
        shutil.copyfile(about / "METADATA", target / "METADATA.txt")
        for line in (about / "RECORD").read_text("utf-8").splitlines():
            path = packages / line.split(",")[0]
            if _is_licence(path):
                name = "-".join(path.relative_to(packages).parts[1:][-3:])
                shutil.copyfile(path, target / name)


def _is_licence(path: Path) -> bool:
    words = ("licen", "copying", "notice")
    named = path.parent.name == "licenses" or any(word in path.name.lower() for word in words)
    return named and path.suffix != ".py" and path.is_file()


def _remove(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
