import os
import subprocess
import sys
from math import ceil
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

# The tests run side by side, so a library's own threads would only spin while they wait for a core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the measuring material in ../shared")
    return SHARED


@pytest.fixture
def tries(request):
    """How many of a property test's cases to try: all with --long, and otherwise a third."""
    return lambda count: count if request.config.getoption("--long", False) else ceil(count / 3)


@pytest.fixture
def run(tmp_path):
    """The real command, in a scratch folder."""

    def run(*arguments):
        command = [sys.executable, "-m", "referee", *map(str, arguments)]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=600
        )

    return run


@pytest.fixture(scope="session")
def detector():
    from referee_models.networks import Networks
    from referee_vision.reading.detector import CardDetector

    return CardDetector(Networks())


@pytest.fixture(scope="session")
def short_video(tmp_path_factory):
    from referee import parse_record
    from referee_vision.simulator.film import film, save_video
    from support.helpers import SHORT_DEAL

    path = tmp_path_factory.mktemp("video") / "short.mp4"
    save_video(film(parse_record(SHORT_DEAL), seed=3), path)
    return path


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """So that no test touches the user's own matches and packs."""
    monkeypatch.setenv("REFEREE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked long")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("long") and not config.getoption("--long", False):
            item.add_marker(pytest.mark.skip(reason="it takes long, so it runs only with --long"))
