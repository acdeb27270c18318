"""Shares the cards of a pack among readings, so that no card is used twice."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.cards import Card

Likelihoods = Mapping[Card, float]  # how well each card fits one reading; every value is above 0
_Assignment = dict[int, Card]  # a card for each reading, by that reading's place in the list
_WORTHWHILE_ODDS = 1.001  # just above 1, so that rounding cannot keep the search going


class _Move(NamedTuple):
    """A change to an assignment."""

    odds: float  # of the assignment after it, against the one before
    changes: _Assignment


def share_out(readings: Sequence[Likelihoods]) -> list[dict[Card, float]]:
    """Each reading's chances: the best assignment, weighed against those that are one move away."""
    assignment = _greedy_assignment(readings)
    while True:
        moves = {place: list(_moves(readings, assignment, place)) for place in assignment}
        better = [move for own in moves.values() for move in own if move.odds > _WORTHWHILE_ODDS]
        if not better:
            break
        assignment |= max(better, key=lambda move: move.odds).changes
    chances: list[dict[Card, float]] = [{} for _ in readings]
    for place, card in assignment.items():
        odds = {card: 1.0} | {move.changes[place]: move.odds for move in moves[place]}
        total = sum(odds.values())
        chances[place] = {rival: rival_odds / total for rival, rival_odds in odds.items()}
    return chances


def _greedy_assignment(readings: Sequence[Likelihoods]) -> _Assignment:
    """The clearest reading chooses first."""
    clearness = [max(reading.values(), default=0) for reading in readings]
    assignment: _Assignment = {}
    for place in sorted(range(len(readings)), key=lambda place: -clearness[place]):
        if free := [card for card in readings[place] if card not in assignment.values()]:
            assignment[place] = max(free, key=readings[place].__getitem__)
    return assignment


def _moves(readings: Sequence[Likelihoods], assignment: _Assignment, place: int) -> Iterator[_Move]:
    """This reading takes another card. Whichever had that one takes the best that is left."""
    likelihoods = readings[place]
    given_up = assignment[place]
    holders = {card: holder for holder, card in assignment.items()}
    left = [given_up, *(card for card in likelihoods if card not in holders)]
    for card in likelihoods:
        if card == given_up:
            continue
        odds = likelihoods[card] / likelihoods[given_up]
        changes = {place: card}
        if (holder := holders.get(card)) is not None:
            changes[holder] = max(left, key=readings[holder].__getitem__)
            odds *= readings[holder][changes[holder]] / readings[holder][card]
        yield _Move(odds, changes)
