"""Runs the networks: on onnxruntime, or the finder through ultralytics."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from referee.errors import RefereeError
from referee_models.extra import needing_train_extra
from referee_models.layout import (
    FINDER_FILE,
    FINDER_STRIDE,
    PIPS_FILE,
    READER_FILE,
    WEIGHTS,
    Floats,
    Picture,
)
from referee_models.offline import keep_onnxruntime_offline

_ROW = 12  # numbers: a box, two class scores and three keypoints
_READER_OUTPUTS = 3  # ranks, suits and features
_ONLY_FATAL = 4  # onnxruntime's log level


class Networks:
    """The finder, the reader and the pip reader, ready to run."""

    def __init__(self, finder: Path | None = None, threads: int = 1) -> None:
        """The two readers are those that were trained beside `finder`, or else the shipped ones."""
        finder = finder or WEIGHTS / FINDER_FILE
        if not finder.is_file():
            raise RefereeError(f"there is no model at {finder}")
        reader = _beside(finder, READER_FILE)
        self._reader = _session(reader, threads)
        self._pips = _session(_beside(finder, PIPS_FILE), threads)
        self.reader_hash = hashlib.sha256(reader.read_bytes()).hexdigest()
        self.lesson: Floats | None = None  # for one pack; see teaching.py
        self._finder: Callable[[Floats], Floats]
        if finder.suffix.lower() == ".pt":
            with needing_train_extra("a .pt model"):
                from referee_models.through_ultralytics import load_finder
            self._finder = load_finder(finder)
        else:
            session = _session(finder, threads)
            self._finder = lambda batch: session.run(None, {"images": batch})[0]
        try:
            fits = self.find(np.zeros((64, 64, 3), np.uint8)).shape[1] == _ROW
        except Exception:  # each runtime has its own errors for an input that does not fit
            fits = False
        if not fits:
            raise RefereeError(f"{finder} is not a finder made by referee train")

    def find(self, picture: Picture) -> Floats:
        """A row for each anchor: box (4), index and back scores, then rank, suit and centre."""
        height, width = picture.shape[:2]
        below, beside = -height % FINDER_STRIDE, -width % FINDER_STRIDE
        padded = cv2.copyMakeBorder(picture, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        return np.asarray(self._finder(cv2.dnn.blobFromImage(padded, 1 / 255, swapRB=True))[0].T)

    def read(self, crops: Floats) -> tuple[Floats, Floats]:
        """For each upright crop, the chances of 13 ranks or "not an index", and of 4 suits."""
        if self.lesson is None:
            ranks, suits = self._reader.run(["ranks", "suits"], {"crops": crops.astype(np.float32)})
            return softmax(ranks), softmax(suits)
        ranks, suits, features = self.features(crops)
        more_ranks, more_suits = np.hsplit(features @ self.lesson, [ranks.shape[1]])
        return softmax(ranks + more_ranks), softmax(suits + more_suits)

    def read_pips(self, half: Picture) -> Floats:
        """Logits for the 4 suits, from the half of a card that is nearest an index."""
        return np.asarray(self._pips.run(None, {"crops": half[None].astype(np.float32)})[0][0])

    def features(self, crops: Floats) -> list[Floats]:
        """The untaught logits for ranks and suits, and what they were worked out from."""
        if len(self._reader.get_outputs()) < _READER_OUTPUTS:
            raise RefereeError("this model's reader is too old to be taught; train it again")
        return list(self._reader.run(None, {"crops": crops.astype(np.float32)}))


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(1, keepdims=True))
    return np.asarray(weights / weights.sum(1, keepdims=True))


def _beside(finder: Path, name: str) -> Path:
    return finder.with_name(name) if finder.with_name(name).is_file() else WEIGHTS / name


def _session(path: Path, threads: int) -> Any:
    keep_onnxruntime_offline()
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ONLY_FATAL
    options.enable_mem_pattern = False  # it would keep a plan for every size of picture
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no other base
        raise RefereeError(f"{path} is not a model that onnxruntime can load") from error
