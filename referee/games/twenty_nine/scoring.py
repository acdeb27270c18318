"""Who won a deal of Twenty-Nine: T7, C6 and P1."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.cards import SUITS, Card
from referee.games.twenty_nine.deal import TwentyNineDeal
from referee.games.twenty_nine.options import ANNUL, FIRST_LEAD
from referee.games.twenty_nine.pairs import pair_holder, target_of
from referee.messages import Message, phrase
from referee.rules.hands import defenders_had_no_trump, whole_hand
from referee.rules.outcomes import (
    Award,
    Outcome,
    card_points,
    deciding_offence,
    given_up,
    penalty_reason,
)
from referee.rules.verdict import Finding, Question, Topic

SINGLE_HAND_STAKE = 3


class _Result(NamedTuple):
    made: bool
    reason: str


def outcome_of(deal: TwentyNineDeal, findings: Sequence[Finding]) -> Outcome:
    points = card_points(deal)
    if took_the_last := deal.last_trick_side:
        points[took_the_last] += deal.last_trick_worth
    pair = pair_holder(deal, findings)
    stake = SINGLE_HAND_STAKE if deal.alone else deal.auction.stake
    outcome = Outcome(points, target=target_of(deal, pair), stake=stake, pair=pair)
    outcome.void = next(_annulments(deal), "")
    outcome.questions += _unrevealed_suit(deal)
    bidder = deal.bidder
    if bidder and (result := _result(deal, bidder, outcome, findings)):
        change = stake if result.made else -stake
        outcome.award = Award(deal.game.side_of(bidder), change, result.reason)
    wrong_lead = any(finding.rule == "T14" for finding in findings) and not deal.alone
    if wrong_lead and deal.plays[0].seat == deal.game.seat_after(deal.dealer):
        outcome.notes.append(
            Message(
                "The dealer's right led, as at many clubs: change {option}?",
                option=FIRST_LEAD.named,
            )
        )
    return outcome


def _result(
    deal: TwentyNineDeal, bidder: str, outcome: Outcome, findings: Sequence[Finding]
) -> _Result | None:
    """None while the contract could still go either way."""
    bidders = deal.game.side_of(bidder)
    if offence := deciding_offence(deal, findings):
        reason = penalty_reason(deal, offence, phrase("{name} lost the deal in trick {trick}."))
        return _Result(offence.seat not in bidders, reason)
    if concession := given_up(deal):
        return _Result(concession.winners == bidders, concession.reason)
    if outcome.target is None:
        return _single_hand(deal, bidder)
    return _by_points(deal, bidders, outcome.points, outcome.target)


def _single_hand(deal: TwentyNineDeal, seat: str) -> _Result | None:
    name = deal.setup.name(seat)
    if lost := deal.first_trick_lost(seat):
        reason = Message("{name} played alone, and lost trick {trick}.", name=name, trick=lost)
        return _Result(False, reason)
    if all(deal.winner(number) for number in deal.hand_of(1)):
        return _Result(True, Message("{name} took every trick alone.", name=name))
    defenders = deal.game.other_side(deal.game.side_of(seat))
    if deal.given_points.get(defenders) or deal.last_trick_side == defenders:
        return _Result(False, Message("{name} played alone, and lost a trick.", name=name))
    return None


def _by_points(
    deal: TwentyNineDeal, bidders: str, points: Mapping[str, int], target: int
) -> _Result | None:
    team, taken = deal.setup.side_name(bidders), points[bidders]
    most = deal.bids[-1] - points[deal.game.other_side(bidders)]
    if taken >= target or taken == most:
        reason = Message(
            "{team} took {taken} and needed {target}.", team=team, taken=taken, target=target
        )
        return _Result(taken >= target, reason)
    if most < target:
        reason = Message(
            "{team} could take {most} at most, and needed {target}.",
            team=team,
            most=most,
            target=target,
        )
        return _Result(False, reason)
    return None


def _unrevealed_suit(deal: TwentyNineDeal) -> Iterator[Question]:
    if (since := deal.trumps_from) and deal.reveal is None:
        name = deal.setup.name(since.seat)
        sentence = Message(
            "Which suit was turned up when {name} asked in trick {trick}?",
            name=name,
            trick=since.trick,
        )
        yield Question(Topic.TRUMP, sentence, since.trick, since.seat)


def _annulments(deal: TwentyNineDeal) -> Iterator[str]:
    if deal.auction.passed_out:
        yield Message("everyone passed")
    grounds = deal.setup.rule(ANNUL).split()
    if grounds == [ANNUL.default] or deal.alone:
        return
    if "unrevealed" in grounds and deal.played_out and deal.trumps_from is None:
        yield Message("trumps were never shown")
    if "no-trumps" in grounds and defenders_had_no_trump(deal):
        yield Message("the defenders had no trump")
    for seat in deal.game.seats:
        if "no-points" in grounds and _had_no_points(deal, seat):
            yield Message("{name} had no points", name=deal.setup.name(seat))
        if "four-jacks" in grounds and _played_every_jack(deal, seat):
            yield Message("{name} had all four jacks", name=deal.setup.name(seat))


def _had_no_points(deal: TwentyNineDeal, seat: str) -> bool:
    cards = [play.card for play in whole_hand(deal, seat) if play.card]
    return bool(cards) and not any(map(deal.game.points, cards))


def _played_every_jack(deal: TwentyNineDeal, seat: str) -> bool:
    plays = (deal.played.get(Card("J", suit)) for suit in SUITS)
    return all(play is not None and play.seat == seat for play in plays)
