"""Borrowed art that widens the drawn world. Everything can also be drawn with none."""

from dataclasses import dataclass, field

from referee_models.layout import Mask, Picture


@dataclass
class Art:
    letters: dict[str, list[Mask]] = field(default_factory=dict)  # ranks, suit signs, plain print
    courts: list[Picture] = field(default_factory=list)
    backs: list[Picture] = field(default_factory=list)
    photographs: list[Picture] = field(default_factory=list)


NO_ART = Art()
