"""What can be told of the download without building it. scripts/check_bundle.py builds it."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "scripts"))

from bundle import folders, locks  # noqa: E402
from bundle.systems import FILES, PYTHON_VERSION, SYSTEMS, BuildError  # noqa: E402


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_each_lock_has_all_that_the_project_depends_on(system):
    assert locks.not_locked(locks.dependencies(system), system) == [], f"run `{locks.RENEW}`"
    assert any(f"/python-{PYTHON_VERSION}." in path for path, _ in locks.python_parts(system))
    # The full OpenCV needs libGL on Linux, and the headless one cannot open webcams on Windows.
    assert ("opencv-python" in locks.wheel_versions(system)) == system.is_windows


def test_a_new_library_or_bound_is_found_to_be_missing_from_the_lock():
    lacking = ["left-pad", "Flask>=99", "left-pad; sys_platform == 'linux'"]
    met = ["Flask>=3", "pi_heif", "left-pad; sys_platform == 'win32'"]
    assert locks.not_locked([*lacking, *met], SYSTEMS["linux"]) == lacking


def test_the_locks_give_exact_versions_and_hashes_and_no_address():
    pinned = r"[\w.-]+==\S+( ; [^:/]+)?( +--hash=sha256:\w{64})+|[\w-]+/[\w.+-]+ \w{64}"
    paths = list(locks.LOCKS.iterdir())
    assert len(paths) == 2 * len(SYSTEMS) + 1
    for path in paths:
        _heading, *lines = path.read_text("utf-8").replace("\\\n", "").splitlines()
        assert lines
        assert [line for line in lines if not re.fullmatch(pinned, line)] == []


def test_an_earlier_bundle_is_replaced(tmp_path):
    folders.begin(folder := tmp_path / "new" / "bundle")
    (folder / "python").mkdir()
    (folder / "python" / "old.py").touch()
    (folder / "Referee").symlink_to("python")
    folders.begin(folder)
    assert [path.name for path in folder.iterdir()] == [folders.MARK]


@pytest.mark.parametrize("names", [["python"], [".git"], [folders.MARK, "python", "matches.db"]])
def test_a_folder_that_holds_anything_else_is_refused_and_left(tmp_path, names):
    for name in names:
        (tmp_path / name).touch()
    with pytest.raises(BuildError, match=f"holds {names[-1]}, which is not from an earlier bundle"):
        folders.begin(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == set(names)
    with pytest.raises(BuildError, match="is a file"):
        folders.begin(tmp_path / names[0])


@pytest.mark.skipif(os.name == "nt", reason="it is a shell script")
def test_the_launcher_finds_its_python_through_a_link_with_nothing_on_the_path(tmp_path):
    folder = tmp_path / "ক্লাবের referee"
    python = folder / "python" / SYSTEMS["linux"].python
    python.parent.mkdir(parents=True)
    python.write_text('#!/bin/sh\nprintf "%s|" "$@" "$PYTHONHOME$PYTHONPATH"')
    (folder / "Referee").write_bytes((FILES / "Referee.sh").read_bytes())
    for program in (python, folder / "Referee"):
        program.chmod(0o755)
    (tmp_path / "link").symlink_to(f"{folder.name}/Referee")

    def given_to_python(*command, cwd=tmp_path):
        settings = {"PATH": "", "PYTHONHOME": "/theirs", "PYTHONPATH": "/theirs"}
        return subprocess.check_output(command, cwd=cwd, env=settings, encoding="utf-8")

    assert given_to_python("./link") == "-I|-m|referee|launch||"
    assert given_to_python("/bin/sh", "Referee", cwd=folder) == "-I|-m|referee|launch||"
    assert given_to_python(folder / "Referee", "check", "a b") == "-I|-m|referee|check|a b||"


# run.py's own installing, with this test's folder in place of a registry.
INSTALL = """
import pathlib, sys, run
run.install_wheels(pathlib.Path(sys.prefix), "--no-index", "--find-links", sys.argv[1],
                   "--target", sys.argv[1] + "/installed", sys.argv[2])
"""


@pytest.mark.long(reason="pip starts four times")
def test_run_py_takes_an_earlier_wheel_or_names_a_python_and_never_compiles(tmp_path):
    with zipfile.ZipFile(tmp_path / "cards-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(
            "cards-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: cards\nVersion: 1"
        )
        wheel.writestr("cards-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("cards-1.dist-info/RECORD", "")
    with zipfile.ZipFile(tmp_path / "cards-2.zip", "w") as source:
        source.writestr("cards-2/setup.py", "raise SystemExit('compiling')")

    def install(wanted):
        command = [sys.executable, "-c", INSTALL, tmp_path, wanted]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert install("cards").returncode == 0
    assert (tmp_path / "installed" / "cards-1.dist-info").is_dir()
    refused = install("cards>=2")
    assert refused.returncode == 1
    assert "No matching distribution found for cards>=2" in refused.stderr
    assert "Python 3.11" in refused.stderr
