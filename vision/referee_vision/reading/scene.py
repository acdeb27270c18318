"""The cheap part of reading a frame: motion, background and arms, with no model."""

from collections import deque

from referee_vision.evidence import Arm
from referee_vision.frames import Frame
from referee_vision.reading.arms import ArmFinder
from referee_vision.reading.attention import Attention
from referee_vision.reading.background import Background
from referee_vision.reading.grid import Grid
from referee_vision.reading.motion import Motion
from referee_vision.reading.similarity import Similarity, scaling

_KEPT = 0.75  # seconds of frames, in which a card is followed back


class Scene:
    """What is known of the picture while the camera stays where it is."""

    def __init__(self, frame: Frame) -> None:
        self.frames = deque([frame])
        self.grid = Grid(*frame.size)
        thumbnail = frame.shrunk(*self.grid.size)
        self.motion = Motion(self.grid, thumbnail, frame.at)
        self.background = Background(self.grid, thumbnail)
        self.attention = Attention(self.grid, self.motion, frame.at)
        self.arm_finder = ArmFinder(self.background.view, self.grid.cell)
        self.arms: list[Arm] = []

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    def go_on_from(self, before: "Scene", moved: Similarity) -> None:
        in_cells = scaling(before.grid.cell).then(moved).then(scaling(1 / self.grid.cell))
        self.background.go_on_from(before.background, in_cells.matrix())
        self.background.update(self.motion, self.frame.at)
        self.attention.go_on_from(before.attention, moved, self.frame.at)

    def advance(self, frame: Frame) -> None:
        self.frames.append(frame)
        while frame.at - self.frames[0].at > _KEPT:
            self.frames.popleft()
        self.background.update(self.motion, frame.at)
