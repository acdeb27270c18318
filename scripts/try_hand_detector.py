"""Tries MediaPipe's hand models on three frames at each play, beside the tracker's own seat.

Usage: python scripts/try_hand_detector.py WHEEL VIDEO...
The wheel is from `pip download --no-deps mediapipe==0.10.21`, and is not installed. Each video has
its true .json, or a .record with times, beside it. Only its first 32 plays are tried.
"""

import json
import resource
import sys
from cmath import phase
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from math import radians
from pathlib import Path
from time import process_time
from typing import NamedTuple
from zipfile import ZipFile

import cv2
import numpy as np

from referee.record.reading import read_record
from referee_models.layout import Floats, Picture
from referee_vision.evidence import Point, dot, unit
from referee_vision.packs.taught_packs import load_networks
from referee_vision.reading.detector import CardDetector
from referee_vision.reading.evidence_reader import EvidenceReader, View
from referee_vision.tracking.plays import PlayList
from referee_vision.tracking.seats import TOWARDS, Seats
from referee_vision.tracking.tracker import Tracker
from referee_vision.tracking.tracks import Track
from referee_vision.video.sources import frames_of

PALM_FILE = "mediapipe/modules/palm_detection/palm_detection_full.tflite"
JOINTS_FILE = "mediapipe/modules/hand_landmark/hand_landmark_full.tflite"
PALM_PIXELS, JOINTS_PIXELS, CROP_PIXELS = 192, 224, 448
ANCHOR_GRIDS = (24, 2), (12, 6)  # cells each way, and anchors in a cell
PALM_WRIST, PALM_KNUCKLE = 2, 4  # among a palm's points, after its box's centre and size
WRIST, KNUCKLE, FINGERTIPS = 0, 9, (4, 8, 12)  # among a hand's joints
HAND_BOX, HAND_AHEAD = 2.6, 0.5  # in palm boxes
FINGERS = 0.7  # beyond the knuckle, in lengths from the wrist to the knuckle
LEAST_PALM_LOGIT, LEAST_PRESENCE = 0.0, 0.5
MOST_ASKEW = radians(40)
MOST_PLAYS, FRAMES_KEPT = 32, 75
# In seconds.
MOMENTS = -0.2, -0.07, 0.07  # from when a card came to rest
SAME_PLAY = 1.5
# In card lengths.
CROP, NEAR = 5.0, 1.5


class Window(NamedTuple):
    """A square in a picture."""

    centre: Point
    across: Point  # along its top edge
    down: Point

    def point(self, share: Point) -> Point:
        """From shares of its width, measured from its top left corner."""
        return self.centre + (share.real - 0.5) * self.across + (share.imag - 0.5) * self.down

    def cut(self, picture: Picture, pixels: int) -> Picture:
        columns = np.array([self.across / pixels, self.down / pixels, self.point(0)])
        warp, flags = np.array([columns.real, columns.imag]), cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(picture, warp, (pixels, pixels), flags=flags | cv2.INTER_LINEAR)


class Hand(NamedTuple):
    """A hand in a crop whose middle is the card."""

    miss: float  # card lengths from its fingers to the card
    back: Point  # the way from its knuckle to its wrist
    window: Window


class TruePlay(NamedTuple):
    """A play as it really was."""

    card: str
    at: float
    seat: str


class SeenPlay(NamedTuple):
    """A play as the tracker saw it, with the pictures that the hand models are tried on."""

    card: str
    at: float
    seat: str | None  # by the tracker
    crops: list[Picture]
    seats: Seats


