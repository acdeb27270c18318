"""Where a deal was lost. It follows the score, so it is always a play of the side that lost."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.events import Event
from referee.review.possible_deals import possible_deals
from referee.review.summary import call_that_decided, offence_that_decided, offenders_play
from referee.rules.deal import Deal
from referee.rules.moments import Moment
from referee.rules.variant import Needs, variant_of
from referee.rules.verdict import DealVerdict

Reach = dict[str, int] | None  # what each side would end with by best play, if that is known


class Lost(NamedTuple):
    """With all hands open."""

    place: int | None  # among the plays, unless no card of the losers' would have saved them
    was_makeable: bool | None  # at the first lead, if that is known


def where_lost(
    deal: Deal,
    events: Sequence[Event],
    verdict: DealVerdict,
    needs: Needs | None,
    reach: Sequence[Reach],
) -> Lost:
    """`reach` is before each play, and after the last."""
    alone = variant_of(deal.setup).coaching.lone_player(deal)
    made: list[bool | None] = [None] * len(reach)
    if alone:
        made = _could_take_every_trick(deal, events, alone)
    elif needs:
        made = [None if points is None else points[needs.side] >= needs.points for points in reach]
    bidders = deal.game.side_of(deal.bidder or "")

    place = None
    if offence := offence_that_decided(deal, verdict):
        place = offenders_play(deal, offence)
    elif verdict.won_by:
        place = _last_chance(deal, made, bidders, verdict.won_by)
        call = call_that_decided(deal, verdict)
        if place is None and call and call.seat not in verdict.won_by:
            place = _play_that_failed(deal, call, alone)
    return Lost(place, made[0])


def _last_chance(deal: Deal, made: Sequence[bool | None], bidders: str, winners: str) -> int | None:
    """The play after which the losers could never again have won."""
    in_the_end = winners == bidders
    for place in reversed(range(len(made))):
        if made[place] not in (None, in_the_end):
            was_their_turn = place < len(deal.plays) and deal.plays[place].seat not in winners
            return place if was_their_turn and made[place + 1] is not None else None
    return None


def _play_that_failed(deal: Deal, call: Moment, alone: str | None) -> int | None:
    """The caller's card in the trick that got away, or that of a partner who took it."""
    trick = deal.first_trick_lost(alone) if alone else deal.game.tricks
    winner = deal.winner(trick) if trick and alone else None
    seat = winner if winner and winner in deal.game.side_of(call.seat) else call.seat
    slots = [(play.trick, play.seat) for play in deal.plays]
    return slots.index((trick, seat)) if trick and (trick, seat) in slots else None


def _could_take_every_trick(deal: Deal, events: Sequence[Event], alone: str) -> list[bool | None]:
    """Before each play, and after the last. It needs every card to be known."""
    made: list[bool | None] = [None] * (len(deal.plays) + 1)
    whole = [one for one in possible_deals(deal, events) if (1, alone) in one.cards]
    if len(whole) != 1:
        return made
    solver, caught_at = whole[0].solver_for(alone), deal.first_trick_lost(alone)
    for place, play in enumerate(deal.plays):
        if caught_at and play.trick > caught_at:
            made[place] = False
        elif play.trick <= deal.final_trick and (choice := whole[0].choice_at(solver, play)):
            made[place] = solver.takes_everything(choice.before_playing)
    made[-1] = False if caught_at else (deal.has_every_trick or None)
    return made
