"""All that the solver has to say about one deal, as JSON that can be kept."""

from collections.abc import Sequence

from referee.events import Event
from referee.review.costs import Costed, costs_of
from referee.review.luck import luck_of
from referee.review.stops import final_trick, why_it_stops
from referee.review.worlds import last_trick_worth, worlds_of
from referee.rules.judge import AnyDeal
from referee.rules.verdict import DealVerdict, Json

_TRIED_AGAIN = 4  # of the costliest cards


def analyse(deal: AnyDeal, events: Sequence[Event], verdict: DealVerdict, luck: bool) -> Json:
    costs = costs_of(deal, events)
    reach = _reach(deal, costs)
    plays = [_play(costed, reach[n]) for n, costed in enumerate(costs)]
    needs = _needs(deal, verdict)
    lost_at = _lost_at(deal, needs, reach) if needs else None
    if luck and (worlds := worlds_of(deal, events)):
        costly = sorted(range(len(costs)), key=lambda n: (n != lost_at, -(costs[n].cost or 0)))
        for n in (n for n in costly[:_TRIED_AGAIN] if costs[n].cost):
            if found := luck_of(worlds[0], deal.plays[n]):
                plays[n]["luck"] = found._asdict() | {"better": str(found.better)}
    start = reach[0]
    return {
        "plays": plays,
        "reached": reach[-1],
        "needs": needs and {"side": needs[0], "points": needs[1]},
        "makeable": start[needs[0]] >= needs[1] if needs and start else None,
        "lost_at": lost_at,
        "stops": why_it_stops(deal, [costed.cost for costed in costs]),
    }


def _play(costed: Costed, reach: dict[str, int] | None) -> Json:
    line = costed.line and [{"seat": m.seat, "card": m.card and str(m.card)} for m in costed.line]
    best = costed.best and str(costed.best)
    return {
        "cost": costed.cost,
        "best": best,
        "ask_cost": costed.ask_cost,
        "reach": reach,
        "line": line,
    }


def _reach(deal: AnyDeal, costs: Sequence[Costed]) -> list[dict[str, int] | None]:
    """What each side would end with by best play: before each card, and after the last."""
    game, (ours, theirs) = deal.game, deal.game.sides
    cards = [play.card for play in deal.plays if play.trick <= final_trick(deal)]
    whole = len(cards) == final_trick(deal) * len(game.seats) and all(cards)
    in_play = sum(game.points(card) for card in cards if card) if whole else game.pack_points
    total, taken = in_play + last_trick_worth(deal), [0]
    for number, trick in enumerate(deal.tricks, 1):
        if (side := deal.side_that_won(number)) is None:
            break
        points = sum(game.points(play.card) for play in trick if play.card)
        points += last_trick_worth(deal) * (number == final_trick(deal))
        taken.append(taken[-1] + points * (side == ours))
    totals = [
        None if c.to_come is None or p.trick > len(taken) else taken[p.trick - 1] + c.to_come
        for p, c in zip(deal.plays, costs, strict=True)
    ]
    totals.append(taken[final_trick(deal)] if len(taken) > final_trick(deal) else None)
    return [None if own is None else {ours: own, theirs: total - own} for own in totals]


def _needs(deal: AnyDeal, verdict: DealVerdict) -> tuple[str, int] | None:
    """The bidding side, and the points that make its contract. A call may need more than points."""
    if deal.bidder is None or verdict.target is None:
        return None
    side = deal.game.side_of(deal.bidder)
    if verdict.count is None:
        return side, verdict.target
    if any(call.verb in ("double", "khanuck") for call in verdict.calls):
        return None
    credited = sum(points for points, what in verdict.count.terms if what in ("bid", "jodhi"))
    # Losing the last trick takes off whatever of its worth is not the 10 for winning it.
    theirs = verdict.target - credited + last_trick_worth(deal) - 10
    return side, deal.game.pack_points + last_trick_worth(deal) - theirs + 1


def _lost_at(
    deal: AnyDeal, needs: tuple[str, int], reach: Sequence[dict[str, int] | None]
) -> int | None:
    """The play after which the losers could never again have won."""
    side, points = needs
    made = [None if both is None else both[side] >= points for both in reach]
    final = next((one for one in reversed(made) if one is not None), None)
    for n in reversed(range(len(deal.plays))):
        if made[n] not in (None, final):
            by_a_loser = (deal.plays[n].seat in side) != final
            return n if made[n + 1] is not None and by_a_loser else None
    return None
