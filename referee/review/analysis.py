"""All that the solver has to say about one deal, as JSON that can be kept."""

from collections.abc import Sequence

from referee.cards import Card
from referee.events import Event
from referee.review.costs import Costed, costs_of
from referee.review.lost import Reach, where_lost
from referee.review.luck import luck_of
from referee.review.possible_deals import possible_deals
from referee.review.stops import why_it_stops
from referee.rules.deal import Deal
from referee.rules.variant import variant_of
from referee.rules.verdict import DealVerdict, Json

_TRIED_FOR_LUCK = 4  # of the costliest cards


def analyse(deal: Deal, events: Sequence[Event], verdict: DealVerdict, luck: bool) -> Json:
    costs = costs_of(deal, events)
    reach = _reach(deal, costs)
    plays = [_play_json(costed, reach[place]) for place, costed in enumerate(costs)]
    needs = variant_of(deal.setup).points_needed(deal, verdict)
    lost_at, makeable = where_lost(deal, events, verdict, needs, reach)
    is_for_points = variant_of(deal.setup).coaching.lone_player(deal) is None
    if luck and is_for_points and (possible := possible_deals(deal, events)):
        for place in _costliest(costs, lost_at):
            if found := luck_of(possible[0], events, deal.plays[place]):
                plays[place]["luck"] = found._asdict() | {"better": str(found.better)}
    return {
        "plays": plays,
        "reached": reach[-1],
        "needs": needs._asdict() if needs else None,
        "makeable": makeable,
        "lost_at": lost_at,
        "stops": why_it_stops(deal, [costed.cost for costed in costs]),
    }


def _costliest(costs: Sequence[Costed], lost_at: int | None) -> list[int]:
    """Their places in the deal. The card that lost it comes first."""
    places = sorted(range(len(costs)), key=lambda n: (n != lost_at, -(costs[n].cost or 0)))
    return [place for place in places[:_TRIED_FOR_LUCK] if costs[place].cost]


def _play_json(costed: Costed, reach: Reach) -> Json:
    line = None
    if costed.line:
        line = [{"seat": move.seat, "card": _card_json(move.card)} for move in costed.line]
    return {
        "cost": costed.cost,
        "best": _card_json(costed.best),
        "ask_cost": costed.ask_cost,
        "reach": reach,
        "line": line,
    }


def _card_json(card: Card | None) -> str | None:
    return str(card) if card else None


def _reach(deal: Deal, costs: Sequence[Costed]) -> list[Reach]:
    """Before each card, and after the last."""
    taken = _taken_after_each_trick(deal)
    totals: list[int | None] = []
    for play, costed in zip(deal.plays, costs, strict=True):
        if costed.to_come is None or play.trick > len(taken):
            totals.append(None)
        else:
            totals.append(taken[play.trick - 1] + costed.to_come)
    totals.append(taken[deal.final_trick] if len(taken) > deal.final_trick else None)
    first, second = deal.game.sides
    in_play = _points_in_play(deal)
    return [None if own is None else {first: own, second: in_play - own} for own in totals]


def _taken_after_each_trick(deal: Deal) -> list[int]:
    """The first side's points, from before the first trick until a winner is not known."""
    taken = [0]
    for number, trick in enumerate(deal.tricks, 1):
        side = deal.side_that_won(number)
        if side is None:
            break
        points = sum(deal.game.points(play.card) for play in trick if play.card)
        if number == deal.final_trick:
            points += deal.last_trick_worth
        taken.append(taken[-1] + points if side == deal.game.sides[0] else taken[-1])
    return taken


def _points_in_play(deal: Deal) -> int:
    """A deal that ends with its first hand has less than the whole pack in it."""
    game = deal.game
    cards = [play.card for play in deal.plays if play.card and play.trick <= deal.final_trick]
    all_known = len(cards) == deal.final_trick * len(game.seats)
    card_points = sum(map(game.points, cards)) if all_known else game.pack_points
    return card_points + deal.last_trick_worth
