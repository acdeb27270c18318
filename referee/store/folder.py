"""Where a user's matches and packs are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("REFEREE_DATA") or user_data_path("referee", appauthor=False))
