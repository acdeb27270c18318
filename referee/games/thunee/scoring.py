"""A deal of Thunee makes one award: a penalty, a Thunee, a Khanuck or Double, or the count."""

from collections.abc import Mapping, Sequence

from referee.events import Verb
from referee.games.thunee import calls
from referee.games.thunee.bidding import BIDS
from referee.games.thunee.deal import LAST_TRICK_POINTS, ThuneeDeal
from referee.games.thunee.jodhis import totals
from referee.games.thunee.offences import one_suit
from referee.messages import Message
from referee.rules import options
from referee.rules.hands import defenders_had_no_trump, whole_hand
from referee.rules.outcomes import Award, Outcome, card_points, deciding_offence, given_up
from referee.rules.standing import Standing
from referee.rules.verdict import Count, Finding, Question

_PENALTY = 4
_IN_CARDS, _BID = Message("in cards"), Message("bid")
_JODHI, _LAST_TRICK = Message("jodhi"), Message("last trick")


def outcome_of(deal: ThuneeDeal, findings: Sequence[Finding], before: Standing) -> Outcome:
    game, points, jodhis = deal.game, card_points(deal), totals(deal, findings)
    outcome = Outcome(points)
    call = _standing_call(deal, points, jodhis, before)
    if deal.bidder and not deal.thunee:
        outcome.count = _count(deal, points, jodhis)
        outcome.target = outcome.count.needed
    if offence := deciding_offence(deal, findings):
        reason = Message(
            "{name} was penalised in trick {trick} (P1).",
            name=deal.setup.name(offence.seat),
            trick=offence.trick,
        )
        outcome.award = Award(game.other_side(game.side_of(offence.seat)), _PENALTY, reason)
    elif call:
        outcome.award = _by_call(deal, call)
    elif outcome.count:
        outcome.award = _by_count(deal, outcome.count, points)
    _check_the_hands(deal, outcome)
    if deal.trump is None and deal.trick_number > 1 and not deal.thunee:
        outcome.questions.append(Question("trump", Message("Which suit is trumps?"), 1))
    return outcome


def _standing_call(
    deal: ThuneeDeal, points: Mapping[str, int], jodhis: Mapping[str, int], before: Standing
) -> calls.Undertaking | None:
    if deal.thunee:
        return calls.thunee(deal, deal.thunee)
    for call in deal.said(Verb.KHANUCK, Verb.DOUBLE):
        if call.event.verb is Verb.DOUBLE:
            return calls.double(deal, call, before)
        return calls.khanuck(deal, call, points, jodhis)
    return None


def _by_call(deal: ThuneeDeal, call: calls.Undertaking) -> Award | None:
    side, made, reason = deal.game.side_of(call.caller), call.made, call.reason
    if made is None and (ending := given_up(deal)):
        made, reason = ending[0] == side, ending[1]
    if made is None:
        return None
    if made:
        return Award(side, call.balls_if_made, reason)
    return Award(deal.game.other_side(side), call.balls_if_not, reason)


def _count(deal: ThuneeDeal, points: Mapping[str, int], jodhis: Mapping[str, int]) -> Count:
    """H8 and H16."""
    makers = deal.game.side_of(deal.maker)
    side, last = deal.game.other_side(makers), deal.side_that_won(deal.game.tricks)
    terms = [
        (points[side], _IN_CARDS),
        (deal.bidding.bid, _BID),
        (jodhis[side], _JODHI),
        (-jodhis[makers], _JODHI),
        (LAST_TRICK_POINTS if last == side else _last_trick_lost(deal) if last else 0, _LAST_TRICK),
    ]
    needed = 105 if deal.game.partners else 125
    return Count(side, (terms[0], *(term for term in terms[1:] if term[0])), needed)


def _last_trick_lost(deal: ThuneeDeal) -> int:
    return -LAST_TRICK_POINTS if deal.setup.rule(options.LAST_TRICK) == "transfer" else 0


def _by_count(deal: ThuneeDeal, count: Count, points: Mapping[str, int]) -> Award | None:
    least, most = count.total, count.total + deal.game.pack_points - sum(points.values())
    if deal.side_that_won(deal.game.tricks) is None:
        least, most = least + _last_trick_lost(deal), most + LAST_TRICK_POINTS
    team = deal.setup.side_name(count.side)
    if ending := given_up(deal):
        reached, reason = ending[0] == count.side, ending[1]
    elif least >= count.needed or most < count.needed:
        reached = least >= count.needed
        if least == most:
            reason = Message(
                "{team} counted {least} and needed {needed}.",
                team=team,
                least=least,
                needed=count.needed,
            )
        else:
            reason = Message(
                "{team} would count {least} to {most}, and needed {needed}.",
                team=team,
                least=least,
                most=most,
                needed=count.needed,
            )
    else:
        return None
    if not reached:
        return Award(deal.game.other_side(count.side), 1, reason)
    two = {"any-bid": bool(deal.bid), "104": deal.bid == BIDS[-1], "always": True}
    return Award(count.side, 2 if two[deal.setup.rule(options.TWO_BALLS)] else 1, reason)


def _check_the_hands(deal: ThuneeDeal, outcome: Outcome) -> None:
    """What the deal should have been thrown in for, had anyone known (H6, H7)."""
    maker = deal.setup.name(deal.maker)
    if deal.bidder and not deal.thunee and one_suit(deal, deal.maker):
        outcome.void = Message("{maker} made trumps with six cards of one suit (H7)", maker=maker)
    elif defenders_had_no_trump(deal) and not (deal.thunee and one_suit(deal, deal.thunee.seat)):
        if deal.setup.on(options.NO_TRUMP_REDEAL):
            outcome.void = Message("the trump maker's opponents had no trump")
        else:
            outcome.notes.append(Message("The trump maker's opponents had no trump."))
    for call in deal.said(Verb.LAST_CARD):
        hand = [play.card for play in whole_hand(deal, call.seat)]
        sixth = deal.reveal.card if deal.reveal else None
        suits = {card.suit for card in hand if card and card != sixth}
        if call.seat != deal.maker or (hand and len(suits) < 4):
            name = deal.setup.name(call.seat)
            outcome.notes.append(
                Message(
                    "{name} called last card, which is for a trump maker with four suits (H6).",
                    name=name,
                )
            )
