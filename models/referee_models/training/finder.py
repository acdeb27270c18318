"""Trains the finder, a YOLO pose model, and exports it."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from ultralytics import YOLO
from ultralytics.cfg import get_cfg
from ultralytics.nn.tasks import PoseModel

from referee_models.drawing.art import Art
from referee_models.layout import BACK, FINDER_FILE, INDEX
from referee_models.training.loop import Batch, Report, Run, best_device, fit, half_precision
from referee_models.training.scenes import SIZE, SpriteSet, draw_scene

BATCH, LARGE_BATCH = 16, 48


class _KeypointDistance(nn.Module):
    """Stands in for ultralytics' keypoint loss, which is flat both far from the mark and near it.

    The crop is cut by the first two keypoints, so they must be right to a pixel.
    """

    def forward(self, found: Tensor, true: Tensor, labelled: Tensor, area: Tensor) -> Tensor:
        miss = (found[..., :2] - true[..., :2]).abs().sum(-1) / area.sqrt()
        return (miss * labelled * miss.new_tensor([1.0, 1.0, 0.2])).mean()


def build_finder() -> Any:
    model: Any = PoseModel(str(Path(__file__).with_name("finder.yaml")), verbose=False)
    model.args = get_cfg(overrides={"box": 2.0, "cls": 1.5, "dfl": 1.0, "pose": 12.0})
    model.names = {INDEX: "index", BACK: "back"}
    return model


def train_finder(run: Run, art: Art, report: Report) -> None:
    torch.manual_seed(run.seed)
    device = best_device()
    model = build_finder()
    if run.start:
        earlier = torch.load(run.earlier(FINDER_FILE), weights_only=False)["model"]
        model.load_state_dict(earlier.state_dict())
    model = model.to(device, memory_format=torch.channels_last)
    criterion = model.init_criterion()
    criterion.keypoint_loss = _KeypointDistance()

    def loss_of(batches: list[Batch]) -> Tensor:
        turned = [_turned(batch, quarters) for quarters, batch in enumerate(batches)]
        labels = {key: torch.cat([batch[key] for batch in turned]) for key in turned[0]}
        pictures = labels.pop("pictures").permute(0, 3, 1, 2) / 255
        with half_precision(device):
            found = model(pictures)
        exact = {key: part if key == "feats" else part.float() for key, part in found.items()}
        loss: Tensor = criterion(exact, labels)[0]
        return loss.sum() / len(pictures)

    draw = partial(_batch, art=art, count=LARGE_BATCH if run.large else BATCH)
    fit("finder", model, draw, loss_of, run, report)
    export_finder(model.cpu(), run.folder)


def export_finder(model: Any, folder: Path) -> None:
    weights = (folder / FINDER_FILE).with_suffix(".pt")
    model = model.to(memory_format=torch.contiguous_format)
    # The pickled model would otherwise carry this machine's paths.
    model.yaml["yaml_file"] = "finder.yaml"
    model.args = {"task": "pose", "imgsz": SIZE}
    torch.save({"model": model, "train_args": model.args}, weights)
    YOLO(weights).export(format="onnx", dynamic=True, simplify=False, imgsz=SIZE, opset=17)


def _turned(batch: Batch, quarters: int) -> Batch:
    """A batch that is used again is turned, and numbered to follow the ones before it."""
    turned = {"pictures": batch["pictures"].rot90(quarters, (1, 2)), "cls": batch["cls"]}
    turned["batch_idx"] = batch["batch_idx"] + quarters * len(batch["pictures"])
    for key in ("bboxes", "keypoints"):
        x, y, rest = batch[key][..., :1], batch[key][..., 1:2], batch[key][..., 2:]
        for _ in range(quarters):
            x, y = y, (SIZE - 1) / SIZE - x
        turned[key] = torch.cat([x, y, rest], -1)
    return turned


def _batch(rng: Random, art: Art, count: int) -> Batch:
    sprites = SpriteSet.draw(rng, art, faces=count // 4 + 8)
    scenes = [draw_scene(rng, sprites, art) for _ in range(count)]
    targets = [(number, target) for number, (_, found) in enumerate(scenes) for target in found]
    labels = {
        "batch_idx": np.array([number for number, _ in targets]),
        "cls": np.array([target.kind for _, target in targets]),
        "bboxes": np.array([[*box.centre, box.width, box.width] for _, box in targets]) / SIZE,
        "keypoints": np.array([target.keypoints for _, target in targets]) / (SIZE, SIZE, 1),
    }
    rgb = np.stack([picture[..., ::-1] for picture, _ in scenes])
    tensors = {key: torch.from_numpy(part).float() for key, part in labels.items()}
    return tensors | {"pictures": torch.from_numpy(rgb)}
