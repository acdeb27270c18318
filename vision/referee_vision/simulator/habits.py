"""How the simulated players handle their cards. Most figures are chances, from 0 to 1."""

from dataclasses import dataclass, replace
from enum import Enum
from math import radians
from random import Random
from typing import Any

from referee_vision.simulator.stage import Span


class FanView(Enum):
    """What the camera sees of the cards that a player holds."""

    HIDDEN = "hidden"
    BACKS = "backs"
    FACES = "faces"


@dataclass(frozen=True)
class Habits:
    """How the players at one table handle their cards."""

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

    # One for each of N, W, S and E. With none, a player is only an arm that comes and goes,
    # and the fields below do nothing.
    fans: tuple[FanView, ...] = ()
    seats_off: float = 0  # the most that a seat is from its usual place, in radians
    elbows_out: float = 0.1  # the most that a forearm turns from its shoulder's line, in radians
    left_handed: float = 0
    sway: Span = (0.01, 0.03)  # how far a fan strays in a few seconds, in card lengths
    wander: float = 0  # when a fan shifts, it goes up to the edge of the trick

    # For each card.
    linger: float = 0  # the hand stays on it
    deep_grip: float = 0  # the fingers cover half of it

    # For each time that a hand is idle.
    rest: float = 0  # it lies on the table
    sort: float = 0  # it draws a card from the fan and puts it back
    fidget: float = 0  # it moves its player's glass or phone

    items: float = 0  # a player has a glass or a phone
    count_cards: float = 0  # won cards are turned up one by one after the last trick
    throw_in: float = 0  # when a deal stops early, the hands are thrown in face up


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
CALM = replace(TIDY, fans=(FanView.BACKS,) * 4)  # a tidy table, whose players hold their cards

# The highest chance that a table may have for each habit.
_MOST = {
    "toss": 0.5,
    "cover": 0.12,
    "at_once": 0.07,
    "nudge": 0.07,
    "hover_hand": 0.07,
    "hover_card": 0.05,
    "snatch": 0.35,
    "early_gather": 0.08,
    "early_lead": 0.25,
    "sweep_past": 0.12,
    "look_back": 0.06,
    "trump_in_middle": 0.3,
    "trump_flashed": 0.3,
    "toss_last_trick": 0.5,
    "count_tricks": 0.3,
    "wander": 0.5,
    "linger": 0.3,
    "deep_grip": 0.7,
    "rest": 0.8,
    "sort": 0.35,
    "fidget": 0.15,
    "items": 0.7,
    "count_cards": 1.0,
}


def mixed_habits(seed: int) -> Habits:
    """Each seed is another table. A tenth have none of the odd habits, and a tenth have all."""
    rng = Random(f"habits {seed}")
    unruly = min(1, max(0, rng.uniform(-0.125, 1.125)))  # the chance of having each habit

    def some(most: float) -> float:
        return most * rng.uniform(0.4, 1) if rng.random() < unruly else 0

    chances: dict[str, Any] = {habit: some(most) for habit, most in _MOST.items()}
    placing = LOOSE if rng.random() < 0.2 + unruly else TIDY
    timing = LOOSE if rng.random() < 0.4 + unruly else TIDY
    return Habits(
        out=placing.out,
        scatter=placing.scatter,
        askew=placing.askew,
        reach=timing.reach,
        pace=timing.pace,
        before_sweep=timing.before_sweep,
        fans=tuple(rng.choices(list(FanView), [1.2 - unruly, 1, 0.3 + 1.7 * unruly], k=4)),
        seats_off=radians(15 if rng.random() < 0.3 + unruly else 3),
        elbows_out=0.15 + some(0.5),
        left_handed=0.2,
        sway=(0.003, 0.04 + some(0.14)),
        throw_in=1,
        **chances,
    )
