"""Weighs a seat's cards, and its request for trumps, over the ways that the unseen cards could lie.

Some of those ways are solved with all hands open. Many more are played out by rule of thumb, which
steadies a small sample, and allows for opponents who cannot see the cards either.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from referee.coach.aims import Figures
from referee.coach.position import Position
from referee.coach.unseen import seed_of, worlds_in_play
from referee.events import Event
from referee.rules.knowledge import Knowledge
from referee.rules.moves import legal_moves
from referee.solver import worlds
from referee.solver.packing import Packed

_DEALT_FOR_EACH = 5  # worlds, for each one that is kept as fitting the others' play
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


def weigh(knowledge: Knowledge, effort: Effort = USUAL_EFFORT, salt: int = 0) -> Weighing:
    """For the seat whose turn it is. Another `salt` gives another sample."""
    legal = legal_moves(knowledge.view)
    position = Position(knowledge, legal)
    dealt = worlds_in_play(knowledge, _DEALT_FOR_EACH * effort.played_out, salt)
    likelihoods = position.likelihoods(dealt)
    rng = np.random.default_rng(seed_of(knowledge, salt))
    sampled = rng.choice(dealt, effort.played_out, p=likelihoods / likelihoods.sum())
    by_thumb = position.outcomes(sampled, position.played_out(sampled))

    distinct, weights = _distinct(sampled, effort.solved)
    likeliest_first = np.argsort(-by_thumb.worths.mean(axis=0), kind="stable")
    to_come = position.solved(distinct, likeliest_first, effort.enough, effort.most)
    count = len(to_come)
    solved = position.outcomes(distinct[:count], to_come)
    weights = weights[:count]
    is_exact = count == len(distinct) and weights.sum() == len(sampled)

    count_solved = max(1, weights.sum())
    share = max(_LEAST_BY_THUMB, _BY_THUMB * position.share_left)
    if not is_exact:
        share += (1 - share) * _FEW_WORLDS / (_FEW_WORLDS + count)
    points, chances, worths = (
        (share * many.mean(axis=0) + (1 - share) * (weights @ few / count_solved)).tolist()
        for many, few in zip(by_thumb, solved, strict=True)
    )
    weighed = [
        Weighed(move, worth, taken, chance if position.has_a_contract else None)
        for move, worth, taken, chance in zip(legal, worths, points, chances, strict=True)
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
