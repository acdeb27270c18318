"""What each card of a deal gave away, against the best that could have been played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

from referee.cards import SUITS, Card
from referee.events import Event
from referee.review.possible_deals import Choice, PossibleDeal, possible_deals
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.solver.solver import ASK, Move, Position, Solver


@dataclass(frozen=True)
class Costed:
    """What one play cost. Each part is None where it cannot be worked out."""

    cost: int | None = None  # against the best legal card
    best: Card | None = None
    ask_cost: int | None = None  # of having asked for trumps, or of not having
    to_come: int | None = None  # for the first side before this choice, with best play
    line: tuple[Move, ...] | None = None  # best play in its place, if it gave anything away


class _Best(NamedTuple):
    """The best move found so far, and where it is made."""

    move: Card | None
    value: int
    solver: Solver
    position: Position


def costs_of(deal: Deal, events: Sequence[Event]) -> list[Costed]:
    """One for each play."""
    in_each = [_costs_in(possible) for possible in possible_deals(deal, events)]
    return [_agreed([costs[place] for costs in in_each]) for place in range(len(deal.plays))]


def legal_cards(
    possible: PossibleDeal, solver: Solver, play: Moment, position: Position
) -> Iterator[tuple[Solver, list[Card]]]:
    """With the solver for them. Where the lead sets trumps, each suit is a game of its own."""
    deal = possible.deal
    cards = [card for card in solver.legal(position) if card]
    if not (deal.lead_sets_trumps and play is deal.plays[0]):
        yield solver, cards
        return
    for suit in SUITS:
        if of_suit := [card for card in cards if card.suit == suit]:
            yield possible.with_trump(suit).solver(1), of_suit


def _agreed(costs: Sequence[Costed]) -> Costed:
    """Only the parts that are the same however the cards lay."""
    agreed = {}
    for part in fields(Costed):
        values = {getattr(costed, part.name) for costed in costs}
        if len(values) == 1:
            agreed[part.name] = values.pop()
    return Costed(**agreed)


def _costs_in(possible: PossibleDeal) -> list[Costed]:
    """It works from the last card back, so that each search finds the later ones in its table."""
    deal = possible.deal
    solvers: dict[range, Solver] = {}
    costs, guess = [], None
    for play in reversed(deal.plays):
        is_lead = play is deal.lead_to(play.trick)
        wrong_lead = is_lead and deal.leader(play.trick) not in (None, play.seat)
        if wrong_lead or (play.trick, play.seat) not in possible.cards:
            costs.append(Costed())
            continue
        hand = deal.hand_of(play.trick)
        if hand not in solvers:
            solvers[hand] = possible.solver(play.trick)
        choice = possible.choice_at(solvers[hand], play)
        costs.append(_cost(possible, solvers[hand], play, choice, guess) if choice else Costed())
        guess = costs[-1].to_come
    return costs[::-1]


def _cost(
    possible: PossibleDeal, solver: Solver, play: Moment, choice: Choice, guess: int | None
) -> Costed:
    card = possible.cards[play.trick, play.seat]
    before_asking, position = choice
    asked = before_asking is not position
    could_ask = ASK in solver.legal(before_asking)
    if card not in solver.legal(position) or (asked and not could_ask):
        return Costed(to_come=solver.value(before_asking, guess))

    played = solver.value_of(position, card, guess)
    best_card = _Best(card, played, solver, position)
    for own_solver, cards in legal_cards(possible, solver, play, position):
        better, value = own_solver.best(position, cards, best_card.value)
        if better:
            best_card = _Best(better, value, own_solver, position)

    best, sign, ask_cost = best_card, solver.sign(position), None
    if could_ask:
        the_other_way = [move for move in solver.legal(before_asking) if (move is ASK) != asked]
        move, value = solver.best(before_asking, the_other_way, best_card.value)
        if value != best_card.value:
            best = _Best(move, value, solver, before_asking)
        ask_cost = sign * (best.value - best_card.value)

    line = None
    if best.value != played:
        asking = [Move(play.seat, ASK)] if asked and best is best_card else []
        line = (*asking, *best.solver.line(best.position, best.move, best.value))
    return Costed(sign * (best_card.value - played), best_card.move, ask_cost, best.value, line)
