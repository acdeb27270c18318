"""What each card of a deal gave away, against the best that could have been played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

from referee.cards import SUITS, Card
from referee.events import Event
from referee.games.thunee.deal import ThuneeDeal
from referee.review.worlds import World, worlds_of
from referee.rules.judge import AnyDeal
from referee.rules.moments import Moment
from referee.solver.solver import Move, Position, Solver


@dataclass(frozen=True)
class Costed:
    """Each part is None where it cannot be worked out."""

    cost: int | None = None  # against the best legal card
    best: Card | None = None
    ask_cost: int | None = None  # of having asked for trumps, or of not having
    to_come: int | None = None  # for the first side before this choice, with best play
    line: tuple[Move, ...] | None = None  # best play in its place, if it gave anything away


def costs_of(deal: AnyDeal, events: Sequence[Event]) -> list[Costed]:
    """One for each play."""
    each = [list(_in(world))[::-1] for world in worlds_of(deal, events)]
    return [_agreed([costs[n] for costs in each]) for n in range(len(deal.plays))]


def _agreed(costs: Sequence[Costed]) -> Costed:
    parts = ({getattr(one, part.name) for one in costs} for part in fields(Costed))
    return Costed(*(values.pop() if len(values) == 1 else None for values in parts))


def _in(world: World) -> Iterator[Costed]:
    """From the last card back, so that each search finds the later ones in its table."""
    deal, solvers, guess = world.deal, {}, None
    for play in reversed(deal.plays):
        hand, lead = deal.hand_of(play.trick), deal.tricks[play.trick - 1][0]
        wrong_lead = play is lead and deal.leader(play.trick) not in (None, play.seat)
        if (play.trick, play.seat) not in world.cards or wrong_lead:
            yield Costed()
            continue
        if hand not in solvers:
            solvers[hand] = world.solver(play.trick)
        costed = _of(world, solvers[hand], play, guess)
        guess = costed.to_come
        yield costed


def _of(world: World, solver: Solver, play: Moment, guess: int | None) -> Costed:
    card, choice = world.cards[play.trick, play.seat], world.before(solver, play)
    if choice is None:
        return Costed()
    unasked, position = choice
    asked, sign = unasked is not position, solver.sign(position)
    if card not in solver.legal(position) or (asked and None not in solver.legal(unasked)):
        return Costed(to_come=solver.value(unasked, guess))

    played = solver.value_of(position, card, guess)
    best, value, start = card, played, (solver, position)
    for other, at, cards in choices(world, solver, play, position):
        better, worth = other.best(at, cards, value)
        if better:
            best, value, start = better, worth, (other, at)
    first: Card | None = best
    to_come, decided = value, asked or None in solver.legal(unasked)
    if decided:
        instead = [move for move in solver.legal(unasked) if (move is not None) == asked]
        move, to_come = solver.best(unasked, instead, value)
        first, start = (move, (solver, unasked)) if to_come != value else (first, start)
    line: tuple[Move, ...] | None = None
    if to_come != played:
        asking = [Move(play.seat, None)] if asked and to_come == value else []
        line = (*asking, *start[0].line(start[1], first, to_come))
    ask_cost = sign * (to_come - value) if decided else None
    return Costed(sign * (value - played), best, ask_cost, to_come, line)


def choices(
    world: World, solver: Solver, play: Moment, position: Position
) -> Iterator[tuple[Solver, Position, list[Card]]]:
    """The legal cards. A Thunee's first sets trumps (H10), so each suit is a game of its own."""
    deal = world.deal
    cards = [card for card in solver.legal(position) if card]
    if not (isinstance(deal, ThuneeDeal) and deal.thunee and play is deal.plays[0]):
        yield solver, position, cards
        return
    for suit in (suit for suit in SUITS if any(card.suit == suit for card in cards)):
        own = world.with_trump(suit).solver(1)
        yield own, position, [card for card in cards if card.suit == suit]
