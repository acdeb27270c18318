"""Gestures of players who are in the picture, with a fan of cards and two arms each."""

from collections.abc import Sequence
from random import Random

from referee.cards import Card
from referee_models.layout import Floats
from referee_vision.simulator.gestures import PILE_OUT, Gestures
from referee_vision.simulator.habits import Habits
from referee_vision.simulator.players import Player
from referee_vision.simulator.stage import (
    Edges,
    MovingThing,
    Seating,
    Subject,
    Touch,
    edge_towards,
    kept_in_view,
)
from referee_vision.simulator.trips import Endpoint, Trip

_TO_THE_FAN = 0.25  # seconds for a hand to get there from its last task
_QUICKEST = 0.15  # seconds for a hand in a hurry to bring a card
_FLICK = 0.2  # seconds to deal one card
_LIFT = 0.45  # seconds to pick up a dealt hand
_GRIP, _DEEP_GRIP = (0.15, 0.4), (-0.1, 0.1)  # card lengths from the fingertips to the centre


class SeatedGestures(Gestures):
    """Each gesture is made by one of a player's two arms, which must first be free."""

    def __init__(self, rng: Random, habits: Habits, edges: Edges, seats: Sequence[str]) -> None:
        super().__init__(rng, habits, edges)
        self.seating = Seating({seat: rng.uniform(-1, 1) * habits.seats_off for seat in seats})
        for seat in seats:
            edge = edge_towards(seat, edges)
            self.players[seat] = Player(rng, habits, self.seating, seat, edge, self.things)

    def home(self, seat: str) -> Floats:
        return self.players[seat].home(self.players[seat].playing_hand)

    def pile_place(self, seat: str) -> Floats:
        return self.spot(seat, kept_in_view(seat, PILE_OUT), 1.7 * self.players[seat].playing_hand)

    def ready(self, seat: str) -> float:
        return self.players[seat].free_from + _TO_THE_FAN + self._habits.reach[1]

    def lingering(self) -> float:
        return self._rng.uniform(0.3, 1.6) if self._rng.random() < self._habits.linger else 0

    def sweeper(self, winner: str) -> str:
        """Where players are quick to lead, a partner may gather the trick and leave them free."""
        if len(self.players) == 4 and self._rng.random() < 2 * self._habits.early_lead:
            seats = list(self.players)
            return seats[seats.index(winner) - 2]
        return winner

    def reach(
        self,
        seat: str,
        *touches: Touch,
        fetch: Sequence[Subject] = (),
        stow: Sequence[Subject] = (),
    ) -> Trip:
        rng, player = self._rng, self.players[seat]
        hand = player.choose_hand()
        coming = rng.uniform(*self._habits.reach)
        first, last = touches[0][0], touches[-1][0]
        soonest = min(player.free_from + _TO_THE_FAN / 2, first - _QUICKEST)
        start = self._place_for(player, hand, max(first - coming, soonest), fetch)
        if self._from_fan(player, fetch):
            drawn = player.fan.draw(start.time, fetch)
            start = drawn if player.fan.raised_at(start.time) else start
        end = self._place_for(player, hand, last + coming, stow)
        if self._from_fan(player, stow):
            put = player.fan.put(end.time, [card for card in stow if isinstance(card, Card)])
            end = put if player.fan.raised_at(end.time) else end
        route = list(touches)
        if fetch:
            route.insert(0, (start.time, start.at))
        if stow:
            route.append((end.time, end.at))
        grip = rng.uniform(*(_DEEP_GRIP if rng.random() < self._habits.deep_grip else _GRIP))
        player.touch(hand, route, grip, pinching=bool(fetch or stow))
        return Trip(seat, start, end)

    def deal_from(self, time: float, dealer: str, seconds: float) -> Floats:
        self.players[dealer].fan.lower(time - 0.5)
        at = self.spot(dealer, 2.2, 0.8 * self.players[dealer].playing_hand)
        flicks = [
            (time + _FLICK * flick, self.near(at, 0.2)) for flick in range(round(seconds / _FLICK))
        ]
        self.reach(dealer, *flicks, fetch=[None])
        return at

    def pick_up(self, time: float, seat: str, dealt: Sequence[MovingThing]) -> None:
        """The cards are lifted towards the hand that is coming to hold them."""
        player = self.players[seat]
        at = dealt[-1].at
        lifted = player.home(player.playing_hand)
        if player.holds_fan(player.other_hand):
            lifted = at + self.spot(seat, 0.4)
        player.touch(
            player.playing_hand, [(time, at), (time + _LIFT, lifted)], grip=0.2, pinching=True
        )
        for card in dealt:
            card.go(time).go(time + _LIFT, lifted).hold(time, time + _LIFT, seat)

    def lay_trump_card(self, time: float, seat: str, card: Card | None) -> MovingThing:
        """It lies away from the hand that plays, which might else rest on it."""
        at = self.spot(
            seat, kept_in_view(seat, 2.2, most=1.9), -1.55 * self.players[seat].playing_hand
        )
        trip = self.reach(seat, (time, at), (time + 0.1, at), fetch=[card])
        return trip.bring(self.add(None), time).go(time, at, self.askew(seat))

    def hover(self, time: float, seat: str, seconds: float) -> None:
        """The hand stops short of the trick, whose last card may not have been seen yet."""
        player = self.players[seat]
        if player.free_from + _TO_THE_FAN < time:
            at = self.near(self.spot(seat, 0.6), 0.4)
            self.reach(seat, (time, at), (time + seconds, self.near(at, 0.1)))

    def _from_fan(self, player: Player, subjects: Sequence[Subject]) -> bool:
        return bool(subjects) and subjects[0] in player.fan.owned

    def _place_for(
        self, player: Player, hand: int, time: float, subjects: Sequence[Subject]
    ) -> Endpoint:
        """Other than in a fan, won cards are kept in a pile and the rest out of view."""
        facing = self.seating.facing(player.seat)
        if len(subjects) > 1 and not self._from_fan(player, subjects):
            return Endpoint(time, self.pile_place(player.seat), facing, face_up=False)
        return Endpoint(time, player.home(hand), facing)
