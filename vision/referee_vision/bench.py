"""`referee bench`: what following a video costs, beside two baselines in the same run."""

import json
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click
import cv2

from referee.cli import complain
from referee.command_options import json_option
from referee.errors import RefereeError
from referee_models.extra import needing_train_extra
from referee_models.networks import Networks
from referee_vision.frames import Frame
from referee_vision.options import model_option
from referee_vision.pipeline import Pipeline
from referee_vision.reading.detector import CardDetector
from referee_vision.video.sources import frames_of, is_live


class _Cost(NamedTuple):
    frames: int
    seconds_each: float  # summed over all threads


@click.command()
@click.argument("video")
@click.option(
    "--stock-frames",
    type=click.IntRange(min=0),
    default=100,
    show_default=True,
    help="Frames for the stock loop, which costs the same on each. 0 leaves it out.",
)
@json_option
@model_option
def bench(video: str, stock_frames: int, as_json: bool, model: Path | None) -> None:
    """Measure the processor time of following a video file."""
    if is_live(video):
        raise RefereeError("bench needs a video file, so that each part gets the same frames")
    cv2.setNumThreads(1)
    pipeline = Pipeline(CardDetector(Networks(model)))
    frames, decoding = _cost(video, lambda _: None)
    costs = {"decoding": decoding, "referee": _cost(video, pipeline.see).seconds_each}
    if stock_frames and (stock := _stock()):
        costs["stock"] = _cost(video, stock, stock_frames).seconds_each
    if as_json:
        milliseconds = {name: round(cost * 1000, 3) for name, cost in costs.items()}
        click.echo(json.dumps({"frames": frames, "milliseconds": milliseconds}))
        return
    click.echo(f"{frames} frames. Processor time for each, decoding included:")
    words = {"decoding": "decoding alone", "stock": "stock yolo11n at 1280 px"}
    for name, cost in costs.items():
        click.echo(f"{words.get(name, name):26}{cost * 1000:8.1f} ms{cost / decoding:8.1f}x")


def _cost(video: str, use: Callable[[Frame], object], most: int | None = None) -> _Cost:
    began = time.process_time()
    count = 0
    for frame in islice(frames_of(video), most):
        use(frame)
        count += 1
    return _Cost(count, max(time.process_time() - began, 1e-6) / count)


def _stock() -> Callable[[Frame], object] | None:
    try:
        with needing_train_extra("the stock loop"):
            from referee_models.through_ultralytics import load_stock
    except RefereeError as error:
        complain(error)
        return None
    detect = load_stock()
    return lambda frame: detect(frame.picture)
