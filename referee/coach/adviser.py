"""Weighs a seat's cards, and its request for trumps, over the ways that the unseen cards could lie.

Some of those ways are solved with all hands open. Many more are played out by rule of thumb, which
steadies a small sample, and allows for opponents who cannot see the cards either.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from referee.cards import SUITS
from referee.coach.aims import Aim, Figures, chance_of
from referee.coach.unseen import worlds_in_play
from referee.events import Event
from referee.rules.knowledge import Knowledge
from referee.rules.moves import legal_moves
from referee.solver import moves, weighing, worlds
from referee.solver.packing import LONG_HAND, Packed, bits_for, new_table, packed_rules

_SPREAD = 1 / 28  # of the pack's points: how far a solved result may be out, in the first trick
_SURE_WITHIN = 2  # tricks from the end
_CONTRACT_WORTH = 9  # packs of points, divided by the tricks that are left, and at least one
_BY_THUMB = 0.3  # the share that playing out has in the first trick
_LEAST_BY_THUMB = 0.02  # which is enough to choose between cards that solve alike
_FEW_WORLDS = 3  # with so many solved, playing out has half of the rest too


class Effort(NamedTuple):
    """How much work is done. It is counted and not timed, so the advice is the same anywhere."""

    played_out: int = 400  # worlds
    solved: int = 60  # at most
    enough: int = 700_000  # positions searched, after which no more worlds are begun
    most: int = 5_000_000  # after which one is given up


USUAL_EFFORT = Effort()


class Weighed(NamedTuple):
    """What one move comes to on average, for the side that makes it."""

    move: Event
    worth: float  # in packs of points, with the contract's worth
    points: float  # at the end of the deal
    chance: float | None  # of winning the deal, if it has a contract


@dataclass(frozen=True)
class Weighing:
    """Every legal move, the best first."""

    ranked: Sequence[Weighed]
    _solved_worths: dict[Event, Figures]  # in each world that was solved
    _weights: Figures
    is_exact: bool  # every way that the cards could lie was solved

    def of(self, move: Event) -> Weighed:
        return next(one for one in self.ranked if one.move == move)

    def standard_errors_between(self, better: Event, worse: Event) -> float:
        """How sure the solved worlds are that one move is better than the other."""
        gains = self._solved_worths[better] - self._solved_worths[worse]
        if not len(gains):
            return 0
        mean = float(np.average(gains, weights=self._weights))
        count = self._weights.sum()
        if self.is_exact or count < 2:
            return float(np.inf) if self.is_exact and mean > 0 else 0
        variance = np.average((gains - mean) ** 2, weights=self._weights)
        return mean / max(float(np.sqrt(variance / (count - 1))), 1e-9)


class _Outcomes(NamedTuple):
    """By world and by move."""

    points: Figures
    chances: Figures
    worths: Figures


def weigh(knowledge: Knowledge, effort: Effort = USUAL_EFFORT, salt: int = 0) -> Weighing:
    """For the seat whose turn it is. Another `salt` gives another sample."""
    legal = legal_moves(knowledge.view)
    position = Position(knowledge, legal)
    sampled = worlds_in_play(knowledge, effort.played_out, salt)
    by_thumb = position.outcomes(sampled, position.played_out(sampled))

    distinct, weights = _distinct(sampled, effort.solved)
    likeliest_first = np.argsort(-by_thumb.worths.mean(axis=0), kind="stable")
    to_come = position.solved(distinct, likeliest_first, effort)
    count = len(to_come)
    solved = position.outcomes(distinct[:count], to_come)
    weights = weights[:count]
    is_exact = count == len(distinct) and weights.sum() == len(sampled)

    share = max(_LEAST_BY_THUMB, _BY_THUMB * position.share_left)
    if not is_exact:
        share += (1 - share) * _FEW_WORLDS / (_FEW_WORLDS + count)
    points, chances, worths = (
        share * many.mean(axis=0) + (1 - share) * (weights @ few / max(1, weights.sum()))
        for many, few in zip(by_thumb, solved, strict=True)
    )
    weighed = [
        Weighed(move, worths[n], points[n], chances[n] if position.has_a_contract else None)
        for n, move in enumerate(legal)
    ]
    ranked = sorted(weighed, key=lambda one: (-round(one.worth, 9), position.cost_of(one.move)))
    return Weighing(ranked, dict(zip(legal, solved.worths.T, strict=True)), weights, is_exact)


def _distinct(sampled: Packed, most: int) -> tuple[Packed, Figures]:
    """The first so many different worlds, and how often each came until then."""
    counts: dict[bytes, int] = {}
    for world in sampled:
        key = world.tobytes()
        if key not in counts and len(counts) == most:
            break
        counts[key] = counts.get(key, 0) + 1
    distinct = np.frombuffer(b"".join(counts), np.int64).reshape(-1, worlds.WORLD).copy()
    return distinct, np.array(list(counts.values()), np.float64)


class Position:
    """A seat's turn, as the compiled code takes it."""

    def __init__(self, knowledge: Knowledge, legal: Sequence[Event]) -> None:
        self._deal, self._view = deal, view = knowledge.deal, knowledge.view
        self._aim = Aim(deal)
        self._bits = bits_for(view.ranks)
        self._moves = np.array([self._bits.move(move.card) for move in legal], np.int64)
        self._rules = packed_rules(
            view.rules, view.game, self._bits, view.bidder, self._aim.lone_player
        )
        self._situation = self._packed_situation()
        self.has_a_contract = bool(self._aim.needs or self._aim.lone_player)
        left = len(view.tricks_left)
        self.share_left = max(0, left - _SURE_WITHIN) / max(1, deal.final_trick - _SURE_WITHIN)

    def cost_of(self, move: Event) -> tuple[int, int]:
        """Of two moves that come to the same, the cheaper card is advised, and asking last."""
        bit = self._bits.move(move.card)
        return (bit % moves.SUIT_BITS if move.card else moves.SUIT_BITS), bit

    def played_out(self, sampled: Packed) -> Packed:
        to_come = np.zeros((len(sampled), len(self._moves)), np.int64)
        for columns, own in self._by_trump(sampled, np.arange(len(self._moves))):
            to_come[:, columns] = weighing.played_out(
                self._rules, self._situation, own, self._moves[columns]
            )
        return to_come

    def solved(self, sampled: Packed, order: Packed, effort: Effort) -> Packed:
        """For the first so many worlds. The moves are tried in this order of their columns."""
        longest = len(self._view.own_cards)
        how = weighing.IF_BEST if longest > LONG_HAND else weighing.EXACTLY
        if self._aim.lone_player:
            how = weighing.ALL_OR_NOTHING
        table = new_table(max(longest, self._deal.game.hand if sampled[0, worlds.NEXT_HELD] else 0))
        to_come = np.zeros((len(sampled), len(self._moves)), np.int64)
        for columns, own in self._by_trump(sampled, order):
            self._rules[[moves.NODES, moves.MOST_NODES]] = 0, effort.most
            tried = self._moves[columns]
            found = weighing.solved(
                self._rules, self._situation, own[: len(to_come)], tried, how, effort.enough, table
            )
            to_come = to_come[: len(found)]
            to_come[:, columns] = found
        return to_come

    def outcomes(self, sampled: Packed, to_come: Packed) -> _Outcomes:
        aim, view = self._aim, self._view
        side = view.game.side_of(view.seat)
        if aim.lone_player:
            all_cards = len(view.tricks_left) * len(view.game.seats)
            made = (to_come >= all_cards).astype(np.float64)
            chances = made if aim.lone_player in side else 1 - made
            return _Outcomes(np.zeros_like(chances), chances, chances)
        points = aim.points_of(side, to_come).astype(np.float64)
        if aim.needs is None:
            return _Outcomes(points, np.zeros_like(points), points / aim.in_play)
        margins = aim.margins(to_come, aim.melds(sampled, 1 << self._moves))
        made = chance_of(margins, _SPREAD * aim.in_play * self.share_left)
        chances = made if side == aim.needs.side else 1 - made
        contract_worth = max(1, _CONTRACT_WORTH / len(view.tricks_left))
        return _Outcomes(points, chances, points / aim.in_play + contract_worth * chances)

    def _by_trump(self, sampled: Packed, columns: Packed) -> list[tuple[Packed, Packed]]:
        """Where the lead sets trumps, each suit's cards are tried in worlds of their own."""
        if self._aim.lone_player:  # whose deal ends with the first hand
            sampled = sampled.copy()
            sampled[:, worlds.NEXT_HELD : worlds.ITS_TRUMP] = 0
        if not self._deal.lead_sets_trumps or self._deal.plays:
            return [(columns, sampled)]
        found = []
        for suit in range(len(SUITS)):
            own = sampled.copy()
            own[:, worlds.ITS_TRUMP] = suit
            found.append((columns[self._moves[columns] // moves.SUIT_BITS == suit], own))
        return [(own_columns, own) for own_columns, own in found if len(own_columns)]

    def _packed_situation(self) -> Packed:
        deal, view, seats = self._deal, self._view, self._view.game.seats
        trick, since = view.trick, deal.trumps_from
        head = np.zeros(weighing.ITS_MOVES, np.int64)
        head[weighing.LEADER] = seats.index(trick[0].seat if trick else view.seat)
        was_hidden = view.trumps_hidden or bool(since and trick and since.order > trick[0].order)
        head[weighing.WAS_HIDDEN] = was_hidden
        earlier = {plays[0].suit for plays in deal.tricks[: deal.trick_number - 1]}
        head[weighing.SUITS_LED] = sum(1 << n for n, suit in enumerate(SUITS) if suit in earlier)
        head[weighing.HAS_ASKED] = view.has_asked
        head[weighing.LAST_WORTH] = 0 if self._aim.lone_player else deal.last_trick_worth
        made = [(play.order, self._bits.move(play.card)) for play in trick]
        if was_hidden and since:
            made.append((since.order, moves.ASK))
        for play in trick:
            head[weighing.ON_THE_TABLE + seats.index(play.seat)] = self._bits.mask([play.card])
        return np.array([*head, *(move for _, move in sorted(made))], np.int64)
