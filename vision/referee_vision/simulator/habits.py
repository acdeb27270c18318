"""How the simulated players handle their cards. Most figures are odds, from 0 to 1."""

from dataclasses import dataclass

Span = tuple[float, float]


@dataclass(frozen=True)
class Habits:
    out: Span = (0.8, 0.9)  # how far from the centre a card is laid, in card lengths
    scatter: float = 0.08
    askew: float = 0.3  # radians
    reach: Span = (0.45, 0.45)  # seconds for an arm to come or go
    pace: Span = (1.05, 1.35)  # seconds from one card to the next
    before_sweep: Span = (1.5, 1.8)

    # For each card.
    toss: float = 0
    cover: float = 0  # it lands on the one before, half a second after it
    at_once: float = 0  # it lands with the one before, or just ahead of it
    nudge: float = 0
    hover_hand: float = 0
    hover_card: float = 0  # another card is held over the trick for 0.3 s first

    # For each trick.
    snatch: float = 0  # it is swept as soon as the last card lies
    early_gather: float = 0  # it is gathered before the last card lands
    early_lead: float = 0  # the next is led while it is being swept
    sweep_past: float = 0  # it is swept face up past another seat
    look_back: float = 0

    # For each deal.
    trump_in_middle: float = 0
    trump_flashed: float = 0
    toss_last_trick: float = 0
    count_tricks: float = 0

    call_cards: bool = False


TIDY = Habits()
LOOSE = Habits(
    out=(0.05, 0.6),
    scatter=0.25,
    askew=1.1,
    reach=(0.3, 0.48),
    pace=(0.7, 1.4),
    before_sweep=(0.7, 1.3),
    toss=0.25,
    cover=0.08,
    at_once=0.05,
    nudge=0.04,
    hover_hand=0.04,
    hover_card=0.02,
    snatch=0.2,
    early_gather=0.06,
    early_lead=0.15,
    sweep_past=0.08,
    look_back=0.04,
    trump_in_middle=0.2,
    trump_flashed=0.2,
    toss_last_trick=0.3,
    count_tricks=0.25,
)
