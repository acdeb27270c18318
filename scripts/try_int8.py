"""Quantises the shipped networks to int8, to be measured with --model FOLDER/finder.onnx.

Usage: python scripts/try_int8.py FOLDER
It needs the train extra. Only convolutions before the heads are quantised: keypoints need the bits.
"""

import sys
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnx
from onnxruntime import quantization

from referee_models.drawing.art import NO_ART
from referee_models.layout import FINDER_FILE, READER_FILE, WEIGHTS, Floats
from referee_models.training.crops import draw_crops
from referee_models.training.scenes import SpriteSet, draw_scene


class Samples:
    """Inputs from which the quantiser learns the range of each activation."""

    def __init__(self, name: str, batches: list[Floats]) -> None:
        self._inputs = iter([{name: batch} for batch in batches])

    def get_next(self) -> dict[str, Floats] | None:
        return next(self._inputs, None)


def quantise(name: str, samples: Samples, folder: Path) -> None:
    nodes = onnx.load(WEIGHTS / name).graph.node
    body = [
        node.name for node in nodes if node.op_type in ("Conv", "Relu") and "cv4" not in node.name
    ]
    quantization.quantize_static(
        WEIGHTS / name,
        folder / name,
        samples,
        nodes_to_quantize=body,
        per_channel=True,
        reduce_range=True,  # or AVX2's multiply overflows
        activation_type=quantization.QuantType.QUInt8,
    )


if __name__ == "__main__":
    rng, out = Random(8), Path(sys.argv[1])
    out.mkdir(parents=True, exist_ok=True)
    sprites = SpriteSet.draw(rng, NO_ART, 20)
    scenes = [draw_scene(rng, sprites, NO_ART)[0] for _ in range(60)]
    blobs: list[Floats] = [cv2.dnn.blobFromImage(scene, 1 / 255, swapRB=True) for scene in scenes]
    crops = np.array([crop for crop, _, _ in draw_crops(rng, NO_ART, 200)], np.float32)
    quantise(FINDER_FILE, Samples("images", blobs), out)
    quantise(READER_FILE, Samples("crops", [crops]), out)
