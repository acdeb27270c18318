"""A deal of Thunee makes one award: a penalty, a Thunee, a Khanuck or Double, or the count."""

from collections.abc import Mapping, Sequence

from referee.cards import SUITS
from referee.events import Verb
from referee.games.thunee import calls, options
from referee.games.thunee.bidding import TOP_BID
from referee.games.thunee.deal import LAST_TRICK_POINTS, ThuneeDeal
from referee.games.thunee.jodhis import doubted_jodhis, totals
from referee.games.thunee.offences import one_suit
from referee.messages import Message, cited, phrase
from referee.rules.game import Game
from referee.rules.hands import defenders_had_no_trump, whole_hand
from referee.rules.outcomes import (
    Award,
    Outcome,
    card_points,
    deciding_offence,
    given_up,
    penalty_reason,
)
from referee.rules.standing import Standing
from referee.rules.variant import Needs
from referee.rules.verdict import Count, DealVerdict, Finding, Question, Topic

_PENALTY = 4  # balls
_TO_COUNT_WITH_FOUR, _TO_COUNT_WITH_TWO = 105, 125
_IN_CARDS, _BID = Message("in cards"), Message("bid")
_JODHI, _LAST_TRICK = Message("jodhi"), Message("last trick")


def outcome_of(deal: ThuneeDeal, findings: Sequence[Finding], before: Standing) -> Outcome:
    game = deal.game
    points = card_points(deal)
    jodhis = totals(deal, findings)
    outcome = Outcome(points)
    call = _standing_call(deal, points, jodhis, before)
    if deal.bidder and not deal.thunee:
        outcome.count = _count(deal, points, jodhis)
        outcome.target = outcome.count.needed
    if offence := deciding_offence(deal, findings):
        reason = penalty_reason(deal, offence, phrase("{name} was penalised in trick {trick}."))
        outcome.award = Award(game.other_side(game.side_of(offence.seat)), _PENALTY, reason)
    elif call:
        outcome.award = _by_call(deal, call)
    elif outcome.count:
        outcome.award = _by_count(deal, outcome.count, points)
    _check_the_hands(deal, outcome)
    outcome.questions += doubted_jodhis(deal)
    if deal.trump is None and deal.trick_number > 1 and not deal.thunee:
        outcome.questions.append(Question(Topic.TRUMP, Message("Which suit is trumps?"), 1))
    return outcome


def count_needed(game: Game) -> int:
    return _TO_COUNT_WITH_FOUR if game.has_partners else _TO_COUNT_WITH_TWO


def points_needed(deal: ThuneeDeal, verdict: DealVerdict) -> Needs | None:
    """What keeps the count short, for the trump maker's side. A call needs more than points."""
    count = verdict.count
    if count is None or any(call.verb in (Verb.DOUBLE, Verb.KHANUCK) for call in verdict.calls):
        return None
    credited = sum(points for points, what in count.terms if what in (_BID, _JODHI))
    # The last trick's whole worth goes to whoever takes it, so its cost is counted in here.
    counters_need = count.needed - credited + deal.last_trick_cost
    in_play = deal.game.pack_points + deal.last_trick_worth
    return Needs(deal.game.other_side(count.side), in_play - counters_need + 1)


def _standing_call(
    deal: ThuneeDeal, points: Mapping[str, int], jodhis: Mapping[str, int], before: Standing
) -> calls.Undertaking | None:
    if deal.thunee:
        return calls.thunee(deal, deal.thunee)
    call = deal.first_said(Verb.KHANUCK, Verb.DOUBLE)
    if call is None:
        return None
    if call.event.verb is Verb.DOUBLE:
        return calls.double(deal, call, before)
    return calls.khanuck(deal, call, points, jodhis)


def _by_call(deal: ThuneeDeal, call: calls.Undertaking) -> Award | None:
    side, made, reason = deal.game.side_of(call.caller), call.made, call.reason
    if made is None and (concession := given_up(deal)):
        made = concession.winners == side
        reason = concession.reason
    if made is None:
        return None
    if made:
        return Award(side, call.balls_if_made, reason)
    return Award(deal.game.other_side(side), call.balls_if_not, reason)


def _count(deal: ThuneeDeal, points: Mapping[str, int], jodhis: Mapping[str, int]) -> Count:
    """The sum that the trump maker's opponents make (H8, H16)."""
    makers = deal.game.side_of(deal.maker)
    counters = deal.game.other_side(makers)
    last_trick = {counters: LAST_TRICK_POINTS, makers: -deal.last_trick_cost, None: 0}
    extras = [
        (deal.bidding.bid, _BID),
        (jodhis[counters], _JODHI),
        (-jodhis[makers], _JODHI),
        (last_trick[deal.last_trick_side], _LAST_TRICK),
    ]
    terms = ((points[counters], _IN_CARDS), *((value, what) for value, what in extras if value))
    return Count(counters, terms, count_needed(deal.game))


def _by_count(deal: ThuneeDeal, count: Count, points: Mapping[str, int]) -> Award | None:
    least = count.total
    most = count.total + deal.game.pack_points - sum(points.values())
    if deal.last_trick_side is None:
        least -= deal.last_trick_cost
        most += LAST_TRICK_POINTS
    if concession := given_up(deal):
        reached, reason = concession.winners == count.side, concession.reason
    elif least < count.needed <= most:
        return None
    else:
        reached, reason = least >= count.needed, _how_it_counted(deal, count, least, most)
    if reached:
        return Award(count.side, 2 if _opens_two_balls(deal) else 1, reason)
    return Award(deal.game.other_side(count.side), 1, reason)


def _how_it_counted(deal: ThuneeDeal, count: Count, least: int, most: int) -> str:
    team = deal.setup.side_name(count.side)
    if least == most:
        return Message(
            "{team} counted {least} and needed {needed}.",
            team=team,
            least=least,
            needed=count.needed,
        )
    return Message(
        "{team} would count {least} to {most}, and needed {needed}.",
        team=team,
        least=least,
        most=most,
        needed=count.needed,
    )


def _opens_two_balls(deal: ThuneeDeal) -> bool:
    when = deal.setup.rule(options.TWO_BALLS)
    if when == "any-bid":
        return bool(deal.bid)
    return when == "always" or deal.bid == TOP_BID


def _check_the_hands(deal: ThuneeDeal, outcome: Outcome) -> None:
    """What the deal should have been thrown in for, had anyone known (H6, H7)."""
    maker = deal.setup.name(deal.maker)
    if deal.bidder and not deal.thunee and one_suit(deal, deal.maker):
        outcome.void = cited(
            Message("{maker} made trumps with six cards of one suit", maker=maker), "H7"
        )
    elif defenders_had_no_trump(deal) and not (deal.thunee and one_suit(deal, deal.thunee.seat)):
        if deal.setup.on(options.NO_TRUMP_REDEAL):
            outcome.void = Message("the trump maker's opponents had no trump")
        else:
            outcome.notes.append(Message("The trump maker's opponents had no trump."))
    for call in deal.said(Verb.LAST_CARD):
        hand = [play.card for play in whole_hand(deal, call.seat)]
        sixth = deal.reveal.card if deal.reveal else None
        suits = {card.suit for card in hand if card and card != sixth}
        if call.seat != deal.maker or (hand and len(suits) < len(SUITS)):
            name = deal.setup.name(call.seat)
            outcome.notes.append(
                cited(
                    Message(
                        "{name} called last card, but only a trump maker with four suits may.",
                        name=name,
                    ),
                    "H6",
                )
            )