class HandModels:
    """MediaPipe's palm and joint models, run by OpenCV."""

    def __init__(self, wheel: Path) -> None:
        with ZipFile(wheel) as files:
            self._palms, self._joints = (
                cv2.dnn.readNetFromTFLite(np.frombuffer(files.read(name), np.uint8))
                for name in (PALM_FILE, JOINTS_FILE)
            )
        self._anchors = np.array(
            [
                complex(column + 0.5, row + 0.5) / cells
                for cells, each in ANCHOR_GRIDS
                for row, column, _ in np.ndindex(cells, cells, each)
            ]
        )

    def palms(self, crop: Picture) -> list[Hand]:
        small = cv2.resize(crop, (PALM_PIXELS, PALM_PIXELS), interpolation=cv2.INTER_AREA)
        offsets, logits = outputs_of(self._palms, small)[:2]
        points = (offsets[0::2] + 1j * offsets[1::2]).reshape(len(logits), -1) / PALM_PIXELS
        hands: list[Hand] = []
        centres: list[Point] = []
        for best in np.argsort(-logits)[: int((logits > LEAST_PALM_LOGIT).sum())]:
            places = (points[best] + self._anchors[best]) * CROP_PIXELS
            centre, size = places[0], points[best, 1].real * CROP_PIXELS
            if any(abs(centre - other) < size / 2 for other in centres):
                continue
            centres.append(centre)
            back = places[PALM_WRIST] - places[PALM_KNUCKLE]
            down = unit(back) * size * HAND_BOX
            window = Window(centre - unit(back) * size * HAND_AHEAD, down * -1j, down)
            hands.append(Hand(miss_of(places[PALM_KNUCKLE] - back * FINGERS), unit(back), window))
        return hands

    def jointed(self, crop: Picture, palms: Sequence[Hand]) -> list[Hand]:
        """Those palms that the second model agrees are hands, placed by their joints."""
        hands = []
        for palm in palms:
            places, presence = outputs_of(self._joints, palm.window.cut(crop, JOINTS_PIXELS))[:2]
            if presence[0] > LEAST_PRESENCE:
                shares = (places[0::3] + 1j * places[1::3]) / JOINTS_PIXELS
                joints = [palm.window.point(share) for share in shares]
                miss = min(miss_of(joints[tip]) for tip in FINGERTIPS)
                hands.append(Hand(miss, unit(joints[WRIST] - joints[KNUCKLE]), palm.window))
        return hands


def outputs_of(network: cv2.dnn.Net, picture: Picture) -> list[Floats]:
    network.setInput(cv2.dnn.blobFromImage(picture, 1 / 255, swapRB=True))
    names = sorted(network.getUnconnectedOutLayersNames())
    return [np.ravel(output) for output in network.forward(names)]


def miss_of(finger: Point) -> float:
    return abs(finger / CROP_PIXELS - (0.5 + 0.5j)) * CROP


def true_plays(video: Path) -> list[TruePlay]:
    path = video.with_suffix(".json")
    if path.exists():
        truth = json.loads(path.read_bytes())
    else:
        truth = read_record(video.with_suffix(".record")).judge().to_json()
    tricks = [trick for deal in truth.get("deals", ()) for trick in deal["tricks"]]
    plays = [play for part in tricks or [truth] for play in part["plays"]]
    return [
        TruePlay(play["card"], play["at"], play.get("side") or play["seat"])
        for play in plays[:MOST_PLAYS]
    ]


def crops_of(track: Track, views: Sequence[View], card_length: float) -> list[Picture]:
    """Each is turned as the video first was, so that N is its top."""
    crops = []
    for moment in MOMENTS:
        view = views[int(np.argmin([abs(one.frame.at - track.came - moment) for one in views]))]
        centre, width = view.to_picture.point(track.centre), CROP * card_length
        across, down = (
            view.to_picture.point(track.centre + width * axis) - centre for axis in (1, 1j)
        )
        crops.append(Window(centre, across, down).cut(view.frame.picture, CROP_PIXELS))
    return crops


def seen_plays(video: Path, detector: CardDetector, until: float) -> list[SeenPlay]:
    reader = EvidenceReader(detector)
    found = PlayList()
    tracker = None
    views: deque[View] = deque(maxlen=FRAMES_KEPT)
    laid: dict[Track, tuple[list[Picture], Seats]] = {}
    for frame in frames_of(str(video)):
        if frame.at > until:
            break
        if (evidence := reader.read(frame)) is None:
            continue
        tracker = tracker or Tracker(evidence)
        tracker.update(evidence)
        found.update(tracker)
        views.append(reader.view)
        for track in tracker.tracks:
            if track.lies and track not in laid:
                laid[track] = crops_of(track, views, evidence.card_length), tracker.weigher.seats
    kept = {(track.card, max(track.came, 0)): rest_at for track, rest_at in laid.items()}
    return [SeenPlay(str(card), at, seat, *kept[card, at]) for card, at, seat in found.plays()]


