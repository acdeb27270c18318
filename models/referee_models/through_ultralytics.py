"""Runs models through ultralytics: a finder's .pt weights, and the benchmark's baseline."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch

from referee.errors import RefereeError
from referee_models.layout import Floats, Picture
from referee_models.offline import keep_ultralytics_offline


def load_finder(path: Path) -> Callable[[Floats], Floats]:
    keep_ultralytics_offline()
    from ultralytics import YOLO
    from ultralytics.utils.torch_utils import select_device

    device = select_device("", verbose=False)
    try:
        model = YOLO(path).model.float().fuse(verbose=False).to(device).eval()
    except Exception as error:  # unpickling can raise anything
        raise RefereeError(f"{path} is not a model that ultralytics can load") from error

    @torch.inference_mode()
    def run(batch: Floats) -> Floats:
        return np.asarray(model(torch.from_numpy(batch).to(device))[0].cpu().numpy())

    return run


def load_stock() -> Callable[[Picture], object]:
    """The benchmark's baseline. Untrained weights cost the same, and need no download."""
    keep_ultralytics_offline()
    from ultralytics import YOLO

    detect = partial(YOLO("yolo11n.yaml").predict, imgsz=1280, device="cpu", verbose=False)
    detect(np.zeros((720, 1280, 3), np.uint8))  # the first call sets it up
    return detect
