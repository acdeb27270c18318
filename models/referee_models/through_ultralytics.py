"""Runs a finder's .pt weights through ultralytics, on a GPU where there is one."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from referee.errors import RefereeError
from referee_models.layout import Floats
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
