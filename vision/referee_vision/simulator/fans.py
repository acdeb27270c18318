"""The cards that a simulated player holds, and how they drift about."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, pi, sin
from random import Random

from referee.cards import Card
from referee_models.layout import Floats
from referee_vision.simulator.habits import FanView, Habits
from referee_vision.simulator.stage import MovingThing, Pose, Seating, Span, eased, heading
from referee_vision.simulator.trips import Endpoint

PIVOT = 0.42  # card lengths from a card's centre to the point about which it is fanned
_WIDEST = 2.5  # radians from the first card to the last
_CLOSING = 0.2  # seconds for the other cards to close a gap, or to open one
_RAISING = 0.5  # seconds for a fan to come into view or to leave it
_DRAWN_BACK = 1.5  # card lengths
_WELL_IN_VIEW = 1.7  # card lengths nearer than where it is out of the picture
_USUALLY, _AT_THE_TRICK = (2.5, 4.2), (1.95, 2.3)  # card lengths from the centre to the pivot
_TREMOR = 0.12  # of its sway
_TWIST = 0.7  # radians for each card length of its sway


@dataclass
class Slot:
    """One stay of a card in a fan."""

    card: Card | None
    order: float  # from left to right, which is also from bottom to top
    since: float
    until: float = inf


class Fan:
    """A hand of cards. Its pose is that of its pivot, under the player's thumb."""

    def __init__(
        self, rng: Random, habits: Habits, seating: Seating, seat: str, view: FanView, beyond: float
    ) -> None:
        """At `beyond` card lengths from the centre it is out of the picture."""
        self.view = view
        self.owned: list[Card] = []  # with any that are out of it for the moment
        self.size = rng.uniform(1.03, 1.25)
        # Backs show when a fan is tipped towards its player, so they are seen more nearly edge on.
        self.squash = rng.uniform(0.75, 1) if view is FanView.FACES else rng.uniform(0.55, 0.9)
        self._step = rng.uniform(0.17, 0.27)  # radians from one card to the next
        self._slots: list[Slot] = []
        self._raised: list[Span] = []
        self._drawn_back: list[Span] = []
        self._seating = seating
        self._seat = seat
        self._habits = habits
        self._beyond = beyond
        # Where the picture is narrow the player leans in, so that the fan is in it.
        farthest = min(_USUALLY[1], max(_USUALLY[0], beyond - _WELL_IN_VIEW))
        self._usual = rng.uniform(_USUALLY[0], farthest)
        self._twist = rng.uniform(-0.35, 0.35)

        low, high = habits.sway
        self._sway = low * (high / low) ** rng.random() if low else high * rng.random()
        self._waves = [(2 * pi * rng.uniform(0.1, 0.45), rng.uniform(0, 7)) for _ in range(4)]
        self._tremor = 2 * pi * rng.uniform(2, 6)
        # The path has its own generator, so that it is the same whatever times are asked about.
        self._rng = Random(rng.random())
        self._path = MovingThing(None).go(0, seating.spot(seat, self._usual), seating.facing(seat))

    def fill(self, time: float, cards: Sequence[Card | None]) -> None:
        self.lower(time - 2 * _RAISING)
        self.owned = [card for card in cards if card]
        self._slots += [Slot(card, order, time) for order, card in enumerate(cards)]
        self._raised.append((time, inf))

    def lower(self, time: float) -> None:
        """The player takes it out of view, with any cards that are left."""
        if self._raised and self._raised[-1][1] == inf:
            self._raised[-1] = self._raised[-1][0], time
        for slot in self._slots:
            slot.until = min(slot.until, time + _RAISING)

    def draw_back(self, since: float, until: float) -> None:
        self._drawn_back.append((since, until))

    def settled(self, time: float) -> list[Card | None]:
        """The cards that are in it from this time on, as far as is yet known."""
        return [slot.card for slot in self._slots if slot.since <= time and slot.until == inf]

    def draw(self, time: float, cards: Sequence[object]) -> Endpoint:
        """Takes cards out, and returns where the first of them was."""
        endpoint = self.endpoint(time, cards[0])
        for card in cards:
            for slot in self._slots:
                if slot.until == inf and slot.card == card:
                    slot.until = time
                    break
        return endpoint

    def put(self, time: float, cards: Sequence[Card | None]) -> Endpoint:
        orders = [slot.order for slot in self._slots if slot.until == inf] or [0]
        for card in cards:
            self._slots.append(Slot(card, self._rng.uniform(min(orders), max(orders)), time))
        return self.endpoint(time, cards[0])

    def endpoint(self, time: float, card: object) -> Endpoint:
        pose = self.pose_at(time)
        turn = next((turn for held, turn in self.spread_at(time) if held == card), 0)
        at = pose.at + heading(pose.angle + turn, PIVOT * self.size)
        return Endpoint(time, at, pose.angle + turn, self.size, self.view is FanView.FACES)

    def spread_at(self, time: float) -> list[tuple[Card | None, float]]:
        """Its cards from bottom to top, each with its angle from the fan's middle."""
        slots = [
            slot for slot in self._slots if slot.since - _CLOSING < time < slot.until + _CLOSING
        ]
        slots.sort(key=lambda slot: slot.order)
        widths = [eased(1 + min(time - slot.since, slot.until - time) / _CLOSING) for slot in slots]
        total = sum(widths)
        step = min(self._step, _WIDEST / max(total, 1))
        edge = -total / 2
        spread = []
        for slot, width in zip(slots, widths, strict=True):
            if slot.since <= time < slot.until:
                spread.append((slot.card, (edge + width / 2) * step))
            edge += width
        return spread

    def raised_at(self, time: float) -> float:
        """From 0, out of view, to 1."""
        return 0 if self.view is FanView.HIDDEN else _share(self._raised, time)

    def pose_at(self, time: float) -> Pose:
        time = max(time, 0)
        while self._path.poses[-1].time <= time:
            self._shift()
        _, at, angle = self._path.pose_at(time)
        lowered = (1 - self.raised_at(time)) * (self._beyond - 1)
        back = lowered + _share(self._drawn_back, time) * _DRAWN_BACK
        out, aside, turn, unrest = (sin(rate * time + phase) for rate, phase in self._waves)
        # Even a restless fan is nearly still for a second or two now and then.
        sway = self._sway * (1 + unrest) / 2
        aside += _TREMOR * sin(self._tremor * time)
        moved: Floats = self._seating.spot(self._seat, back + out * sway, aside * sway)
        return Pose(time, at + moved, angle + self._twist + turn * sway * _TWIST)

    def _shift(self) -> None:
        rng = self._rng
        path = self._path
        restless = self._habits.wander
        path.go(path.poses[-1].time + rng.uniform(1.5, 8))
        far = 0.1 + restless / 2
        out = self._usual + rng.uniform(-far, far)
        if rng.random() < restless:
            out = rng.uniform(*_AT_THE_TRICK)
        at = self._seating.spot(self._seat, out, rng.uniform(-far, far))
        angle = self._seating.facing(self._seat) + rng.uniform(-far, far)
        path.go(path.poses[-1].time + rng.uniform(0.6, 2.2), at, angle)


def _share(spans: Sequence[Span], time: float) -> float:
    """1 within any span, falling to 0 before and after it."""
    within = max((min(time - since, until - time) for since, until in spans), default=-inf)
    return eased(1 + within / _RAISING)