def seat_of(frames: Sequence[Sequence[Hand]], directions: Mapping[str, Point]) -> str | None:
    """The seat that the nearest hand points from, if no frame says another."""
    seats = set()
    for hands in frames:
        hand = min(hands, key=lambda hand: hand.miss, default=None)
        if hand and hand.miss < NEAR:
            _, seat = max(
                (dot(hand.back, direction), seat) for seat, direction in directions.items()
            )
            if abs(phase(hand.back / directions[seat])) < MOST_ASKEW:
                seats.add(seat)
    return seats.pop() if len(seats) == 1 else None


def outcome(seat: str | None, true: TruePlay) -> str:
    if seat is None:
        return "none"
    return "right" if seat == true.seat else "wrong"


def try_play(true: TruePlay, seen: SeenPlay, models: HandModels) -> Counter[str]:
    began = process_time()
    palms = [models.palms(crop) for crop in seen.crops]
    between = process_time()
    jointed = [models.jointed(*pair) for pair in zip(seen.crops, palms, strict=True)]
    counts = Counter({"plays": 1, f"tracker {outcome(seen.seat, true)}": 1})
    counts["palm ms"] = round(1000 * (between - began))
    counts["joints ms"] = round(1000 * (process_time() - began))
    seats = {seat: seen.seats.towards[seat] for seat in seen.seats.seated}
    for model, frames in (("palm", palms), ("joints", jointed)):
        if any(hand.miss < NEAR for hands in frames for hand in hands):
            counts[f"{model} found"] += 1
        for rule, directions in (("edges", TOWARDS), ("seats", seats or TOWARDS)):
            result = outcome(seat_of(frames, directions), true)
            counts[f"{model} by {rule} {result}"] += 1
            counts[f"{model} by {rule} {result} where tracker {outcome(seen.seat, true)}"] += 1
    return counts


def report(name: str, counts: Counter[str]) -> None:
    def split(rule: str, where: str = "") -> str:
        return "/".join(
            str(counts[f"{rule} {result}{where}"]) for result in ("right", "wrong", "none")
        )

    print(f"{name}: {counts['plays']} plays, and {counts['missed']} that the tracker missed")
    print(f"  tracker: right/wrong/none {split('tracker')}")
    for model in ("palm", "joints"):
        each = counts[f"{model} ms"] / max(counts["plays"], 1)
        print(f"  {model}: a hand at {counts[f'{model} found']} plays, {each:.0f} ms a play")
        for rule in (f"{model} by edges", f"{model} by seats"):
            unsure, wrong = (split(rule, f" where tracker {was}") for was in ("none", "wrong"))
            print(f"    {rule}: {split(rule)}; tracker unsure {unsure}; tracker wrong {wrong}")


def peak_megabytes() -> int:
    if sys.platform == "win32":
        sys.exit("Windows does not say what a process has used.")
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def warmed_up(wheel: Path) -> HandModels:
    before, models = peak_megabytes(), HandModels(wheel)
    blank = np.zeros((CROP_PIXELS, CROP_PIXELS, 3), np.uint8)
    models.palms(blank)
    models.jointed(blank, [Hand(0, 1j, Window(0, 1, 1j))])
    print(f"The two models take {peak_megabytes() - before} MB.")
    return models


def main(wheel: Path, *videos: Path) -> None:
    cv2.setNumThreads(1)
    models, detector = warmed_up(wheel), CardDetector(load_networks(None, None, threads=1))
    for video in videos:
        truth, counts = true_plays(video), Counter[str]()
        plays = seen_plays(video, detector, until=truth[-1].at + 2 * SAME_PLAY)
        for true in truth:
            same = (
                play
                for play in plays
                if play.card == true.card and abs(play.at - true.at) < SAME_PLAY
            )
            seen = next(same, None)
            counts.update(try_play(true, seen, models) if seen else ["missed"])
        report(video.name, counts)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
