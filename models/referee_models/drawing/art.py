"""Other people's art, which widens the drawn world. Everything can also be drawn with none."""

from dataclasses import dataclass, field

from referee.cards import Card
from referee_models.layout import Mask, Picture

Sheet = dict[Card, Picture]  # a whole pack, as its maker drew it


@dataclass
class Art:
    """The fonts, packs and photographs that a drawing may choose from."""

    letters: dict[str, list[Mask]] = field(default_factory=dict)  # ranks, suit signs, plain print
    courts: list[Picture] = field(default_factory=list)
    backs: list[Picture] = field(default_factory=list)
    photographs: list[Picture] = field(default_factory=list)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    font_share: float = 0.5  # of ranks; the rest are in card makers' lettering


NO_ART = Art()
