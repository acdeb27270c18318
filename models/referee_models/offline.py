"""Switches that keep the model libraries off the network. They are read on import."""

import os

from platformdirs import user_cache_path


def keep_ultralytics_offline() -> None:
    settings = user_cache_path("referee", appauthor=False) / "ultralytics"
    settings.mkdir(parents=True, exist_ok=True)
    os.environ.update(
        YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="0", YOLO_CONFIG_DIR=str(settings)
    )


def keep_onnxruntime_offline() -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
